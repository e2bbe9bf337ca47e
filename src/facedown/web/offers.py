"""A seat's moves and forms, as a game's template picks them up."""

from collections import defaultdict
from functools import cached_property
from hashlib import blake2s
from typing import Any

import msgspec

from facedown.core import Form, Move, Refusal, Role
from facedown.table.real.asked import WAIT, DrawForMe
from facedown.table.views import Choices, SeatView


class Offer:
    def __init__(self, seen: SeatView, choices: Choices, move: Move, form: Form | None = None) -> None:
        self.seen = seen
        self.choices = choices
        self.role = choices.role
        self.move = move
        self.form = form
        self.placed = False

    @property
    def label(self) -> str:
        wording = self.seen.box.wording
        return self.form.title if self.form else wording.label(self.seen.sight, self.role, self.move)

    @cached_property
    def risk(self) -> str:
        if isinstance(self.move, DrawForMe):
            return ""
        return self.seen.box.wording.risk(self.seen.sight, self.role, self.move)

    @property
    def warning(self) -> str:
        return self.form.warning if self.form else ""

    @property
    def path(self) -> str:
        return f"games/{self.seen.match.id}/moves"

    @property
    def body(self) -> dict[str, Any]:
        return {"move": self.choices.wire(self.move)}

    @property
    def key(self) -> str:
        """The same from step to step, so that an update leaves focus and half-typed text where they are."""
        move, form = self.move, self.form
        open_fields = [field.name for field in form.fields] if form else ()
        fixed = [getattr(move, name) for name in move.__struct_fields__ if name not in open_fields]
        named = (self.role, form and form.title, move.__struct_config__.tag, fixed)
        return blake2s(msgspec.json.encode(named), digest_size=6).hexdigest()

    @property
    def panel(self) -> str:
        return f"games/{self.seen.match.id}/form?key={self.key}"

    def filled(self, **fields: object) -> "Offer":
        """A form with some answers given, to send in one tap."""
        assert self.form is not None
        move = msgspec.structs.replace(self.move, **fields)
        return Offer(
            self.seen, self.choices, move, msgspec.structs.replace(self.form, default=move, fields=())
        )


class Offers:
    """Moves are asked for by their `type`. Whatever a template leaves out, the frame still shows."""

    def __init__(self, seen: SeatView) -> None:
        self._seen = seen
        self._moves = [Offer(seen, choices, move) for choices in seen.by_role for move in choices.moves]
        self.every_form = [
            Offer(seen, choices, form.default, form) for choices in seen.by_role for form in choices.forms
        ]
        self._moves_by_type, self._forms_by_type = _by_type(self._moves), _by_type(self.every_form)

    def all(self, kind: str, /, role: Role | None = None, **fields: object) -> list[Offer]:
        offers = _matching(self._moves_by_type, kind, role, fields)
        for offer in offers:
            offer.placed = True
        return offers

    def one(self, kind: str, /, role: Role | None = None, **fields: object) -> Offer | None:
        for offer in _matching(self._moves_by_type, kind, role, fields):
            offer.placed = True
            return offer
        return None

    def forms(self, kind: str, /, role: Role | None = None, **fields: object) -> list[Offer]:
        return _matching(self._forms_by_type, kind, role, fields)

    def form(self, kind: str, /, role: Role | None = None, **fields: object) -> Offer | None:
        return next(iter(_matching(self._forms_by_type, kind, role, fields)), None)

    def left(self) -> list[Offer]:
        return [offer for offer in self._moves if not offer.placed]

    def why_not(self, kind: str, /, role: Role, **fields: object) -> str:
        """Why a move is not on offer to one of this seat's roles."""
        try:
            move = self._seen.box.read_move({"type": kind, **msgspec.to_builtins(fields)})
        except Refusal as refusal:
            raise TypeError(str(refusal)) from None  # The template's mistake, not the player's.
        if self._seen.waiting:
            return WAIT
        return self._seen.sight.game.refusal(role, move) or ""


_Index = dict[tuple[object, Role | None], list[Offer]]


def _by_type(offers: list[Offer]) -> _Index:
    """Under their type and role, and again under their type alone."""
    index: _Index = defaultdict(list)
    for offer in offers:
        kind = offer.move.__struct_config__.tag
        index[kind, offer.role].append(offer)
        index[kind, None].append(offer)
    return index


def _matching(index: _Index, kind: str, role: Role | None, fields: dict[str, object]) -> list[Offer]:
    offers = list(index.get((kind, role), ()))
    for name, value in fields.items():
        offers = [offer for offer in offers if getattr(offer.move, name) == value]
    return offers
