"""The sheets of characters in play are edited. A player edits their own, and the Storyteller anyone's."""

from collections.abc import Iterator
from typing import Annotated, Any, Final, Self

from msgspec import Meta
from msgspec.structs import replace

from facedown.core import GM, Chance, Field, Form, Name, Names, Public, Role, Words
from facedown.core.cards import Suit
from facedown.core.story import Maker, StoryMove, Tell, saved
from facedown.core.text import name_key
from facedown.games.dramatic_action import rules, samples
from facedown.games.dramatic_action.commentary import Disclosed, Drew
from facedown.games.dramatic_action.position import Position
from facedown.games.dramatic_action.sheets import (
    EFFECT_CHOICES,
    MOST_POWERS,
    REACH_CHOICES,
    SOAKS,
    Effect,
    HandSize,
    MaxHp,
    Power,
    Reach,
    Sheet,
    Soak,
)

_NOT_YOURS: Final = "You can edit only your own character."

_SOAK = Field(
    "soak", "Discard against damage", SOAKS, "Avoiding Defeat discards just enough cards, at random."
)
_SHEET = (
    Field("about", "Description", hint="Everyone can read this."),
    Field("side", "Side", hint="Characters with the same word here are allies."),
    Field("max_hp", "Most HP"),
    Field("hand_size", "Hand size"),
)
NPC_FIELDS: Final = (
    Field("name", "Name"),
    *_SHEET,
    _SOAK,
    Field("hidden", "Hide HP and Powers from the players"),
)
_NEW_POWER = (
    Field("name", "Name"),
    Field("suit", "Suit"),
    Field("effect", "Effect", EFFECT_CHOICES),
    Field("amount", "Amount", hint="0 means the value of the played card."),
    Field("target", "Target", REACH_CHOICES),
    Field("text", "Text"),
)
_POWER = (*_NEW_POWER, Field("remove", "Remove this Power"))


class StandingAnswer(StoryMove, frozen=True):
    """Whether to be asked about discards each time that damage comes."""

    maker = Maker.PLAYER
    soak: Soak

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        for each, section in game.managed_by(role):
            yield Form("Standing answer", cls(each.sheet.soak), (_SOAK,), section)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        character = game.combat.get(role)
        character.rewrite(replace(character.sheet, soak=self.soak))
        tell(StandingAnswerSet(role, self.soak))


class StandingAnswerSet(Public, frozen=True):
    who: Role
    soak: Soak

    def line(self, names: Names) -> str:
        answer = SOAKS[self.soak]
        return f"{names[self.who]}’s standing answer to damage: {answer[0].lower()}{answer[1:]}."


class EditCharacter(StoryMove, frozen=True):
    maker = Maker.GAME_MASTER_OR_PLAYER
    who: Role
    about: Words
    side: Name
    max_hp: MaxHp
    hand_size: HandSize

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        for each, section in game.managed_by(role):
            if each.role > GM:
                sheet = each.sheet
                move = cls(each.role, sheet.about, sheet.side, sheet.max_hp, sheet.hand_size)
                yield Form("Edit the sheet", move, _SHEET, section)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        old, side = game.combat.get(self.who).sheet, _side_named(game, self.side)
        sheet = replace(old, about=self.about, side=side, max_hp=self.max_hp, hand_size=self.hand_size)
        edit_sheet(game, role, self.who, sheet, chance, tell)

    def why_not(self, game: Position, role: Role) -> str | None:
        return None if role == GM else _NOT_YOURS

    def objection(self, game: Position, role: Role) -> str | None:
        turncoat = name_key(self.side) != name_key(game.combat.get(self.who).side)
        if turncoat and role != GM and game.combat.is_on():
            return "During a fight, only the Storyteller can change your side."
        return None


class NpcForm(StoryMove, frozen=True):
    """An NPC's sheet as a form has it, whether the NPC is in play or in the library."""

    maker = Maker.GAME_MASTER
    name: Name
    about: Words
    side: Name
    max_hp: MaxHp
    hand_size: HandSize
    soak: Soak
    hidden: bool

    @classmethod
    def of(cls, sheet: Sheet, *whose: Any) -> Self:
        return cls(
            sheet.name,
            sheet.about,
            sheet.side,
            sheet.max_hp,
            sheet.hand_size,
            sheet.soak,
            sheet.hidden,
            *whose,
        )

    def written_on(self, game: Position, sheet: Sheet) -> Sheet:
        name, side = self.name.strip(), _side_named(game, self.side)
        return Sheet(
            name, side, self.max_hp, self.hand_size, sheet.powers, self.soak, self.hidden, self.about
        )


class EditNpc(NpcForm, frozen=True):
    who: Role

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        for each in game.npc_characters():
            yield Form("Edit the sheet", cls.of(each.sheet, each.role), NPC_FIELDS, each.sheet.name)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        edit_sheet(game, role, self.who, self.written_on(game, game.combat.get(self.who).sheet), chance, tell)

    def objection(self, game: Position, role: Role) -> str | None:
        others = (name for who, name in game.npcs().items() if who != self.who)
        return saved.name_taken(self.name, others, "an NPC")


