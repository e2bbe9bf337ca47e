"""Imagining hidden hands, when play has shown something about them."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from math import factorial, gcd, prod
from typing import TypeVar

from facedown.core.chance import Chance

__all__ = ["fill_hands"]

T = TypeVar("T")


def fill_hands(
    hands: Sequence[Sequence[T | None]],
    unseen: list[T],
    chance: Chance,
    may_hold: Callable[[int, T], bool] = lambda hand, card: True,
) -> list[list[T]]:
    """The hands, with each `None` replaced by a card taken out of `unseen`.

    `may_hold(hand, card)` says whether `hands[hand]` could have that card. Every deal that it allows is
    equally likely. Drawing for one hand after another would favour some deals, and could get stuck.
    """
    filled = [[card for card in hand if card is not None] for hand in hands]
    holes = [len(hand) - len(known) for hand, known in zip(hands, filled, strict=True)]
    # The cards that are left over count as one more hand, which may hold anything.
    room = (*holes, len(unseen) - sum(holes))
    if room[-1] < 0:
        raise ValueError(f"Cannot fill {sum(holes)} places with {len(unseen)} cards.")
    open_hands = [hand for hand, count in enumerate(room) if count]
    free: list[T] = []
    bound: list[tuple[tuple[int, ...], T]] = []
    for card in unseen:
        allowed = tuple(hand for hand in open_hands if hand == len(hands) or may_hold(hand, card))
        if len(allowed) < len(open_hands):
            bound.append((allowed, card))
        else:
            free.append(card)

    # Each card that some hand cannot hold goes to a hand in proportion to the deals that would then remain.
    deals = _counter(tuple(allowed for allowed, _ in bound))
    if not deals(0, room):
        raise ValueError("No deal gives every hand only cards that it may hold.")
    left_over: list[T] = []
    for dealt, (allowed, card) in enumerate(bound, 1):
        ways = {hand: deals(dealt, _one_less(room, hand)) for hand in allowed if room[hand]}
        hand = _pick(ways, chance)
        [*filled, left_over][hand].append(card)
        room = _one_less(room, hand)

    for cards, count in zip(filled, room, strict=False):
        cards += chance.deal(free, count)
    unseen[:] = left_over + free
    return filled


@lru_cache(maxsize=4)  # A search imagines one view many times over.
def _counter(places: tuple[tuple[int, ...], ...]) -> Callable[[int, tuple[int, ...]], int]:
    """`places` are the hands that may hold each of the cards that not every hand may."""

    @cache
    def deals(dealt: int, room: tuple[int, ...]) -> int:
        """The ways to fill the room with the rest of those cards, and with cards that go anywhere."""
        if dealt == len(places):
            return factorial(sum(room)) // prod(map(factorial, room))
        return sum(deals(dealt + 1, _one_less(room, hand)) for hand in places[dealt] if room[hand])

    return deals


def _one_less(room: tuple[int, ...], hand: int) -> tuple[int, ...]:
    return (*room[:hand], room[hand] - 1, *room[hand + 1 :])


def _pick(ways: dict[int, int], chance: Chance) -> int:
    unit = gcd(*ways.values())
    roll = chance.roll(sum(ways.values()) // unit) * unit
    for hand, count in ways.items():
        roll -= count
        if roll <= 0:
            return hand
    raise AssertionError("The roll was above its sides.")
