"""The story of a game, one event to a line."""

from facedown.core import Event, Names, Role
from facedown.core.cards import card_name
from facedown.core.text import counted, listed
from facedown.games.dramatic_action import events as e
from facedown.games.dramatic_action.forms import SOAKS
from facedown.games.dramatic_action.options import REVEALING

_MOVED_PAST = {
    "set": "who sets a random card, unseen",
    "pass": "who passes",
    "pay": "who pays no card",
    "discard": "who discards no more",
    "vote": "whose vote is skipped",
}


def line(event: Event, names: Names) -> str:
    return _fight(event, names) or _scene(event, names) or _cast(event, names) or _overrule(event, names)


def amount_of(effect: str, amount: int | None) -> str:
    """`4 damage`, `2 cards`, or with no amount `Block equal to the card`."""
    noun = {"block": "Block", "discards": "random discards"}.get(effect, effect)
    if amount is None:
        return f"{noun} equal to the card"
    return counted(amount, noun[:-1]) if noun.endswith("s") else f"{amount} {noun}"


def verdict(winner: str | None) -> str:
    return f"Victory for {winner}." if winner else "Nobody is left standing: it is a draw."


def _all(roles: tuple[Role, ...], names: Names) -> str:
    return listed(names[role] for role in roles)


def _after(lead: str, words: str) -> str:
    return f"{lead}: “{words.strip()}”" if words.strip() else f"{lead}."


def _fight(event: Event, names: Names) -> str:
    match event:
        case e.RoundBegan(number):
            return f"Round {number}. Set your cards."
        case e.Revealed(cards):
            shown = (f"{names[who]}, {card_name(card) if card else 'no card'}" for who, card in cards)
            return f"Reveal! {'; '.join(shown)}."
        case e.Disclosed(tied) if len(tied) > 1:
            return f"{_all(tied, names)} act at the same instant."
        case e.Attacked(who, target, amount):
            return f"{names[who]} attacks {'themself' if who == target else names[target]} for {amount}."
        case e.Defended(who, target, amount):
            return f"{names[who]} defends {names[target]} with {amount} Block."
        case e.UsedPower(who, power, targets, amount, off_suit):
            on = f" on {_all(targets, names)}" if targets and targets != (who,) else ""
            effect = "" if power.effect == "story" else f" for {amount_of(power.effect, amount)}"
            suit = ", off suit" if off_suit else ""
            return _after(f"{names[who]} uses {power.name}{on}{effect}{suit}", power.text)
        case e.Grasped(who):
            return f"{names[who]} Grasps for new cards."
        case e.Passed(who):
            return f"{names[who]} passes."
        case e.Paid(who, card):
            return f"{names[who]} pays with the {card_name(card)}."
        case e.Fizzled(who):
            return f"{names[who]}’s Power is not paid for, and does nothing."
        case e.Blocked(who, amount):
            return f"{names[who]}’s Block stops {amount}."
        case e.Discarded(who, card, left):
            return f"{names[who]} discards the {card_name(card)}, which leaves {left or 'no'} damage."
        case e.Hurt(who, amount, hp):
            return f"{names[who]} takes {amount} damage{f', down to {hp} HP' if hp else ''}."
        case e.Flinched(who):
            return f"{names[who]} Flinches!"
        case e.Defeated(who):
            return f"{names[who]} is Defeated."
        case e.Healed(who, hp):
            return f"{names[who]} is healed{f', and has {hp} HP' if hp else ''}."
        case e.Drew(who, count):
            return f"{names[who]} draws {counted(count, 'card') if count else 'nothing'}."
        case e.LostCards(who, cards):
            return f"{names[who]} discards {listed(f'the {card_name(card)}' for card in cards) or 'nothing'}."
        case e.FightEnded(winner):
            return f"The fight is over. {verdict(winner)}"
    return ""


