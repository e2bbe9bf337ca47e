"""Who is playing, as the flags say it."""

import re
from dataclasses import dataclass
from typing import Self

from facedown.bots import LEVELS
from facedown.core import Box, Name, Refusal
from facedown.core.text import listed, quoted
from facedown.core.validation import validated


@dataclass(frozen=True)
class Cast:
    people: list[str]
    """The host first. In a story game, they are its game master."""
    bots: list[str]

    @classmethod
    def read(cls, box: Box, players: list[str], bots: list[str], game_master: str | None) -> Self:
        """With no flags, one player, and as many bots as the game needs."""
        count = re.fullmatch("[0-9]{1,2}", ",".join(players) or "1")  # As `simulate --players` takes it.
        people = [f"Player {seat + 1}" for seat in range(int(count[0]))] if count else list(players)
        if not people:
            raise Refusal("Somebody has to play. To watch bots, use facedown simulate.")
        levels = [level.lower() for level in bots]
        for level in levels:
            if level not in LEVELS:
                raise Refusal(f"A bot can be {listed(LEVELS, 'or')}, not {quoted(level)}.")
        if box.story and levels:
            raise Refusal(
                f"In {box.title}, bots play only NPCs: the {box.game_master} hands them over in play."
            )
        if game_master and not box.story:
            raise Refusal(f"{box.title} has no game master.")
        if not levels and not box.story:
            levels = ["medium"] * (box.players[0] - len(people))
        if box.story:
            people.insert(0, game_master or "Host")
        for name in people:
            try:
                validated({"name": name}, dict[str, Name])
            except Refusal:
                raise Refusal(
                    f"A name is 1 to 40 printable characters, which {quoted(name)} is not."
                ) from None
        return cls(people, levels)

    def players(self, box: Box) -> int:
        return len(self.people) + len(self.bots) - box.story
