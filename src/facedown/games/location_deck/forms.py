"""The moves that take words, and the game master's overrides."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Final

from facedown.core import GM, Field, Form, Role, piles
from facedown.core.cards import JOKER, card_name, in_order, standard_deck
from facedown.core.piles import card_field
from facedown.core.story import OVERRULE, PREPARE, move_past_forms, notes_form
from facedown.games.location_deck import samples
from facedown.games.location_deck.moves import (
    Cancel,
    CorrectCard,
    CorrectDraw,
    Describe,
    EditAbilities,
    EnterArea,
    ForgetNames,
    HandPick,
    MoveOn,
    StartSearch,
    UseCard,
)
from facedown.games.location_deck.view import Arrival, Pending, Place, Use

if TYPE_CHECKING:
    from facedown.games.location_deck.rules import LocationDeck

PLACE, FIXED, ABILITIES = "The place", "Fixed card", "Abilities"

_AREA: Final = Field("area", "Area")
_LOCATION: Final = Field("location", "Location")
_FEATURE: Final = Field(
    "feature", "The feature", hint="What the card stands for. Leave it empty for a sample."
)
_ABILITIES: Final = (Field("abilities", "Abilities that use a Location card", hint="One to a line."),)
_FITS: Final = "\n".join(f"{kind.capitalize()}: {places}." for kind, places in samples.PLACES.items())
_ANY_CARD: Final = card_field(standard_deck(), _FITS)


def offered(game: LocationDeck, role: Role) -> list[Form]:
    if not game.is_present(role):
        return []
    forms = []
    if game.showing and not game.pending:
        fields = (Field("ability", "Ability"), _place(game, "Using"))
        forms.append(Form("Use another Ability", UseCard("Improvise", 0), fields, ABILITIES))
    if role != GM:
        return [
            *forms,
            Form("Edit your Abilities", EditAbilities(role, game.abilities(role)), _ABILITIES, ABILITIES),
        ]
    at_hand = _on_pending(game, game.pending) if game.pending else _on_table(game)
    return [*forms, *at_hand, *piles.forms(game.deck, game.discards), *_on_words(game)]


def _on_table(game: LocationDeck) -> Iterator[Form]:
    yield Form("Enter a new area, by name", EnterArea(), (_AREA,), PLACE)
    if not game.showing:
        return
    yield Form("Move to a nearby Location, by name", MoveOn(), (_LOCATION,), PLACE)
    # A second Fixed card has no choice of place: it replaces the first.
    place: Place = game.fixed.place if game.fixed else 0
    where = () if game.fixed else (_place(game, "In place of"),)
    card = next((card for card in game.showing if card != JOKER), "AC")
    yield Form("Hand-pick a Fixed card", HandPick(card, place), (_ANY_CARD, *where, _FEATURE), FIXED)
    fields = (Field("damage", "Damage Type"), *where, _FEATURE)
    yield Form("Search for a player’s feature", StartSearch("fire", place), fields, FIXED)
    spare = in_order(game.deck + game.discards)
    yield Form(
        "Correct a card", CorrectCard(0, spare[0]), (_place(game, "In place of"), card_field(spare)), OVERRULE
    )


def _on_pending(game: LocationDeck, pending: Pending) -> Iterator[Form]:
    yield from move_past_forms(game.waiting_on())
    what = "use" if isinstance(pending, Use) else "move" if isinstance(pending, Arrival) else "search"
    yield Form(f"Cancel the {what}", Cancel(), (), OVERRULE)
    if isinstance(pending, Arrival | Use):
        spare = game.deck + game.discards
        if isinstance(pending, Use) and not pending.fixed:
            spare.remove(pending.used)
        cards = in_order(spare)
        yield Form("Correct the new card", CorrectDraw(cards[0]), (card_field(cards),), OVERRULE)
    if isinstance(pending, Use) and (pending.used_as or pending.drawn_as):
        yield Form("Have the Joker named again", ForgetNames(), (), OVERRULE)


def _on_words(game: LocationDeck) -> Iterator[Form]:
    if game.showing:
        words = Describe(game.area, game.location, game.fixed.feature if game.fixed else "")
        feature = (Field("feature", "The Fixed card’s feature"),) if game.fixed else ()
        yield Form("Describe this place", words, (_AREA, _LOCATION, *feature), PLACE)
    for who, character in sorted(game.characters.items()):
        sheet = EditAbilities(who, character.abilities)
        yield Form(f"Edit the Abilities of player {who + 1}", sheet, _ABILITIES, ABILITIES)
    yield Form("Your NPCs’ Abilities", EditAbilities(GM, game.folder.abilities), _ABILITIES, PREPARE)
    yield notes_form(game.folder.notes)


def _place(game: LocationDeck, label: str) -> Field:
    left, right = map(card_name, game.showing)
    return Field("place", label, {0: f"{left} (left)", 1: f"{right} (right)"})
