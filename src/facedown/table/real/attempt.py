"""Runs a move on a copy of the position, as far as the answers go."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from facedown.core import GM, Chance, Event, Game, Names, Role, SeededChance
from facedown.core.replay import Replay, Stopped, Wanted
from facedown.table.chance import KeyedChance
from facedown.table.real.pending import Answer, Question
from facedown.table.real.sources import Source, plain, source_of
from facedown.table.state import Match


class Attempt(Replay):
    """With no `mover`, nobody is asked: Facedown draws from real decks too."""

    def __init__(
        self,
        match: Match,
        before: Game[Any, Any] | None,
        app: KeyedChance,
        mover: Role | None,
        answers: Iterable[Answer] = (),
    ) -> None:
        self.app = app
        self.events: list[Event] = []
        self.questions: dict[Role, Question] = {}
        self.unasked: list[tuple[Question, Any]] = []
        """What Facedown drew from a real deck, for want of anybody to ask."""
        self._match, self._before, self._mover = match, before, mover
        self._answers: dict[str, deque[Answer]] = defaultdict(deque)
        for answer in answers:
            self._answers[answer.stream].append(answer)
        self._left: dict[str, int] = {}
        self._used: list[Answer] = []
        self._told = 0
        self._guesses = SeededChance(0)

    def run(self, move: Callable[[Chance, list[Event]], object]) -> bool:
        """Whether it came out whole. If not, `events` are those before the first question."""
        with suppress(Stopped):
            move(self, self.events)
        if self.questions:
            del self.events[self._told :]
        return not self.questions

    def took(self, answer: Answer) -> bool:
        return any(each is answer for each in self._used)

    def outcome(self, wanted: Wanted) -> Any:
        source = source_of(self._match.box, wanted.stream)
        if source is None:
            return _picked(self.app, wanted)
        left, self._left[wanted.stream] = self._left.get(wanted.stream), len(wanted.pile) - 1
        pile = [plain(card) for card in wanted.pile]
        known = self._answers[wanted.stream]
        if known and known[0].outcome in pile:
            self._used.append(known.popleft())
            self.app.outcomes.append(card := wanted.pile[pile.index(self._used[-1].outcome)])
            return card
        known.clear()
        if source.stream.name not in self._match.real:
            return _picked(self.app, wanted)

        is_die, role = isinstance(wanted.pile, range), self._who_draws(source)
        shuffle = not is_die and len(pile) > (self._held(source, wanted) if left is None else left)
        whose = GM if source.owner is None else source.owner
        question = Question(
            whose if role is None else role, wanted.stream, pile, wanted.cards, is_die, shuffle
        )
        if role is None:
            self.unasked.append((question, plain(card := _picked(self.app, wanted))))
            return card
        if not self.questions:
            self._told = len(self.events)
        self.questions.setdefault(role, question)
        if not source.stream.secret:
            raise Stopped(wanted)
        # What others are asked cannot hang on a secret card, so any card will do to find their questions.
        return _picked(self._guesses, wanted)

    def _held(self, source: Source, wanted: Wanted) -> int:
        """How many cards the pile had before the move."""
        if source.stream.gathered:
            return 0
        cards = self._before.census().get(wanted.stream) if self._before else None
        if self._before is None or cards is None:
            return len(wanted.pile)
        sight = self._match.box.sight(self._before, frozenset(self._before.roles()), Names())
        places = source.places(sight)
        return len(cards) - sum(map(len, places.values())) if places else len(wanted.pile)

    def _who_draws(self, source: Source) -> Role | None:
        """Its owner, or whoever moves. Someone else turns the open cards of a bot, or of an absent player."""
        match = self._match
        if self._mover is None:
            return None
        able = [self._mover if source.owner is None else source.owner]
        if not source.stream.secret:
            able += [GM, *sorted(match.holders)]
        return next((role for role in able if _is_at_the_table(match, role)), None)


def _is_at_the_table(match: Match, role: Role) -> bool:
    if role <= GM:
        return GM in match.holders
    return role in match.playing if match.is_story else role in match.holders and role not in match.bots


def _picked(chance: Chance, wanted: Wanted) -> Any:
    if isinstance(wanted.pile, range):
        return chance.roll(len(wanted.pile), wanted.stream)
    return chance.draw(list(wanted.pile), wanted.stream)
