"""What a pack can make its own. Its `Theme` goes into the options, and its adventures to the Guide."""

from collections.abc import Iterator
from typing import Annotated, Any, Self

from msgspec import UNSET, Meta
from msgspec.structs import asdict, replace

from facedown.core import Pack, Refusal, option
from facedown.core.packs import Picture, Problem, named_twice
from facedown.core.story import saved
from facedown.core.text import counted, name_key, quoted
from facedown.games.pocket_party import library
from facedown.games.pocket_party.adventures import UNNAMED, Adventure, PreparedScene
from facedown.games.pocket_party.cards import FEARS
from facedown.games.pocket_party.options import PartyOptions
from facedown.games.pocket_party.position import Position, Seen
from facedown.games.pocket_party.scenario import why_unplayable
from facedown.games.pocket_party.theme import (
    HOUSE,
    NAME_PLACES,
    NAMED_AT,
    Fears,
    Ladder,
    Playbooks,
    Shadow,
    Sides,
    Theme,
)
from facedown.games.pocket_party.view import MOST_PLANS, Library, Plan, Scenario


class PartyPack(Pack, frozen=True):
    fears: Annotated[Fears, option("Fears and Fate cards")] = HOUSE.fears
    shadow: Annotated[Shadow, option("The villain’s card")] = HOUSE.shadow
    ladder: Annotated[Ladder, option("The ladder")] = HOUSE.ladder
    dice: Annotated[
        tuple[Sides, Sides, Sides], option("Fate dice", hint="Each Adventurer gives one to each Fate card.")
    ] = HOUSE.dice
    playbooks: Annotated[
        Playbooks, option("Playbooks", hint="Ready-made Adventurers, for the players to pick from.")
    ] = HOUSE.playbooks
    adventures: Annotated[
        tuple[Annotated[Adventure, option("Adventure")], ...],
        Meta(max_length=MOST_PLANS),
        option("Adventures", hint=f"Only the Guide sees them. They can have {MOST_PLANS} scenes in all."),
    ] = ()
    back: Annotated[
        Picture, option("Card back", hint="For printed cards, and those that lie face down at the table.")
    ] = HOUSE.back

    @property
    def theme(self) -> Theme:
        big, middling, small = sorted(self.dice, reverse=True)
        return Theme(self.fears, self.shadow, self.ladder, (big, middling, small), self.playbooks, self.back)

    def applied_to(self, options: PartyOptions) -> PartyOptions:
        return replace(options, own=UNSET if self.theme == HOUSE else self.theme)

    # What may be wrong with it

    def problems(self) -> Iterator[Problem]:
        yield from self._shared_names()
        yield from named_twice("playbooks", (each.name for each in self.playbooks))
        for place, playbook in enumerate(self.playbooks):
            if playbook.weakest and playbook.weakest == playbook.strongest:
                sentence = "One Fate card cannot have both the biggest die and the smallest."
                yield Problem(("playbooks", place, "weakest"), sentence)
        yield from named_twice("adventures", (each.name for each in self.adventures))
        for at, adventure in enumerate(self.adventures):
            for place, scene in enumerate(adventure.scenes):
                where = "adventures", at, "scenes", place
                if not name_key(scene.goal):
                    yield Problem((*where, "goal"), "A prepared scene needs a goal.")
                if reason := why_unplayable(scene.as_scenario(self.theme)):
                    yield Problem(where, self.theme.say(reason))
        if (count := len(self._plans())) > MOST_PLANS:
            yield Problem(
                ("adventures",), f"These have {count} scenes in all, and the limit is {MOST_PLANS}."
            )

    def _shared_names(self) -> Iterator[Problem]:
        """The four Trouble cards and the ladder need a name each. So do the Fate cards, among themselves."""
        seen = set()
        for place, house in zip(NAME_PLACES, NAMED_AT, strict=True):
            name = self.theme.say(house)
            if (key := (name_key(name), place[-1] == "fate")) in seen:
                yield Problem(place, f"{quoted(name)} is the name of two things. Give one another name.")
            seen.add(key)

    def warnings(self, options: Any) -> Iterator[str]:
        big, middling, small = self.theme.dice
        if big == middling or middling == small:
            yield "Two dice are alike, so a tie for strongest or weakest goes to the earlier Fate card."
        for fear in FEARS:
            if (name := name_key(self.theme.title(fear))) in FEARS and name != fear:
                yield f"In a file or a flag, “{name}” still means the fear under [fears.{name}]."
        for plan in self._plans():
            if 0 < plan.draws < plan.successes:
                yield f"{quoted(plan.goal)} cannot be won: it needs {plan.target}."

    # The Guide's library

    def _plans(self) -> list[Plan]:
        scenes = ((each.name, scene) for each in self.adventures for scene in each.scenes)
        return [scene.as_plan(number, name) for number, (name, scene) in enumerate(scenes, 1)]

    def set_up(self, game: Position) -> None:
        saved.change(game, **asdict(Library(tuple(self._plans()))))

    def bring_into(self, game: Position) -> str:
        if not (plans := self._plans()):
            raise Refusal("That pack has no scenes. Its names, dice and playbooks are for a new game.")
        return saved.gains(scene=library.add_plans(game, plans))

    @classmethod
    def prepared(cls, sight: Seen) -> Self:
        """A scene's notes are its text, so they come too. The Guide's running notes and the sheets do not."""
        scenes: dict[str, list[PreparedScene]] = {}
        for plan in sight.game.prepared.library.plans:
            name = plan.adventure or UNNAMED
            name = next((each for each in scenes if name_key(each) == name_key(name)), name)
            scenes.setdefault(name, []).append(PreparedScene.of_plan(plan))
        adventures = tuple(Adventure(name, tuple(each)) for name, each in scenes.items())
        return cls(**asdict(sight.game.theme), adventures=adventures)

    # The lab

    def scenarios(self) -> dict[str, Scenario]:
        """By their goals. One whose goal is taken gets its number in front, and goes by that."""
        found: dict[str, Scenario] = {}
        for plan in self._plans():
            name = str(plan) if name_key(plan.goal) in map(name_key, found) else plan.goal
            found[name] = replace(PreparedScene.of_plan(plan).as_scenario(self.theme), name=name[:500])
        return found

    def with_scenario(self, scenario: Scenario) -> Self:
        """A scene of that name keeps its notes and its place."""
        if reason := why_unplayable(scenario):
            raise Refusal(self.theme.say(reason))
        goal = scenario.name.strip() if name_key(scenario.name) else "A scene from the lab"
        adventures = list(self.adventures)
        places = [(at, place) for at, each in enumerate(adventures) for place in range(len(each.scenes))]
        known = dict(zip(map(name_key, self.scenarios()), places, strict=False))
        if name_key(goal) in known:
            at, place = known[name_key(goal)]
        elif max(len(places), len(adventures)) >= MOST_PLANS:
            raise Refusal(f"This pack is full: the limit is {counted(MOST_PLANS, 'scene')}.")
        else:
            loose = saved.named(adventures, UNNAMED)
            if loose is None:
                adventures.append(loose := Adventure(UNNAMED))
            at, place = adventures.index(loose), len(loose.scenes)
        scenes = adventures[at].scenes
        scene = scenes[place] if place < len(scenes) else PreparedScene(goal)
        scenes = (*scenes[:place], scene.with_scenario(scenario, self.theme), *scenes[place + 1 :])
        adventures[at] = replace(adventures[at], scenes=scenes)
        return replace(self, adventures=tuple(adventures))
