"""The Market, rule by rule.

Components and set-up
 1. A card has Hope, a cost and a kind. Once bought, it is a permanent resource.   own
 2. A Building counts one temporary resource, up to a maximum.                     filled
 3. Later players get a head start. Three or four use two decks.                   set_up, decks_for

With company
 4. The first to the target in Hope wins.                                          end_turn
 5. A turn is one of Gather, Explore and Purchase.                                 turn_choices
 6. Gather: gain temporary resources of your choice.                               gather
 7. Explore: reveal a card and buy it, or try a second, or take one resource.      explore, decline
 8. Purchase: buy a card from the market.                                          purchase
 9. To buy, permanent resources count first, and the Buildings pay the rest.       price, buy

Alone
10. Your Hope at the end gives your rank.                                          solo_rank
11. Variant, Sacrifice: discard a card for resources of your choice.               sacrifice
12. Variant, Time: drawing begins Night, when the market costs more.               cost_now
13. A turn is one of Gather, Sell, Explore and Purchase.                           solo_turn_choices
14. Gather: draw a card to your hand, which has a limit.                           solo_gather
15. Sell: discard a card from your hand for its resources.                         sell
16. Explore: reveal one card, and buy it or leave it. The market has a limit.      solo_explore
17. The game ends when you can do nothing more.                                    solo_end_turn

Its numbers (the Hope that wins, what a Building holds, and so on) stand at the top of options.py,
and its head starts in head_starts.py.
A function whose name ends in `choices` says what is allowed. The others carry out what was chosen, for
`player`, whose turn it is. A "ruling" settles what the rulebook leaves open.
"""

from typing import Literal

from mypy_extensions import i64

from facedown.core.chance import Chance
from facedown.core.errors import Refusal
from facedown.core.messages import Events, Move, Role
from facedown.games.market import events as told
from facedown.games.market.amounts import Triple, covers, less, plus
from facedown.games.market.position import Player, Position, without
from facedown.games.market.prebuilt import (
    BUY,
    BUY_OR_DECLINE,
    DECLINE,
    DECLINE_ONLY,
    DRAW,
    EXPLORE,
    FINISH,
    GATHERS,
    PrebuiltCard,
    gathers_and_explore,
)

# Objective and components


def own(player: Player, card: PrebuiltCard) -> None:
    """A card that you have bought brings its Hope, and is one permanent resource of its kind."""
    player.owned = player.owned + card.alone
    player.hope += card.hope
    player.permanents = plus(player.permanents, card.counts_as)


def filled(stock: Triple, gain: Triple, limit: i64) -> Triple:
    """Each Building counts one kind of temporary resource. Whatever passes its maximum is lost."""
    x, y, z = stock
    x += gain[0]
    y += gain[1]
    z += gain[2]
    return x if x < limit else limit, y if y < limit else limit, z if z < limit else limit


def would_gain(game: Position, player: Player, gain: Triple) -> Triple:
    return less(filled(player.stock, gain, game.settings.building_limit), player.stock)


# Set-up


def decks_for(players: int) -> int:
    return 2 if players > 2 else 1


def set_up(game: Position, chance: Chance) -> None:
    """Buildings begin empty. A starting player is picked, and those who follow get a head start."""
    if game.solo:
        return
    players, chosen = len(game.players), game.options.first
    seat = chance.roll(players, "first") if chosen == "random" else int(chosen)
    if seat > players:
        raise Refusal(f"Seat {seat} cannot go first: there are only {players} players.")
    game.first = game.turn = seat - 1
    settings = game.settings
    for place, given in settings.head_starts:
        player = game.players[(game.first + place) % players]
        player.stock = filled(player.stock, given, settings.building_limit)
    if settings.last_player_picks:  # Once they have, the turn passes to the first.
        game.turn = (game.first - 1) % players
        game.free_resources = settings.last_player_picks


# Multiplayer end game


def end_turn(game: Position, player: Player) -> None:
    """The first to reach the target in Hope wins. Until then, turns go round."""
    if player.hope >= game.target or (not game.deck and _nothing_can_ever_be_bought(game)):
        game.over = True
    elif player is game.players[-1]:
        game.turn = 0
    else:
        game.turn += 1


def _nothing_can_ever_be_bought(game: Position) -> bool:
    """Ruling: play also ends when the deck is gone, and full Buildings would not buy anyone anything."""
    limit = game.settings.building_limit
    for player in game.players:
        most = plus(player.permanents, (limit, limit, limit))
        for card in game.market:
            if covers(most, game.cards[card].cost):
                return False
    return True


