"""A position as someone sees it. `None` marks a hole. With no holes, it is the save."""

from typing import Self

from msgspec import field
from msgspec.structs import replace

from facedown.core import Data, Role
from facedown.core.cards import Card
from facedown.games.dramatic_action.character import Place
from facedown.games.dramatic_action.choices import Action
from facedown.games.dramatic_action.combat import Stage
from facedown.games.dramatic_action.options import DramaOptions
from facedown.games.dramatic_action.sheets import Power, Sheet, Soak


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
    """How many cards are in the hand."""
    hand: tuple[Card, ...] | None
    discards: tuple[Card, ...]
    has_set: bool
    card: Card | None
    declared: bool
    action: Action | None
    power: Power | None
    """The Power that `action` uses."""
    owes_card: bool
    """Whether that Power has yet to be paid for."""
    incoming: int
    """Damage that waits in an open discard window."""
    flinching: bool
    """Whether that damage brings a Flinch."""
    flinched: bool
    acted: bool
    asked: int
    """Changes whenever they are asked something new."""
    capped: bool = False
    """Whether they are hurt, and at their most HP only because that was lowered."""
    paid: tuple[Card, ...] = ()
    gained: tuple[Card, ...] | None = ()
    """The cards that actions have cost and brought since the round began, in case it starts again."""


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

    def with_clock(self, seconds: int) -> Self:
        return replace(self, seconds=seconds, clock=self.clock + 1)

    def without(self, player: Role) -> Self:
        """Less their goal and their vote, and any proposal of theirs."""
        proposal = None if self.proposal is None or self.proposal.by == player else self.proposal
        if proposal:
            agreed = tuple(role for role in proposal.agreed if role != player)
            skipped = tuple(role for role in proposal.skipped if role != player)
            proposal = replace(proposal, agreed=agreed, skipped=skipped)
        goals = {role: goal for role, goal in self.goals.items() if role != player}
        return replace(self, goals=goals, proposal=proposal)


class Lineup(Data, frozen=True):
    """A saved encounter: how many of which saved NPCs."""

    name: str
    npcs: tuple[tuple[str, int], ...]

    @property
    def size(self) -> int:
        return sum(count for _, count in self.npcs)

    def renaming(self, old: str, new: str) -> Self:
        return replace(self, npcs=tuple((new if name == old else name, count) for name, count in self.npcs))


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
    """The value of the cards whose turn it is."""
    winner: str | None
    asked: int
    """Changes whenever anyone is asked something new."""
    characters: tuple[CharacterView, ...]
    round_limit: int = 0
    story: StoryView | None = None
    """An encounter that is played for its own sake has a round limit, and no story or Storyteller."""
    brawl: bool = False
    """Whether the fight began with only one side in it."""
    champion: Role | None = None
    """Who won a brawl, where naming the side would say nothing."""
    on_hold: bool = False
    """Whether the fight waits for a player whose going would otherwise have decided it."""
