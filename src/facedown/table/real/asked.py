"""What one seat is shown of a move that waits for real cards."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Any

from facedown.core import GM, Form, Move, Names, Role, Sight
from facedown.core.cards import card_name
from facedown.core.streams import PLAYING_CARDS
from facedown.core.text import counted, listed, quoted
from facedown.table.real.handling import before_drawing
from facedown.table.real.pending import Note, Pending, Question
from facedown.table.real.sources import Source, is_same, source_of
from facedown.table.state import Match, Seat

WAIT = "The table is waiting to hear what came up."
SECTION = "Real cards"


class CameUp(Move, frozen=True):
    outcome: Any
    """A card or a roll, or a list of them."""


class DrawForMe(Move, frozen=True):
    """Facedown draws or rolls all that this role is asked for."""


def question_stamp(match: Match, pending: Pending, question: Question) -> str:
    """The `at` of an answer. It lasts from card to card, so that quick taps all count."""
    return f"{match.rewinds}.{pending.began}.{question.stream}"


@dataclass(frozen=True)
class Asked:
    """A question, as the one who must answer it sees it."""

    match: Match
    pending: Pending
    question: Question
    sight: Sight[Any, Any]

    @cached_property
    def source(self) -> Source:
        source = source_of(self.match.box, self.question.stream)
        assert source is not None
        return source

    @property
    def at(self) -> str:
        return question_stamp(self.match, self.pending, self.question)

    @cached_property
    def outcomes(self) -> list[Any]:
        """Each distinct thing that it can be."""
        return _distinct(self.question.pile)

    @cached_property
    def entered(self) -> list[Any]:
        return [each.outcome for each in self.pending.answers if each.stream == self.question.stream]

    @cached_property
    def shown(self) -> list[Any]:
        """With the cards that it cannot be, so that each has its place and can say why."""
        cards = [*self.outcomes, *self.entered, *chain.from_iterable(self.elsewhere.values())]
        return sorted(_distinct(cards), key=self.source.card)

    @property
    def is_playing_cards(self) -> bool:
        return all(each in PLAYING_CARDS for each in self.shown)

    @property
    def prompt(self) -> str:
        question, source = self.question, self.source
        called = source.called(self.sight.names, question.role)
        if question.is_die:
            detail = source.detail and f" ({self.sight.game.options.say(source.detail.capitalize())})"
            return f"Roll {called}{detail}, a d{len(question.pile)}. What came up?"
        which = "Which are they?" if question.cards > 1 else "Which is it?"
        if self.entered:
            return f"{counted(question.cards, 'more card')} from {called}. {which}"
        return f"Draw {f'{question.cards} cards' if question.cards > 1 else 'a card'} from {called}. {which}"

    @property
    def first(self) -> str:
        """What to do before drawing, if anything."""
        return before_drawing(self.source, self.sight, self.question)

    def as_data(self) -> dict[str, Any]:
        return {
            "role": self.question.role,
            "text": f"{self.first} {self.prompt}".strip(),
            "count": self.question.cards,
            "entered": self.entered,
            "labels": [self.label(each) for each in self.outcomes],
        }

    def label(self, outcome: Any) -> str:
        return str(outcome) if self.question.is_die else self.source.label(self.sight, outcome)

    def why_not(self, outcome: Any) -> str | None:
        """It goes by the view alone, so it names no place that is a secret."""
        if any(is_same(outcome, each) for each in self.outcomes):
            return None
        if self.question.is_die:
            return f"That die shows 1 to {len(self.question.pile)}."
        if any(is_same(outcome, each) for each in self.entered):
            return f"You have entered {self.label(outcome)} already. Undo takes back the last card."
        for place, cards in self.elsewhere.items():
            if any(is_same(outcome, each) for each in cards):
                master = self.match.box.game_master
                mend = f"the {master}’s tools can put it right" if master else "the host can rewind"
                return f"Facedown has {self.label(outcome)} {place}. If that is wrong, {mend}."
        card = f"The {card_name(outcome)}" if outcome in PLAYING_CARDS else quoted(outcome)
        return f"{card} is not in {self.source.called(self.sight.names, self.question.role)}."

    @cached_property
    def elsewhere(self) -> dict[str, list[Any]]:
        return {} if self.pending.is_opening else self.source.places(self.sight)


@dataclass(frozen=True)
class Waiting:
    """All that a seat knows of the move."""

    is_opening: bool
    asked: list[Asked]
    others: list[Role]
    """Who else is being asked."""
    names: Names
    story: list[str]
    entered: list[str]
    """The names of the secret cards that this seat has given so far."""

    @property
    def prompt(self) -> str:
        if self.asked:
            return self.asked[0].prompt
        people = dict.fromkeys(max(role, GM) for role in self.others)  # The game master draws for NPCs.
        return f"Waiting for {listed(self.names[role] for role in people)} to say what came up."


def _distinct(cards: Iterable[Any]) -> list[Any]:
    return list({repr(each): each for each in cards}.values())


def with_newcomers(sight: Sight[Any, Any], pending: Pending) -> Sight[Any, Any]:
    """Names the NPCs whom the move brings in."""
    return Sight(sight.rules, sight.view, sight.roles, Names(sight.names.known | pending.npcs))


def waiting_for(match: Match, pending: Pending, sight: Sight[Any, Any], seat: Seat | None) -> Waiting:
    sight = with_newcomers(sight, pending)
    own = [each for each in pending.questions if seat and match.is_held(each.role, seat)]
    return Waiting(
        pending.is_opening,
        [Asked(match, pending, each, sight) for each in own],
        [each.role for each in pending.questions if each not in own],
        sight.names,
        readable_notes(match, seat, pending.story),
        [
            source.label(sight, each.outcome)
            for each in pending.answers
            if seat and match.is_held(each.role, seat) and (source := source_of(match.box, each.stream))
            if source.stream.secret
        ],
    )


def readable_notes(match: Match, seat: Seat | None, notes: Iterable[Note]) -> list[str]:
    return [
        note.text
        for note in notes
        if note.audience is None or (seat and any(match.is_held(role, seat) for role in note.audience))
    ]


def ways_to_draw(
    match: Match, pending: Pending, names: Names, seat: Seat, is_host: bool
) -> Iterator[tuple[Question, Form]]:
    """Anyone may have Facedown draw for them. The host and the game master may for someone who is away."""
    for question in pending.questions:
        verb = "Roll" if question.is_die else "Draw"
        if match.is_held(question.role, seat):
            whom = "me" if question.role >= GM else names[question.role]
        elif is_host or match.is_held(GM, seat):
            whom = names[question.role]
        else:
            continue
        yield question, Form(f"{verb} it for {whom}", DrawForMe(), section=SECTION)


def may_step_back(match: Match, pending: Pending, seat: Seat) -> bool:
    """Whether the seat can take back its last answer or, before there is any, its move."""
    if own := [each for each in pending.answers if match.is_held(each.role, seat)]:
        return not own[-1].by_app
    fresh = not (pending.is_opening or pending.answers or pending.revealing)
    return fresh and match.is_held(pending.role, seat) and pending.role not in match.bots
