"""The words about a whole position. Each move and each event has its own."""

from typing import Final

from facedown.core import GM, Data, Panel
from facedown.core.cards import card_name
from facedown.core.story import StoryWording
from facedown.core.text import counted, listed, spoken
from facedown.games.location_deck.icons import DRAWINGS
from facedown.games.location_deck.options import LocationOptions
from facedown.games.location_deck.position import Position, Seen
from facedown.games.location_deck.setting import Damage
from facedown.games.location_deck.view import SIDES, Arrival, LocationView, Search, Use, where

_TINTS: Final = 7
"""In `style.css`."""


class Mark(Data, frozen=True):
    """How a Damage Type is shown."""

    name: str
    icon: str
    drawings: dict[str, str]
    tint: int


class LocationWording(StoryWording[Position, LocationView]):
    def prompt(self, sight: Seen) -> str:
        owed = bool(sight.owed)
        match sight.view.pending:
            case Arrival(drawn):
                who = "Choose" if owed else "The game master is choosing"
                return f"{who} which card the {card_name(drawn)} replaces."
            case Search(damage):
                who = "Turn" if owed else "The game master is turning"
                return f"{who} cards until one carries {sight.view.options.setting.names[damage]}."
            case Use(ability=ability) as use:
                if owed:
                    return (
                        f"Name the Joker for {ability}." if use.has_unnamed_joker else f"Resolve {ability}."
                    )
                task = "name a Joker for" if use.has_unnamed_joker else "resolve"
                (user,) = sight.game.waiting_on()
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

    def mark(self, options: LocationOptions, damage: Damage) -> Mark:
        names = options.setting.names
        icon = options.setting.feature(damage).icon or (damage if damage in DRAWINGS else "")
        return Mark(names[damage], icon, DRAWINGS, list(names).index(damage) % _TINTS)

    def damage_chart(self, options: LocationOptions) -> dict[str, str]:
        """For the help page."""
        faces = f"Jacks, Queens and Kings, {'as well' if options.faces == 'additive' else 'instead'}"
        names = options.setting.names
        return {
            faces if kind == "faces" else spoken(kind): listed(names[each] for each in types)
            for kind, types in options.setting.carried.items()
        }

    def panels(self, sight: Seen) -> list[Panel]:
        view, game = sight.view, sight.game
        lines = [
            f"{side.capitalize()}: {game.shown(card)}"
            for side, card in zip(SIDES, view.showing, strict=False)
        ]
        if view.fixed:
            lines[view.fixed.place] += f", Fixed: {view.fixed.feature}"
        cast = [
            f"{sight.names[who]}{'' if each.present else ' (away)'}: {listed(each.abilities) or 'none'}"
            for who, each in view.characters.items()
        ]
        panels = [
            Panel(where(view.area, view.location) or "Location", tuple(lines), view.showing),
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
            return [Panel("New card", (str(shown(drawn)),), (drawn,))]
        case Search(damage, _, feature, rejected):
            return [Panel(f"Searching for {sight.view.options.setting.names[damage]}", (feature,), rejected)]
        case Use() as use:
            used, drawn = use.counts_as
            lines = (f"Used: {shown(used)}", f"New: {shown(drawn)}")
            return [Panel(use.ability, lines, (use.used, use.drawn))]
    return []
