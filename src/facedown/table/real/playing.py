"""The steps of a game with real cards: a move is begun, answered, and made once it is whole."""

from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec.structs import replace

from facedown.core import GM, Chance, Event, Game, IllegalMove, Join, Leave, Move, Names, Refusal, Role
from facedown.table.chance import KeyedChance
from facedown.table.errors import Forbidden, Stale
from facedown.table.position import Position
from facedown.table.real import handling
from facedown.table.real.asked import WAIT, Asked, may_step_back, with_newcomers
from facedown.table.real.attempt import Attempt
from facedown.table.real.pending import Answer, Note, Pending, Question
from facedown.table.state import Line, Match, Seat, Undo
from facedown.table.step import Step, names_in


def play(step: Step, match: Match, role: Role, move: Move, seat: Seat | None = None) -> None:
    """`Step.play`, for a game that may have real cards."""
    before = step.positions[match.id]
    if not match.real and before.pending is None:
        step.play(match, role, move, seat)
    elif isinstance(move, Join | Leave):
        _attend(step, match, role, move)
    elif before.pending is None:
        _begin(step, match, role, move, seat)
    else:
        _interject(step, match, role, move, seat)


def deal(step: Step, match: Match, players: int) -> None:
    """Asks for the opening deal of a game that has just begun, if any of it is real."""
    pending = Pending(step.state.seq, GM, None, players)
    attempt, game = _attempt(step, match, pending)
    if attempt.questions:
        _ask(step, match, pending, attempt, game)


def carry_on(step: Step, match: Match) -> None:
    """Runs the waiting move again, after a change to the position, the seats or the choice of real cards."""
    if pending := step.positions[match.id].pending:
        undo = match.undo
        try:
            if not _go_on(step, match, pending):
                match.undo = undo
        except IllegalMove:
            step.say(
                "The move that was waiting for a real card has lapsed. Put back any that it drew.", match
            )
            step.settle(match, step.positions[match.id].with_pending(None))
            match.undo = undo


def answer(step: Step, match: Match, role: Role, outcomes: list[Any]) -> None:
    was = match.step
    if not outcomes:
        raise Refusal("Name at least one card.")
    for outcome in outcomes:
        position = step.positions[match.id]
        pending = position.pending
        question = pending and pending.question_for(role)
        if not pending or not question:
            raise Refusal("That is more than the table is asking for.")
        roles = frozenset(each for each in position.game.roles() if match.is_held(each, step.actor))
        sight = with_newcomers(match.box.sight(position.game, roles, names_in(match, position.game)), pending)
        if reason := Asked(match, pending, question, sight).why_not(outcome):
            raise Refusal(reason)
        _go_on(
            step, match, replace(pending, answers=(*pending.answers, Answer(role, question.stream, outcome)))
        )
    # Whoever read a real card out has learnt nothing from the table, so they can always take it back.
    if step.positions[match.id].pending is None and not match.over:
        match.undo = Undo(step.actor.id, was, None, step.actor.device)
    else:
        match.undo = None


def draw_for(step: Step, match: Match, role: Role) -> None:
    before = step.positions[match.id]
    drawn: list[tuple[Question, Any]] = []
    assert before.pending is not None
    names = Names(names_in(match, before.game).known | before.pending.npcs)
    if not match.is_held(role, step.actor):
        step.say(f"{step.actor.name} has Facedown draw for {names[role]}.", match)
    told = len(step.lines)
    while (pending := step.positions[match.id].pending) and (question := pending.question_for(role)):
        position = step.positions[match.id]
        chance = KeyedChance(step.state.secret, match.id, position.counters)
        outcome = question.pile[chance.roll(len(question.pile), question.stream) - 1]
        drawn.append((question, outcome))
        step.positions[match.id] = position.with_pending(pending, chance.counters)
        answers = (*pending.answers, Answer(role, question.stream, outcome, by_app=True))
        _go_on(step, match, replace(pending, answers=answers))
    step.positions[match.id].revealing = True
    match.undo = None
    _name_cards(step, match, handling.drawn_by_the_app(match, before.game, names, drawn), told)


def step_back(step: Step, match: Match) -> bool:
    """Takes back the actor's last answer, or the move itself. Says whether there was either."""
    position, seat = step.positions[match.id], step.actor
    pending = position.pending
    if pending is None or not may_step_back(match, pending, seat):
        return False
    if own := [place for place, each in enumerate(pending.answers) if match.is_held(each.role, seat)]:
        _go_on(
            step, match, replace(pending, answers=pending.answers[: own[-1]] + pending.answers[own[-1] + 1 :])
        )
    else:
        step.settle(match, position.with_pending(None))
    return True


def check_asked(step: Step, match: Match, role: Role, *, for_another: bool) -> tuple[Pending, Question]:
    helps = for_another and (step.state.is_host(step.actor) or match.is_held(GM, step.actor))
    if not helps and not match.is_held(role, step.actor):
        raise Forbidden("That move belongs to someone else.")
    pending = step.positions[match.id].pending
    question = pending and pending.question_for(role)
    if not pending or not question:
        raise Stale("The table is not asking for that card any more. Have another look.")
    return pending, question


