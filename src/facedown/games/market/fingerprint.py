"""Lets a search see that it has reached a position before, by another road."""

from typing import Final

from mypy_extensions import i64

from facedown.games.market.game import Market

_BITS: Final = 2**61 - 1


def fingerprint(game: Market) -> int:
    """A 61-bit hash of all that still matters. It is the same in both builds."""
    cards = game.cards
    card: i64
    gone: i64 = 0  # These tell what is left in the deck, and are fewer.
    market: i64 = 0
    hand: i64 = 0
    for player in game.players:
        for card in player.owned:
            gone += cards[card].mark
    for card in game.discards:
        gone += cards[card].mark
    for card in game.market:
        market += cards[card].mark
    for card in game.hand:
        hand += cards[card].mark
    key = _mix(_mix(_mix(0, gone), market), hand)
    key = _mix(key, -1 if game.shown is None else game.shown)
    key = _mix(key, game.free_resources * 4 + (2 if game.night else 0) + (1 if game.second_card else 0))
    for player in game.players:
        stock, permanents = player.stock, player.permanents
        key = _mix(key, player.hope << 15 | stock[0] << 10 | stock[1] << 5 | stock[2])
        key = _mix(key, permanents[0] << 24 | permanents[1] << 12 | permanents[2])
    return key


def _mix(key: i64, part: i64) -> i64:
    return (key * 0x2545F4914F6CDD1D + part) & _BITS
