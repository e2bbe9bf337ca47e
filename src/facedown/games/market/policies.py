"""Rules of thumb for The Market. The weights are in Hope, and were fitted by self-play on several decks."""

from typing import Any, Final, final

from mypy_extensions import i64

from facedown.core.chance import Chance
from facedown.core.game import Game
from facedown.core.messages import Move, Role
from facedown.core.policy import Policy
from facedown.games.market.amounts import NOTHING, Trio, amount_of, covers, less, one_of, plus, size
from facedown.games.market.catalogue import BUY, DECLINE, DRAW, EXPLORE, GATHERS, TAKES, Ware
from facedown.games.market.fingerprint import fingerprint
from facedown.games.market.player import Player
from facedown.games.market.rules import Market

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
        if covers(player.means(), game.cost(game.shown, True)):
            return BUY
        return _dullest(game).decline_instead if game.market_is_full() else DECLINE

    def iterations(self, game: Game[Any, Any]) -> int:
        """Alone, a smaller deck makes for fewer and shorter playouts, so it can afford more."""
        assert isinstance(game, Market)
        cards = len(game.catalogue.wares)
        return max(200, min(2_500, 500 * 12**3 // (cards * cards * cards))) if game.solo else 300

    def key(self, game: Game[Any, Any], role: Role) -> object:
        assert isinstance(game, Market)
        return fingerprint(game)


def _act_with_company(game: Market, player: Player) -> Move:
    means = player.means()
    rival = game.players[(game.turn + 1) % len(game.players)].means()
    best: Move | None = None
    most = NEVER
    if game.deck:
        odds = _odds_of_affording(game, means)
        most = 0.8
        if odds > 0.5:
            best, most = EXPLORE, 3.2 * odds - 0.8
    for card in game.market:
        ware = game.catalogue.wares[card]
        if covers(means, ware.cost):
            worth = _worth(game, player, ware) + (1.0 if covers(rival, ware.cost) else 0.0)
            if worth > most:
                best, most = ware.purchase, worth
    if best is not None:
        return best
    if size(player.stock) == 3 * game.catalogue.building_limit:  # There is nothing to gather.
        return game.moves(game.turn)[-1]
    wanted = _wanted(game, player)
    first = _most_needed(game, player, wanted, NOTHING)
    second = _most_needed(game, player, wanted, one_of(first))
    # GATHERS runs through the pairs in order: 00, 01, 02, 11, 12, 22.
    return GATHERS[first + second + (1 if first and second else 0)]


def _act_alone(game: Market, player: Player) -> Move:
    catalogue, means = game.catalogue, player.means()
    best: Move | None = None
    most = NEVER
    if game.deck:
        best = EXPLORE
        crowd = float(len(game.market))
        most = 2 * _odds_of_affording(game, means) + 0.37 * float(size(means)) - 1.6 * crowd - 1
        if game.market_is_full():
            best = _dullest(game).explore_instead if catalogue.discard_first else EXPLORE
            most -= 3.7
        if most < -5 and len(game.hand) < catalogue.hand_limit:
            best, most = DRAW, -5.0
    for card in game.market:
        if covers(means, game.cost(card)):
            worth = _worth(game, player, catalogue.wares[card])
            if worth > most:
                best, most = catalogue.wares[card].purchase, worth
    if game.hand and most < 0:
        held = catalogue.wares[game.hand[0]]
        poor = size(game.would_gain(0, held.cost)) <= 3
        return held.sacrifice if poor and catalogue.sacrifice_hand else held.sell
    return game.moves(0)[0] if best is None else best


def _worth(game: Market, player: Player, ware: Ware) -> float:
    price = float(size(player.price(ware.cost)))
    alike = float(amount_of(ware.kind, player.permanents))
    if game.solo:
        return float(ware.hope) + 1.7 - 1.25 * price - 3 * alike
    wins = 1000.0 if player.hope + ware.hope >= game.target else 0.0
    return float(ware.hope) + wins - 0.1 * price - 0.75 * alike


def _odds_of_affording(game: Market, means: Trio) -> float:
    """A huge deck is judged by a sample."""
    cards = game.deck if len(game.deck) < 64 else game.deck[:: len(game.deck) // 32]
    affordable = 0.0
    for card in cards:
        if covers(means, game.catalogue.wares[card].cost):
            affordable += 1
    return affordable / float(len(cards))


def _wanted(game: Market, player: Player) -> Trio:
    """What is missing for the best card in the market that is out of reach."""
    wanted: Trio = NOTHING
    most = NEVER
    means = player.means()
    for card in game.market:
        missing = less(game.cost(card), means)
        if size(missing):
            worth = _worth(game, player, game.catalogue.wares[card]) - 0.5 * float(size(missing))
            if worth > most:
                wanted, most = missing, worth
    return wanted


def _most_needed(game: Market, player: Player, wanted: Trio, coming: Trio) -> i64:
    """The resource, among those with room, that is most wanted or else scarcest."""
    missing = less(wanted, coming)
    stock = plus(player.stock, coming)
    means = plus(stock, player.permanents)
    limit = game.catalogue.building_limit
    a: i64 = 100 * missing[0] - means[0] if stock[0] < limit else -10_000
    b: i64 = 100 * missing[1] - means[1] if stock[1] < limit else -10_000
    c: i64 = 100 * missing[2] - means[2] if stock[2] < limit else -10_000
    return 0 if a >= b and a >= c else 1 if b >= c else 2


def _dullest(game: Market) -> Ware:
    dullest = game.catalogue.wares[game.market[0]]
    for card in game.market:
        if game.catalogue.wares[card].hope < dullest.hope:
            dullest = game.catalogue.wares[card]
    return dullest


POLICIES: Final[dict[str, Policy]] = {"greedy": Greedy()}
ROLLOUT: Final[Policy] = Greedy()
