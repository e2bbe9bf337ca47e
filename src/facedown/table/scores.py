"""A table's solo scores, as they are shown."""

from facedown.table.state import Score


def ranked(scores: list[Score]) -> dict[tuple[str, str], list[Score]]:
    """By game and variant, in the order in which those first appear, each with its best score first."""
    groups: dict[tuple[str, str], list[Score]] = {}
    for score in scores:
        groups.setdefault((score.game, score.variant), []).append(score)
    return {kind: sorted(group, key=lambda score: -score.points) for kind, group in groups.items()}
