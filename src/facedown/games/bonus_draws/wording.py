"""The words about a whole position. Each move and each event has its own."""

from facedown.core import GM, Names, Panel
from facedown.core.cards import card_name
from facedown.core.story import StoryWording
from facedown.games.bonus_draws import samples
from facedown.games.bonus_draws.check import tally
from facedown.games.bonus_draws.circumstances import suggested
from facedown.games.bonus_draws.position import Position, Seen
from facedown.games.bonus_draws.view import Check, DrawsView, Folder, Kind, signed


class DrawsWording(StoryWording[Position, DrawsView]):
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

    def suggestions(self, sight: Seen, kind: Kind) -> list[str]:
        """What the page offers for a check, in an order that stays the same as each is added."""
        return [each.name for each in (*suggested(sight.game), *samples.UNNAMED) if each.kind == kind]

    def panels(self, sight: Seen) -> list[Panel]:
        view, names = sight.view, sight.names
        left = f"{view.reds} red and {view.blacks} black left; {len(view.discards)} discarded"
        cast = [
            f"{names[who]}{'' if each.present else ' (away)'}: {each}"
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
    standing = check.stage.capitalize() if check.ended else tally(check) or "No Bonuses or Penalties."
    lines = (check.task, *cancelled, *spent, standing)
    cards = tuple(each.card for each in check.turned)
    return Panel(f"Check on {names[check.who]}", tuple(filter(None, lines)), cards)


def _folder_panel(folder: Folder) -> Panel:
    characters = [f"{each.name}: {each}" for each in folder.characters]
    challenges = [f"{each.name}: {signed((), each.complications)}" for each in folder.challenges]
    return Panel("Prepared unseen", (*folder.notes.splitlines(), *characters, *challenges))
