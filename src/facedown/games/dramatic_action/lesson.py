"""Try it: a toll on a bridge, a chance to agree, and a short fight with a friend at your side."""

from typing import Final

from facedown.core import GM
from facedown.core.cards import value_of
from facedown.core.story import LEARNER, Beat, Lesson, Memory
from facedown.core.text import counted
from facedown.games.dramatic_action import samples
from facedown.games.dramatic_action.calls import CarryOn
from facedown.games.dramatic_action.cast import BringIn
from facedown.games.dramatic_action.conflict import Propose, StartCombat, StateGoal, Vote
from facedown.games.dramatic_action.library import SaveNpc
from facedown.games.dramatic_action.options import DramaOptions
from facedown.games.dramatic_action.scene import EndScene
from facedown.games.dramatic_action.sheets import PARTY, Sheet
from facedown.games.dramatic_action.view import CharacterView
from facedown.games.dramatic_action.wording import Seen

MOST_ROUNDS: Final = 10
FRIEND: Final = Sheet("Wren", PARTY, max_hp=12, hand_size=4, soak="avoid_defeat", about="Your friend.")

_OPENING: Final = (
    SaveNpc.of(FRIEND, "", False),
    BringIn(FRIEND.name, 1),
    BringIn(samples.GOBLIN.name, 1),
    StateGoal("Your purse, as a toll for the bridge"),
    Propose("You pay up, and nobody gets hurt."),
)
_RULES: Final = DramaOptions()
_GRASP: Final = f"Grasp: take {_RULES.grasp_cost} damage, and refill your hand"
_WITH_FRIENDS: Final = "With friends, one of you is the Storyteller, and everyone sets a card at once."


def beat(sight: Seen, memory: Memory) -> Beat:
    view = sight.view
    assert view.story is not None
    if view.story.scene > 1:
        return Beat(_WITH_FRIENDS, prompt="The watch arrives, and your foes run. It is a draw.", ends=True)
    me = next(each for each in view.characters if each.role == LEARNER)
    match view.stage:
        case "story":
            return Beat(moves=_OPENING)
        case "arbitration" | "agreed":
            return _talking(sight)
        case "over":
            return _ending(sight, me)
        case "ruling" if GM in sight.game.waiting_on():
            return Beat(moves=(CarryOn(),))
    if view.round > MOST_ROUNDS:
        return Beat(moves=(EndScene(),))
    return Beat(_fighting(sight, me))


def _talking(sight: Seen) -> Beat:
    assert sight.view.story is not None
    if sight.view.stage == "agreed":
        words = "Everyone agreed, so that would settle it with no cards. But this Bandit is greedy."
        moves = (StateGoal("Your purse, and your boots too"), StartCombat())
        return Beat(words, moves, "Fight for your boots", "“And the boots,” says the Bandit.")
    if sight.view.story.talk.proposal is None:
        words = "One no sinks a proposal. When the table cannot agree, it comes to combat."
        return Beat(words, (StartCombat(),), "Fight", "The Bandit draws a knife.")
    if GM in sight.game.waiting_on():
        return Beat(moves=(Vote(False),))
    words = (
        f"Robbers stop you and {FRIEND.name} on a bridge. "
        "Before any fight, the table tries to agree on an outcome. All must say yes."
    )
    return Beat(words, hint=Vote(False))


def _fighting(sight: Seen, me: CharacterView) -> str:
    view = sight.view
    if me.place != "in":
        return "You are out of the scene for now. Your sheet has the way back in."
    if me.defeated:
        return f"At 0 HP you are Defeated, and out of the scene. It is up to {FRIEND.name}."
    if me.incoming:
        cost = f"Each card that you discard cancels {_RULES.discard_cancels} damage, whatever its value."
        return f"{cost} But only a Grasp brings you new cards."
    if me.owes_card:
        return "Your card was not of this Power’s suit, so the Power costs one more card."
    if view.stage == "set":
        if view.round == 1:
            return "Everyone picks a card in secret. Low cards act first, but high cards hit harder."
        if me.held < 3:
            return f"Your hand is running out. On your turn you can {_GRASP}."
        return "A new round, and any Block is gone. Go low to make a foe Flinch, or high to finish one off."
    if me.flinched:
        return (
            f"An Attack reached you before your turn, with no Block, so you Flinch. You can still {_GRASP}."
        )
    if me.card is None:
        return f"With no card, you go last. You can still {_GRASP}."
    if LEARNER not in sight.game.waiting_on():
        return "The cards are revealed, and turns go from the lowest to the highest."
    return _on_your_turn(sight, me, value_of(me.card))


def _on_your_turn(sight: Seen, me: CharacterView, value: int) -> str:
    """One kind of action at a time."""
    view = sight.view
    if view.round == 1:
        return (
            f"Your card is worth {value}. Attack deals that much, and a foe with no Block who has yet to act "
            "Flinches, and loses their action."
        )
    if not me.held:
        return f"This is your last card. Use it, or {_GRASP}."
    if view.round % 2 and any(each.name == FRIEND.name and not each.defeated for each in view.characters):
        return f"Defend would give {FRIEND.name} {value} Block, which takes damage first and stops a Flinch."
    return "You can use a Power instead. It costs one more card, unless it matches the suit that you played."


def _ending(sight: Seen, me: CharacterView) -> Beat:
    view = sight.view
    result = "You win the bridge" if view.winner == me.side else "You lose the bridge"
    recovery = f"The Defeated come round with {_RULES.recovery} HP when the scene ends."
    return Beat(
        f"{recovery} {_WITH_FRIENDS}", prompt=f"{result}, in {counted(view.round, 'round')}.", ends=True
    )


LESSON: Final = Lesson(beat, rules={"arbitration_seconds": 0})