def _scene(event: Event, names: Names) -> str:
    match event:
        case e.ConflictOpened():
            return "A conflict is brewing. The Storyteller says what the NPCs want."
        case e.GoalStated(who, goal):
            return _after(f"{names[who]} states {'a goal' if who >= 0 else 'the NPCs’ goals'}", goal)
        case e.ConflictDropped():
            return "The Storyteller rules that no conflict is needed."
        case e.ArbitrationOpened(seconds):
            limit = f", with {counted(seconds, 'second')} on the clock" if seconds else ""
            return f"The table tries to agree on an outcome{limit}."
        case e.Proposed(who, outcome):
            return _after(f"{names[who]} proposes an outcome", outcome)
        case e.Voted(who, agree):
            return f"{names[who]} agrees." if agree else f"{names[who]} says no, and the proposal falls."
        case e.Agreed(outcome):
            return _after("It is agreed, and no cards are needed", outcome)
        case e.ClockSet(seconds):
            change = f"sets the clock to {counted(seconds, 'second')}" if seconds else "stops the clock"
            return f"The Storyteller {change}."
        case e.CombatBegan(after_arbitration):
            return "There is no agreement. Combat begins!" if after_arbitration else "Combat begins!"
        case e.PowerResolved():
            return "The Storyteller resolves the Power."
        case e.SceneEnded(scene, recovered):
            back = f" {_all(recovered, names)} {'come' if recovered[1:] else 'comes'} round with 2 HP."
            return f"Scene {scene} ends.{back if recovered else ''}"
        case e.Narrated(who, words):
            return _after(f"{names[who]} describes what happens", words)
    return ""


def _cast(event: Event, names: Names) -> str:
    match event:
        case e.Entered(newcomers, late):
            verb = "will enter" if late else "enter" if newcomers[1:] else "enters"
            return f"{_all(newcomers, names)} {verb} the scene{' next round' if late else ''}."
        case e.Withdrew(who, for_now):
            return f"{names[who]} sits out." if for_now else f"{names[who]} leaves the story."
        case e.Dismissed(npcs):
            return f"The Storyteller dismisses {listed(npcs)}."
        case e.Edited(by, who, change):
            edits = f"{names[who]} edits their" if by == who else f"The Storyteller edits {names[who]}’s"
            return f"{edits} sheet: {change}." if change else f"{edits} sheet."
        case e.StandingAnswerSet(who, soak):
            return f"{names[who]}’s standing answer to damage: {SOAKS[soak][0].lower()}{SOAKS[soak][1:]}."
        case e.Prepared(_, name, forgotten):
            return f"Unseen, you {'forget' if forgotten else 'save'} {name}."
    return ""


def _overrule(event: Event, names: Names) -> str:
    match event:
        case e.MovedPast(who, choice):
            return f"The Storyteller moves play past {names[who]}, {_MOVED_PAST[choice]}."
        case e.Dealt(targets, effect, amount):
            return f"The Storyteller deals {amount_of(effect, amount)} to {_all(targets, names)}."
        case e.Corrected(who, hp, block, flinched):
            health = "hidden HP" if hp is None else f"{hp} HP"
            flinch = ", Flinched" if flinched else ""
            return f"The Storyteller corrects {names[who]}: {health}, {block} Block{flinch}."
        case e.CardCorrected(who, played):
            if played:
                return f"The Storyteller changes {names[who]}’s revealed card to the {card_name(played)}."
            return f"The Storyteller corrects {names[who]}’s hand."
        case e.CardGiven(_, who, card):
            return f"Unseen by the others, {names[who]} now has the {card_name(card)}."
        case e.HandReplaced(who):
            return f"The Storyteller deals {names[who]} a new hand."
        case e.Rested():
            return "The Storyteller grants a rest: everyone has full HP and a full hand."
        case e.DamageCancelled():
            return "The Storyteller cancels the damage that was on its way."
        case e.RoundRestarted():
            return "The Storyteller starts the round again: set cards go back, and HP stays as it is."
        case e.RevealingSet(reveal):
            return f"From now on, cards are revealed {REVEALING[reveal][0].lower()}{REVEALING[reveal][1:]}."
    return ""
