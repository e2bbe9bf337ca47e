"""What happens, as data."""

from collections.abc import Callable
from typing import Literal, ParamSpec

from facedown.core import Data, Event, Events, Private, Public, Role
from facedown.games.pocket_party.cards import Card, Fear, Outcome
from facedown.games.pocket_party.moves import Subject, Topic
from facedown.games.pocket_party.view import Ending, Fate, Roll

P = ParamSpec("P")


def tell(events: Events, event: Callable[P, Event], *args: P.args, **kwargs: P.kwargs) -> None:
    """Makes the event only if anyone is listening."""
    if events is not None:
        events.append(event(*args, **kwargs))


class Written(Data, frozen=True):
    """A card, with the words that were on it at the time."""

    card: Card
    words: str


class Came(Public, frozen=True):
    who: Role


class Went(Public, frozen=True):
    who: Role


class Called(Public, frozen=True):
    dealer: Role
    action: str


class Added(Public, frozen=True):
    by: Role
    card: Written
    dealer: Role


class Removed(Public, frozen=True):
    by: Role
    card: Written
    dealer: Role


class Turned(Public, frozen=True):
    shown: tuple[Written, ...]
    outcome: Outcome
    heroes: int
    troubles: int
    chosen: bool
    """Whether the Guide chose the cards."""


class FearRose(Public, frozen=True):
    who: Role
    fates: tuple[Fate, ...]


class Faced(Public, frozen=True):
    dealer: Role


class BackedDown(Public, frozen=True):
    dealer: Role
    forced: bool


class Rolled(Public, frozen=True):
    dealer: Role
    roll: Roll


class Defeated(Public, frozen=True):
    who: Role


class Befriended(Public, frozen=True):
    dealer: Role
    ally: Role
    fear: Fear
    eased_to: int | None
    """`None` if the counter could not fall."""


class Sparked(Public, frozen=True):
    dealer: Role
    ally: Role
    second: bool


class OpportunityMade(Public, frozen=True):
    by: Role
    second: bool


class OpportunityUsed(Public, frozen=True):
    by: Role
    words: str


class Kept(Public, frozen=True):
    by: Role
    card: Literal["opportunity", "spark"]
    which: Literal["old", "new"]


class Escalated(Public, frozen=True):
    step: int


class Granted(Public, frozen=True):
    who: Role
    action: str


class SceneEnded(Public, frozen=True):
    number: int
    goal: str
    ending: Ending


class EpisodeEnded(Public, frozen=True):
    number: int


class Narrated(Public, frozen=True):
    by: Role
    topic: Topic
    words: str


class Swapped(Public, frozen=True):
    by: Role
    first: Written


class Described(Public, frozen=True):
    by: Role
    subject: Subject
    words: str


class SheetEdited(Public, frozen=True):
    by: Role
    who: Role
    new_dice: tuple[Fate, ...]
    """Empty if the dice stayed as they were."""


class Cancelled(Public, frozen=True):
    dealer: Role
    by_guide: bool


class Corrected(Public, frozen=True):
    who: Role
    fates: tuple[Fate, ...]
    spark: bool


class SceneCorrected(Public, frozen=True):
    escalation: int
    opportunity: bool
    ruled_out: tuple[str, ...]
    allowed_again: tuple[str, ...]


class FearReset(Public, frozen=True):
    pass


class Prepared(Private, frozen=True):
    how: Literal["save", "copy", "delete"]
    goal: str
