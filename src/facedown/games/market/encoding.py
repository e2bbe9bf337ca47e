"""The Market in numbers. The onlooker's own Buildings come first, then the others' in turn order."""

from collections import Counter
from collections.abc import Iterable

from facedown.core import Move, Role
from facedown.core.encoding import Encoding, one_hot, share
from facedown.games.market import prebuilt
from facedown.games.market.game import settings_for
from facedown.games.market.results import ALL_HOPE_BONUS, TOP_RANK_BONUS
from facedown.games.market.view import MarketView


class MarketEncoding(Encoding[MarketView]):
    has_secrets = False  # The only hand is the solo player's own.

    def __init__(self, opening: MarketView) -> None:
        super().__init__(opening)
        self.copies = Counter(opening.unseen)
        self.solo = len(opening.players) == 1
        self.most_free = max(opening.options.sacrifice_brings, opening.free_resources)
        if self.solo:
            self.payoffs = (0.0, 1.0 + TOP_RANK_BONUS + ALL_HOPE_BONUS)

    def all_moves(self) -> list[Move]:
        settings = settings_for(self.opening.options, len(self.opening.players))
        cards = [settings.cards[card] for card in self.copies]
        moves = [prebuilt.EXPLORE, prebuilt.BUY, prebuilt.DECLINE, *prebuilt.TAKES]
        moves += [card.purchase for card in cards]
        if not self.solo:
            return moves + prebuilt.GATHERS
        for card in cards:
            moves += [card.sell, card.sacrifice, card.discard_and_explore, card.discard_and_decline]
        return [*moves, prebuilt.DRAW, prebuilt.FINISH]

    def observe(self, view: MarketView, role: Role) -> list[float]:
        seats = [(role + step) % len(view.players) for step in range(len(view.players))]
        numbers = one_hot(view.turn, seats) + one_hot(view.first, seats)
        for seat in seats:
            numbers += [share(amount, view.options.building_limit) for amount in view.players[seat].stock]
            numbers += self._pile(view.players[seat].owned)
        for pile in (view.unseen, view.market, [view.shown], view.hand, view.discards):
            numbers += self._pile(pile)
        numbers.append(share(view.free_resources, self.most_free))
        return numbers + [float(flag) for flag in (view.second_card, view.night, view.over)]

    def _pile(self, cards: Iterable[int | None]) -> list[float]:
        held = Counter(cards)
        return [share(held[card], copies) for card, copies in self.copies.items()]


ENCODING = MarketEncoding
