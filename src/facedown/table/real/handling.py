"""What to do with the cards themselves, worked out from where a game says that they lie."""

from collections.abc import Iterable, Iterator
from typing import Any

from facedown.core import GM, Game, Names, Sight
from facedown.core.streams import DISCARDS
from facedown.core.text import counted, listed
from facedown.table.real.pending import Note, Question
from facedown.table.real.sources import Source, real_sources, source_of
from facedown.table.state import Match


def before_drawing(source: Source, sight: Sight[Any, Any], question: Question) -> str:
    if not question.shuffle:
        return ""
    pile = source.called(sight.names, question.role)
    if source.stream.gathered:
        return f"Shuffle these {counted(len(question.pile), 'card')} together as {pile}."
    places = source.places(sight)
    returning = [place for place, cards in places.items() if not _without(cards, question.pile)]
    return f"First shuffle the cards {listed(returning or [DISCARDS])} back into {pile}."


def drawn_by_the_app(
    match: Match, game: Game[Any, Any], names: Names, drawn: Iterable[tuple[Question, Any]]
) -> Iterator[Note]:
    """Names the cards to take out of each real deck."""
    runs: list[tuple[Question, list[Any]]] = []
    for question, outcome in drawn:
        if not runs or runs[-1][0].stream != question.stream or question.shuffle or question.is_die:
            runs.append((question, []))
        runs[-1][1].append(outcome)
    for question, outcomes in runs:
        source = source_of(match.box, question.stream)
        assert source is not None
        audience = source.audience(match, question.role)
        if question.is_die:
            yield Note(f"Facedown rolls {outcomes[0]} for {source.called(names)}.", audience)
            continue
        sight = match.box.sight(game, frozenset(audience or ()), names)
        cards, them = _named(source, sight, outcomes), "them" if outcomes[1:] else "it"
        first = "" if source.stream.gathered else before_drawing(source, sight, question)
        text = f"{first} Facedown draws {cards}: take {them} out of {source.called(names)}."
        yield Note(text.strip(), audience)


def to_discard(match: Match, before: Game[Any, Any], after: Game[Any, Any], names: Names) -> Iterator[Note]:
    for source in real_sources(match, after):
        audience = None if source.owner is None else (source.owner,)
        then, now = (match.box.sight(game, frozenset(audience or ()), names) for game in (before, after))
        if new := _without(source.places(now).get(DISCARDS, []), source.places(then).get(DISCARDS, [])):
            whose = f"{names[source.owner]}: discard" if source.owner and source.owner < GM else "Discard"
            yield Note(f"{whose} {_named(source, now, new)}.", audience)


def layout(match: Match, sight: Sight[Any, Any]) -> Iterator[str]:
    """Where the onlooker's real cards should lie, for setting up or checking the table."""
    for source in real_sources(match, sight.game):
        if source.owner is None or source.owner in sight.roles:
            for place, cards in source.places(sight).items():
                yield f"From {source.called(sight.names)}, {place}: {_named(source, sight, cards)}."


def _named(source: Source, sight: Sight[Any, Any], cards: list[Any]) -> str:
    return listed(source.label(sight, card) for card in cards)


def _without(cards: list[Any], gone: list[Any]) -> list[Any]:
    rest = cards.copy()
    for card in gone:
        if card in rest:
            rest.remove(card)
    return rest
