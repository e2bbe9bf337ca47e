"""The story of the game, one line for each event."""

from collections.abc import Iterable

from facedown.core import GM, Event, Names
from facedown.core.cards import card_name, is_red
from facedown.core.text import counted, listed
from facedown.games.bonus_draws import events as told
from facedown.games.bonus_draws.view import Character, Check, Modifier


def line(event: Event, names: Names) -> str:
    match event:
        case told.Called(check):
            task = f": {_sentence(check.task)}" if check.task else "."
            return f"The Judge calls a check on {names[check.who]}{task} {tally(check)}".strip()
        case told.Described(task):
            return f"The task: {_sentence(task)}" if task else ""
        case told.Added(by, modifier, reopens):
            who = "The Judge adds" if by == GM else f"{names[by]} offers"
            return f"{who} {worth(modifier)}{', which reopens the check' if reopens else ''}."
        case told.Struck(modifier):
            return f"The Judge removes {worth(modifier)}."
        case told.Cancelled(bonus, penalty):
            return f"{bonus} cancels {penalty}."
        case told.Drew(who, card):
            return f"{names[who]} turns the {card_name(card)}: {'red' if is_red(card) else 'black'}."
        case told.Spent(who, Modifier("bonus", name)):
            return f"{names[who]} spends {name} to draw again."
        case told.Spent(_, Modifier(_, name)):
            return f"{name} forces another draw."
        case told.Ended(who, task, success, how):
            verb = "accepts the failure" if how == "declined" else "succeeds" if success else "fails"
            ruling = "The Judge rules that " if how == "overruled" else ""
            return _sentence(f"{ruling}{names[who]} {verb}{f': {task}' if task else ''}")
    return _aside(event, names)


def _aside(event: Event, names: Names) -> str:
    """What happens around the checks."""
    match event:
        case told.OwnCardsReshuffled():
            return "No other card is left, so this check’s own become the deck."
        case told.CalledOff():
            return "The Judge calls off the check."
        case told.Edited(by, who, character):
            whose = "their character" if by == who else character.name or names[who]
            return f"{'The Judge' if by == GM else names[by]} edits {whose}: {sheet(character)}."
        case told.BroughtIn(arrivals):
            return f"The Judge brings in {listed(arrivals)}."
        case told.Dismissed(name):
            return f"{name} leaves the story."
        case told.Filed(_, name, kept):
            return f"Unseen, you {'prepare' if kept else 'forget'} “{name}”."
    return ""


def worth(modifier: Modifier) -> str:
    return f"{modifier.name} as a {modifier.kind.capitalize()}"


def tally(check: Check) -> str:
    kinds = (("Bonus", "Bonuses", check.bonuses), ("Penalty", "Penalties", check.penalties))
    return " ".join(
        f"{counted(len(names), one, many)}: {listed(names)}." for one, many, names in kinds if names
    )


def sheet(character: Character) -> str:
    standing = "; spends Bonuses without asking" if character.always_spends else ""
    return signed(character.bonuses, character.penalties) + standing


def signed(bonuses: Iterable[str], penalties: Iterable[str]) -> str:
    return ", ".join([*(f"+{name}" for name in bonuses), *(f"−{name}" for name in penalties)]) or "nothing"


def _sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?")) else f"{text}."
