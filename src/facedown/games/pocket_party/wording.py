"""What is being asked, what each button says, and what it risks."""

from typing import Final, TypeAlias

from msgspec.structs import replace

from facedown.core import GM, Event, Form, Move, Names, Panel, Result, Role, Sight
from facedown.core.story import StoryWording
from facedown.core.text import listed
from facedown.games.pocket_party import fear, log, narration, overrides, preparation, scenes, stack
from facedown.games.pocket_party import moves as m
from facedown.games.pocket_party.cards import Card
from facedown.games.pocket_party.names import LADDER, TOPICS, card_name, fate_name, gift_words
from facedown.games.pocket_party.rules import PocketParty
from facedown.games.pocket_party.story import Story
from facedown.games.pocket_party.view import Adventurer, PartyView, Step

PartySight: TypeAlias = Sight[PocketParty, PartyView]

_ASKED: Final[dict[Step, str]] = {
    "heroes": "You deal: add the cards that apply.",
    "fear": "Add Fear, then turn two cards.",
    "tension": "Tension: which of your counters rises?",
    "showdown": "Showdown! Face your fear, or back down?",
    "friendship": "Triumph! Who shares the friendship moment?",
    "verdict": "The scene is over. Did that success win it?",
}
_AWAITED: Final[dict[Step, str]] = {
    "heroes": "Waiting for {} to fill the Stack.",
    "fear": "Waiting for {} to add Fear and turn two cards.",
    "tension": "Tension: waiting for {} to raise a counter.",
    "showdown": "Showdown! Waiting for {} to face their fear or back down.",
    "friendship": "Triumph! Waiting for {} to choose a friend.",
    "verdict": "Waiting for {} to say whether that won the scene.",
}
_TIPS: Final[dict[Step, str]] = {
    "heroes": "Each Hero card betters the odds, but whoever puts one in shares the fear that is turned up.",
    "fear": "Two Hero cards are a Triumph, two Trouble cards a Fiasco, and one of each a Showdown.",
    "tension": "A counter on a big die has the most room to rise.",
    "showdown": "Facing a fear means a roll for each counter that just rose. Below it, the card turns Grim.",
    "friendship": "The Dealer’s counter falls by one where that friend has their d8.",
    "verdict": "Only the Guide knows whether the last success reached the scene’s goal.",
}
_ENDINGS: Final = {
    "won": "The party wins the scene.",
    "escalated": "The scene is lost to the third Escalation.",
    "defeated": "The scene is lost: everyone is defeated.",
    "out_of_draws": "The scene is lost: no draws are left.",
}


class PartyWording(StoryWording[PocketParty, PartyView]):
    game_master = "The Guide"

    def prompt(self, sight: PartySight) -> str:
        story, names = sight.game.story, sight.names
        draw = story.draw
        if story.script and not draw:
            return super().prompt(sight)
        if draw is None:
            return f"{_news(story, names)} {_between_draws(sight)}".strip()
        if sight.owed:
            return _ASKED[draw.step]
        helpers = [role for role in story.standing() if role in sight.roles and role != draw.dealer]
        if any(stack.is_open_to(draw, role) and stack.unplayed(story, role) for role in helpers):
            return f"{names[draw.dealer]} is the Dealer. Lend a card if you can help."
        return _AWAITED[draw.step].format(listed(names[role] for role in story.waiting_on()))

    def tip(self, sight: PartySight) -> str:
        if draw := sight.view.draw:
            return _TIPS[draw.step]
        if GM in sight.roles:
            return "Call a draw only when the outcome is in doubt and matters. A fine plan can simply work."
        return "Say aloud what you do. If it could go either way, the Guide calls a draw."

    def label(self, sight: PartySight, role: Role, move: Move) -> str:
        story, names = sight.game.story, sight.names
        match move:
            case m.Call(dealer):
                return f"{names[dealer]} deals"
            case m.Add(card):
                return f"Add {_told_apart(story, card)}"
            case m.Remove(card) if card.owner == role:
                return f"Take back {_told_apart(story, card)}"
            case m.Remove(card):
                return f"Send back {_told_apart(story, card, names)}"
            case m.Ready():
                return "Pass the Stack to the Guide"
            case m.AddPlanned():
                planned = (card_name(story.written(card)) for card in preparation.planned_trouble(story))
                return f"Add {listed(planned)}, as planned"
            case m.Turn():
                return "Turn two cards"
            case m.Pick(which):
                return f"Raise {which}"
            case m.Face():
                return "Face your fear"
            case m.BackDown():
                return "Back down"
            case m.Befriend(ally):
                return f"Triumph with {names[ally]}"
            case m.UseOpportunity():
                return "Use the Opportunity with no draw"
            case m.Keep(card, which):
                return f"{'Keep the old' if which == 'old' else 'Take the new'} {card.capitalize()}"
            case m.EndScene(won):
                return f"The scene is {'won' if won else 'lost'}"
            case m.Swap():
                return "Swap the two cards"
        return super().label(sight, role, move)

    def risk(self, sight: PartySight, role: Role, move: Move) -> str:
        story = sight.game.story
        match move:
            case m.Add() if role not in (GM, story.current.dealer):
                return "You share any fear that is turned up."
            case m.Ready() | m.Turn() if story.draw and story.draw.dealer not in stack.contributors(
                stack.whole(story)
            ):
                return "With no card in, the Dealer’s fear stays put, so a Showdown means backing down."
            case m.Pick(which):
                fate = story.party[role].fate(which)
                return f"To {(fate.counter or 0) + 1}, on a d{fate.die}."
            case m.Face():
                return _risk_of_facing(story)
            case m.BackDown():
                return "You fail, but create an Opportunity. No roll and no Escalation."
            case m.Befriend(ally):
                return f"Eases your {story.party[ally].strongest} counter."
            case m.UseOpportunity():
                return "It is discarded."
            case m.Keep("opportunity", which):
                gift = story.opportunity if which == "old" else story.new_opportunity
                return gift_words(gift, "Made by", sight.names)
            case m.Keep("spark", which):
                adventurer = story.party[role]
                gift = adventurer.spark if which == "old" else adventurer.new_spark
                return gift_words(gift, "Inspired by", sight.names)
        return ""

    def form(self, sight: PartySight, form: Form) -> Form:
        story, names = sight.game.story, sight.names
        match form.default:
            case m.Call(who) | m.Grant(who) | m.Correct(who) | m.EditSheet(who) if who not in sight.roles:
                title = f"{names[who]}: {form.title[0].lower()}{form.title[1:]}"
                return replace(form, title=title, section=names[who])
            case m.PutIn() | m.ChooseCards():
                cards = overrides.missing_heroes(story) + stack.whole(story)
                named = {card.code: _told_apart(story, card, names) for card in cards}
                fields = (
                    replace(f, choices={code: named[code] for code in f.choices or ()}) for f in form.fields
                )
                return replace(form, fields=tuple(fields))
        return super().form(sight, form)

    def event(self, event: Event, names: Names) -> str:
        return log.line(event, names) or super().event(event, names)

    def ending(self, result: Result, names: Names) -> str:
        return _ENDINGS[result.ending]

    def panels(self, sight: PartySight) -> list[Panel]:
        story, names = sight.game.story, sight.names
        panels = [_scene_panel(story)]
        if story.draw and not story.draw.shown:
            cards = tuple(card_name(story.written(card), names) for card in stack.whole(story))
            panels.append(Panel(f"{names[story.draw.dealer]}’s Stack", cards or ("Empty so far.",)))
        elif draw := narration.turned(story):
            lines = [card_name(story.written(card), names) for card in draw.shown]
            for cue in narration.cues(story):
                lines.append(f"{TOPICS[cue.topic]}: {listed(names[role] for role in cue.tellers)} to tell")
            panels.append(Panel(str(draw.outcome).capitalize(), tuple(lines)))
        panels += [_sheet_panel(story, story.party[role], sight) for role in story.present()]
        if (secrets := sight.view.secrets) and (secrets.notes or secrets.plans):
            planned = (f"{plan.number}. {plan.goal} {' '.join(plan.notes.split())}" for plan in secrets.plans)
            panels.append(Panel("Only you see this", (*secrets.notes.splitlines(), *planned)))
        return panels


