"""Bonus Draws in words."""

from typing import TypeAlias

from msgspec.structs import replace

from facedown.core import GM, Event, Form, Move, Names, Panel, Role, Sight, piles
from facedown.core.cards import card_name
from facedown.core.story import StoryWording
from facedown.core.text import counted, listed
from facedown.games.bonus_draws import log, samples
from facedown.games.bonus_draws.moves import (
    Add,
    Call,
    Decline,
    Draw,
    EditCharacter,
    Pose,
    Prepare,
    Repeat,
    Spend,
    Strike,
)
from facedown.games.bonus_draws.rules import BonusDraws
from facedown.games.bonus_draws.view import Check, DrawsView, Folder, Kind, Modifier

Seen: TypeAlias = Sight[BonusDraws, DrawsView]


class DrawsWording(StoryWording[BonusDraws, DrawsView]):
    game_master = "The Judge"

    def prompt(self, sight: Seen) -> str:
        check, judging = sight.view.check, GM in sight.roles
        if check is None:
            return "Who attempts something?" if judging else "Waiting for the Judge to call a check."
        name = sight.names[check.who]
        yours = check.who in sight.roles and check.who > GM
        match check.stage:
            case "preparing" if judging:
                return f"Add what helps and hinders {name}, then call the check."
            case "preparing" if yours:
                return "The Judge is preparing your check. Offer a trait that fits."
            case "preparing":
                return f"The Judge is preparing a check for {name}."
            case "drawing":
                card = "the next card" if check.turned else "a card"
                if sight.owed:
                    return f"Turn {card}." if yours else f"Turn {card} for {name}."
                return f"Waiting for {name} to turn {card}."
            case "choosing" if sight.owed:
                return f"Black. Spend a Bonus{'' if yours else f' for {name}'}, or accept the failure?"
            case "choosing":
                return f"Black. Will {name} spend a Bonus?"
        verb = "succeed" if check.stage == "success" else "fail"
        outcome = f"You {verb}." if yours and not judging else f"{name} {verb}s."
        return f"{outcome} Who is next?" if judging else outcome

    def tip(self, sight: Seen) -> str:
        check = sight.view.check
        if check is None:
            return "When something could go either way, a card decides: red succeeds and black fails."
        if check.stage == "preparing" and GM in sight.roles:
            return "The task itself costs nothing. Each extra complication is one Penalty."
        if check.ended:
            return "" if check.overruled else "A trait or a complication can still come up, and reopen this."
        return "A Bonus lets you redraw a black card. A Penalty makes you redraw a red one."

    def label(self, sight: Seen, role: Role, move: Move) -> str:
        match move:
            case Prepare(who):
                return f"New check for {_name(sight, who)}"
            case Repeat(who):
                return f"Same check for {_name(sight, who)}"
            case Call():
                return "Call the check"
            case Pose(name):
                return f"Challenge: {name}"
            case Add(kind, name):
                return f"{'Add' if role == GM else 'Offer'} {log.worth(Modifier(kind, name))}"
            case Strike(kind, name):
                return f"Remove {log.worth(Modifier(kind, name))}"
            case Draw():
                return "Turn a card"
            case Spend(bonus):
                return f"Spend {bonus}"
            case Decline():
                return "Accept the failure"
        return super().label(sight, role, move)

    def risk(self, sight: Seen, role: Role, move: Move) -> str:
        check = sight.view.check
        match move:
            case Decline() if check:
                return f"The check fails with {counted(len(check.bonuses), 'Bonus', 'Bonuses')} unspent."
            case Add() if check and check.ended:
                return "Reopens the check."
            case Pose(name) if sight.view.folder:
                found = (each.complications for each in sight.view.folder.challenges if each.name == name)
                return f"Shows everyone: {listed(next(found)) or 'no complications'}."
        return ""

    def form(self, sight: Seen, form: Form) -> Form:
        if isinstance(form.default, EditCharacter) and form.default.who not in sight.roles:
            return replace(form, title=f"Edit {sight.names[form.default.who]}")
        return super().form(sight, form)

    def suggestions(self, sight: Seen, kind: Kind) -> list[str]:
        """What the page offers for a check, in an order that stays the same as each is added."""
        check = sight.view.check
        traits = sight.view.characters[check.who].traits if check else []
        usual = (*traits, *samples.CIRCUMSTANCES, *samples.UNNAMED)
        return [each.name for each in usual if each.kind == kind]

    def event(self, event: Event, names: Names) -> str:
        return log.line(event, names) or piles.line(event, self.game_master) or super().event(event, names)

    def panels(self, sight: Seen) -> list[Panel]:
        view, names = sight.view, sight.names
        left = f"{view.reds} red and {view.blacks} black left; {len(view.discards)} discarded"
        cast = [
            f"{names[who]}{'' if each.present else ' (away)'}: {log.sheet(each)}"
            for who, each in view.characters.items()
        ]
        return [
            *([_check_panel(view.check, names)] if view.check else []),
            Panel("Deck", (left,)),
            Panel("Characters", tuple(cast)),
            *([_folder_panel(view.folder)] if view.folder else []),
        ]


def _check_panel(check: Check, names: Names) -> Panel:
    spent = [f"{card_name(each.card)}: redrawn for {each.spent}" for each in check.turned if each.spent]
    cancelled = [f"{bonus} cancels {penalty}" for bonus, penalty in check.cancelled]
    standing = check.stage.capitalize() if check.ended else log.tally(check) or "No Bonuses or Penalties."
    lines = (check.task, *cancelled, *spent, standing)
    cards = tuple(each.card for each in check.turned)
    return Panel(f"Check on {names[check.who]}", tuple(filter(None, lines)), cards)


def _folder_panel(folder: Folder) -> Panel:
    characters = [f"{each.name}: {log.sheet(each)}" for each in folder.characters]
    challenges = [f"{each.name}: {log.signed((), each.complications)}" for each in folder.challenges]
    return Panel("Prepared unseen", (*folder.notes.splitlines(), *characters, *challenges))


def _name(sight: Seen, who: Role) -> str:
    return sight.names[who] if who in sight.view.characters else "a character of your own"
