"""Where a game stands: the party, the scene and the draw, and what the Guide has prepared."""

from typing import Final, TypeAlias

from msgspec.structs import replace

from facedown.core import GM, Names, Role, Sight
from facedown.core.story import CastGame, Prepared
from facedown.games.pocket_party import samples
from facedown.games.pocket_party.cards import COLLECTION, Card, Fear, WrittenCard
from facedown.games.pocket_party.options import PartyOptions
from facedown.games.pocket_party.view import (
    Adventurer,
    Draw,
    Ending,
    Inscription,
    Library,
    PartyView,
    Scene,
    Script,
    Step,
)

_NOTHING_PREPARED: Final = Prepared(Library())


class Position(CastGame[PartyOptions, PartyView, Library, Adventurer]):
    """`PartyView` and its `Secrets` say what each part means."""

    game_master = "the Guide"

    def __init__(self, options: PartyOptions) -> None:
        self.options, self.theme = options, options.theme
        self.characters = {}
        self.episode = 1
        self.scene = Scene()
        self.in_play: int | None = None
        self.played: tuple[int, ...] = ()
        self.ended: Ending | None = None
        self.opportunity: Inscription | None = None
        self.new_opportunity: Inscription | None = None
        self.draw: Draw | None = None
        self.last: Draw | None = None
        self.asked: dict[Role, int] = {}
        self.script: Script | None = None
        self.prepared = _NOTHING_PREPARED

    # The draw

    @property
    def current(self) -> Draw:
        """The draw, for rules that run only during one."""
        assert self.draw is not None
        return self.draw

    @property
    def turned(self) -> Draw | None:
        """The draw whose two cards are on the table."""
        return self.draw if self.draw and self.draw.shown else self.last

    @property
    def step(self) -> Step | None:
        return self.draw.step if self.draw else None

    def wait_for(self, step: Step) -> None:
        """The Guide is asked too, so that a tap to move past one question never answers the next."""
        self.draw = replace(self.current, step=step)
        self.ask(*filter(self.is_present, {GM, *self.waiting_on()}))

    def ask(self, *roles: Role) -> None:
        """Counts a new question for each role, so that an answer to an older one is seen to be stale."""
        for role in roles:
            self.asked[role] = self.asked.get(role, 0) + 1

    def waiting_on(self) -> list[Role]:
        if self.draw is None or self.draw.step in ("fear", "verdict"):
            return [GM]
        return list(self.draw.picking) if self.draw.step == "tension" else [self.draw.dealer]

    # Reasons that several moves give

    def why_not_between_draws(self) -> str | None:
        return "Finish or cancel this draw first." if self.draw else None

    def why_no_stack(self) -> str | None:
        if self.draw is None:
            return "The Guide has not called a draw."
        return "The two cards are already turned." if self.draw.shown else None

    def why_no_part(self, role: Role) -> str | None:
        if role != GM and self.adventurer(role).defeated:
            return "You are defeated: you can watch and talk, but not take part."
        return None

    def why_no_choice(self, role: Role, step: Step, otherwise: str) -> str | None:
        """For a choice that the Dealer makes at `step`."""
        if self.step == step:
            return None if role == self.current.dealer else "That is the Dealer's choice."
        return self.theme.say("Everyone answers the Tension first.") if self.step == "tension" else otherwise

    # The Adventurers

    def sample(self, player: Role) -> Adventurer:
        return samples.adventurer(player, self.theme)

    def adventurer(self, role: Role) -> Adventurer:
        """The cards of someone who has been forgotten may still lie on the table. They are blank."""
        return self.characters.get(role) or samples.nobody(role, self.theme)

    @property
    def dealer(self) -> Adventurer:
        return self.adventurer(self.current.dealer)

    def standing(self) -> list[Role]:
        """Who can take part in a draw."""
        return sorted(role for role, adventurer in self.characters.items() if adventurer.standing)

    def change(self, role: Role, **parts: object) -> None:
        self.characters[role] = replace(self.characters[role], **parts)

    def set_counter(self, role: Role, fear: Fear, counter: int | None) -> None:
        fates = self.adventurer(role).fates
        changed = [replace(fate, counter=counter) if fate.fear == fear else fate for fate in fates]
        self.change(role, fates=tuple(changed))

    def shift_counter(self, role: Role, fear: Fear, by: int) -> bool:
        """Whether it moved: a Grim card has no counter, and none falls below 0."""
        counter = self.adventurer(role).fate(fear).counter
        if counter is None or counter + by < 0:
            return False
        self.set_counter(role, fear, counter + by)
        return True

    # The words on the cards

    def written(self, card: Card) -> WrittenCard:
        return WrittenCard(card, self.theme.title(card.kind), self._words_on(card))

    def _words_on(self, card: Card) -> str:
        if card.kind in COLLECTION:
            return self.adventurer(card.owner).words[COLLECTION.index(card.kind)]
        if card.kind == "opportunity" and self.turned and self.step in (None, "verdict"):
            return self.turned.opportunity  # It has been used up, and may have a successor.
        if card.kind in ("spark", "opportunity"):
            inscription = self.adventurer(card.owner).spark if card.kind == "spark" else self.opportunity
            return inscription.words if inscription else ""
        return ""

    def card_label(self, card: Card, names: Names | None = None) -> str:
        """Its name, with its number if its owner has written the same on two Character cards."""
        name = self.written(card).name(names)
        family, _, number = card.kind.partition("_")
        if family != "character":
            return name
        alike = [self.written(each).name(names) for each in self.adventurer(card.owner).collection].count(
            name
        )
        return f"{name} ({number})" if alike > 1 else name


Seen: TypeAlias = Sight[Position, PartyView]
