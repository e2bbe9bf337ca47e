"""Try it: a walk through three areas, each with something in the way.

The rules leave it to an Ability to say what its cards do. Adding them up is this lesson's own.
"""

from typing import Final, NamedTuple

from facedown.core import GM, Move
from facedown.core.cards import JOKER, Card, standard_deck, value_of
from facedown.core.story import LEARNER, Beat, Lesson, Memory
from facedown.core.text import listed, spoken
from facedown.games.location_deck.fixed import HandPick
from facedown.games.location_deck.position import Seen
from facedown.games.location_deck.rules import EnterArea, MoveOn, NameJoker, Replace, Resolve, UseCard
from facedown.games.location_deck.setting import Damage
from facedown.games.location_deck.view import PLACES, Arrival, Place, Use

NEEDED: Final = 16


class Obstacle(NamedTuple):
    name: str
    weakness: Damage
    teaches: str

    @property
    def aim(self) -> str:
        return f"Beat {self.name} with {NEEDED}. {spoken(self.weakness)} counts double."


MINE, LAKE, SHORE, TOWER = "Crowfoot Mine", "Mirror Lake", "North Shore", "Ember Tower"
OBSTACLES: Final = {
    MINE: Obstacle(
        "the jammed gate",
        "blunt",
        "A new area deals two cards, each with a value and Damage Types. Use either one for an Ability.",
    ),
    SHORE: Obstacle(
        "the wolf",
        "sharp",
        "One card is new, and one came with you. Whichever you use, the next from the deck is added to it.",
    ),
    TOWER: Obstacle(
        "the ice troll",
        "fire",
        "The tower is on fire, so the GM has Fixed a card for the flames. It stays when it is used.",
    ),
}
_ONWARD: Final[dict[str, tuple[str, tuple[Move, ...]]]] = {
    MINE: (f"Walk on to {LAKE}", (EnterArea(LAKE),)),
    SHORE: (f"Walk on to {TOWER}", (EnterArea(TOWER), HandPick("6H", 0, "Flames"))),
}


def beat(sight: Seen, memory: Memory) -> Beat:
    match sight.view.pending:
        case Arrival():
            words = "A nearby Location deals only one card. The GM lays it over either of the two."
            return Beat(words, (Replace(0),), "Let the GM lay it", f"You reach {SHORE}.")
        case Use() as use if use.who != GM:
            return _using(sight, use)
        case Use() as use if use.has_unnamed_joker:
            return Beat(moves=(NameJoker("KS"),))
        case Use():
            words = "The wolf used a card just as you do, so that card is gone. Use a good one while you can."
            return Beat(words, (Resolve(), MoveOn(SHORE)), "Run for the shore", "A wolf springs out!")
    if not sight.view.showing:
        return Beat(moves=(EnterArea(MINE),))
    here, best = _here(sight), _best_place(sight)
    if here == LAKE:
        words = "Another area, so both cards are new. But they are not only yours: your foes share them."
        return Beat(words, (UseCard("Ambush", best),), "Step onto the ice", "Something is watching.")
    if here in memory:
        return _afterwards(here, memory)
    hint = next((UseCard(ability, best) for ability in sight.game.abilities(LEARNER)), None)
    return Beat(OBSTACLES[here].teaches, prompt=OBSTACLES[here].aim, hint=hint)


def _using(sight: Seen, use: Use) -> Beat:
    if use.has_unnamed_joker:
        words = "A Joker is wild: name any card for it, for this Ability only."
        obstacle = OBSTACLES.get(_here(sight))
        best = max(standard_deck(), key=lambda card: _worth(sight, card))
        return Beat(f"{words} {obstacle.aim if obstacle else ''}", hint=NameJoker(best))
    rule = "A new card is drawn, but the Fixed one stays" if use.fixed else "Using a card draws a new one"
    parts, total = listed(_counted_as(sight, card) for card in use.counts_as), _strength(sight, use)
    verdict = "enough" if total >= NEEDED else f"short of {NEEDED}"
    return Beat(f"{rule}, and both count. Here, {parts} make {total}.", prompt=f"{total} is {verdict}.")


def _afterwards(here: str, memory: Memory) -> Beat:
    news = f"You {'beat' if memory[here] >= NEEDED else 'must go round'} {OBSTACLES[here].name}."
    if here in _ONWARD:
        button, moves = _ONWARD[here]
        words = "The card that you used is discarded, and the new one lies in its place."
        return Beat(words, moves, button, news)
    beaten = sum(strength >= NEEDED for strength in memory.values())
    words = (
        "Adding up the cards was only an example. In your own game, each Ability says what its two cards do."
    )
    return Beat(words, prompt=f"{news} You overcame {beaten} of {len(OBSTACLES)} obstacles.", ends=True)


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
