"""The words about a whole position. Each move and each event has its own."""

from typing import Final, TypeAlias

from msgspec.structs import replace

from facedown.core import GM, Form, Names, Panel, Result, Role, Sight
from facedown.core.cards import card_name, value_of
from facedown.core.story import StoryWording
from facedown.core.text import counted, listed, quoted
from facedown.games.dramatic_action import rules, sheets
from facedown.games.dramatic_action.combat import TURNS
from facedown.games.dramatic_action.commentary import verdict
from facedown.games.dramatic_action.game import DramaticAction
from facedown.games.dramatic_action.position import stand_in_name
from facedown.games.dramatic_action.view import CharacterView, DramaView

Seen: TypeAlias = Sight[DramaticAction, DramaView]

_TIPS: Final = {
    "story": "When goals clash, the Storyteller opens a conflict.",
    "goals": "The NPCs’ goals come first, then yours. Saying them aloud is enough.",
    "arbitration": "Vote as yourself, whatever your character would think. It takes a yes from everyone.",
    "agreed": "Take turns to say what your character does on the way to that outcome.",
    "set": "Low cards act first. High cards hit harder, unless an Attack gets to you first.",
    "declare": "Attack first, and a foe with no Block loses their action. Grasp to refill your hand.",
    "pay": "A Power costs one more card unless it matches the suit that was played.",
    "ruling": "This Power is only text: the Storyteller says what it does, and deals any damage or healing.",
    "over": "When the scene ends, the Defeated get {recovery} HP. Other HP and all hands carry over.",
}
_WAITING_TO: Final = {"set": "to set a card", "declare": "to act", "pay": "to pay for a Power"}


class DramaWording(StoryWording[DramaticAction, DramaView]):
    game_master = "The Storyteller"

    # For the templates.
    SOAKS = sheets.SOAKS

    def prompt(self, sight: Seen) -> str:
        if (result := sight.game.result()) is not None:
            return self.ending(result, sight.names)
        combat = sight.game.combat
        if owing := rules.waiting_on(combat):
            if (mine := self.asked_of(sight)) is not None:
                return _question(sight, mine, tied=len(self.up(sight)) > 1)
            hurt = [role for role in owing if combat.get(role).incoming]
            task = "to answer the damage" if hurt else _WAITING_TO[combat.stage]
            return f"Waiting for {_few(hurt or owing, sight.names)} {task}."
        return _between_choices(sight)

    def asked_of(self, sight: Seen) -> CharacterView | None:
        """The onlooker's character whose choice in the fight comes first."""
        owing = rules.waiting_on(sight.game.combat)
        mine = [each for each in sight.view.characters if each.role in sight.roles and each.role in owing]
        return next((each for each in mine if each.incoming), mine[0] if mine else None)

    def tip(self, sight: Seen) -> str:
        view = sight.view
        if any(each.incoming for each in view.characters):
            return f"Each card discarded cancels {view.options.discard_cancels} damage, whatever its value."
        return "" if view.on_hold else _TIPS.get(view.stage, "").format(recovery=view.options.recovery)

    def up(self, sight: Seen) -> list[Role]:
        """Those whose turn it is."""
        combat = sight.game.combat
        return [each.role for each in combat.characters if rules.is_up(combat, each) and not combat.on_hold]

    def status(self, view: DramaView, character: CharacterView) -> str:
        """Where a character stands just now, in a word or two."""
        if character.place != "in":
            return "Next round" if character.place == "arriving" else "Sitting out"
        if character.defeated:
            return "Defeated"
        if character.incoming:
            return f"{character.incoming} incoming"
        if view.stage == "set":
            return "Set" if character.has_set else "Choosing" if character.held else "No cards"
        if character.flinched:
            return "Flinched"
        return "Declared" if character.declared and view.stage == "declare" else ""

    def verdict(self, sight: Seen) -> str:
        return verdict(sight.view.winner, sight.view.champion, sight.names)

    def form(self, sight: Seen, form: Form) -> Form:
        """Puts the players' names in."""
        who = getattr(form.default, "who", None)
        if who is not None and form.section == stand_in_name(who):
            form = replace(form, section=sight.names[who])
        fields = tuple(
            replace(field, choices={role: sight.names[role] for role in field.choices})
            if field.name in ("who", "targets") and field.choices
            else field
            for field in form.fields
        )
        return super().form(sight, replace(form, fields=fields))

    def ending(self, result: Result, names: Names) -> str:
        if not result.finished:
            return "The fight reaches its round limit."
        return verdict(listed(names[role] for role in result.winners), None, names)

    def panels(self, sight: Seen) -> list[Panel]:
        view, names = sight.view, sight.names
        panels = []
        if view.story is not None and view.story.talk.goals:
            goals = view.story.talk.goals.items()
            lines = (f"{'NPCs' if who == GM else names[who]}: {goal or 'said aloud'}" for who, goal in goals)
            panels.append(Panel("Goals", tuple(lines)))
        if view.story is not None and (proposal := view.story.talk.proposal) is not None:
            panels.append(
                Panel(f"{names[proposal.by]} proposes", (proposal.outcome or "What was said aloud.",))
            )
        panels += [self._panel(sight, each) for each in self.in_turn_order(view)]
        if view.story is not None and any(view.story.notes.values()):
            panels.append(Panel("Private notes", tuple("\n".join(view.story.notes.values()).splitlines())))
        return panels

    def by_role(self, view: DramaView) -> dict[Role, CharacterView]:
        return {each.role: each for each in view.characters}

    def sides(self, view: DramaView) -> list[str]:
        return list(dict.fromkeys(each.side for each in view.characters))

    def camps(self, view: DramaView) -> list[tuple[str, list[CharacterView]]]:
        """Each side that has somebody here, with its members."""
        here = [each for each in view.characters if each.place != "away"]
        camps = ((side, [each for each in here if each.side == side]) for side in self.sides(view))
        return [(side, members) for side, members in camps if members]

    def on_the_track(self, view: DramaView, revealed: bool) -> list[CharacterView]:
        playing = (each for each in self.in_turn_order(view) if each.place == "in")
        return [each for each in playing if revealed or not each.defeated]

    def in_turn_order(self, view: DramaView) -> list[CharacterView]:
        """After the Reveal, lowest card first. Those who are not in the fight come last."""

        def turn(each: CharacterView) -> tuple[bool, bool, int]:
            revealed = each.card if view.stage in TURNS else None
            return each.place != "in", revealed is None, value_of(revealed) if revealed else 0

        return sorted((each for each in view.characters if each.place != "away"), key=turn)

    def _panel(self, sight: Seen, each: CharacterView) -> Panel:
        facts = [
            "HP hidden" if each.hp is None else f"{each.hp}/{each.max_hp} HP",
            f"{each.block} Block" if each.block else "",
            counted(each.held, "card"),
            f"plays the {card_name(each.card)}" if each.card else "",
            self.status(sight.view, each),
        ]
        lines = [", ".join(filter(None, facts))]
        if each.hand is not None:
            lines += [f"{power.name} ({power.suit}): {power.described()}" for power in each.powers or ()]
        return Panel(f"{sight.names[each.role]} ({each.side})", tuple(lines), each.hand or ())


