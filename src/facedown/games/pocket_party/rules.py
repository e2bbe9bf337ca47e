"""Pocket Party as a `Game`. Each move is handed to the part of the rules that it belongs to."""

from typing import Self

from facedown.core import GM, Chance, Events, Form, Game, Join, Leave, Move, MovePast, Result, Role
from facedown.core.story import MovedPast, WriteNotes
from facedown.games.pocket_party import (
    cast,
    choices,
    fear,
    forms,
    gifts,
    narration,
    outcomes,
    overrides,
    preparation,
    refusals,
    scenario,
    scenes,
    stack,
)
from facedown.games.pocket_party import moves as m
from facedown.games.pocket_party.events import FearReset, Granted, tell
from facedown.games.pocket_party.options import PartyOptions
from facedown.games.pocket_party.story import Story
from facedown.games.pocket_party.view import PartyView, Scenario


class PocketParty(Game[PartyOptions, PartyView]):
    def __init__(self, story: Story) -> None:
        self.story = story

    @classmethod
    def start(cls, options: PartyOptions, players: int, chance: Chance) -> Self:
        story = Story(options)
        story.party = {role: cast.sample(role) for role in range(players)}
        return cls(story)

    @classmethod
    def from_scenario(cls, scene: Scenario, options: PartyOptions, chance: Chance) -> Self:
        return cls(scenario.begin(scene, options))

    @classmethod
    def from_view(cls, view: PartyView, chance: Chance) -> Self:
        return cls(Story.from_view(view))

    def view(self, roles: frozenset[Role]) -> PartyView:
        return self.story.view(for_guide=GM in roles)

    def copy(self) -> Self:
        return type(self)(self.story.copy())

    def roles(self) -> list[Role]:
        return [GM, *sorted(self.story.party)]

    def result(self) -> Result | None:
        return scenario.result(self.story) if self.story.script else None

    def waiting_on(self) -> list[Role]:
        story = self.story
        if story.script and not story.draw:
            return [] if story.ended else [story.script.dealer]
        return story.waiting_on()

    def is_idle(self) -> bool:
        return self.story.draw is None and not self.story.script

    def moves(self, role: Role) -> list[Move]:
        story = self.story
        if not story.script:
            return choices.of(story, role)
        if story.draw:
            return choices.answers(story, role)
        return [m.Turn()] if role in self.waiting_on() else []

    def forms(self, role: Role) -> list[Form]:
        return [] if self.story.script else forms.of(self.story, role)

    def objection(self, role: Role, move: Move) -> str | None:
        return refusals.objection(self.story, role, move)

    def why_not(self, role: Role, move: Move) -> str | None:
        return None if self.story.script else refusals.why_not(self.story, role, move)

    def asking(self, role: Role) -> int | None:
        return None if self.story.script else self.story.asked.get(role, 0)

    def play(self, role: Role, move: Move, chance: Chance, events: Events) -> None:
        story = self.story
        if script := story.script:
            if not story.draw:
                scenario.fill_the_stack(story, script, events)
            _play(story, role, move, chance, events)
            scenario.judge(story, script, events)
            return
        _play(story, role, move, chance, events)
        overrides.mend(story, events)
        while gone := [who for who in story.waiting_on() if who != GM and not story.party[who].present]:
            _play(story, gone[0], overrides.harmless(story, gone[0]), chance, events)


def _play(story: Story, role: Role, move: Move, chance: Chance, events: Events) -> None:
    match move:
        # Reading the cards
        case m.Turn():
            outcomes.turn(story, chance, events)
        case m.Face():
            outcomes.face(story, chance, events)
        case m.BackDown():
            outcomes.back_down(story, events)
        case m.Pick(which):
            fear.pick(story, role, which, events)
            outcomes.carry_on(story, events)
        case m.Befriend(ally):
            outcomes.triumph(story, ally, events)

        # Building the Stack
        case m.Call(dealer, action):
            stack.call(story, dealer, action, events)
        case m.Add(card):
            stack.add(story, role, [card], events)
        case m.AddPlanned():
            stack.add(story, GM, preparation.planned_trouble(story), events)
        case m.Remove(card):
            stack.remove(story, role, card, events)
        case m.Ready():
            story.wait_for("fear")

        # Between draws
        case m.Grant(who, action):
            tell(events, Granted, who, action.strip())
        case m.UseOpportunity():
            gifts.use_opportunity(story, role, events)
        case m.Keep():
            gifts.keep(story, role, move, events)
        case m.EndScene(won):
            scenes.end(story, won, events)
        case m.EndEpisode(reset):
            scenes.end_episode(story, events)
            if reset:
                _play(story, role, m.ResetFear(), chance, events)

        # People and their words
        case Join():
            cast.join(story, role, events)
        case Leave():
            cast.leave(story, role, events)
        case m.EditSheet():
            cast.edit(story, role, move, events)
        case m.Narrate():
            narration.narrate(story, role, move, events)
        case m.Describe():
            narration.describe(story, role, move, events)
        case m.Swap():
            narration.swap(story, role, events)

        # The Guide's overrides and preparation
        case MovePast(who):
            tell(events, MovedPast, who)
            _play(story, who, overrides.harmless(story, who), chance, events)
        case m.Cancel():
            overrides.cancel(story, events)
        case m.PutIn(code):
            overrides.put_in(story, code, events)
        case m.ChooseCards():
            overrides.choose_cards(story, move, events)
        case m.Correct():
            overrides.correct(story, move, events)
        case m.CorrectScene():
            overrides.correct_scene(story, move, events)
        case m.ResetFear():
            fear.reset(story)
            tell(events, FearReset)
        case WriteNotes(notes):
            preparation.write_notes(story, notes, events)
        case m.Prepare():
            preparation.prepare(story, move, events)
        case m.UsePlan():
            preparation.use(story, move, events)
