"""Rules of thumb for The Market."""

from random import Random
from typing import Any, Final, final

from facedown.core.chance import Chance
from facedown.core.game import Game
from facedown.core.messages import Move, Role
from facedown.core.policy import Policy
from facedown.games.market.cards import Amounts
from facedown.games.market.catalogue import (
    BUY,
    DECLINE,
    DRAW,
    EXPLORE,
    GATHERS,
    ONE_OF,
    TAKES,
    TWO_OF,
)
from facedown.games.market.player import NOTHING, less, plus
from facedown.games.market.rules import Market


def size(amounts: Amounts) -> int:
    return amounts[0] + amounts[1] + amounts[2]


@final
class Greedy(Policy):
    def __init__(self) -> None:
        self.permanent = 0.0
        self.spend = 0.6
        self.least = 0.0
        self.plan = 1.0
        self.rich = 5.0
        self.rival = 0.5
        self.bar = 0.0
        self.s_perm = 1.0
        self.s_spend = 0.5
        self.s_row = 3.0
        self.s_late = 1.0
        self.s_miss = 0.5
        self.s_waste = 0.3
        self.s_rich = 3.0
        self.s_sell = 0.0

    def choose(self, game: Game[Any, Any], role: Role, chance: Chance) -> Move:
        assert isinstance(game, Market)
        if game.free_resources:
            aim = self._aim(game, role, 3)
            return TAKES[self._most_needed(game, role, aim, NOTHING)]
        return self._alone(game) if game.solo else self._with_company(game, role)

    def _worth(self, game: Market, role: Role, card: int) -> float:
        hope = game.catalogue.wares[card].hope
        to_go = game.target - game.hope(role) - hope
        if to_go <= 0 and not game.solo:
            return 100.0
        if game.solo:
            return (
                hope
                + self.s_perm * len(game.deck) / len(game.catalogue.wares)
                - self.s_spend * size(game.price(role, card))
            )
        return hope + self.permanent * to_go / game.target - self.spend * size(game.price(role, card))

    def _aim(self, game: Market, role: Role, reach: int) -> int:
        aim, most = -1, -1000.0
        for card in game.market:
            missing = size(game.missing(role, card))
            if missing <= reach:
                worth = self._worth(game, role, card)
                if missing:
                    worth -= self.plan * ((missing + 1) // 2)
                    if not game.solo and not size(game.missing((role + 1) % len(game.players), card)):
                        worth -= self.rival
                if worth > most:
                    aim, most = card, worth
        return aim

    def _most_needed(self, game: Market, role: Role, aim: int, coming: Amounts) -> int:
        player = game.players[role]
        missing = NOTHING if aim < 0 else less(game.missing(role, aim), coming)
        stock = plus(player.stock, coming)
        means = plus(stock, player.permanents)
        limit = game.catalogue.building_limit
        a = 1000 if stock[0] >= limit else means[0] - 100 * missing[0]
        b = 1000 if stock[1] >= limit else means[1] - 100 * missing[1]
        c = 1000 if stock[2] >= limit else means[2] - 100 * missing[2]
        return 0 if a <= b and a <= c else 1 if b <= c else 2

    def _with_company(self, game: Market, role: Role) -> Move:
        shown = game.shown
        if shown is not None:
            return (
                BUY
                if not size(game.missing(role, shown))
                and (game.second_card or self._worth(game, role, shown) > self.least)
                else DECLINE
            )
        aim = self._aim(game, role, 2 if game.deck else 1000)
        if aim >= 0:
            worth = self._worth(game, role, aim)
            if not size(game.missing(role, aim)):
                if worth > self.bar or not game.deck:
                    return game.catalogue.wares[aim].purchase
            elif worth - self.plan < self.bar and game.deck:
                aim = -1
        if (
            game.deck
            and (aim < 0 or not size(game.missing(role, aim)))
            and size(game.players[role].means()) >= self.rich
        ):
            return EXPLORE
        first = ONE_OF[self._most_needed(game, role, aim, NOTHING)]
        gain = plus(first, ONE_OF[self._most_needed(game, role, aim, first)])
        if not size(game.would_gain(role, gain)):
            return game.moves(role)[-1]
        place = 0
        while TWO_OF[place] != gain:
            place += 1
        return GATHERS[place]

    def _alone(self, game: Market) -> Move:
        wares = game.catalogue.wares
        shown = game.shown
        if shown is not None:
            if not size(game.missing(0, shown, True)):
                return BUY
            return wares[self._dullest(game)].decline_instead if game.market_is_full() else DECLINE
        best: Move | None = None
        most = -1000.0
        for card in game.market:
            if not size(game.missing(0, card)):
                worth = self._worth(game, 0, card)
                if worth > most:
                    best, most = wares[card].purchase, worth
        if best is not None:
            return best
        for held in game.hand:
            gain = game.would_gain(0, wares[held].cost)
            waste = self.s_waste * (size(wares[held].cost) - size(gain))
            for card in game.market:
                worth = (
                    self._worth(game, 0, card) - waste - self.s_miss * size(less(game.missing(0, card), gain))
                )
                if worth > most:
                    best, most = wares[held].sell, worth
            if -waste - 10 > most:
                best, most = wares[held].sell, -waste - 10
            if game.catalogue.sacrifice_hand and size(gain) < 3:
                best = wares[held].sacrifice
        if best is not None and (
            most > self.s_sell - 10 or not game.deck or len(game.hand) >= game.catalogue.hand_limit
        ):
            return best
        if not game.deck:
            return game.moves(0)[0]
        full = game.market_is_full()
        if not full and (
            (len(game.market) < self.s_row
            and len(game.deck) > self.s_late * len(game.market))
            or size(game.players[0].means()) >= self.s_rich * 2
        ):
            return EXPLORE
        return DRAW

    def _dullest(self, game: Market) -> int:
        dullest, least = -1, 1000.0
        for card in game.market:
            worth = self._worth(game, 0, card)
            if worth < least:
                dullest, least = card, worth
        return dullest

    def key(self, game: Game[Any, Any], role: Role) -> object:
        assert isinstance(game, Market)
        key = game.free_resources + (4 if game.night else 0) + (8 if game.second_card else 0)
        shown = game.shown
        if shown is not None:
            key += MARKS[shown] * 3
        for card in game.deck:
            key += MARKS[card]
        for card in game.market:
            key += MARKS[card + 1] * 1 + MARKS[card + 2000]
        for card in game.hand:
            key += MARKS[card + 4000]
        return (key, *[(p.stock, p.permanents, p.hope) for p in game.players])


_r = Random(0)
MARKS: Final[list[int]] = [int(_r.random() * 2**48) for _ in range(8000)]
POLICIES: Final = {"greedy": Greedy()}
ROLLOUT: Final = Greedy()
