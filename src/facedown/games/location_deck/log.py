"""The story of the game, one line for each event."""

from facedown.core import GM, Event, Names
from facedown.core.cards import JOKER, card_name, value_of
from facedown.core.text import listed
from facedown.games.location_deck import events as told


def line(event: Event, names: Names) -> str:
    match event:
        case told.Entered(area, cards):
            return f"The party enters {area or 'a new area'}: {listed(map(read, cards))}."
        case told.MovedOn(location, drawn):
            return f"The party moves on to {location or 'a nearby Location'}, and finds {read(drawn)}."
        case told.Replaced(old, new):
            return f"The {card_name(new)} takes the place of the {card_name(old)}."
        case told.Used(who, ability, used, drawn, fixed):
            user, card = "An NPC" if who == GM else names[who], read(used, "Fixed " if fixed else "")
            return f"{user} uses {card} for {ability}, and draws {read(drawn)}."
        case told.JokerNamed(by, name):
            return f"{names[by]} names the Joker as {read(name)}."
        case told.Resolved(ability, discarded):
            after = (
                f" The Fixed card stays, and the {card_name(discarded)} is discarded." if discarded else ""
            )
            return f"{ability} is resolved.{after}"
        case told.SearchBegun(damage):
            return f"A new feature needs a card that carries {damage.capitalize()}."
        case told.Rejected(card):
            return f"The {card_name(card)} is set aside."
        case told.CardFixed(card, feature, hand_picked):
            how = "The game master Fixes" if hand_picked else "The search Fixes"
            return f"{how} {read(card)} for “{feature}”."
        case told.FeatureGone(card, feature):
            return f"“{feature}” is gone, and the Fixed {card_name(card)} with it."
        case told.Refilled(drawn):
            return f"In its place comes {read(drawn)}."
    return _aside(event, names)


def _aside(event: Event, names: Names) -> str:
    """What happens around the rules."""
    match event:
        case told.ReshuffledForArea():
            return "The discards are shuffled back in for the new area."
        case told.Described(area, location, feature):
            fixed = f", with “{feature}”" if feature else ""
            return f"The party is at {where(area, location) or 'a place with no name'}{fixed}."
        case told.AbilitiesEdited(by, who, abilities):
            editor, whose = (names[by], "their") if by == who else ("The game master", f"{names[who]}’s")
            return f"{editor} edits {whose} Abilities: {listed(abilities) or 'none'}."
        case told.NpcAbilitiesEdited():
            return "Unseen, you save your NPCs’ Abilities."
        case told.Cancelled(what):
            return f"The game master cancels the {what}, and the cards go back."
        case told.NamesForgotten():
            return "The game master has the Joker named again."
    return ""


def read(shown: told.Shown, state: str = "") -> str:
    """`the Queen of Hearts (12; Fire, Caustic, Planar)`."""
    if shown.card == JOKER:
        return "a Joker"
    damage = ", ".join(each.capitalize() for each in shown.damage)
    return f"the {state}{card_name(shown.card)} ({value_of(shown.card)}; {damage})"


def where(area: str, location: str) -> str:
    return ", ".join(filter(None, (location, area)))