def _begin(step: Step, match: Match, role: Role, move: Move, seat: Seat | None) -> None:
    pending = Pending(step.state.seq, role, msgspec.to_builtins(move))
    attempt, game = _attempt(step, match, pending)
    if not attempt.questions:
        _conclude(step, match, role, move, seat, attempt, game)
        return
    undo = None if seat else step.undo_despite(match, role, revealing=False)
    _ask(step, match, pending, attempt, game)
    match.undo = undo
    if seat:
        match.note_played(role)


def _interject(step: Step, match: Match, role: Role, move: Move, seat: Seat | None) -> None:
    """Forms stay open while a question stands, so that the game master can put a card right."""
    before = step.positions[match.id]
    if seat is None or before.is_dealing or move in before.game.moves(role):
        raise Stale(WAIT)
    attempt, game = _attempt(step, match, Pending(step.state.seq, role, msgspec.to_builtins(move)))
    if attempt.questions:
        raise Refusal(f"That needs a real card too. {WAIT}")
    _conclude(step, match, role, move, seat, attempt, game)
    carry_on(step, match)


def _attend(step: Step, match: Match, role: Role, move: Join | Leave) -> None:
    """It never waits: Facedown draws whatever it needs. Only the opening deal can take a newcomer in."""
    before = step.positions[match.id]
    game = before.game.copy()
    attempt = Attempt(match, before.game, KeyedChance(step.state.secret, match.id, before.counters), None)
    attempt.run(lambda chance, events: game.attend(role, move, chance, events))
    if not (before.pending and before.pending.is_opening):
        _conclude(step, match, role, move, None, attempt, game)
        return
    after = Position.of(match.game, game, before.counters, revealing=False, pending=before.pending)
    if after.save != before.save:
        if before.pending.players <= role < match.box.players[1]:
            after.pending = replace(before.pending, players=role + 1)
        step.settle(match, after)


def _go_on(step: Step, match: Match, pending: Pending) -> bool:
    """Says whether the move came out whole."""
    attempt, game = _attempt(step, match, pending)
    if attempt.questions:
        _ask(step, match, pending, attempt, game)
        return False
    before = step.positions[match.id] = step.positions[match.id].with_pending(None)
    if pending.move is None:
        # The stand-in may hold what was prepared before a rewind to the deal.
        step.settle(match, Position.of(match.game, before.game.rewound_to(game), attempt.app.counters, True))
        names = names_in(match, game)
        _name_cards(step, match, handling.drawn_by_the_app(match, game, names, attempt.unasked))
    else:
        _conclude(step, match, pending.role, match.box.read_move(pending.move), None, attempt, game)
    return True


def _attempt(step: Step, match: Match, pending: Pending) -> tuple[Attempt, Game[Any, Any]]:
    """The game that it gives is half done if there are questions."""
    before, box = step.positions[match.id], match.box
    game = before.game.copy()

    def run(chance: Chance, events: list[Event]) -> None:
        nonlocal game
        if pending.move is None:
            game = box.start(step.options(match), pending.players, chance)
        else:
            game.apply(pending.role, box.read_move(pending.move), chance, events)

    app = KeyedChance(step.state.secret, match.id, before.counters)
    attempt = Attempt(match, None if pending.is_opening else before.game, app, pending.role, pending.answers)
    attempt.run(run)
    return attempt, game


def _ask(step: Step, match: Match, pending: Pending, attempt: Attempt, game: Game[Any, Any]) -> None:
    before, wording = step.positions[match.id], match.box.wording
    names = Names(names_in(match, before.game).known | game.npcs())
    story = (Note(wording.event(event, names), event.audience()) for event in attempt.events)
    # A deck that is asked about again has no use for its later answers: they no longer fit.
    asked = {question.stream for question in attempt.questions.values()}
    pending = replace(
        pending,
        answers=tuple(each for each in pending.answers if each.stream not in asked or attempt.took(each)),
        questions=tuple(attempt.questions.values()),
        story=tuple(note for note in story if note.text),
        npcs=game.npcs(),
        revealing=any(event.reveals for event in attempt.events),
    )
    if pending != before.pending:
        after = before.with_pending(pending)
        after.revealing = pending.revealing or (match.step == step.state.seq and before.revealing)
        step.settle(match, after)


def _conclude(
    step: Step,
    match: Match,
    role: Role,
    move: Move,
    seat: Seat | None,
    attempt: Attempt,
    game: Game[Any, Any],
) -> None:
    before = step.positions[match.id]
    step.conclude(match, role, move, seat, game, attempt.events, attempt.app)
    if step.positions[match.id] is not before:
        names = names_in(match, game)
        _name_cards(step, match, handling.drawn_by_the_app(match, before.game, names, attempt.unasked))
        match.to_do += handling.to_discard(match, before.game, game, names)


def _name_cards(step: Step, match: Match, notes: Iterable[Note], place: int | None = None) -> None:
    """They go in the log as well, which is still there when someone who was away comes back."""
    notes, place = list(notes), len(step.lines) if place is None else place
    step.lines[place:place] = [
        Line(step.state.seq, "table", note.text, match.id, audience=note.audience) for note in notes
    ]
    match.to_do[:0] = notes
