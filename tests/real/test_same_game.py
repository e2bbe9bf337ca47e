"""Entering what a seeded `Chance` gave leads to the same positions and events, in every game."""

from collections import defaultdict, deque
from random import Random

import msgspec
import pytest

from facedown import registry
from facedown.core import Names, SeededChance
from facedown.core.replay import Replay
from facedown.table.chance import KeyedChance
from facedown.table.real.sources import plain, source_of
from facedown.table.step import names_in
from facedown.web.game_part import GamePart

PEOPLE = ["Hana", "Ana", "Ben"]


class Dealer(Replay):
    """Seeded, and remembers what it gave. What is never real falls as it does at the table."""

    def __init__(self, box, seed):
        self.box, self.seeded, self.gave, self.app = box, SeededChance(seed), defaultdict(deque), None

    def outcome(self, wanted):
        if source_of(self.box, wanted.stream) is None:
            return wanted.pile[self.app.roll(len(wanted.pile), wanted.stream) - 1]
        card = wanted.pile[self.seeded.roll(len(wanted.pile)) - 1]
        self.gave[wanted.stream].append(plain(card))
        return card


def person_for(sitting, role):
    state = sitting.table.state
    return next(seat.name for seat in state.seats if state.match(1).is_held(role, seat))


def enter(sitting, dealer, luck):
    """In any order of the people who are asked, and a card or a hand at a time. Gives the cards entered."""
    entered, save = 0, sitting.table.positions[1].save
    while pending := sitting.table.positions[1].pending:
        assert sitting.table.positions[1].save == save
        question = luck.choice(pending.questions)
        name, gave = person_for(sitting, question.role), dealer.gave[question.stream]
        offers = [each for each in sitting.game(name)["moves"] if each["role"] == question.role]
        assert {each["type"] for each in offers} == {"came_up"}
        assert [each["outcome"] for each in offers].count(gave[0]) == 1
        if luck.random() < 0.2:
            check_page(sitting, name)
        hand = [gave.popleft() for _ in range(luck.randint(1, question.cards))]
        sitting.send(name, offers[0] | {"outcome": hand if hand[1:] else hand[0]})
        entered += len(hand)
    assert not any(dealer.gave.values())
    return entered


def check_page(sitting, name):
    table = sitting.table
    part = GamePart(
        table.id, table.state.match(1), table.positions[1], sitting.seat(name), True, False, True, None, []
    )
    assert 'data-move="came_up"' in part.html()


def play_alike(sitting, box, people, seed, moves):
    luck, dealer, table = Random(seed), Dealer(box, seed), sitting.table
    sitting.join(*people[1:])
    sitting.start(box.id, real=True)
    dealer.app = KeyedChance(table.state.secret, 1, {})
    game = box.start(box.options(), len(people) - box.story, dealer)
    entered = enter(sitting, dealer, luck)
    for _ in range(moves):
        assert table.positions[1].save == msgspec.json.encode(game.save())
        if game.result():
            break
        listed = [(role, move) for role in game.roles() for move in game.moves(role)]
        owed = [each for each in listed if each[0] in game.waiting_on()]
        forms = [(role, form.default) for role in game.roles() for form in game.forms(role) if box.story]
        role, move = luck.choice(luck.choices([owed, listed, forms], [8, 1, 1])[0] or listed or forms)

        events, seq, names = [], table.state.seq, names_in(table.state.match(1), game)
        dealer.app = KeyedChance(table.state.secret, 1, table.positions[1].counters)
        game.apply(role, move, dealer, events)
        name = person_for(sitting, role)
        at = next(each.at for each in sitting.seen(name).by_role if each.role == role)
        sitting.send(name, msgspec.to_builtins(move) | {"role": role, "at": at})
        entered += enter(sitting, dealer, luck)

        told = [
            (box.wording.event(each, Names(names.known | game.npcs())), each.audience()) for each in events
        ]
        story = [
            (line.text, line.audience) for line in table.recent if line.seq > seq and line.kind == "story"
        ]
        assert story[: len(story) - bool(game.result())] == [each for each in told if each[0]]
    return entered


def casts():
    for box in registry.boxes():
        if any(stream.can_be_real for stream in box.streams):
            for people in (PEOPLE[:1], PEOPLE) if box.players[0] == 1 else (PEOPLE,):
                yield pytest.param(box, people, id=f"{box.id}-{len(people)}")


@pytest.mark.parametrize(("box", "people"), [*casts()])
def test_real_cards_give_the_same_game(sitting, box, people):
    assert play_alike(sitting, box, people, seed=1, moves=40) >= 3


@pytest.mark.slow
@pytest.mark.parametrize(("box", "people"), [*casts()])
def test_real_cards_give_the_same_long_game(sitting, box, people):
    assert play_alike(sitting, box, people, seed=2, moves=250) >= 3


def test_all_five_games_can_be_played_for_real():
    built_in = [box for box in registry.boxes() if box.package.startswith("facedown.")]
    assert [bool(box.streams) for box in built_in] == [True] * 5
