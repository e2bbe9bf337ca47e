"""Characters come and go, and their sheets change."""

from msgspec.structs import replace

from facedown.core import Chance, Event, Join, Leave, Move, Role
from facedown.games.dramatic_action import damage
from facedown.games.dramatic_action import events as e
from facedown.games.dramatic_action import moves as m
from facedown.games.dramatic_action.character import Character
from facedown.games.dramatic_action.combat import TURNS, Combat
from facedown.games.dramatic_action.sheets import Power, Sheet
from facedown.games.dramatic_action.story import Story
from facedown.games.dramatic_action.view import Place


def play(story: Story, role: Role, move: Move, chance: Chance, log: list[Event]) -> bool:
    combat = story.combat
    match move:
        case Join():
            known = combat.find(role)
            if role >= 0 and (known is None or known.place == "away"):
                enter(combat, [known or story.add_player(role, chance)], log)
        case Leave():
            known = combat.find(role)
            if role >= 0 and known is not None and known.place != "away":
                _withdraw(combat, known, "away", log)
                log.append(e.Withdrew(role, for_now=False))
        case m.Enter(who):
            enter(combat, [combat.get(who)], log)
        case m.SitOut(who):
            _withdraw(combat, combat.get(who), "out", log)
            log.append(e.Withdrew(who, for_now=True))
        case m.Dismiss(npcs):
            log.append(e.Dismissed(tuple(combat.get(npc).sheet.name for npc in npcs)))
            combat.characters = [each for each in combat.characters if each.role not in npcs]
            for each in combat.characters:
                if getattr(each.action, "target", None) in npcs and combat.stage != "declare":
                    each.drop_action()
            _declare_again(combat)
        case m.StandingAnswer(soak):
            combat.get(role).rewrite(replace(combat.get(role).sheet, soak=soak))
            log.append(e.StandingAnswerSet(role, soak))
        case m.EditCharacter(who, about, side, max_hp, hand_size):
            sheet = replace(combat.get(who).sheet, about=about, max_hp=max_hp, hand_size=hand_size)
            _edit(combat, role, combat.get(who), replace(sheet, side=side_named(story, side)), chance, log)
        case m.EditNpc():
            npc = combat.get(move.who)
            _edit(combat, role, npc, with_fields(story, npc.sheet, move), chance, log)
        case m.EditPower():
            owner = combat.get(move.who)
            verb = (
                "removed" if move.remove else "added" if move.slot == len(owner.sheet.powers) else "changed"
            )
            owner.rewrite(with_power(owner.sheet, move))
            if move.remove and not owner.sheet.hidden and combat.is_up(owner):
                combat.ask(owner)  # The other Powers have moved up a slot.
            log.append(e.Edited(role, move.who, "" if owner.sheet.hidden else f"{move.name} {verb}"))
        case _:
            return False
    return True


def enter(combat: Combat, newcomers: list[Character], log: list[Event]) -> None:
    """Whoever comes after the Reveal waits for the next round."""
    late = combat.stage in TURNS
    for each in newcomers:
        each.place = "arriving" if late else "in"
    log.append(e.Entered(tuple(each.role for each in newcomers), late))


def _withdraw(combat: Combat, character: Character, place: Place, log: list[Event]) -> None:
    """Leaving dodges no damage that is already on its way."""
    damage.take(character, log)
    character.place = place
    if combat.stage == "set":
        character.take_back()
    elif combat.stage == "declare":
        character.drop_action()
        _declare_again(combat)


def _declare_again(combat: Combat) -> None:
    """Someone has gone. Everyone who had declared in secret chooses again, as asking only some would tell."""
    if combat.stage == "declare":
        for each in combat.characters:
            if each.action is not None:
                each.drop_action()
                combat.ask(each)


def side_named(story: Story, typed: str) -> str:
    """`foes ` is the side `Foes`, and not a third side that only looks like it."""
    sides = [each.side for each in story.combat.characters]
    return next((side for side in sides if side.casefold() == typed.strip().casefold()), typed.strip())


def with_fields(story: Story, sheet: Sheet, form: m.NpcFields) -> Sheet:
    side = side_named(story, form.side)
    return Sheet(
        form.name.strip(), side, form.max_hp, form.hand_size, sheet.powers, form.soak, form.hidden, form.about
    )


def with_power(sheet: Sheet, form: m.PowerFields) -> Sheet:
    power = Power(form.name.strip(), form.suit, form.effect, form.amount or None, form.target, form.text)
    powers = list(sheet.powers)
    powers[form.slot : form.slot + 1] = [] if form.remove else [power]
    return replace(sheet, powers=tuple(powers))


def _edit(
    combat: Combat, by: Role, character: Character, sheet: Sheet, chance: Chance, log: list[Event]
) -> None:
    old = character.sheet
    character.rewrite(sheet)
    changes = [
        (sheet.name != old.name, f"no longer called {old.name}"),
        (sheet.side != old.side, f"on the side of {sheet.side}"),
        (sheet.max_hp != old.max_hp and not sheet.hidden, f"{sheet.max_hp} HP at most"),
        (sheet.hand_size != old.hand_size, f"a hand of {sheet.hand_size}"),
        (sheet.hidden != old.hidden, "HP and Powers hidden" if sheet.hidden else "HP and Powers shown"),
    ]
    log.append(e.Edited(by, character.role, ", ".join(words for changed, words in changes if changed)))
    if old.hidden and not sheet.hidden:
        log.append(e.Disclosed((character.role,)))
    if sheet.hand_size != old.hand_size and not combat.is_on():
        if drawn := character.draw(sheet.hand_size - old.hand_size, chance):
            log.append(e.Drew(character.role, drawn))
        while len(character.hand) > sheet.hand_size:
            card = character.any_card(chance)
            character.hand.remove(card)
            character.deck.append(card)
