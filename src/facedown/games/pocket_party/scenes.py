"""Successes and failures within a scene, and the ends of scenes and Episodes."""

from collections.abc import Iterator
from typing import Final

from msgspec.structs import replace

from facedown.core import GM, Chance, Field, Form, Names, Public, Role
from facedown.core.story import Maker, StoryMove, Tell
from facedown.games.pocket_party.escalation import LAST_STEP
from facedown.games.pocket_party.fate import clear_fear
from facedown.games.pocket_party.position import Position, Seen
from facedown.games.pocket_party.spark import empty_sparks
from facedown.games.pocket_party.view import Ending, Scene

STORY: Final = "Tell the story"
FAILURES_KEPT: Final = 12
ENDINGS: Final[dict[Ending, str]] = {
    "won": "is won",
    "escalated": "is lost to the third Escalation",
    "defeated": "is lost: everyone is defeated",
    "given_up": "is lost",
}

# What has failed cannot be tried again.


def rule_out(game: Position, action: str) -> None:
    if action and not why_no_second_try(game, action):
        game.scene = replace(game.scene, failed=(*game.scene.failed, action)[-FAILURES_KEPT:])


def why_no_second_try(game: Position, action: str) -> str | None:
    if _plain(action) in map(_plain, game.scene.failed):
        return "That has already failed in this scene. Find another way."
    return None


def _plain(action: str) -> list[str]:
    return action.casefold().rstrip(" .!").split()


# The end of a scene


def forced_ending(game: Position) -> Ending | None:
    """Why the scene cannot go on, if it cannot."""
    if game.scene.escalation == LAST_STEP:
        return "escalated"
    present = [adventurer for adventurer in game.characters.values() if adventurer.present]
    return "defeated" if present and all(adventurer.defeated for adventurer in present) else None


class EndScene(StoryMove, frozen=True):
    """The Guide says whether the party reached the scene's goal."""

    maker = Maker.GAME_MASTER
    won: bool

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return None if game.step == "verdict" else game.why_not_between_draws()

    @classmethod
    def offers(cls, game: Position, role: Role) -> list["EndScene"]:
        return [cls(won=True), cls(won=False)]

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        end_scene(game, self.won, tell)

    def label(self, sight: Seen, role: Role) -> str:
        return f"The scene is {'won' if self.won else 'lost'}"


def end_scene(game: Position, won: bool, tell: Tell) -> None:
    game.ended = "won" if won else forced_ending(game) or "given_up"
    tell(SceneEnded(game.scene.number, game.scene.goal, game.ended))
    game.draw, game.last = None, game.draw or game.last
    _begin_scene(game, game.scene.number + 1)


def _begin_scene(game: Position, number: int) -> None:
    if game.in_play is not None:
        game.played = tuple(sorted({*game.played, game.in_play}))
    game.scene, game.in_play = Scene(number), None
    game.ask(GM)


class SceneEnded(Public, frozen=True):
    number: int
    goal: str
    ending: Ending

    def line(self, names: Names) -> str:
        return f"Scene {self.number}{f', “{self.goal}”,' if self.goal else ''} {ENDINGS[self.ending]}."


# The end of an Episode


class EndEpisode(StoryMove, frozen=True):
    maker = Maker.GAME_MASTER
    reset: bool = True

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return game.why_not_between_draws()

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        hint = "Sparks are always emptied."
        reset = Field("reset", "Also clear counters, Grim cards and defeat", hint=hint)
        warning = "This scene will end with the Episode, and every Spark will be emptied."
        yield Form("End the Episode", cls(), (reset,), STORY, warning)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        tell(EpisodeEnded(game.episode))
        empty_sparks(game)
        if self.reset:
            clear_fear(game, tell)
        game.episode += 1
        game.ended = game.last = None
        _begin_scene(game, 1)


class EpisodeEnded(Public, frozen=True):
    number: int

    def line(self, names: Names) -> str:
        return f"Episode {self.number} ends, and every Spark is emptied."
