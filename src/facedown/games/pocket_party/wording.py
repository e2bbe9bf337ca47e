"""The words about a whole position. Each move and each event has its own."""

from typing import Final

from facedown.core import GM, Names, Panel, Result, ScriptedChance
from facedown.core.story import StoryWording
from facedown.core.text import listed
from facedown.games.pocket_party import cast, icons, narration, stack
from facedown.games.pocket_party.cards import GUIDES_CARDS, VIRTUES
from facedown.games.pocket_party.escalation import LADDER, LADDER_CARDS
from facedown.games.pocket_party.game import PocketParty
from facedown.games.pocket_party.options import PartyOptions
from facedown.games.pocket_party.position import Position, Seen
from facedown.games.pocket_party.scenes import ENDINGS
from facedown.games.pocket_party.view import Adventurer, PartyView, Plan, Step

_ASKED: Final[dict[Step, str]] = {
    "heroes": "You deal: add the cards that apply.",
    "fear": "Add Fear, then turn two cards.",
    "tension": "Tension: which of your counters rises?",
    "showdown": "Showdown! Face your fear, or back down?",
    "friendship": "Triumph! Who shares the friendship moment?",
    "verdict": "The scene is over. Did that success win it?",
}
_AWAITED: Final[dict[Step, str]] = {
    "heroes": "Waiting for {} to fill the Stack.",
    "fear": "Waiting for {} to add Fear and turn two cards.",
    "tension": "Tension: waiting for {} to raise a counter.",
    "showdown": "Showdown! Waiting for {} to face their fear or back down.",
    "friendship": "Triumph! Waiting for {} to choose a friend.",
    "verdict": "Waiting for {} to say whether that won the scene.",
}
_TIPS: Final[dict[Step, str]] = {
    "heroes": "Each Hero card betters the odds, but whoever puts one in shares the fear that is turned up.",
    "fear": "Two Hero cards are a Triumph, two Trouble cards a Fiasco, and one of each a Showdown.",
    "tension": "A counter on a big die has the most room to rise.",
    "showdown": "Facing a fear means a roll for each counter that just rose. Below it, the card turns Grim.",
    "friendship": "The Dealer’s counter falls by one where that friend has their biggest die.",
    "verdict": "Only the Guide knows whether the last success reached the scene’s goal.",
}
_RESULTS: Final = {
    "won": "The party wins the scene.",
    "escalated": "The scene is lost to the third Escalation.",
    "defeated": "The scene is lost: everyone is defeated.",
    "out_of_draws": "The scene is lost: no draws are left.",
}


class PartyWording(StoryWording[Position, PartyView]):
    game_master = "The Guide"

    # What the page needs besides the view.
    virtues, endings, drawings = VIRTUES, ENDINGS, icons.DRAWINGS
    playbook_of, family = staticmethod(cast.playbook_of), staticmethod(icons.family)
    whole_stack, hand, cues = (
        staticmethod(stack.whole),
        staticmethod(stack.hand),
        staticmethod(narration.cues),
    )
    trouble_cards = (*GUIDES_CARDS, *LADDER_CARDS.values())

    def lone_adventurer(self, options: PartyOptions) -> PocketParty:
        """A game to show a pack by."""
        return PocketParty.start(options, 1, ScriptedChance())

    def prompt(self, sight: Seen) -> str:
        game, names, draw = sight.game, sight.names, sight.view.draw
        if draw is None:
            return super().prompt(sight) if game.script else f"{_news(sight)} {_between_draws(sight)}".strip()
        if sight.owed:
            return game.theme.say(_ASKED[draw.step])
        helpers = [role for role in game.standing() if role in sight.roles and role != draw.dealer]
        if any(stack.is_open_to(draw, role) and stack.unplayed(game, role) for role in helpers):
            return f"{names[draw.dealer]} is the Dealer. Lend a card if you can help."
        before, after = map(game.theme.say, _AWAITED[draw.step].split("{}"))
        return before + listed(names[role] for role in game.waiting_on()) + after

    def tip(self, sight: Seen) -> str:
        if draw := sight.view.draw:
            return _TIPS[draw.step]
        if GM in sight.roles:
            return "Call a draw only when the outcome is in doubt and matters. A fine plan can simply work."
        return "Say aloud what you do. If it could go either way, the Guide calls a draw."

    def ending(self, result: Result, names: Names) -> str:
        return _RESULTS[result.ending]

    def panels(self, sight: Seen) -> list[Panel]:
        game, names = sight.game, sight.names
        panels = [_scene_panel(game)]
        if game.draw and not game.draw.shown:
            cards = tuple(game.written(card).name(names) for card in stack.whole(game))
            panels.append(Panel(f"{names[game.draw.dealer]}’s Stack", cards or ("Empty so far.",)))
        elif draw := game.turned:
            lines = [game.written(card).name(names) for card in draw.shown]
            for cue in narration.cues(game):
                lines.append(f"{cue.title}: {listed(names[role] for role in cue.tellers)} to tell")
            panels.append(Panel(str(draw.outcome).capitalize(), tuple(lines)))
        panels += [_sheet_panel(sight, game.adventurer(role)) for role in game.present()]
        if (secrets := sight.view.secrets) and (secrets.notes or secrets.plans):
            planned = (_plan_line(plan, secrets.status(plan)) for plan in secrets.plans)
            panels.append(Panel("Only you see this", (*secrets.notes.splitlines(), *planned)))
        return panels


def _news(sight: Seen) -> str:
    if sight.view.ended:
        return f"The scene {ENDINGS[sight.view.ended]}."
    if draw := sight.view.last:
        return f"{sight.names[draw.dealer]} {'succeeds' if draw.succeeded else 'fails'}."
    return ""


def _between_draws(sight: Seen) -> str:
    game = sight.game
    if GM not in sight.roles:
        return f"Play on until {sight.names[GM]} calls a draw."
    if game.standing():
        return "Who leads the next draw?"
    return "Nobody is left standing: clear their fear to go on." if game.present() else "Invite the players."


def _scene_panel(game: Position) -> Panel:
    scene = game.scene
    lines = [f"Goal: {scene.goal}"] if scene.goal else []
    lines.append(game.theme.say(LADDER.get(scene.escalation, "The third Escalation")) + _aside(scene.threat))
    for title, opportunity in (("Opportunity", game.opportunity), ("New Opportunity", game.new_opportunity)):
        if opportunity:
            lines.append(title + _aside(opportunity.words))
    lines += [f"Already failed: {action}" for action in scene.failed]
    return Panel(f"Episode {game.episode}, scene {scene.number}", tuple(lines))


def _sheet_panel(sight: Seen, adventurer: Adventurer) -> Panel:
    lines = [sight.game.theme.say(", ".join(f"{fate} (d{fate.die})" for fate in adventurer.fates))]
    if adventurer.role in sight.roles:
        lines += [sight.game.written(card).name() for card in adventurer.collection]
    if adventurer.spark:
        lines.append("Spark" + _aside(adventurer.spark.words))
    return Panel(sight.names[adventurer.role] + (" (defeated)" if adventurer.defeated else ""), tuple(lines))


def _plan_line(plan: Plan, status: str) -> str:
    asides = ", ".join(filter(None, (plan.target, status.lower())))
    return " ".join([str(plan), *([f"({asides})"] if asides else []), *plan.notes.split()])


def _aside(words: str) -> str:
    return f": {words}" if words else ""
