"""The Location Deck in words."""

from typing import Final, TypeAlias

from msgspec.structs import replace

from facedown.core import GM, Event, Form, Move, MovePast, Names, Panel, Role, Sight, Wording
from facedown.core.cards import JOKER, card_name, value_of
from facedown.core.text import counted, listed
from facedown.games.location_deck import events as told
from facedown.games.location_deck.moves import (
    Disrupt,
    EditAbilities,
    EnterArea,
    MoveOn,
    NameJoker,
    Replace,
    Resolve,
    TurnCard,
    TurnUntilFound,
    UseCard,
)
from facedown.games.location_deck.rules import LocationDeck
from facedown.games.location_deck.view import Arrival, LocationView, Place, Search, Use

Seen: TypeAlias = Sight[LocationDeck, LocationView]

_SIDES: Final = ("left", "right")


class LocationWording(Wording[LocationDeck, LocationView]):
    def prompt(self, sight: Seen) -> str:
        owed = bool(sight.owed)
        match sight.view.pending:
            case Arrival(drawn):
                who = "Choose" if owed else "The game master is choosing"
                return f"{who} which card the {card_name(drawn)} replaces."
            case Search(damage):
                who = "Turn" if owed else "The game master is turning"
                return f"{who} cards until one carries {damage.capitalize()}."
            case Use(who=user, ability=ability) as use:
                if owed:
                    return (
                        f"Name the Joker for {ability}." if use.has_unnamed_joker else f"Resolve {ability}."
                    )
                task = "name a Joker for" if use.has_unnamed_joker else "resolve"
                who = "the game master" if user == GM else sight.names[user]
                return f"Waiting for {who} to {task} {ability}."
        if not sight.view.showing:
            return "Enter the first area." if owed else "Waiting for the game master to set the scene."
        if owed:
            return "Move the party on, or let an NPC use a card."
        return "Use either card when an Ability allows it." if sight.roles else "Anyone may use either card."

    def tip(self, sight: Seen) -> str:
        match sight.view.pending:
            case Arrival():
                return "A nearby Location keeps one card from the last, so the place changes by halves."
            case Search():
                return "The first card that matches is Fixed, so nobody chooses its number."
            case Use() as use if use.has_unnamed_joker:
                return "A Joker stands for any card you like, for this Ability only."
            case Use():
                return "Both cards count for the Ability. Settle what it does among you, then carry on."
        return "Two cards stand for what is around you. Friend and foe share them."

    def label(self, sight: Seen, role: Role, move: Move) -> str:
        match move:
            case EnterArea():
                return "Enter a new area"
            case MoveOn():
                return "Move to a nearby Location"
            case Replace(place):
                return f"Replace {_lying(sight, place)}"
            case UseCard(ability, place):
                return f"{ability} with {_lying(sight, place)}"
            case NameJoker(card):
                return f"Name it the {card_name(card)}"
            case Resolve():
                return "Done"
            case TurnCard():
                return "Turn one card"
            case TurnUntilFound():
                return "Turn until one matches"
            case Disrupt():
                return "Disrupt the feature"
        return super().label(sight, role, move)

    def risk(self, sight: Seen, role: Role, move: Move) -> str:
        fixed = sight.view.fixed
        match move:
            case EnterArea() if sight.view.showing:
                return f"Discards both cards{', the Fixed one too' if fixed else ''}."
            case Replace(place) if fixed and fixed.place == place:
                return "The Fixed card will be gone."
            case Disrupt():
                return "Discards the Fixed card, and draws another."
            case UseCard(_, place):
                return (
                    "It is Fixed, so it stays." if fixed and fixed.place == place else "It will be replaced."
                )
        return ""

    def form(self, sight: Seen, form: Form) -> Form:
        match form.default:
            case MovePast(who):
                return replace(form, title=f"Move play past {sight.names[who]}")
            case EditAbilities(who) if who not in sight.roles:
                return replace(form, title=f"Edit {sight.names[who]}’s Abilities")
        return form

    def event(self, event: Event, names: Names) -> str:
        match event:
            case told.Entered(area, cards):
                return f"The party enters {area or 'a new area'}: {listed(map(_read, cards))}."
            case told.MovedOn(location, drawn):
                return f"The party moves on to {location or 'a nearby Location'}, and finds {_read(drawn)}."
            case told.Replaced(old, new):
                return f"The {card_name(new)} takes the place of the {card_name(old)}."
            case told.Used(who, ability, used, drawn, fixed):
                user, card = "An NPC" if who == GM else names[who], _read(used, "Fixed " if fixed else "")
                return f"{user} uses {card} for {ability}, and draws {_read(drawn)}."
            case told.JokerNamed(by, name):
                return f"{names[by]} names the Joker as {_read(name)}."
            case told.Resolved(ability, discarded):
                after = (
                    f" The Fixed card stays, and the {card_name(discarded)} is discarded."
                    if discarded
                    else ""
                )
                return f"{ability} is resolved.{after}"
            case told.SearchBegun(damage):
                return f"A new feature needs a card that carries {damage.capitalize()}."
            case told.Rejected(card):
                return f"The {card_name(card)} is set aside."
            case told.CardFixed(card, feature, hand_picked):
                how = "The game master Fixes" if hand_picked else "The search Fixes"
                return f"{how} {_read(card)} for “{feature}”."
            case told.FeatureGone(card, feature):
                return f"“{feature}” is gone, and the Fixed {card_name(card)} with it."
            case told.Refilled(drawn):
                return f"In its place comes {_read(drawn)}."
        return _aside(event, names)

    def panels(self, sight: Seen) -> list[Panel]:
        view, game = sight.view, sight.game
        lines = [
            f"{side.capitalize()}: {_read(game.shown(card))}"
            for side, card in zip(_SIDES, view.showing, strict=False)
        ]
        if view.fixed:
            lines[view.fixed.place] += f", Fixed: {view.fixed.feature}"
        cast = [
            f"{sight.names[who]}{'' if each.present else ' (away)'}: {listed(each.abilities) or 'none'}"
            for who, each in view.characters.items()
        ]
        panels = [
            Panel(_where(view.area, view.location) or "Location", tuple(lines), view.showing),
            *_pending(sight),
            Panel("Deck", (f"{counted(len(view.deck), 'card')} left; {len(view.discards)} discarded",)),
            Panel("Abilities", tuple(cast)),
        ]
        if view.folder:
            panels.append(Panel("Prepared unseen", (*view.folder.notes.splitlines(), *view.folder.abilities)))
        return panels


