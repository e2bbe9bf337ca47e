"""Why a move cannot be made, in the game's own terms and from what its maker may know."""

from collections.abc import Iterable

from facedown.core import GM, Move, Refusal, Role
from facedown.core.text import counted, quoted
from facedown.games.dramatic_action import actions
from facedown.games.dramatic_action import moves as m
from facedown.games.dramatic_action.character import Character
from facedown.games.dramatic_action.combat import TURNS, Combat
from facedown.games.dramatic_action.preparation import MOST_SAVED, read_lineup, saved_npc
from facedown.games.dramatic_action.sheets import MOST_NPCS, Sheet
from facedown.games.dramatic_action.story import Story

_CALLS = (
    m.OpenConflict,
    m.NoConflict,
    m.Arbitrate,
    m.StartCombat,
    m.SetForNpcs,
    m.Reveal,
    m.CarryOn,
    m.EndScene,
)


def why_not(combat: Combat, role: Role, move: Move) -> str | None:
    """Explains a move that is not on offer."""
    if role == GM:
        return _against_call(combat, move)
    character = combat.get(role)
    if isinstance(move, _CALLS):
        return "Only the Storyteller can call for that."
    if character.place == "away":
        return "You have left this story."
    if isinstance(move, m.Vote):
        return "There is no proposal waiting for your vote."
    if isinstance(move, m.StateGoal):
        return "The Storyteller states the NPCs’ goals first."
    if isinstance(move, m.SitOut | m.Enter) and combat.stage in TURNS:
        return "Characters enter and sit out between rounds."
    if isinstance(move, m.Discard | m.TakeDamage) and not character.incoming:
        return "No damage is coming your way."
    if not character.hp:
        return "You are Defeated, and can do nothing until the scene ends."
    if isinstance(move, m.SetCard | m.Pay | m.Discard) and move.card not in character.hand:
        return (
            "That card is already set." if move.card == character.card else "That card is not in your hand."
        )
    if character.incoming:
        return "First discard against the damage, or take it."
    if character.place != "in":
        return "You join in the next round." if character.place == "arriving" else "You are sitting out."
    if isinstance(move, m.SetCard):
        return "The cards have been revealed." if combat.stage in TURNS else "No round has begun."
    if isinstance(move, m.Action):
        return _against_action(combat, character, move)
    return None


def _against_call(combat: Combat, move: Move) -> str | None:
    match move:
        case m.StartCombat() if not combat.is_on():
            return "There is nobody left to fight. Bring in an NPC, or end the scene."
        case m.Reveal() if combat.stage == "set":
            return "Not everyone has set a card."
        case m.Arbitrate() if combat.stage in TURNS:
            return "Arbitration reopens between rounds."
        case m.SetForNpcs():
            return "No NPC has a card to set."
    return None


def _against_action(combat: Combat, actor: Character, action: m.Action) -> str | None:
    if combat.stage not in TURNS:
        return "Nobody acts until the cards are revealed."
    if actor.action is not None or (actor.acted and not actor.flinched):
        return "You have already had your action this round."
    if actor.flinched and not (actor.card is None or isinstance(action, m.Grasp | m.Pass)):
        return "You Flinched, and lost your action."
    if combat.stage != "declare" or not combat.is_up(actor):
        return "You Flinched, and lost your action." if actor.flinched else "It is not your turn yet."
    if actor.card is None:
        return "With no card set, you can only Grasp or pass."
    if isinstance(action, m.UsePower):
        if not 0 <= action.slot < len(actor.sheet.powers):
            return "You have no such Power."
        if not actor.hand and actions.is_off_suit(actor, actor.sheet.powers[action.slot]):
            return "A Power of another suit costs one more card, and you have none."
    if isinstance(action, m.Grasp | m.Pass) or action.target is None:
        return "That Power has nobody to affect."
    target = combat.find(action.target)
    if target is None or not target.is_standing():
        return "That character is not in the fight."
    if target not in actions.within_reach(actor, combat.characters, combat.options):
        return "Characters on the same initiative cannot target each other."
    return (
        "Defend gives Block to someone else."
        if isinstance(action, m.Defend)
        else "That Power cannot target them."
    )


def objection(story: Story, move: Move) -> str | None:
    """What is wrong with a filled-in form."""
    try:
        _check(story, move)
    except Refusal as refusal:
        return str(refusal)
    return None


def _check(story: Story, move: Move) -> None:
    combat, library = story.combat, story.library
    match move:
        case m.Correct(who, hp) if hp > combat.get(who).sheet.max_hp:
            raise Refusal(f"HP cannot pass this character’s maximum of {combat.get(who).sheet.max_hp}.")
        case m.CorrectCard(who, card, "hand") if card not in combat.get(who).discards:
            if combat.stage in TURNS and card == combat.get(who).card:
                raise Refusal("That card is on the table. Change the revealed card instead.")
            if not combat.get(who).hand:
                raise Refusal("An empty hand can only take back a discard. Deal it a card first.")
        case m.EditNpc():
            _check_free(move.name, (npc.sheet.name for npc in story.npcs() if npc.role != move.who), "an NPC")
        case m.EditPower():
            _check_power(combat.get(move.who).sheet, move)
        case m.SavePower():
            _check_power(saved_npc(library, move.npc), move)
        case m.SaveNpc():
            _check_saving(move, [each.name for each in library.npcs], "NPC")
        case m.SaveEncounter():
            _check_saving(move, [each.name for each in library.encounters], "encounter")
            read_lineup(library, move.npcs)
        case m.BringIn(_, count) if count > (room := MOST_NPCS - len(story.npcs())):
            raise Refusal(f"There is room for {counted(room, 'more NPC')}: the limit is {MOST_NPCS} at once.")


def _check_free(name: str, taken: Iterable[str], what: str) -> None:
    if name.strip().casefold() in map(str.casefold, taken):
        raise Refusal(f"There is already {what} called {quoted(name.strip())}.")


def _check_power(sheet: Sheet, form: m.PowerFields) -> None:
    if not form.remove:
        others = (power.name for slot, power in enumerate(sheet.powers) if slot != form.slot)
        _check_free(form.name, others, "a Power")


def _check_saving(form: m.SaveNpc | m.SaveEncounter, names: list[str], what: str) -> None:
    if form.as_copy and len(names) >= MOST_SAVED:
        raise Refusal(f"The limit is {MOST_SAVED} saved {what}s. Forget one first.")
    if form.was and not form.as_copy:
        _check_free(form.name, (name for name in names if name != form.was), f"a saved {what}")
