"""The forms on offer: words, sheets, overrides and preparation."""

from collections.abc import Iterator
from typing import Any, Final

from facedown.core import GM, Field, Form, Names, Role
from facedown.core.piles import card_field
from facedown.core.story import OVERRULE, PREPARE, move_past_forms, notes_form, numbered
from facedown.games.dramatic_action import moves as m
from facedown.games.dramatic_action.character import DECK, Character
from facedown.games.dramatic_action.combat import TURNS
from facedown.games.dramatic_action.options import REVEALING
from facedown.games.dramatic_action.preparation import MOST_SAVED
from facedown.games.dramatic_action.sheets import FOES, MOST_NPCS, MOST_POWERS, Power, Sheet
from facedown.games.dramatic_action.story import Story

SOAKS: Final = {"ask": "Ask each time", "never": "Never discard", "avoid_defeat": "Only to avoid Defeat"}
REACHES: Final = {
    "foe": "one foe",
    "foes": "every foe",
    "ally": "one ally or yourself",
    "allies": "your whole side",
    "self": "yourself",
    "other": "anyone else",
    "anyone": "anyone",
}
_EFFECTS: Final = {"damage": "Damage", "block": "Block", "healing": "Healing", "cards": "Cards drawn"}

_SOAK = Field(
    "soak", "Discard against damage", SOAKS, "Avoiding Defeat discards just enough cards, at random."
)
_SHEET = (
    Field("about", "Description", hint="Everyone can read this."),
    Field("side", "Side", hint="Characters with the same word here are allies."),
    Field("max_hp", "Most HP"),
    Field("hand_size", "Hand size"),
)
_NPC = (Field("name", "Name"), *_SHEET, _SOAK, Field("hidden", "Hide HP and Powers from the players"))
_POWER = (
    Field("name", "Name"),
    Field("suit", "Suit"),
    Field("effect", "Effect", {**_EFFECTS, "story": "Text, which the Storyteller resolves"}),
    Field("amount", "Amount", hint="0 means the value of the played card."),
    Field("target", "Target", {reach: words.capitalize() for reach, words in REACHES.items()}),
    Field("text", "Text"),
)
_COPY = Field("as_copy", "Save as a copy")
_CARD = card_field(DECK)


def forms_for(story: Story, role: Role) -> list[Form]:
    if role == GM:
        return [
            *_words(story, GM),
            *_overrides(story),
            *_characters(story),
            *_bringing(story),
            *_saving(story),
        ]
    player = story.combat.find(role)
    if role < GM or player is None or player.place == "away":
        return []
    section = "Your character"
    forms = [
        *_words(story, role),
        Form("Standing answer", m.StandingAnswer(player.sheet.soak), (_SOAK,), section),
    ]
    if story.combat.stage not in TURNS and player.hp:
        forms.append(_presence(player, section))
    return [*forms, *_sheet(player, section)]


def unnamed(player: Role) -> str:
    """Only the table knows a player's name, which wording puts in the place of this."""
    return Names()[player]


def _called(character: Character) -> str:
    return character.sheet.name or unnamed(character.role)


def _words(story: Story, role: Role) -> Iterator[Form]:
    stage, talk = story.combat.stage, story.talk
    if role == GM or stage != "story":
        title = "State the NPCs’ goals" if role == GM else "State your goal"
        yield Form(title, m.StateGoal(talk.goals.get(role, "")), (Field("goal", "Goal"),), "Story")
    if stage in ("goals", "arbitration"):
        field = Field("outcome", "Outcome", hint="Leave it empty if you have said it aloud.")
        yield Form("Propose an outcome", m.Propose(), (field,), "Story")
    if stage == "arbitration" and role == GM:
        field = Field("seconds", "Seconds from now", hint="0 stops the clock.")
        yield Form("Change the clock", m.SetClock(0 if talk.seconds else 60), (field,), "Story")
    yield Form("Describe what happens", m.Narrate(), (Field("words", "Words"),), "Story")
    yield notes_form(story.notes.get(role, ""), PREPARE if role == GM else "Story")


def _overrides(story: Story) -> Iterator[Form]:
    combat, section = story.combat, OVERRULE
    yield from move_past_forms(story.waiting_on())
    if everyone := {each.role: _called(each) for each in story.cast()}:
        first = next(iter(everyone))
        gifts = {**_EFFECTS, "discards": "Random discards"}
        fields = (
            Field("targets", "To", everyone),
            Field("effect", "What", gifts),
            Field("amount", "How much"),
        )
        yield Form("Deal damage, Block, healing or cards", m.Deal((first,), "damage", 2), fields, section)
        yield Form("Deal a new hand", m.NewHand(first), (Field("who", "To", everyone),), section)
    if holding := {each.role: _called(each) for each in story.cast() if each.hand or each.discards}:
        who = next(iter(holding))
        holder = combat.get(who)
        on_table = holder.card if combat.stage in TURNS else None
        card = min(holder.discards or set(DECK) - {on_table})
        hint = "A discard comes back. Any other card takes the place of a random one."
        change = (Field("who", "Whose", holding, hint), _CARD)
        yield Form("Put a card in a hand", m.CorrectCard(who, card, "hand"), change, section)
    waiting = [each for each in combat.standing() if each.card and not each.acted]
    if combat.stage == "declare" and waiting:
        change = (Field("who", "Whose", {each.role: _called(each) for each in waiting}), _CARD)
        default = m.CorrectCard(waiting[0].role, waiting[0].card or "", "played")
        yield Form("Change a revealed card", default, change, section)
    if any(each.incoming for each in combat.characters):
        yield Form("Cancel the damage", m.CancelDamage(), section=section)
    if combat.is_on():
        yield Form("Start this round again", m.RestartRound(), section=section)
    else:
        yield Form("Rest: full HP and hands for all", m.Rest(), section=section)
    if m.EndScene() not in story.moves(GM):
        yield Form("End the scene now", m.EndScene(), section=section)
    revealing = (Field("reveal", "Cards are revealed", REVEALING),)
    yield Form("Choose when cards are revealed", m.SetRevealing(combat.options.reveal), revealing, section)


