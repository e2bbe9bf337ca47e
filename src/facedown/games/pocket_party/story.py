"""The position that the rules change. Its parts are frozen, so a copy is cheap."""

from typing import Self

from msgspec.structs import replace

from facedown.core import GM, Role
from facedown.games.pocket_party.cards import COLLECTION, Card, Fear
from facedown.games.pocket_party.events import Written
from facedown.games.pocket_party.options import PartyOptions
from facedown.games.pocket_party.view import (
    Adventurer,
    Draw,
    Ending,
    Gift,
    PartyView,
    Scene,
    Script,
    Secrets,
    Step,
)

_FIRST_SCENE = Scene()
_NO_SECRETS = Secrets()


class Story:
    """`PartyView` says what each part means."""

    def __init__(self, options: PartyOptions) -> None:
        self.options = options
        self.party: dict[Role, Adventurer] = {}
        self.episode = 1
        self.scene = _FIRST_SCENE
        self.ended: Ending | None = None
        self.opportunity: Gift | None = None
        self.new_opportunity: Gift | None = None
        self.draw: Draw | None = None
        self.last: Draw | None = None
        self.asked: dict[Role, int] = {}
        self.secrets = _NO_SECRETS
        self.script: Script | None = None

    @classmethod
    def from_view(cls, view: PartyView) -> Self:
        story = cls(view.options)
        story.party = {adventurer.role: adventurer for adventurer in view.party}
        story.episode, story.scene, story.ended = view.episode, view.scene, view.ended
        story.opportunity, story.new_opportunity = view.opportunity, view.new_opportunity
        story.draw, story.last = view.draw, view.last
        story.asked = dict(view.asked)
        story.secrets = view.secrets or _NO_SECRETS
        story.script = view.script
        return story

    def view(self, for_guide: bool) -> PartyView:
        return PartyView(
            self.options,
            tuple(self.party[role] for role in sorted(self.party)),
            self.episode,
            self.scene,
            self.ended,
            self.opportunity,
            self.new_opportunity,
            self.draw,
            self.last,
            tuple(sorted(self.asked.items())),
            self.secrets if for_guide else None,
            self.script,
        )

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin.party, twin.asked = self.party.copy(), self.asked.copy()
        return twin

    @property
    def current(self) -> Draw:
        """The draw in progress, for rules that run only during one."""
        assert self.draw is not None
        return self.draw

    def present(self) -> list[Role]:
        return [role for role in sorted(self.party) if self.party[role].present]

    def standing(self) -> list[Role]:
        """Who can take part in a draw."""
        return [role for role in self.present() if not self.party[role].defeated]

    def waiting_on(self) -> list[Role]:
        if self.draw is None or self.draw.step in ("fear", "verdict"):
            return [GM]
        return list(self.draw.picking) if self.draw.step == "tension" else [self.draw.dealer]

    def wait_for(self, step: Step) -> None:
        """The Guide is asked too, so that a tap to move past one question never answers the next."""
        self.draw = replace(self.current, step=step)
        self.ask(*{GM, *self.waiting_on()})

    def ask(self, *roles: Role) -> None:
        """Counts a new question for each role, so that an answer to an older one is seen to be stale."""
        for role in roles:
            self.asked[role] = self.asked.get(role, 0) + 1

    def set_counter(self, role: Role, fear: Fear, counter: int | None) -> None:
        adventurer = self.party[role]
        fates = [replace(fate, counter=counter) if fate.fear == fear else fate for fate in adventurer.fates]
        self.party[role] = replace(adventurer, fates=tuple(fates))

    def written(self, card: Card) -> Written:
        if card.kind in COLLECTION:
            return Written(card, self.party[card.owner].words[COLLECTION.index(card.kind)])
        if card.kind in ("spark", "opportunity"):
            gift = self.party[card.owner].spark if card.kind == "spark" else self.opportunity
            return Written(card, gift.words if gift else "")
        return Written(card, "")
