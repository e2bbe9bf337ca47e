"""An encounter in numbers. Characters come in the order of their roles, as the moves' targets do."""

from collections.abc import Iterable
from typing import get_args

from facedown.core import Move, Role
from facedown.core.cards import RANKS, Card, value_of
from facedown.core.encoding import Encoding, one_hot, share
from facedown.games.dramatic_action.character import DECK
from facedown.games.dramatic_action.choices import (
    Attack,
    Defend,
    Discard,
    Grasp,
    Pass,
    Pay,
    SetCard,
    TakeDamage,
    UsePower,
)
from facedown.games.dramatic_action.combat import Stage
from facedown.games.dramatic_action.view import CharacterView, DramaView

_MOST_POINTS = 4 * len(RANKS)
"""Block or incoming damage beyond this reads as this."""


class DramaEncoding(Encoding[DramaView]):
    def __init__(self, opening: DramaView) -> None:
        super().__init__(opening)
        self.roles = [each.role for each in opening.characters]
        slots = range(max(len(each.powers or ()) for each in opening.characters))
        self.actions: list[Move] = [
            *(kind(target) for kind in (Attack, Defend) for target in self.roles),
            *(UsePower(slot, target) for slot in slots for target in (None, *self.roles)),
            *(Grasp(), Pass()),
        ]

    def all_moves(self) -> list[Move]:
        cards: list[Move] = [kind(card) for kind in (SetCard, Pay, Discard) for card in DECK]
        return [*cards, TakeDamage(), *self.actions]

    def observe(self, view: DramaView, role: Role) -> list[float]:
        numbers = one_hot(role, self.roles) + one_hot(view.stage, get_args(Stage))
        numbers += [share(view.round, view.round_limit), share(view.initiative, len(RANKS) + 1)]
        numbers += _pile(view.characters[self.roles.index(role)].hand or ())
        for character in view.characters:
            numbers += self._character(character)
        return numbers

    def _character(self, seen: CharacterView) -> list[float]:
        flags = (seen.has_set, seen.declared, seen.owes_card, seen.flinching, seen.flinched, seen.acted)
        return [
            share(seen.hp or 0, seen.max_hp or 0),
            share(seen.block, _MOST_POINTS),
            share(seen.incoming, _MOST_POINTS),
            share(seen.held, len(DECK)),
            share(value_of(seen.card) if seen.card else 0, len(RANKS)),
            *map(float, flags),
            *one_hot(seen.card, DECK),
            *one_hot(seen.action, self.actions),
            *_pile(seen.discards),
        ]


def _pile(cards: Iterable[Card]) -> list[float]:
    held = set(cards)
    return [float(card in held) for card in DECK]


ENCODING = DramaEncoding