def _characters(story: Story) -> Iterator[Form]:
    for each in story.cast():
        section = _called(each)
        fields = (Field("hp", "HP"), Field("block", "Block"), Field("flinched", "Flinched"))
        now = m.Correct(each.role, each.hp, min(each.block, 999), each.flinched)
        yield Form(
            "Correct HP and Block", now, fields if story.combat.stage in TURNS else fields[:2], section
        )
        yield _presence(each, section)
        yield from _sheet(each, section)
        if each.role < GM and len(story.library.npcs) < MOST_SAVED:
            yield Form("Save for later", m.KeepNpc(each.role), section=section)


def _presence(character: Character, section: str) -> Form:
    if character.place == "out":
        return Form("Enter the scene", m.Enter(character.role), section=section)
    return Form("Sit out", m.SitOut(character.role), section=section)


def _sheet(character: Character, section: str) -> Iterator[Form]:
    who, sheet = character.role, character.sheet
    if who < GM:
        yield Form("Edit the sheet", m.EditNpc(*_npc_values(sheet), who), _NPC, section)
    else:
        edit = m.EditCharacter(who, sheet.about, sheet.side, sheet.max_hp, sheet.hand_size)
        yield Form("Edit the sheet", edit, _SHEET, section)
    yield from _powers(sheet, m.EditPower, who, section)


def _npc_values(sheet: Sheet) -> tuple[str, str, str, int, int, Any, bool]:
    return sheet.name, sheet.about, sheet.side, sheet.max_hp, sheet.hand_size, sheet.soak, sheet.hidden


def _powers(sheet: Sheet, kind: type[m.EditPower | m.SavePower], owner: Any, section: str) -> Iterator[Form]:
    def filled(slot: int, power: Power) -> m.PowerFields:
        amount = power.amount or 0
        return kind(
            slot, power.name, power.suit, power.effect, amount, power.target, power.text, False, owner
        )

    for slot, power in enumerate(sheet.powers):
        fields = (*_POWER, Field("remove", "Remove this Power"))
        yield Form(f"Edit {power.name}", filled(slot, power), fields, section)
    if len(sheet.powers) < MOST_POWERS:
        name = numbered("Bolt", 1, [power.name for power in sheet.powers])[0]
        yield Form(
            "Add a Power",
            filled(len(sheet.powers), Power(name, "spades", "damage", 6, "foe")),
            _POWER,
            section,
        )


def _bringing(story: Story) -> Iterator[Form]:
    library, section = story.library, "NPCs"
    room = MOST_NPCS - len(story.npcs())
    if library.npcs and room:
        fields = (
            Field("npc", "Who", {each.name: each.name for each in library.npcs}),
            Field("count", "How many"),
        )
        yield Form("Bring in NPCs", m.BringIn(library.npcs[0].name, 1), fields, section)
    for each in library.encounters:
        if sum(count for _, count in each.npcs) <= room:
            yield Form(f"Bring in {each.name}", m.BringEncounter(each.name), section=section)
    if npcs := {each.role: _called(each) for each in story.npcs()}:
        idle = tuple(each.role for each in story.npcs() if not each.is_standing()) or (min(npcs),)
        yield Form("Dismiss NPCs", m.Dismiss(idle), (Field("npcs", "Who", npcs),), section)


def _saving(story: Story) -> Iterator[Form]:
    library = story.library
    needed = {name for each in library.encounters for name, _ in each.npcs}
    if len(library.npcs) < MOST_SAVED:
        blank = Sheet("Stranger", FOES, soak="avoid_defeat")
        yield Form("Prepare an NPC", m.SaveNpc(*_npc_values(blank), "", False), _NPC, PREPARE)
    lineup = (
        Field("name", "Name"),
        Field("npcs", "NPCs", hint="One saved NPC to a line, such as Goblin x4."),
    )
    if library.npcs and len(library.encounters) < MOST_SAVED:
        new = m.SaveEncounter("", "Encounter", (f"{library.npcs[0].name} x2",), False)
        yield Form("Prepare an encounter", new, lineup, PREPARE)
    for sheet in library.npcs:
        section = f"Saved NPC: {sheet.name}"
        yield Form("Edit or copy", m.SaveNpc(*_npc_values(sheet), sheet.name, False), (*_NPC, _COPY), section)
        yield from _powers(sheet, m.SavePower, sheet.name, section)
        if sheet.name not in needed:
            yield Form("Forget this NPC", m.ForgetNpc(sheet.name), section=section)
    for each in library.encounters:
        section = f"Saved encounter: {each.name}"
        lines = tuple(f"{name} x{count}" for name, count in each.npcs)
        yield Form(
            "Edit or copy", m.SaveEncounter(each.name, each.name, lines, False), (*lineup, _COPY), section
        )
        yield Form("Forget this encounter", m.ForgetEncounter(each.name), section=section)
