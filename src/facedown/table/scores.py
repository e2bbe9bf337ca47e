"""A table's solo scores, as they are shown."""

from facedown.table.state import Score


def ranked(scores: list[Score]) -> list[list[Score]]:
    """One list for each game and variant, with its best score first."""
    groups: dict[tuple[str, str], list[Score]] = {}
    for score in scores:
        groups.setdefault((score.game, score.variant), []).append(score)
    return [sorted(group, key=lambda score: -score.points) for group in groups.values()]