def _aside(event: Event, names: Names) -> str:
    """What happens around the rules."""
    match event:
        case told.Reshuffled("empty"):
            return "The deck is empty, so the discards become the deck."
        case told.Reshuffled("new_area"):
            return "The discards are shuffled back in for the new area."
        case told.Reshuffled():
            return "The game master shuffles the discards back in."
        case told.Described(area, location, feature):
            fixed = f", with “{feature}”" if feature else ""
            return f"The party is at {_where(area, location) or 'a place with no name'}{fixed}."
        case told.AbilitiesEdited(by, who, abilities):
            editor, whose = (names[by], "their") if by == who else ("The game master", f"{names[who]}’s")
            return f"{editor} edits {whose} Abilities: {listed(abilities) or 'none'}."
        case told.Filed(_, what):
            return f"You update your {'notes' if what == 'notes' else 'NPCs’ Abilities'}."
        case told.Cancelled(what):
            return f"The game master cancels the {what}, and the cards go back."
        case told.MovedPast(who):
            return f"The game master moves play past {names[who]}."
        case told.NamesForgotten():
            return "The game master has the Joker named again."
        case told.CardCorrected(old, new):
            return f"The game master changes the {card_name(old)} to the {card_name(new)}."
        case told.CardMoved(card, to):
            return f"The game master moves the {card_name(card)} to the {to}."
    return ""


def _pending(sight: Seen) -> list[Panel]:
    shown = sight.game.shown
    match sight.view.pending:
        case Arrival(drawn):
            return [Panel("New card", (_read(shown(drawn)),), (drawn,))]
        case Search(damage, _, feature, rejected):
            return [Panel(f"Searching for {damage.capitalize()}", (feature,), rejected)]
        case Use() as use:
            used, drawn = use.counts_as
            lines = (f"Used: {_read(shown(used))}", f"New: {_read(shown(drawn))}")
            return [Panel(use.ability, lines, (use.used, use.drawn))]
    return []


def _read(shown: told.Shown, state: str = "") -> str:
    """`the Queen of Hearts (12; Fire, Caustic, Planar)`."""
    if shown.card == JOKER:
        return "a Joker"
    damage = ", ".join(each.capitalize() for each in shown.damage)
    return f"the {state}{card_name(shown.card)} ({value_of(shown.card)}; {damage})"


def _lying(sight: Seen, place: Place) -> str:
    left, right = showing = sight.view.showing
    return f"the {_SIDES[place]} Joker" if left == right else f"the {card_name(showing[place])}"


def _where(area: str, location: str) -> str:
    return ", ".join(filter(None, (location, area)))
