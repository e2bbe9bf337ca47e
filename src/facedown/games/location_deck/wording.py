"""The Location Deck in words."""

from typing import Final, TypeAlias

from msgspec.structs import replace

from facedown.core import GM, Event, Form, Move, Names, Panel, Role, Sight, piles
from facedown.core.cards import card_name
from facedown.core.story import StoryWording
from facedown.core.text import counted, listed
from facedown.games.location_deck import log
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


class LocationWording(StoryWording[LocationDeck, LocationView]):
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
        if isinstance(form.default, EditAbilities) and form.default.who not in sight.roles:
            return replace(form, title=f"Edit {sight.names[form.default.who]}’s Abilities")
        return super().form(sight, form)

    def event(self, event: Event, names: Names) -> str:
        return log.line(event, names) or piles.line(event, self.game_master) or super().event(event, names)

    def panels(self, sight: Seen) -> list[Panel]:
        view, game = sight.view, sight.game
        lines = [
            f"{side.capitalize()}: {log.read(game.shown(card))}"
            for side, card in zip(_SIDES, view.showing, strict=False)
        ]
        if view.fixed:
            lines[view.fixed.place] += f", Fixed: {view.fixed.feature}"
        cast = [
            f"{sight.names[who]}{'' if each.present else ' (away)'}: {listed(each.abilities) or 'none'}"
            for who, each in view.characters.items()
        ]
        panels = [
            Panel(log.where(view.area, view.location) or "Location", tuple(lines), view.showing),
            *_pending(sight),
            Panel("Deck", (f"{counted(len(view.deck), 'card')} left; {len(view.discards)} discarded",)),
            Panel("Abilities", tuple(cast)),
        ]
        if view.folder:
            panels.append(Panel("Prepared unseen", (*view.folder.notes.splitlines(), *view.folder.abilities)))
        return panels


def _pending(sight: Seen) -> list[Panel]:
    shown = sight.game.shown
    match sight.view.pending:
        case Arrival(drawn):
            return [Panel("New card", (log.read(shown(drawn)),), (drawn,))]
        case Search(damage, _, feature, rejected):
            return [Panel(f"Searching for {damage.capitalize()}", (feature,), rejected)]
        case Use() as use:
            used, drawn = use.counts_as
            lines = (f"Used: {log.read(shown(used))}", f"New: {log.read(shown(drawn))}")
            return [Panel(use.ability, lines, (use.used, use.drawn))]
    return []


def _lying(sight: Seen, place: Place) -> str:
    left, right = showing = sight.view.showing
    return f"the {_SIDES[place]} Joker" if left == right else f"the {card_name(showing[place])}"