def winners(game: Position) -> list[Role]:
    """Whoever has the most Hope. Ruling: a tie is shared."""
    most: i64 = 0
    for player in game.players:
        most = player.hope if player.hope > most else most
    return [role for role, player in enumerate(game.players) if player.hope == most]


# Multiplayer turn: Gather, Explore or Purchase


def turn_choices(game: Position, player: Player) -> list[Move]:
    """Gather while a Building has room, Explore while the deck lasts, or Purchase what you can pay for."""
    choices = gathers_and_explore(player.stock, game.settings.building_limit, game.deck)
    if game.market:
        choices, power, cards = choices.copy(), buying_power(player), game.cards
        for card in game.distinct(game.market) if game.has_copies else game.market:
            if covers(power, cards[card].cost):
                choices.append(cards[card].purchase)
    return choices or GATHERS  # Ruling: to Gather nothing is only for someone who can do nothing else.


def gather(game: Position, player: Player, gain: Triple, events: Events) -> None:
    """Gain temporary resources of your choice."""
    if events is not None:
        events.append(told.Gathered(game.turn, would_gain(game, player, gain), game.settings.resources))
    player.stock = filled(player.stock, gain, game.settings.building_limit)


def explore(game: Position, chance: Chance, events: Events) -> None:
    """Reveal a card from the deck."""
    card = game.shown = chance.draw(game.deck, "deck")
    if events is not None:
        events.append(told.Explored(game.turn, game.card(card), game.second_card))


def explore_choices(game: Position, player: Player, shown: int) -> list[Move]:
    """You may buy it, or decline."""
    return BUY_OR_DECLINE if covers(buying_power(player), game.cards[shown].cost) else DECLINE_ONLY


def decline(game: Position, chance: Chance, events: Events) -> None:
    """It stays in the market, and you reveal another. Decline that too, and you take one free resource."""
    was_second = game.second_card
    _leave_in_market(game, events)
    if game.deck and not was_second:
        game.second_card = True
        explore(game, chance, events)
    else:  # Ruling: also if there is no second card to reveal.
        game.free_resources = 1


def _leave_in_market(game: Position, events: Events) -> None:
    card = game.pick_up_shown()
    game.market = game.market + game.cards[card].alone
    if events is not None:
        events.append(told.Declined(game.turn, game.card(card)))


def take_free_resource(game: Position, player: Player, gain: Triple, events: Events) -> None:
    if events is not None:
        events.append(told.Took(game.turn, would_gain(game, player, gain), game.settings.resources))
    player.stock = filled(player.stock, gain, game.settings.building_limit)
    game.free_resources -= 1


def purchase(game: Position, player: Player, card: int, events: Events) -> None:
    """Buy a card from the market."""
    game.market = without(game.market, card)
    buy(game, player, card, events, off_the_deck=False)


# To buy, in either game


def buying_power(player: Player) -> Triple:
    """The dearest cost that a player can meet: their permanent and temporary resources together."""
    a, b, c = player.permanents
    x, y, z = player.stock
    return a + x, b + y, c + z


def price(game: Position, player: Player, card: int, off_the_deck: bool) -> Triple:
    """Permanent resources count towards the cost first. This is the rest."""
    return less(cost_now(game, card, off_the_deck), player.permanents)


def buy(game: Position, player: Player, card: int, events: Events, off_the_deck: bool) -> None:
    """The Buildings pay the price, and the card is yours."""
    paid = price(game, player, card, off_the_deck)
    player.stock = less(player.stock, paid)
    own(player, game.cards[card])
    if events is not None:
        names, points, bought = game.settings.resources, game.options.deck.look.points, game.card(card)
        events.append(told.Bought(game.turn, bought, paid, names, player.hope, not off_the_deck, points))


# Solo scoring


def solo_rank(game: Position) -> Literal["fell_short", "won", "top_rank"]:
    hope = game.players[0].hope
    if hope < game.target:
        return "fell_short"
    return "top_rank" if hope >= game.settings.top_rank else "won"


# Solo variant: Sacrifice


def sacrifice(game: Position, player: Player, card: int, events: Events) -> None:
    """Discard a card for free resources of your choice. The option says where the card comes from."""
    if game.settings.sacrifice_owned:
        player.owned = without(player.owned, card)
        player.hope -= game.cards[card].hope
        player.permanents = less(player.permanents, game.cards[card].counts_as)
    else:
        game.hand = without(game.hand, card)
    game.discards += (card,)
    game.free_resources = game.settings.sacrifice_brings
    if events is not None:
        events.append(told.Sacrificed(game.turn, game.card(card)))