def _few(roles: list[Role], names: Names) -> str:
    if len(roles) > 3:
        return f"{names[roles[0]]}, {names[roles[1]]} and {len(roles) - 2} others"
    return listed(names[role] if role != GM else "the Storyteller" for role in roles)


def _question(sight: Seen, me: CharacterView, tied: bool) -> str:
    npc = me.role < GM
    name = sight.names[me.role]
    if me.incoming:
        victim = name if npc else "you"
        return f"{me.incoming} damage is coming at {victim}. Discard to soften it, or take it."
    if sight.view.stage == "set":
        return "Set a card for each NPC." if npc else "Set a card face down."
    if sight.view.stage == "pay":
        return f"Discard a card to pay for {f'{name}’s' if npc else 'your'} Power."
    turn = f"{name}’s turn" if npc else "Your turn"
    if me.flinched or me.card is None:
        return f"{turn}, {'after a Flinch' if me.flinched else 'with no card'}: Grasp or pass."
    return f"{turn} is tied: choose in secret." if tied else f"{turn}, with the {card_name(me.card)}."


def _between_choices(sight: Seen) -> str:
    """The prompt when no character owes anything, so that it is the people's turn, or the Storyteller's."""
    view, leads = sight.view, GM in sight.roles
    assert view.story is not None
    if view.on_hold:
        if leads:
            return "The fight is on hold for a player who has gone. Wait for them, or decide it."
        return "The fight is on hold, until someone returns or the Storyteller decides it."
    match view.stage:
        case "goals":
            if leads:
                return "Say what the NPCs want, and hear the players. Then talk it out, or fight."
            return "Say what you want from this conflict." if sight.roles else "Everyone states their goals."
        case "arbitration" if (proposal := view.story.talk.proposal) is not None:
            if sight.owed:
                outcome = f" {quoted(proposal.outcome)}" if proposal.outcome.strip() else ""
                return f"Do you agree with {sight.names[proposal.by]}?{outcome}"
            return f"Waiting for {_few(sight.game.waiting_on(), sight.names)} to vote."
        case "arbitration":
            return "Anyone may propose an outcome. Without one, it comes to combat."
        case "agreed":
            return f"It is agreed. Tell how it happens{', then end the scene' if leads else ''}."
        case "set":
            return "Everyone has set. Call the Reveal." if leads else "Waiting for the Storyteller’s Reveal."
        case "ruling":
            return "Resolve the Power, then carry on." if leads else "The Storyteller is resolving a Power."
        case "over":
            outcome = verdict(view.winner, view.champion, sight.names)
            return f"{outcome} Tell how it ends{', then end the scene' if leads else ''}."
    return "Tell the story until a conflict comes." if leads else "The Storyteller has the floor."
