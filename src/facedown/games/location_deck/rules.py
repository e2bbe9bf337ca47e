"""The rules of the Location Deck: two cards stand for the place, and Abilities use them up."""

from collections.abc import Iterable
from typing import Final, Self

from msgspec.structs import replace

from facedown.core import GM, Chance, Events, Form, Game, Move, MovePast, Role
from facedown.core.cards import JOKER, Card, in_order, standard_deck
from facedown.core.piles import Reshuffled, reshuffle
from facedown.core.story import MovedPast
from facedown.games.location_deck import choices, forms, game_master, refusals, samples
from facedown.games.location_deck import events as told
from facedown.games.location_deck.damage import Damage, damage_types
from facedown.games.location_deck.moves import (
    Disrupt,
    EnterArea,
    HandPick,
    MoveOn,
    NameJoker,
    Replace,
    Resolve,
    StartSearch,
    TurnCard,
    TurnUntilFound,
    UseCard,
)
from facedown.games.location_deck.options import LocationOptions
from facedown.games.location_deck.view import (
    Arrival,
    Character,
    Fixed,
    Folder,
    LocationView,
    Pending,
    Place,
    Search,
    Use,
)

STREAM: Final = "deck"


class LocationDeck(Game[LocationOptions, LocationView]):
    """Only the three lists of cards are changed in place. All else is replaced, so a copy can share it."""

    def __init__(self, options: LocationOptions, deck: list[Card], discards: list[Card]) -> None:
        self.options = options
        self.deck = deck
        self.discards = discards
        self.showing: list[Card] = []
        self.fixed: Fixed | None = None
        self.pending: Pending | None = None
        self.area = ""
        self.location = ""
        self.characters: dict[Role, Character] = {}
        self.folder = samples.FOLDER
        self.question = 0

    @classmethod
    def start(cls, options: LocationOptions, players: int, chance: Chance) -> Self:
        game = cls.with_gone(options)
        game.characters = {role: game_master.sample_for(role) for role in range(players)}
        return game

    @classmethod
    def with_gone(cls, options: LocationOptions, gone: Iterable[Card] = ()) -> Self:
        """No area has been entered, and `gone` are the discards."""
        game = cls(options, standard_deck(jokers=2), list(gone))
        for card in game.discards:
            game.deck.remove(card)
        return game

    @classmethod
    def searching(cls, options: LocationOptions, damage: Damage, gone: Iterable[Card] = ()) -> Self:
        """A search with nothing on the table, so of all 54 cards. It now takes only `TurnCard`s."""
        game = cls.with_gone(options, gone)
        game.pending = Search(damage, 0, "")
        return game

    @classmethod
    def from_view(cls, view: LocationView, chance: Chance) -> Self:
        game = cls(view.options, list(view.deck), list(view.discards))
        game.showing, game.fixed, game.pending = list(view.showing), view.fixed, view.pending
        game.area, game.location, game.question = view.area, view.location, view.question
        game.characters, game.folder = view.characters, view.folder or Folder()
        return game

    def view(self, roles: frozenset[Role]) -> LocationView:
        return LocationView(
            self.options,
            in_order(self.deck),
            in_order(self.discards),
            tuple(self.showing),
            self.fixed,
            self.pending,
            self.area,
            self.location,
            dict(sorted(self.characters.items())),
            self.folder if GM in roles else None,
            self.question,
        )

    def copy(self) -> Self:
        game = type(self)(self.options, self.deck[:], self.discards[:])
        game.showing, game.fixed, game.pending = self.showing[:], self.fixed, self.pending
        game.area, game.location, game.question = self.area, self.location, self.question
        game.characters, game.folder = self.characters, self.folder
        return game

    def roles(self) -> list[Role]:
        return [GM, *sorted(self.characters)]

    def census(self) -> dict[str, list[str]]:
        return {STREAM: [*self.deck, *self.discards, *self.showing, *self.set_aside()]}

    def set_aside(self) -> tuple[Card, ...]:
        """The cards that are in neither pile and neither place."""
        match self.pending:
            case Arrival(drawn=card) | Use(drawn=card, fixed=True):
                return (card,)
            case Search(rejected=cards):
                return cards
        return ()

    def shown(self, card: Card) -> told.Shown:
        return told.Shown(card, damage_types(card, self.options))

    # What can be done

    def waiting_on(self) -> list[Role]:
        use = self.pending
        return [use.who if isinstance(use, Use) and self.is_present(use.who) else GM]

    def is_idle(self) -> bool:
        return self.pending is None

    def is_present(self, role: Role) -> bool:
        return role == GM or (role in self.characters and self.characters[role].present)

    def abilities(self, role: Role) -> tuple[str, ...]:
        return self.folder.abilities if role == GM else self.characters[role].abilities

    def asking(self, role: Role) -> int:
        return self.question

    def moves(self, role: Role) -> list[Move]:
        return choices.listed_for(self, role)

    def forms(self, role: Role) -> list[Form]:
        return forms.offered(self, role)

    def objection(self, role: Role, move: Move) -> str | None:
        return refusals.objection(self, move)

    def why_not(self, role: Role, move: Move) -> str | None:
        return refusals.why_not(self, role, move)

    # What it does

    def play(self, role: Role, move: Move, chance: Chance, events: Events) -> None:
        before = (self.showing[:], self.pending, self.fixed is None)
        match move, self.pending:
            case TurnCard(), Search() as search:
                self._turn_card(search, chance, events)
            case TurnUntilFound(), _:
                while isinstance(self.pending, Search):
                    self._turn_card(self.pending, chance, events)
            case EnterArea(area), _:
                self._enter_area(area.strip(), chance, events)
            case MoveOn(location), _:
                self.pending = Arrival(self.draw(chance, events), location.strip())
                if events is not None:
                    events.append(told.MovedOn(location.strip(), self.shown(self.pending.drawn)))
            case Replace(place), Arrival(drawn, location):
                if events is not None:
                    events.append(told.Replaced(self.showing[place], drawn))
                self._lay(drawn, place, events)
                self.location, self.pending = location, None
            case UseCard(ability, place), _:
                self._use(role, ability.strip(), place, chance, events)
            case NameJoker(card), Use() as use:
                used_first = use.counts_as[0] == JOKER
                self.pending = replace(use, used_as=card) if used_first else replace(use, drawn_as=card)
                if events is not None:
                    events.append(told.JokerNamed(role, self.shown(card)))
            case Resolve() | MovePast(), Use() as use:
                if events is not None and isinstance(move, MovePast):
                    events.append(MovedPast(use.who))
                self._resolve(use, events)
            case HandPick(card, place, feature), _:
                self._hand_pick(card, place, feature.strip(), chance, events)
            case StartSearch(damage, place, feature), _:
                self.pending = Search(damage, place, feature.strip() or samples.FEATURES[damage])
                if events is not None:
                    events.append(told.SearchBegun(damage))
            case Disrupt(), _:
                self._disrupt(chance, events)
            case _:
                game_master.play(self, role, move, events)
        if before != (self.showing, self.pending, self.fixed is None):
            self.question += 1

    def draw(self, chance: Chance, events: Events) -> Card:
        if not self.deck:
            reshuffle(self.deck, self.discards)
            if events is not None:
                events.append(Reshuffled("empty"))
        return chance.draw(self.deck, STREAM)

    def pile_of(self, card: Card) -> list[Card]:
        """Where a card that is not on the table lies."""
        return self.discards if card in self.discards else self.deck

    def _enter_area(self, area: str, chance: Chance, events: Events) -> None:
        self._lose_feature(events)
        self.discards += self.showing
        if self.options.reshuffle == "each_area" and self.discards:
            reshuffle(self.deck, self.discards)
            if events is not None:
                events.append(told.ReshuffledForArea())
        self.showing = [self.draw(chance, events), self.draw(chance, events)]
        self.area, self.location = area, ""
        if events is not None:
            events.append(told.Entered(area, tuple(map(self.shown, self.showing))))

    def _lay(self, card: Card, place: Place, events: Events) -> None:
        """Whatever lay there is discarded, Fixed or not."""
        if self.fixed and self.fixed.place == place:
            self._lose_feature(events)
        self.discards += self.showing[place : place + 1]
        self.showing[place : place + 1] = [card]

    def _use(self, who: Role, ability: str, place: Place, chance: Chance, events: Events) -> None:
        # The new card comes first, so that a reshuffle cannot bring the used one straight back.
        used, drawn = self.showing[place], self.draw(chance, events)
        fixed = self.fixed is not None and self.fixed.place == place
        if not fixed:
            self._lay(drawn, place, events)
        self.pending = Use(who, ability, place, used, drawn, fixed)
        if events is not None:
            events.append(told.Used(who, ability, self.shown(used), self.shown(drawn), fixed))

    def _resolve(self, use: Use, events: Events) -> None:
        self.discards += self.set_aside()
        self.pending = None
        if events is not None:
            events.append(told.Resolved(use.ability, use.drawn if use.fixed else None))

    def _hand_pick(self, card: Card, place: Place, feature: str, chance: Chance, events: Events) -> None:
        """A card that is already showing is Fixed where it lies."""
        if card in self.showing:
            place = 0 if self.showing[0] == card else 1
            if self.fixed and self.fixed.place != place:
                self._disrupt(chance, events)
        else:
            self.pile_of(card).remove(card)
            self._lay(card, place, events)
        self.fixed = Fixed(place, feature or samples.FEATURES[damage_types(card, self.options)[0]])
        if events is not None:
            events.append(told.CardFixed(self.shown(card), self.fixed.feature, hand_picked=True))

    def _turn_card(self, search: Search, chance: Chance, events: Events) -> None:
        card = self.draw(chance, events)
        if search.damage not in damage_types(card, self.options):
            self.pending = replace(search, rejected=(*search.rejected, card))
            if events is not None:
                events.append(told.Rejected(card))
            return
        self.discards += search.rejected
        self._lay(card, search.place, events)
        self.fixed, self.pending = Fixed(search.place, search.feature), None
        if events is not None:
            events.append(told.CardFixed(self.shown(card), search.feature, hand_picked=False))

    def _disrupt(self, chance: Chance, events: Events) -> None:
        assert self.fixed
        drawn = self.draw(chance, events)
        self._lay(drawn, self.fixed.place, events)
        if events is not None:
            events.append(told.Refilled(self.shown(drawn)))

    def _lose_feature(self, events: Events) -> None:
        if self.fixed and events is not None:
            events.append(told.FeatureGone(self.showing[self.fixed.place], self.fixed.feature))
        self.fixed = None
