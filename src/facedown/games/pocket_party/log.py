"""The story of the game, one line for each event."""

from typing import Final

from facedown.core import GM, Event, Names
from facedown.core.text import counted, listed
from facedown.games.pocket_party import events as e
from facedown.games.pocket_party.names import LADDER, TOPICS, VIRTUES, card_name, fate_name
from facedown.games.pocket_party.view import Ending

ENDINGS: Final[dict[Ending, str]] = {
    "won": "is won",
    "escalated": "is lost to the third Escalation",
    "defeated": "is lost: everyone is defeated",
    "given_up": "is lost",
}
_OUTCOMES: Final = {"triumph": "a Triumph!", "showdown": "a Showdown.", "fiasco": "a Fiasco."}
_STEPS: Final = {
    1: "Escalation: a threat looms, and the Tension card comes into play.",
    2: "Escalation: the Tension becomes a Crisis.",
    3: "The third Escalation: time has run out.",
}
_PREPARED: Final = {"save": "prepare", "copy": "copy", "delete": "delete"}


def line(event: Event, names: Names) -> str:
    return _of_a_draw(event, names) or _of_the_story(event, names) or _of_the_guide(event, names)


def _of_a_draw(event: Event, names: Names) -> str:
    match event:
        case e.Called(dealer, action):
            return f"{names[dealer]} leads an Action draw{_saying(action)}"
        # The Dealer's and the Guide's own cards are counted when the Stack is turned.
        case e.Added(by, card) if by == GM and card.card.is_hero:
            return f"The Guide puts in {card_name(card, names)}."
        case e.Added(by, card, dealer) if by not in (GM, dealer):
            return f"{names[by]} helps with {card_name(card)}."
        case e.Removed(by, card) if by != card.card.owner:
            return f"The Guide sends back {card_name(card, names)}."
        case e.Removed(by, card, dealer) if by not in (GM, dealer):
            return f"{names[by]} takes back {card_name(card)}."
        case e.Turned(shown, outcome, heroes, troubles, chosen):
            stack = f"From {heroes} Hero and {counted(troubles, 'Trouble card')}"
            two = listed(card_name(card, names) for card in shown)
            return f"{stack} {'the Guide chooses' if chosen else 'come'} {two}: {_OUTCOMES[outcome]}"
        case e.FearRose(who, fates):
            return f"{names[who]}’s fear rises: {listed(f'{fate.fear} to {fate.counter}' for fate in fates)}."
        case e.Faced(dealer):
            return f"{names[dealer]} faces their fear, and succeeds."
        case e.BackedDown(dealer, forced):
            how = "has no rising fear to face, so must back down" if forced else "backs down"
            return f"{names[dealer]} {how}. The action fails."
        case e.Rolled(dealer, roll):
            result = "turns Grim" if roll.flipped else "holds"
            against = f"{roll.number} on a d{roll.die} against {roll.counter}"
            return f"{names[dealer]} rolls {against}: {VIRTUES[roll.fear]} {result}."
        case e.Defeated(who):
            return f"{names[who]} is defeated, and is sent back to the real world."
        case e.Befriended(dealer, ally, fear, eased_to):
            eased = "has nowhere to fall" if eased_to is None else f"falls to {eased_to}"
            return f"A friendship moment with {names[ally]}: {names[dealer]}’s {fear} counter {eased}."
        case e.Sparked(dealer, ally, second):
            choice = ", and may keep the old one or the new" if second else ""
            return f"{names[dealer]} earns a Spark from {names[ally]}{choice}."
        case e.OpportunityMade(by, second):
            choice = " The party may keep the old one or the new." if second else ""
            return f"{names[by]} creates an Opportunity.{choice}"
        case e.Escalated(step):
            return _STEPS[step]
    return ""


def _of_the_story(event: Event, names: Names) -> str:
    match event:
        case e.Came(who):
            return f"{names[who]} joins the adventure."
        case e.Went(who):
            return f"{names[who]} leaves the adventure."
        case e.Granted(who, action):
            return f"{names[who]} succeeds with no draw{_saying(action)}"
        case e.OpportunityUsed(by, words):
            return f"{names[by]} uses up the Opportunity{_saying(words)}"
        case e.Kept(by, card, which):
            return f"{names[by]} keeps the {which} {card.capitalize()}."
        case e.SceneEnded(number, goal, ending):
            return f"Scene {number}{f', “{goal}”,' if goal else ''} {ENDINGS[ending]}."
        case e.EpisodeEnded(number):
            return f"Episode {number} ends, and every Spark is emptied."
        case e.Narrated(by, topic, words) if words:
            return f"{TOPICS[topic]}, as {names[by]} tells it{_saying(words)}"
        case e.Swapped(by, first):
            return f"{names[by]} tells it with {card_name(first, names)}."
        case e.Described(by, subject, words) if words:
            return {
                "goal": "The scene’s goal",
                "threat": "The threat",
                "action": "The action",
                "reason": f"How {names[by]} helps",
                "opportunity": "The Opportunity",
                "spark": f"{names[by]}’s Spark",
            }[subject] + _saying(words)
        case e.SheetEdited(by, who, new_dice):
            dice = listed(f"{VIRTUES[fate.fear]} d{fate.die}" for fate in new_dice)
            whose = "their" if by == who else f"{names[who]}’s"
            return f"{names[by]} edits {whose} sheet{f': {dice}' if dice else ''}."
    return ""


def _of_the_guide(event: Event, names: Names) -> str:
    match event:
        case e.Cancelled(dealer, by_guide):
            draw = f"{names[dealer]}’s draw"
            return f"The Guide cancels {draw}." if by_guide else f"{draw} is called off."
        case e.Corrected(who, fates, spark):
            state = f"{', '.join(map(fate_name, fates))}, {'a' if spark else 'no'} Spark"
            return f"The Guide corrects {names[who]}: {state}."
        case e.SceneCorrected(escalation, opportunity, ruled_out, allowed_again):
            state = f"{LADDER[escalation]}, {'an' if opportunity else 'no'} Opportunity"
            actions = _actions("Ruled out", ruled_out) + _actions("Allowed again", allowed_again)
            return f"The Guide corrects the scene: {state}.{actions}"
        case e.FearReset():
            return "The Guide clears all counters, Grim cards and defeat."
        case e.Prepared(how=how, goal=goal):
            return f"Unseen, you {_PREPARED[how]} the scene “{goal}”."
    return ""


def _saying(words: str) -> str:
    return f": “{words}”" if words else "."


def _actions(heading: str, actions: tuple[str, ...]) -> str:
    return f" {heading}: {listed(f'“{action}”' for action in actions)}." if actions else ""
