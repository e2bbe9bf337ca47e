"""The course of a scene: goals, arbitration, the calls that run a fight, and the end."""

from typing import Final

from msgspec.structs import replace

from facedown.core import GM, Chance, Event, Move, Role
from facedown.games.dramatic_action import events as e
from facedown.games.dramatic_action import moves as m
from facedown.games.dramatic_action.story import Story
from facedown.games.dramatic_action.view import Proposal, Stage, Talk

RECOVERY: Final = 2


def play(story: Story, role: Role, move: Move, chance: Chance, log: list[Event]) -> bool:
    combat = story.combat
    match move:
        case m.OpenConflict():
            _open_conflict(story, log)
        case m.StateGoal(goal):
            if combat.stage == "story":
                _open_conflict(story, log)
            story.talk = replace(story.talk, goals=dict(sorted({**story.talk.goals, role: goal}.items())))
            log.append(e.GoalStated(role, goal))
        case m.NoConflict():
            _close_conflict(story)
            log.append(e.ConflictDropped())
        case m.Arbitrate():
            _open_arbitration(story, log)
        case m.Propose(outcome):
            if combat.stage != "arbitration":
                _open_arbitration(story, log)
            story.talk = replace(story.talk, proposal=Proposal(role, outcome, agreed=(role,)))
            combat.ask()
            for player in story.players():
                combat.ask(player)
            log.append(e.Proposed(role, outcome))
        case m.Vote(agree):
            proposal = story.talk.proposal
            assert proposal is not None
            backed = replace(proposal, agreed=tuple(sorted((*proposal.agreed, role))))
            story.talk = replace(story.talk, proposal=backed if agree else None)
            log.append(e.Voted(role, agree))
        case m.SetClock(seconds):
            story.talk = replace(story.talk, seconds=seconds, clock=story.talk.clock + 1)
            log.append(e.ClockSet(seconds))
        case m.StartCombat():
            log.append(e.CombatBegan(after_arbitration=combat.stage == "arbitration"))
            story.talk = replace(story.talk, proposal=None)
            combat.brawl = len({each.side for each in combat.standing()}) == 1
            combat.begin_round(log)
        case m.SetForNpcs():
            for npc in story.unset_npcs():
                combat.play(npc, m.SetCard(npc.any_card(chance)), log)
        case m.Reveal():
            combat.reveal(log)
        case m.CarryOn():
            log.append(e.PowerResolved())
            combat.end_initiative(log)
        case m.EndScene():
            _end_scene(story, log)
        case m.Narrate(words):
            log.append(e.Narrated(role, words))
        case _:
            return False
    return True


def count_votes(story: Story, log: list[Event]) -> None:
    proposal = story.talk.proposal
    if story.combat.stage == "arbitration" and proposal is not None and not story.voters():
        _move_to(story, "agreed")
        log.append(e.Agreed(proposal.outcome))


def _move_to(story: Story, stage: Stage) -> None:
    story.combat.stage = stage
    story.combat.ask()


def _open_conflict(story: Story, log: list[Event]) -> None:
    _close_conflict(story)
    _move_to(story, "goals")
    log.append(e.ConflictOpened())


def _close_conflict(story: Story) -> None:
    story.talk = Talk(clock=story.talk.clock)
    story.combat.round = 0
    story.combat.winner = None
    _move_to(story, "story")


def _open_arbitration(story: Story, log: list[Event]) -> None:
    combat = story.combat
    if combat.stage == "set":
        combat.round -= 1
        for each in combat.characters:
            each.take_back()
    seconds = combat.options.arbitration_seconds
    story.talk = replace(story.talk, proposal=None, seconds=seconds, clock=story.talk.clock + 1)
    _move_to(story, "arbitration")
    log.append(e.ArbitrationOpened(seconds))


def _end_scene(story: Story, log: list[Event]) -> None:
    """HP and hands carry over. Defeated NPCs leave the stage, until the Storyteller calls them back."""
    combat = story.combat
    combat.clear_round()
    fallen = [each for each in combat.characters if not each.hp]
    for each in combat.characters:
        each.incoming = 0
    for each in fallen:
        each.heal(RECOVERY)
        if each.role < GM:
            each.place = "out"
    log.append(e.SceneEnded(story.scene, tuple(each.role for each in fallen)))
    story.scene += 1
    _close_conflict(story)
