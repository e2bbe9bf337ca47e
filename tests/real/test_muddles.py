"""People who answer, undo, rewind, come and go in any order never break a game, or leave it stuck."""

from contextlib import suppress
from random import Random

import pytest

from facedown import registry
from facedown.core import Refusal
from facedown.table import commands
from facedown.web.game_part import GamePart


def meddle(sitting, luck):
    table = sitting.table
    match, guests = table.state.match(1), [seat.name for seat in table.state.seats[1:]]
    name = luck.choice(["Hana", *guests])
    game, choice = sitting.game(name), luck.random()
    if choice < 0.6:
        for each in luck.sample(["Hana", *guests], len(guests) + 1):
            if moves := sitting.game(each)["moves"]:
                sitting.send(each, luck.choice(moves))
                break
    elif choice < 0.76 and game["forms"]:
        sitting.send(name, luck.choice(game["forms"])["default"])
    elif choice < 0.84:
        sitting.do(name, commands.TakeBack(1))
    elif choice < 0.88:
        sitting.do("Hana", commands.Rewind(1, luck.randint(match.began, match.step)))
    elif choice < 0.91:
        sitting.join(f"Guest {table.state.seq}")
    elif choice < 0.93 and name != "Hana":
        sitting.leave(name)
    elif choice < 0.97:
        sitting.sit_out(name, not sitting.seat(name).spectator)
    else:
        names = tuple(each.name for each in match.box.streams if luck.random() < 0.8)
        sitting.do("Hana", commands.ChooseReal(1, names))


@pytest.mark.slow
@pytest.mark.parametrize("game", [box.id for box in registry.boxes() if box.streams])
def test_a_muddle_leaves_every_question_with_someone_to_answer_it(sitting, slow_bots, caplog, game):
    luck, table, asked = Random(game), sitting.table, 0
    sitting.join("Ana", "Ben")
    sitting.start(game, real=True)
    census = {deck: sorted(cards) for deck, cards in table.positions[1].game.census().items()}
    for turn in range(2_000):
        if asked and turn >= 250:  # A muddle can take long to come to a draw.
            break
        with suppress(Refusal):
            meddle(sitting, luck)
        match, position = table.state.match(1), table.positions[1]
        for question in position.pending.questions if position.pending else ():
            (seat,) = [seat for seat in table.state.seats if match.is_held(question.role, seat)]
            page = GamePart(table.id, match, position, seat, False, False, True, None, []).html()
            assert 'data-move="came_up"' in page and 'data-move="draw_for_me"' in page
            asked += 1
        assert all(
            sorted(cards) == census.get(deck, sorted(cards)) for deck, cards in position.game.census().items()
        )
        assert not caplog.records, caplog.text
    assert asked
