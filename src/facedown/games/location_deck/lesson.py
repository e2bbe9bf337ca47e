"""Try it: a walk through three areas, each with something in the way.

The rules leave it to an Ability to say what its cards do. Adding them up is this lesson's own.
"""

from typing import Final, NamedTuple

from facedown.core import GM, Move
from facedown.core.cards import JOKER, Card, standard_deck, value_of
from facedown.core.story import LEARNER, Beat, Lesson, Memory
from facedown.core.text import listed, spoken
from facedown.games.location_deck.damage import Damage
from facedown.games.location_deck.fixed import HandPick
from facedown.games.location_deck.position import Seen
from facedown.games.location_deck.rules import EnterArea, MoveOn, NameJoker, Replace, Resolve, UseCard
from facedown.games.location_deck.view import PLACES, Arrival, Place, Use

NEEDED: Final = 16


class Obstacle(NamedTuple):
    name: str
    weakness: Damage
    teaches: str


MINE, LAKE, SHORE, TOWER = "The old mine", "The frozen lake", "The far shore", "The burning tower"
OBSTACLES: Final = {
    MINE: Obstacle(
        "a jammed gate", "blunt", "A new area deals two cards, which stand for what is around you."
    ),
    SHORE: Obstacle("a hungry wolf", "sharp", "One card is new, and one came with you."),
    TOWER: Obstacle(
        "a wall of thorns", "fire", "The GM has Fixed a card for the flames: it stays when used."
    ),
}
_ONWARD: Final[dict[str, tuple[str, tuple[Move, ...]]]] = {
    MINE: ("Walk on to the frozen lake", (EnterArea(LAKE),)),
    SHORE: ("Walk on to the burning tower", (EnterArea(TOWER), HandPick("6H", 0, "Spreading flames"))),
}


def beat(sight: Seen, memory: Memory) -> Beat:
    view, here = sight.view, _here(sight)
    match view.pending:
        case Arrival():
            words = "A nearby Location deals only one card. The GM lays it over either of the two."
            return Beat(words, (Replace(0),), "Let the GM lay it", "You reach the far shore.")
        case Use(who=who) as use if who == GM:
            if use.has_unnamed_joker:
                return Beat(moves=(NameJoker("KS"),))
            words = "The wolf used a card just as you do, so that card is gone. Use a good one while you can."
            return Beat(words, (Resolve(), MoveOn(SHORE)), "Run for the far shore", "A wolf springs out!")
        case Use() as use:
            return _using(sight, use)
    if not view.showing:
        return Beat(moves=(EnterArea(MINE),))
    if here == LAKE:
        words = "Another area, so both cards are new. But they are not only yours: your foes share them."
        return Beat(
            words, (UseCard("Ambush", _best_place(sight)),), "Step onto the ice", "Something is watching."
        )
    obstacle = OBSTACLES[here]
    if here not in memory:
        aim = f"You need {NEEDED} to beat {obstacle.name}, and {spoken(obstacle.weakness)} counts double."
        hint = next((UseCard(each, _best_place(sight)) for each in sight.game.abilities(LEARNER)), None)
        return Beat(f"{obstacle.teaches} {aim}", prompt="Pick a card for one of your Abilities.", hint=hint)
    news = (
        f"You beat {obstacle.name}."
        if memory[here] >= NEEDED
        else f"You go the long way round {obstacle.name}."
    )
    if here in _ONWARD:
        button, moves = _ONWARD[here]
        return Beat(
            "The card that you used is discarded, and the new one lies in its place.", moves, button, news
        )
    beaten = sum(strength >= NEEDED for strength in memory.values())
    words = "That is the whole deck. In your own game, each Ability says what its two cards do."
    return Beat(words, prompt=f"{news} That makes {beaten} of {len(OBSTACLES)} obstacles beaten.", ends=True)


def _using(sight: Seen, use: Use) -> Beat:
    if use.has_unnamed_joker:
        best = max(standard_deck(), key=lambda card: _worth(sight, card))
        return Beat("A Joker is wild: name any card for it, for this Ability only.", hint=NameJoker(best))
    total = _strength(sight, use)
    parts = listed(_counted_as(sight, card) for card in use.counts_as)
    rule = (
        "The Fixed card stays, and the new one is discarded afterwards."
        if use.fixed
        else "Using a card draws a new one."
    )
    words = f"{rule} Both count: here, {parts} make {total}."
    return Beat(words, prompt=f"{total} is {'enough' if total >= NEEDED else f'short of {NEEDED}'}.")


def _here(sight: Seen) -> str:
    return sight.view.location or sight.view.area


def _worth(sight: Seen, card: Card) -> int:
    obstacle = OBSTACLES.get(_here(sight))
    return value_of(card) * (2 if obstacle and obstacle.weakness in sight.game.shown(card).damage else 1)


def _counted_as(sight: Seen, card: Card) -> str:
    return f"{value_of(card)}{' doubled' if _worth(sight, card) > value_of(card) else ''}"


def _strength(sight: Seen, use: Use) -> int:
    return sum(_worth(sight, card) for card in use.counts_as)


def _best_place(sight: Seen) -> Place:
    cards = sight.view.showing
    return max(PLACES, key=lambda place: NEEDED if cards[place] == JOKER else _worth(sight, cards[place]))


def note(sight: Seen) -> Memory:
    """The learner's strength against each obstacle."""
    use, here = sight.view.pending, _here(sight)
    if isinstance(use, Use) and here in OBSTACLES and not use.has_unnamed_joker:
        return {here: _strength(sight, use)}
    return {}


LESSON: Final = Lesson(beat, note)
