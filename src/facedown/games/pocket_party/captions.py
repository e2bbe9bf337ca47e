"""The words that stay on the table: the goal, the threat, the action, a helper's reason, and two cards."""

from collections.abc import Iterator
from typing import Final, Literal, TypeAlias

from msgspec.structs import replace

from facedown.core import GM, Chance, Field, Form, Names, Public, Role, Words
from facedown.core.story import Maker, StoryMove, Tell
from facedown.games.pocket_party.cards import saying
from facedown.games.pocket_party.position import Position
from facedown.games.pocket_party.scenes import STORY, rule_out, why_no_second_try
from facedown.games.pocket_party.view import Draw

Subject: TypeAlias = Literal["goal", "threat", "action", "reason", "opportunity", "spark"]

_QUESTIONS: Final[dict[Subject, str]] = {
    "goal": "The scene’s goal",
    "threat": "What the threat is",
    "action": "What the Dealer is trying",
    "reason": "How you help",
    "opportunity": "What the Opportunity is",
    "spark": "What is on your Spark",
}


class Describe(StoryMove, frozen=True):
    maker = Maker.GAME_MASTER_OR_PLAYER
    subject: Subject
    words: Words = ""

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        for subject, words in _open_to(game, role):
            yield Form(_QUESTIONS[subject], cls(subject, words), (Field("words", "Words"),), STORY)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        write(game, role, self.subject, self.words.strip())
        tell(Described(role, self.subject, self.words.strip()))

    def why_not(self, game: Position, role: Role) -> str:
        return "That is not on the table, or is not yours to describe."

    def objection(self, game: Position, role: Role) -> str | None:
        draw = game.draw or game.last
        if self.subject == "action" and draw and self.words.strip() != draw.action:
            return why_no_second_try(game, self.words)
        return None


def _open_to(game: Position, role: Role) -> Iterator[tuple[Subject, str]]:
    """What `role` may write or rewrite, with its words as they stand."""
    if role == GM:
        yield "goal", game.scene.goal
        if game.scene.escalation:
            yield "threat", game.scene.threat
    elif spark := game.adventurer(role).new_spark or game.adventurer(role).spark:
        yield "spark", spark.words
    if opportunity := game.new_opportunity or game.opportunity:
        yield "opportunity", opportunity.words
    draw = game.draw or game.last
    if draw and role in (GM, draw.dealer):
        yield "action", draw.action
    elif draw and draw.cards_of(role):
        yield "reason", dict(draw.reasons).get(role, "")


def write(game: Position, role: Role, subject: Subject, words: str) -> None:
    """Of two Opportunities or two Sparks, the words go on the new one."""
    match subject:
        case "goal":
            game.scene = replace(game.scene, goal=words)
        case "threat":
            game.scene = replace(game.scene, threat=words)
        case "opportunity" if game.new_opportunity:
            game.new_opportunity = replace(game.new_opportunity, words=words)
        case "opportunity" if game.opportunity:
            game.opportunity = replace(game.opportunity, words=words)
        case "spark" if spark := game.adventurer(role).new_spark:
            game.change(role, new_spark=replace(spark, words=words))
        case "spark" if spark := game.adventurer(role).spark:
            game.change(role, spark=replace(spark, words=words))
        case "action" | "reason" if game.draw:
            game.draw = _captioned(game.draw, role, subject, words)
        case "action" | "reason" if draw := game.last:
            game.last = _captioned(draw, role, subject, words)
            if subject == "action" and not draw.succeeded and draw.scene == game.scene.number:
                others = tuple(action for action in game.scene.failed if action != draw.action)
                game.scene = replace(game.scene, failed=others)
                rule_out(game, words)


def _captioned(draw: Draw, role: Role, subject: Subject, words: str) -> Draw:
    if subject == "action":
        return replace(draw, action=words)
    return replace(draw, reasons=tuple(sorted((dict(draw.reasons) | {role: words}).items())))


class Described(Public, frozen=True):
    by: Role
    subject: Subject
    words: str

    def line(self, names: Names) -> str:
        heading = {
            "goal": "The scene’s goal",
            "threat": "The threat",
            "action": "The action",
            "reason": f"How {names[self.by]} helps",
            "opportunity": "The Opportunity",
            "spark": f"{names[self.by]}’s Spark",
        }[self.subject]
        return heading + saying(self.words) if self.words else ""