# Solo variant: Time. Drawing to the hand begins Night, and flipping a card to the market begins Day.


def _begin_night(game: Position, events: Events) -> None:
    if game.settings.time and not game.night:
        game.night = True
        if events is not None:
            events.append(told.NightFell())


def _begin_day(game: Position, events: Events) -> None:
    if game.night:
        game.night = False
        if events is not None:
            events.append(told.DayBroke())


def cost_now(game: Position, card: int, off_the_deck: bool) -> Triple:
    """As printed, except at Night, when a card in the market costs more of each resource that it asks for."""
    if off_the_deck or not game.night:
        return game.cards[card].cost
    x, y, z = game.cards[card].cost
    more = game.settings.night_surcharge
    return x + more if x else x, y + more if y else y, z + more if z else z


# Solo turn: Gather, Sell, Explore or Purchase. Purchase is the same as in the multiplayer game.


def solo_turn_choices(game: Position, player: Player) -> list[Move]:
    settings, cards = game.settings, game.cards
    choices: list[Move] = []
    if game.deck:
        if len(game.hand) < settings.hand_limit:
            choices.append(DRAW)
        if settings.discard_first and market_is_full(game):
            choices += [cards[card].discard_and_explore for card in game.distinct(game.market)]
        else:
            choices.append(EXPLORE)
    for card in game.distinct(game.hand):
        choices.append(cards[card].sell)
        if settings.sacrifice_from_hand:
            choices.append(cards[card].sacrifice)
    power = buying_power(player)
    for card in game.distinct(game.market):
        if covers(power, cost_now(game, card, off_the_deck=False)):
            choices.append(cards[card].purchase)
    if settings.sacrifice_owned and player.owned and (choices or game.market):
        choices = choices or [FINISH]  # Ruling: nobody is forced to give up what they have bought.
        choices += [cards[card].sacrifice for card in game.distinct(player.owned)]
    return choices


def solo_gather(game: Position, chance: Chance, events: Events) -> None:
    """Draw a card from the deck to your hand."""
    card = chance.draw(game.deck, "deck")
    game.hand = game.hand + game.cards[card].alone
    if events is not None:
        events += [told.Drew(game.turn), told.DrewCard((game.turn,), game.card(card))]
    _begin_night(game, events)


def sell(game: Position, player: Player, card: int, events: Events) -> None:
    """Discard a card from your hand, for good, and gain the resources printed along its foot."""
    game.hand = without(game.hand, card)
    game.discards += (card,)
    value = game.cards[card].cost
    if events is not None:
        gained = would_gain(game, player, value)
        events.append(told.Sold(game.turn, game.card(card), gained, game.settings.resources))
    player.stock = filled(player.stock, value, game.settings.building_limit)


def solo_explore(game: Position, discard: int | None, chance: Chance, events: Events) -> None:
    """Reveal a card from the deck."""
    _discard_from_market(game, discard, events)
    explore(game, chance, events)
    if game.settings.any_explore_brings_day:
        _begin_day(game, events)


def solo_explore_choices(game: Position, player: Player, shown: int) -> list[Move]:
    """You may buy it, or decline."""
    choices = [BUY] if covers(buying_power(player), game.cards[shown].cost) else []
    if market_is_full(game):
        return choices + [game.cards[card].discard_and_decline for card in game.distinct(game.market)]
    choices.append(DECLINE)
    return choices


def solo_decline(game: Position, discard: int | None, events: Events) -> None:
    """It stays in the market, and that is your turn."""
    _discard_from_market(game, discard, events)
    _leave_in_market(game, events)
    _begin_day(game, events)


def market_is_full(game: Position) -> bool:
    """The solo market has a limit. To pass it, discard one of its cards. `full_market` says when."""
    return game.solo and len(game.market) >= game.settings.market_limit


def _discard_from_market(game: Position, card: int | None, events: Events) -> None:
    if card is not None:
        game.market = without(game.market, card)
        game.discards += (card,)
        if events is not None:
            events.append(told.Discarded(game.turn, game.card(card)))


# Solo end game


def solo_end_turn(game: Position, player: Player) -> None:
    """The game ends when no action is left."""
    game.over = not game.deck and not solo_turn_choices(game, player)


def solo_finish(game: Position, events: Events) -> None:
    """Ruling: you may stop and score at any time."""
    if game.shown is not None:
        game.discards += (game.pick_up_shown(),)
    game.free_resources = 0
    game.over = True
    if events is not None:
        events.append(told.Finished(game.turn))
