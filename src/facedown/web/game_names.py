"""Tells apart two games of one kind at a table, by who plays them."""

from collections import defaultdict

from facedown.core.text import counted
from facedown.table.state import Match


def subtitles(matches: list[Match]) -> dict[int, str]:
    """Words to follow the title, for each game whose title is not enough."""
    alike = defaultdict(list)
    for match in matches:
        if sum(other.game == match.game for other in matches) > 1:
            alike[match.game, _players(match)].append(match.id)
    return {
        match: f"{players} ({number})" if len(same) > 1 else players
        for (_, players), same in alike.items()
        for number, match in enumerate(same, 1)
    }


def _players(match: Match) -> str:
    bots = [name for role, name in match.names.items() if role in match.bots and role not in match.holders]
    if len(match.names) - len(bots) != 1:
        return f"for {len(match.names)}"
    if len(bots) > 1:
        return f"with {counted(len(bots), 'bot')}"
    return f"with {bots[0]}" if bots else "solo"
