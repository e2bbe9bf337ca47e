"""A position as someone sees it. `None` marks a hole. With no holes, it is the save."""

from typing import Literal, TypeAlias

from msgspec import field

from facedown.core import Data, Role
from facedown.core.cards import Card
from facedown.games.dramatic_action.moves import Action
from facedown.games.dramatic_action.options import DramaOptions
from facedown.games.dramatic_action.sheets import Power, Sheet, Soak

Stage: TypeAlias = Literal[
    "story",  # No conflict.
    "goals",
    "arbitration",
    "agreed",
    "set",
    "declare",  # This and the next three are the parts of one initiative.
    "pay",
    "damage",
    "ruling",
    "over",
]
Place: TypeAlias = Literal["in", "arriving", "out", "away"]
"""In the scene, in it from the next round, sitting out, or gone with their player."""


class CharacterView(Data, frozen=True):
    """The deck is not listed: it is the rest of the 52 cards."""

    role: Role
    name: str
    about: str
    side: str
    hand_size: int
    soak: Soak
    hidden: bool
    max_hp: int | None
    powers: tuple[Power, ...] | None
    place: Place
    hp: int | None
    defeated: bool
    block: int
    held: int
    hand: tuple[Card, ...] | None
    discards: tuple[Card, ...]
    has_set: bool
    card: Card | None
    declared: bool
    action: Action | None
    power: Power | None
    """The Power that `action` uses."""
    owes_card: bool
    incoming: int
    """Damage that waits in an open discard window."""
    flinching: bool
    """Whether that damage brings a Flinch."""
    flinched: bool
    acted: bool
    asked: int


class Proposal(Data, frozen=True):
    by: Role
    outcome: str
    agreed: tuple[Role, ...]
    skipped: tuple[Role, ...] = ()


class Talk(Data, frozen=True):
    """What has been said about the present conflict."""

    goals: dict[Role, str] = field(default_factory=dict)
    proposal: Proposal | None = None
    seconds: int = 0
    clock: int = 0
    """Changes whenever the clock starts again."""


class Lineup(Data, frozen=True):
    """A saved encounter: how many of which saved NPCs."""

    name: str
    npcs: tuple[tuple[str, int], ...]


class Library(Data, frozen=True):
    npcs: tuple[Sheet, ...] = ()
    encounters: tuple[Lineup, ...] = ()


class StoryView(Data, frozen=True):
    scene: int
    next_npc: Role
    talk: Talk
    notes: dict[Role, str]
    """Only the onlooker's own."""
    library: Library | None


class DramaView(Data, frozen=True):
    options: DramaOptions
    stage: Stage
    round: int
    initiative: int
    winner: str | None
    asked: int
    characters: tuple[CharacterView, ...]
    round_limit: int = 0
    story: StoryView | None = None
    """An encounter that is played for its own sake has a round limit, and no story or Storyteller."""
    brawl: bool = False
    """Whether the fight began with only one side in it."""
