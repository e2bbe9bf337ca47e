"""Rules of thumb for The Market. The weights are in Hope, and were fitted by self-play on several decks."""

from typing import Any, Final, final

from mypy_extensions import i64

from facedown.core.chance import Chance
from facedown.core.game import Game
from facedown.core.messages import Move, Role
from facedown.core.policy import Policy
from facedown.games.market import results
from facedown.games.market.amounts import (
    NOTHING,
    Triple,
    amount_of,
    covers,
    less,
    one_if_short,
    one_of,
    plus,
    size,
)
from facedown.games.market.fingerprint import fingerprint
from facedown.games.market.game import Market
from facedown.games.market.position import Player
from facedown.games.market.prebuilt import BUY, DECLINE, DRAW, EXPLORE, GATHERS, TAKES, PrebuiltCard
from facedown.games.market.rules import buying_power, cost_now, market_is_full, price, would_gain

NEVER: Final = -1e9


@final
class Greedy(Policy):
    """Buys what it turns up, and likes Hope, low prices and a spread of permanents."""

    def choose(self, game: Game[Any, Any], role: Role, chance: Chance) -> Move:
        assert isinstance(game, Market)
        player = game.players[role]
        if game.free_resources:
            return TAKES[_most_needed(game, player, _wanted(game, player), NOTHING)]
        if game.shown is None:
            return _act_alone(game, player) if game.solo else _act_with_company(game, player)
        if covers(buying_power(player), game.cards[game.shown].cost):
            return BUY
        return _least_hope(game).discard_and_decline if market_is_full(game) else DECLINE

    def iterations(self, game: Game[Any, Any]) -> int:
        """Alone, a smaller deck makes for fewer and shorter playouts, so it can afford more."""
        assert isinstance(game, Market)
        cards = len(game.cards)
        return max(200, min(2_500, 500 * 12**3 // (cards * cards * cards))) if game.solo else 300

    def sees_all(self) -> bool:
        return True

    def key(self, game: Game[Any, Any], role: Role) -> object:
        assert isinstance(game, Market)
        return fingerprint(game)

    def payoffs(self, game: Game[Any, Any]) -> dict[Role, float] | None:
        assert isinstance(game, Market)
        return results.payoffs(game) if game.over else None


def _act_with_company(game: Market, player: Player) -> Move:
    power = buying_power(player)
    best: Move | None = None
    most = 0.8 if game.deck else NEVER
    for number in game.market:
        card = game.cards[number]
        if covers(power, card.cost):
            rival = buying_power(game.players[(game.turn + 1) % len(game.players)])
            worth = _worth(game, player, card) + (1.0 if covers(rival, card.cost) else 0.0)
            if worth > most:
                best, most = card.purchase, worth
    if game.deck and most <= _worth_of_exploring(1.0):
        odds = _odds_of_affording(game, power)
        if odds > 0.5 and _worth_of_exploring(odds) >= most:
            return EXPLORE
    if best is not None:
        return best
    if size(player.stock) == 3 * game.settings.building_limit:  # There is nothing to gather.
        return game.moves(game.turn)[-1]
    wanted = _wanted(game, player)
    first = _most_needed(game, player, wanted, NOTHING)
    second = _most_needed(game, player, wanted, one_of(first))
    # GATHERS runs through the pairs in order: 00, 01, 02, 11, 12, 22.
    return GATHERS[first + second + (1 if first and second else 0)]


def _act_alone(game: Market, player: Player) -> Move:
    settings, power = game.settings, buying_power(player)
    best: Move | None = None
    most = NEVER
    if game.deck:
        best = EXPLORE
        crowd = float(len(game.market))
        most = 2 * _odds_of_affording(game, power) + 0.37 * float(size(power)) - 1.6 * crowd - 1
        if market_is_full(game):
            best = _least_hope(game).discard_and_explore if settings.discard_first else EXPLORE
            most -= 3.7
        if most < -5 and len(game.hand) < settings.hand_limit:
            best, most = DRAW, -5.0
    for card in game.market:
        if covers(power, cost_now(game, card, off_the_deck=False)):
            worth = _worth(game, player, game.cards[card])
            if worth > most:
                best, most = game.cards[card].purchase, worth
    if game.hand and most < 0:
        held = game.cards[game.hand[0]]
        poor = size(would_gain(game, player, held.cost)) <= 3
        return held.sacrifice if poor and settings.sacrifice_from_hand else held.sell
    return game.moves(0)[0] if best is None else best


def _worth(game: Market, player: Player, card: PrebuiltCard) -> float:
    paid = float(size(price(game, player, card.number, off_the_deck=True)))
    alike = float(amount_of(card.kind, player.permanents))
    if game.solo:
        return float(card.hope) + 1.7 - 1.25 * paid - 3 * alike
    wins = 1000.0 if player.hope + card.hope >= game.target else 0.0
    return float(card.hope) + wins - 0.1 * paid - 0.75 * alike


def _worth_of_exploring(odds: float) -> float:
    return 3.2 * odds - 0.8


def _odds_of_affording(game: Market, power: Triple) -> float:
    """A huge deck is judged by a sample."""
    sample = game.deck if len(game.deck) < 64 else game.deck[:: len(game.deck) // 32]
    cards = game.cards
    affordable: i64 = len(sample)
    card: i64
    for card in sample:
        affordable -= one_if_short(power, cards[card].cost)
    return float(affordable) / float(len(sample))


def _wanted(game: Market, player: Player) -> Triple:
    """What is missing for the best card in the market that is out of reach."""
    wanted: Triple = (0, 0, 0)
    most = NEVER
    power = buying_power(player)
    for card in game.market:
        missing = less(cost_now(game, card, off_the_deck=False), power)
        if size(missing):
            worth = _worth(game, player, game.cards[card]) - 0.5 * float(size(missing))
            if worth > most:
                wanted, most = missing, worth
    return wanted


def _most_needed(game: Market, player: Player, wanted: Triple, coming: Triple) -> i64:
    """The resource, among those with room, that is most wanted or else scarcest."""
    missing = less(wanted, coming)
    stock = plus(player.stock, coming)
    power = plus(stock, player.permanents)
    limit = game.settings.building_limit
    no_room: i64 = -10_000
    a: i64 = 100 * missing[0] - power[0] if stock[0] < limit else no_room
    b: i64 = 100 * missing[1] - power[1] if stock[1] < limit else no_room
    c: i64 = 100 * missing[2] - power[2] if stock[2] < limit else no_room
    return 0 if a >= b and a >= c else 1 if b >= c else 2


def _least_hope(game: Market) -> PrebuiltCard:
    least = game.cards[game.market[0]]
    for card in game.market:
        if game.cards[card].hope < least.hope:
            least = game.cards[card]
    return least


POLICIES: Final[dict[str, Policy]] = {"greedy": Greedy()}
ROLLOUT: Final[Policy] = Greedy()
