"""Plays one seeded random game, and puts every check to it on the way."""

from random import Random
from typing import TypeAlias, TypeVar

from facedown.conformance import deductions, positions, steps, stories, views
from facedown.conformance.chance import SortedChance
from facedown.conformance.fault import require, require_same
from facedown.conformance.inventing import filled_in, near_miss
from facedown.conformance.setups import Setup
from facedown.core import GM, Box, Form, Join, Leave, Move, Role

T = TypeVar("T")
History: TypeAlias = list[tuple[Role, Move]]

_LONGEST_GAME = 20_000
_DEDUCING_MOVES = 40


class Trial:
    def __init__(self, box: Box, setup: Setup, seed: int, history: History) -> None:
        self.box, self.setup, self.history = box, setup, history
        self.random = Random(f"{setup} {seed}")
        self.endless = box.story and setup.scenario is None
        self.present = set(range(setup.players))
        self.met: list[Move] = [Join(), Leave()]
        self.opening = self.seed()
        self.game = setup.start(box, SortedChance(self.opening))

    def run(self, moves: int, scrutiny: float) -> None:
        game = self.game
        for seen in views.onlookers(game):
            steps.chance_is_used_well(
                self.box, game, lambda chance: self.setup.start(self.box, chance), self.opening, seen
            )
        self.inspect()
        while game.result() is None and not (self.endless and len(self.history) >= moves):
            require(len(self.history) < _LONGEST_GAME, f"The game goes on past {_LONGEST_GAME:,} moves.")
            self.step(carefully=len(self.history) < moves and self.random.random() < scrutiny)
        self.inspect()

    def step(self, carefully: bool) -> None:
        game, census = self.game, self.game.census()
        if carefully:
            self.inspect()
        role, move = self.next_move()
        self.history.append((role, move))
        if carefully:
            steps.play_carefully(self.box, game, role, move, self.seed(), self.onlooker())
        else:
            game.play(role, move, SortedChance(self.seed()), None)
        positions.no_card_is_lost(census, game, "The move")
        positions.play_goes_on(game, self.endless)
        if isinstance(move, Join | Leave):
            self.present = self.present | {role} if isinstance(move, Join) else self.present - {role}
            stories.attending_twice_changes_nothing(game, role, move)
        if self.endless:
            stories.nobody_away_is_waited_on(game, self.present)

    def inspect(self) -> None:
        box, game, save = self.box, self.game, self.game.save()
        positions.play_goes_on(game, self.endless)
        positions.the_save_comes_back(box, game)
        role = self.random.choice(self.random.choice([game.waiting_on(), []]) or game.roles())
        positions.offers_are_accepted(box, game, role)
        forms = game.forms(role)
        offers = [*game.moves(role), *(form.default for form in forms)]
        for move in self.some(offers, 3):
            self.try_out(role, move)
        self.met += self.some(offers, 2)
        tries = [*self.some(self.met, 2), near_miss(box, self.random.choice(self.met), self.random)]
        tries += [filled_in(form, self.random) for form in self.some(forms, 1)]
        for move in tries:
            positions.only_offers_are_accepted(game, role, move)
        positions.only_offers_are_accepted(game, max(game.roles()) + 1, tries[0])
        seen = self.random.choice([frozenset({role}), self.onlooker()])
        views.the_view_is_enough(box, game, seen, tries, self.seed())
        if self.endless:
            for who in self.some([who for who in game.waiting_on() if who != GM], 1):
                stories.the_game_master_can_move_past(game, who, self.seed())
        require_same(save, game.save(), "Looking at the position, or playing on a copy, changed it.")

    def try_out(self, role: Role, move: Move) -> None:
        """A road not taken."""
        self.history.append((role, move))
        copy = self.game.copy()
        copy.play(role, move, SortedChance(self.seed()), [])
        positions.play_goes_on(copy, self.endless)
        positions.no_card_is_lost(self.game.census(), copy, "The move")
        self.history.pop()

    def next_move(self) -> tuple[Role, Move]:
        """Mostly a move that is owed, so that play gets somewhere between the interruptions."""
        game, random, luck = self.game, self.random, self.random.random()
        if self.endless and luck < 0.04:
            role = random.randrange(self.box.players[1] + 2)
            has_room = role in self.present or len(self.present) < self.box.players[1]
            return role, Join() if has_room and random.random() < 0.6 else Leave()
        role = GM if self.endless and random.random() < 0.5 else random.choice(game.roles())
        idle = game.waiting_on() == [GM]
        if luck < (0.5 if idle else 0.15) and self.setup.scenario is None and (forms := game.forms(role)):
            move = filled_in(self.form_among(forms), random)
            if game.refusal(role, move) is None:
                positions.the_move_survives_json(self.box, move)
                return role, move
        if luck < 0.9 or not game.moves(role):
            role = random.choice(game.waiting_on())
        return role, random.choice(game.moves(role))

    def form_among(self, forms: list[Form]) -> Form:
        """Each type of move is as likely as any other, however many targets it has."""
        kind = self.random.choice(list(dict.fromkeys(type(form.default) for form in forms)))
        return self.random.choice([form for form in forms if type(form.default) is kind])

    def onlooker(self) -> frozenset[Role]:
        return self.random.choice(views.onlookers(self.game))

    def some(self, items: list[T], most: int) -> list[T]:
        return self.random.sample(items, min(most, len(items)))

    def seed(self) -> str:
        return str(self.random.random())


class ThoroughTrial(Trial):
    """Also looks for moves that no game has played yet, and at what each move gives away."""

    def __init__(
        self, box: Box, setup: Setup, seed: int, history: History, unplayed: set[type[Move]]
    ) -> None:
        super().__init__(box, setup, seed, history)
        self.unplayed = unplayed

    def step(self, carefully: bool) -> None:
        before = self.game.copy()
        if self.unplayed:
            self.try_the_unplayed()
        super().step(carefully)
        role, move = self.history[-1]
        self.unplayed.discard(type(move))
        if len(self.history) <= _DEDUCING_MOVES and role in before.roles() and move in before.moves(role):
            seen = self.onlooker().intersection(before.roles()) - {role}
            deductions.nothing_ruled_out_is_imagined(self.box, before, role, self.game, seen, self.seed())

    def try_the_unplayed(self) -> None:
        """On a copy, and with no use of `random`, so that earlier games cannot change this one."""
        game = self.game
        for role in game.roles():
            for move in [*game.moves(role), *(form.default for form in game.forms(role))]:
                if type(move) in self.unplayed:
                    self.unplayed.remove(type(move))
                    self.history.append((role, move))
                    steps.play_carefully(self.box, game.copy(), role, move, self.opening, frozenset({role}))
                    self.history.pop()
