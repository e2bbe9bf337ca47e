"""A scene is told, and ends."""

from collections.abc import Iterator

from facedown.core import GM, Chance, Field, Form, Names, Public, Role, Words
from facedown.core.story import OVERRULE, Maker, StoryMove, Tell
from facedown.games.dramatic_action import rules
from facedown.games.dramatic_action.commentary import all_of, quoting
from facedown.games.dramatic_action.conflict import TALKING, close_conflict
from facedown.games.dramatic_action.overrule import CancelDamage
from facedown.games.dramatic_action.position import STORY, Position, Seen


class Narrate(StoryMove, frozen=True):
    maker = Maker.GAME_MASTER_OR_PLAYER
    words: Words = ""

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        yield Form("Describe what happens", cls(), (Field("words", "Words"),), STORY)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        tell(Narrated(role, self.words))


class Narrated(Public, frozen=True):
    who: Role
    words: str

    def line(self, names: Names) -> str:
        return quoting(f"{names[self.who]} describes what happens", self.words)


class EndScene(StoryMove, frozen=True):
    """HP and hands carry over. Defeated NPCs sit out, until the Storyteller calls them back."""

    maker = Maker.GAME_MASTER

    @classmethod
    def offers(cls, game: Position, role: Role) -> Iterator["EndScene"]:
        if not _at_stake(game):
            yield cls()

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        if warning := _at_stake(game):
            yield Form("End the scene now", cls(), (), OVERRULE, warning)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        if game.damage_at_stake():
            CancelDamage().play(game, role, chance, tell)
        rules.end_round(game.combat)
        recovered = rules.recover(game.combat)
        for each in recovered:
            if each.role < GM:
                each.place = "out"
        tell(SceneEnded(game.scene, tuple(each.role for each in recovered), game.combat.options.recovery))
        game.scene += 1
        close_conflict(game)

    def label(self, sight: Seen, role: Role) -> str:
        return "End the scene"


def _at_stake(game: Position) -> str:
    """What ending the scene would cut short."""
    conflict = ""
    if game.combat.is_on():
        conflict = "The fight stops with no winner."
    elif game.combat.stage in TALKING:
        conflict = "The goals and any proposal are dropped."
    return f"{conflict} {game.damage_at_stake()}".strip()


class SceneEnded(Public, frozen=True):
    scene: int
    recovered: tuple[Role, ...]
    hp: int

    def line(self, names: Names) -> str:
        if not self.recovered:
            return f"Scene {self.scene} ends."
        who = f"{all_of(self.recovered, names)} {'come' if self.recovered[1:] else 'comes'}"
        return f"Scene {self.scene} ends. {who} round with {self.hp} HP."
