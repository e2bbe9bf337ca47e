"""Who describes what, and with which of the two cards. Play never waits for it, and it may be said aloud."""

from collections.abc import Iterator
from typing import Final, Literal, NamedTuple, TypeAlias

from msgspec.structs import replace

from facedown.core import GM, Chance, Field, Form, Names, Public, Role, Words
from facedown.core.story import Maker, StoryMove, Tell
from facedown.games.pocket_party.captions import write
from facedown.games.pocket_party.cards import Card, WrittenCard, saying
from facedown.games.pocket_party.position import Position, Seen
from facedown.games.pocket_party.scenes import STORY

Topic: TypeAlias = Literal[
    "showdown", "success", "failure", "opportunity", "escalation", "friendship", "spark", "fate", "defeat"
]
TOPICS: Final[dict[Topic, str]] = {
    "showdown": "How the pressure mounts",
    "success": "How it succeeds",
    "failure": "How it fails",
    "opportunity": "The new Opportunity",
    "escalation": "The Escalation",
    "friendship": "The friendship moment",
    "spark": "What there is to admire",
    "fate": "What facing the fear does",
    "defeat": "The way back to the real world",
}


class Cue(NamedTuple):
    """Something to describe."""

    topic: Topic
    tellers: tuple[Role, ...]
    card: Card | None = None
    """What inspires it."""

    @property
    def title(self) -> str:
        return TOPICS[self.topic]


def cues(game: Position) -> list[Cue]:
    """All that the two cards on the table ask to have described. In a Showdown, the Hero card is first."""
    draw = game.turned
    if draw is None:
        return []
    dealer, guide = (draw.dealer,), (GM,)
    first, second = draw.shown
    if draw is game.draw and draw.step != "verdict":  # It is not yet a success or a failure.
        return [Cue("showdown", (draw.dealer, GM))] if draw.outcome == "showdown" else []
    if draw.outcome == "fiasco":
        return [Cue("failure", guide, first), Cue("escalation", guide, second)]
    if draw.outcome == "triumph":
        together = [] if draw.ally is None else [Cue("friendship", (draw.dealer, draw.ally))]
        return [Cue("success", dealer, first), Cue("opportunity", dealer, second), *together]
    if not draw.faced:
        return [Cue("failure", guide, second), Cue("opportunity", dealer, first)]
    asked = [Cue("success", dealer, first), Cue("escalation", guide, second), Cue("fate", dealer)]
    if draw.ally is not None:
        asked.append(Cue("spark", dealer, first))
    if draw.dealer in game.characters and game.adventurer(draw.dealer).defeated:
        asked.append(Cue("defeat", guide))
    return asked


def close_cue(game: Position, topic: Topic) -> None:
    if draw := game.turned:
        told = replace(draw, told=tuple(sorted({*draw.told, topic})))
        if draw is game.last:
            game.last = told
        else:
            game.draw = told


class Narrate(StoryMove, frozen=True):
    maker = Maker.GAME_MASTER_OR_PLAYER
    topic: Topic
    words: Words = ""

    @classmethod
    def forms(cls, game: Position, role: Role) -> Iterator[Form]:
        told = game.turned.told if game.turned else ()
        for cue in cues(game):
            # What two people describe together stays open, so that neither's words shut out the other's.
            if role in cue.tellers and (len(cue.tellers) > 1 or cue.topic not in told):
                hint = f"Inspired by {game.written(cue.card).name()}." if cue.card else ""
                yield Form(cue.title, cls(cue.topic), (Field("words", "Words", hint=hint),), STORY)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        words, same_scene = self.words.strip(), game.turned and game.turned.scene == game.scene.number
        close_cue(game, self.topic)
        tell(Narrated(role, self.topic, words))
        if words and self.topic in ("opportunity", "spark"):
            write(game, role, self.topic, words)
        elif words and self.topic == "escalation" and same_scene:
            write(game, role, "threat", words)

    def why_not(self, game: Position, role: Role) -> str:
        return "The cards on the table do not ask you for that, or it has been told."


class Narrated(Public, frozen=True):
    by: Role
    topic: Topic
    words: str

    def line(self, names: Names) -> str:
        return f"{TOPICS[self.topic]}, as {names[self.by]} tells it{saying(self.words)}" if self.words else ""


class Swap(StoryMove, frozen=True):
    """The Dealer says which card of a Triumph inspires what, and the Guide which card of a Fiasco."""

    maker = Maker.GAME_MASTER_OR_PLAYER

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        draw = game.last
        if not draw or (draw.outcome, role) not in (("triumph", draw.dealer), ("fiasco", GM)):
            return "Only the Dealer of a Triumph, or the Guide after a Fiasco, can swap the cards."
        return "It is too late to swap: the story has moved on." if draw.told or game.draw else None

    @classmethod
    def offers(cls, game: Position, role: Role) -> Iterator["Swap"]:
        yield cls()

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        assert game.last is not None
        game.last = replace(game.last, shown=game.last.shown[::-1])
        tell(Swapped(role, game.written(game.last.shown[0])))

    def label(self, sight: Seen, role: Role) -> str:
        return "Swap the two cards"


class Swapped(Public, frozen=True):
    by: Role
    first: WrittenCard

    def line(self, names: Names) -> str:
        return f"{names[self.by]} tells it with {self.first.name(names)}."