def _side_named(game: Position, typed: str) -> str:
    """`foes ` is the side `Foes`, and not a third side that only looks like it."""
    sides = (each.side for each in game.combat.characters)
    return next((side for side in sides if name_key(side) == name_key(typed)), typed.strip())


def edit_sheet(game: Position, by: Role, who: Role, sheet: Sheet, chance: Chance, tell: Tell) -> None:
    character = game.combat.get(who)
    old = character.sheet
    character.rewrite(sheet)
    changes = [
        (sheet.name != old.name, f"no longer called {old.name}"),
        (sheet.side != old.side, f"on the side of {sheet.side}"),
        (sheet.max_hp != old.max_hp and not sheet.hidden, f"{sheet.max_hp} HP at most"),
        (sheet.hand_size != old.hand_size, f"a hand of {sheet.hand_size}"),
        (sheet.hidden != old.hidden, "HP and Powers hidden" if sheet.hidden else "HP and Powers shown"),
    ]
    tell(Edited(by, who, ", ".join(words for changed, words in changes if changed)))
    if old.hidden and not sheet.hidden:
        tell(Disclosed((who,)))
    if sheet.hand_size != old.hand_size and not game.combat.is_on():
        refill = by != GM and character.discards  # A smaller hand and then a larger would be a free Grasp.
        if not refill and (drawn := character.draw(sheet.hand_size - old.hand_size, chance)):
            tell(Drew(who, len(drawn)))
        while len(character.hand) > sheet.hand_size:
            character.return_to_deck(character.any_card(chance))


class Edited(Public, frozen=True):
    by: Role
    who: Role
    change: str
    """Empty where the details are hidden."""

    def line(self, names: Names) -> str:
        name = names[self.who]
        edits = f"{name} edits their" if self.by == self.who else f"The Storyteller edits {name}’s"
        return f"{edits} sheet: {self.change}." if self.change else f"{edits} sheet."


# Powers


class PowerForm(StoryMove, frozen=True):
    """A Power as a form has it, whether its owner is in play or in the library."""

    slot: int
    """One past the last adds a Power."""
    name: Name
    suit: Suit
    effect: Effect
    amount: Annotated[int, Meta(ge=0, le=99)]
    """0 stands for the value of the played card."""
    target: Reach
    text: Words
    remove: bool

    @classmethod
    def forms_for(cls, sheet: Sheet, owner: Role | str, section: str) -> Iterator[Form]:
        for slot, power in enumerate(sheet.powers):
            yield Form(f"Edit {power.name}", cls.of(slot, power, owner), _POWER, section)
        if len(sheet.powers) < MOST_POWERS:
            new = samples.NEW_POWER
            if sheet.powers:
                new = replace(new, name=saved.free_name(sheet.powers, new.name))
            yield Form("Add a Power", cls.of(len(sheet.powers), new, owner), _NEW_POWER, section)

    @classmethod
    def of(cls, slot: int, power: Power, *whose: Any) -> Self:
        amount = power.amount or 0
        return cls(
            slot, power.name, power.suit, power.effect, amount, power.target, power.text, False, *whose
        )

    def written_on(self, sheet: Sheet) -> Sheet:
        power = Power(self.name.strip(), self.suit, self.effect, self.amount or None, self.target, self.text)
        powers = list(sheet.powers)
        powers[self.slot : self.slot + 1] = [] if self.remove else [power]
        return replace(sheet, powers=tuple(powers))

    def clash_on(self, sheet: Sheet) -> str | None:
        others = (power.name for slot, power in enumerate(sheet.powers) if slot != self.slot)
        return None if self.remove else saved.name_taken(self.name, others, "a Power")


class EditPower(PowerForm, frozen=True):
    maker = Maker.GAME_MASTER_OR_PLAYER
    who: Role

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        for each, section in game.managed_by(role):
            yield from cls.forms_for(each.sheet, each.role, section)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        owner = game.combat.get(self.who)
        verb = "removed" if self.remove else "added" if self.slot == len(owner.sheet.powers) else "changed"
        owner.rewrite(self.written_on(owner.sheet))
        if self.remove and not owner.sheet.hidden and rules.is_up(game.combat, owner):
            game.combat.ask(owner)  # The other Powers have moved up a slot.
        tell(Edited(role, self.who, "" if owner.sheet.hidden else f"{self.name} {verb}"))

    def why_not(self, game: Position, role: Role) -> str:
        if role not in (GM, self.who):
            return _NOT_YOURS
        return f"There is no such Power. A character has at most {MOST_POWERS}."

    def objection(self, game: Position, role: Role) -> str | None:
        return self.clash_on(game.combat.get(self.who).sheet)
