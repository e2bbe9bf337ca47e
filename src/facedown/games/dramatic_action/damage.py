"""Damage meets Block, then waits in the discard window, and what is left comes off HP."""

from typing import Final

from facedown.core import Chance, Events
from facedown.core.cards import Card
from facedown.games.dramatic_action.character import Character
from facedown.games.dramatic_action.events import Blocked, Defeated, Discarded, Disclosed, Flinched, Hurt
from facedown.games.dramatic_action.options import DramaOptions

PER_CARD: Final = 2


def hit(target: Character, amount: int, events: Events) -> None:
    """Hits that land together add up in one window."""
    blocked = min(target.block, amount)
    target.block -= blocked
    target.incoming += amount - blocked
    if blocked and events is not None:
        events.append(Blocked(target.role, blocked))


def discard(target: Character, card: Card, options: DramaOptions, events: Events) -> None:
    target.discard(card)
    target.incoming = max(0, target.incoming - PER_CARD)
    if events is not None:
        events.append(Discarded(target.role, card, target.incoming))
    if not target.incoming:
        if options.soak_prevents_flinch == "yes":
            target.flinching = False
        take(target, events)


def take(target: Character, events: Events) -> None:
    """Closes the discard window."""
    amount, flinching = target.incoming, target.flinching
    target.incoming = 0
    target.flinching = False
    if amount:
        lose_hp(target, amount, events)
    if flinching and target.hp and not target.flinched:
        target.flinched = True
        if events is not None:
            events.append(Flinched(target.role))


def lose_hp(target: Character, amount: int, events: Events) -> None:
    target.hp = max(0, target.hp - amount)
    if events is not None:
        events.append(Hurt(target.role, amount, target.public_hp()))
        if target.sheet.hidden:
            events.append(Disclosed((target.role,)))  # Or an Attack could test its HP and be taken back.
    if not target.hp:
        target.block = target.incoming = 0
        target.flinching = False
        if events is not None:
            events.append(Defeated(target.role))


def cards_to_survive(target: Character) -> int:
    """The fewest discards that leave the target with some HP."""
    return max(0, (target.incoming - target.hp) // PER_CARD + 1)


def answer_unasked(target: Character, options: DramaOptions, chance: Chance, events: Events) -> None:
    """Closes a window that needs no question: the hand is empty, or there is a standing answer."""
    soak = target.sheet.soak
    if soak == "ask" and target.hand:
        return
    if soak == "avoid_defeat" and cards_to_survive(target) <= len(target.hand):
        for _ in range(cards_to_survive(target)):
            discard(target, target.any_card(chance), options, events)
    take(target, events)