def _news(story: Story, names: Names) -> str:
    if story.ended:
        return f"The scene {log.ENDINGS[story.ended]}."
    if draw := story.last:
        return f"{names[draw.dealer]} {'succeeds' if draw.succeeded else 'fails'}."
    return ""


def _between_draws(sight: PartySight) -> str:
    story = sight.game.story
    if GM not in sight.roles:
        return f"Play on until {sight.names[GM]} calls a draw."
    if story.standing():
        return "Who leads the next draw?"
    return "Nobody is left standing: clear their fear to go on." if story.present() else "Invite the players."


def _told_apart(story: Story, card: Card, names: Names | None = None) -> str:
    """A card's name, with its number if its owner has written the same on two Character cards."""
    name = card_name(story.written(card), names)
    characters = stack.collection(card.owner)[:3]
    if card in characters and [card_name(story.written(each), names) for each in characters].count(name) > 1:
        return f"{name} ({characters.index(card) + 1})"
    return name


def _risk_of_facing(story: Story) -> str:
    rolls = listed(f"d{fate.die} against {fate.fear} {fate.counter}" for fate in fear.at_stake(story))
    step = story.scene.escalation + 1
    if step < scenes.LAST_STEP:
        cost = f"the {LADDER[step]} arrives"
    elif story.options.third_escalation == "loses":
        cost = "the third Escalation loses the scene"
    else:
        cost = "the third Escalation ends the scene"
    return f"You succeed, but {cost}. Roll {rolls}."


def _scene_panel(story: Story) -> Panel:
    scene = story.scene
    lines = [f"Goal: {scene.goal}"] if scene.goal else []
    lines.append(LADDER.get(scene.escalation, "The third Escalation") + _aside(scene.threat))
    for title, gift in (("Opportunity", story.opportunity), ("New Opportunity", story.new_opportunity)):
        if gift:
            lines.append(title + _aside(gift.words))
    lines += [f"Already failed: {action}" for action in scene.failed]
    return Panel(f"Episode {story.episode}, scene {scene.number}", tuple(lines))


def _sheet_panel(story: Story, adventurer: Adventurer, sight: PartySight) -> Panel:
    lines = [", ".join(f"{fate_name(fate)} (d{fate.die})" for fate in adventurer.fates)]
    if adventurer.role in sight.roles:
        lines += [card_name(story.written(card)) for card in stack.collection(adventurer.role)]
    if adventurer.spark:
        lines.append("Spark" + _aside(adventurer.spark.words))
    return Panel(sight.names[adventurer.role] + (" (defeated)" if adventurer.defeated else ""), tuple(lines))


def _aside(words: str) -> str:
    return f": {words}" if words else ""
