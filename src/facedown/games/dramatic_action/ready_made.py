"""What a player can take from the pack: a ready-made character, or one of its Powers."""

from collections.abc import Iterator

from msgspec.structs import replace

from facedown.core import GM, Chance, Field, Form, Role
from facedown.core.story import Maker, StoryMove, TakeReadyMade, Tell, saved
from facedown.core.text import listed
from facedown.games.dramatic_action.edits import edit_sheet
from facedown.games.dramatic_action.position import YOUR_CHARACTER, Position
from facedown.games.dramatic_action.sheets import MOST_POWERS


class TakeCharacter(TakeReadyMade, frozen=True):
    section = YOUR_CHARACTER

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return "You can take another character when this fight is over." if game.combat.is_on() else None

    @classmethod
    def described(cls, game: Position) -> dict[str, str]:
        return {
            each.name: listed([f"{each.max_hp} HP", *(power.name for power in each.powers)])
            for each in game.combat.options.setting.characters
        }

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        old, new = game.combat.get(role).sheet, saved.get(game.combat.options.setting.characters, self.name)
        super().play(game, role, chance, tell)
        edit_sheet(game, role, role, replace(new, name="", side=old.side, soak=old.soak), chance, tell)


class LearnPower(StoryMove, frozen=True):
    maker = Maker.GAME_MASTER_OR_PLAYER
    who: Role
    power: str

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        for each, section in game.managed_by(role):
            known = each.sheet.powers
            if each.role > GM and len(known) < MOST_POWERS:
                powers = {
                    power.name: f"{power.name} ({power.suit}): {power.described()}"
                    for power in game.combat.options.setting.powers
                    if not saved.named(known, power.name)
                }
                if powers:
                    move = cls(each.role, next(iter(powers)))
                    yield Form("Learn a ready-made Power", move, (Field("power", "Power", powers),), section)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        sheet, power = (
            game.combat.get(self.who).sheet,
            saved.get(game.combat.options.setting.powers, self.power),
        )
        edit_sheet(game, role, self.who, replace(sheet, powers=(*sheet.powers, power)), chance, tell)
