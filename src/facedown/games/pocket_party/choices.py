"""The listed moves of each role."""

from facedown.core import GM, Move, Role
from facedown.games.pocket_party import gifts, narration, outcomes, preparation, stack
from facedown.games.pocket_party import moves as m
from facedown.games.pocket_party.story import Story
from facedown.games.pocket_party.view import Draw


def of(story: Story, role: Role) -> list[Move]:
    if role != GM and role not in story.present():
        return []
    moves: list[Move] = []
    if story.draw is None:
        moves += _between_draws(story, role)
    elif story.draw.shown:
        moves += answers(story, role)
    else:
        moves += _at_the_stack(story, story.draw, role)
    if role != GM:
        moves += gifts.offers(story, role)
    if narration.can_swap(story, role):
        moves.append(m.Swap())
    return moves


def _between_draws(story: Story, role: Role) -> list[Move]:
    if role == GM:
        return [*map(m.Call, story.standing()), m.EndScene(won=True), m.EndScene(won=False)]
    return [m.UseOpportunity()] if story.opportunity and role in story.standing() else []


def _at_the_stack(story: Story, draw: Draw, role: Role) -> list[Move]:
    moves: list[Move] = []
    if stack.is_open_to(draw, role):
        moves += map(m.Add, stack.unplayed(story, role))
        moves += map(m.Remove, stack.put_in_by(draw, role))
    if role == draw.dealer and draw.step == "heroes":
        moves.append(m.Ready())
    if role == GM:
        moves += [m.Remove(card) for card in draw.cards if card.is_hero]
        if draw.step == "fear" and preparation.planned_trouble(story):
            moves.append(m.AddPlanned())
        if draw.step == "fear" and stack.can_turn(story):
            moves.append(m.Turn())
    return moves


def answers(story: Story, role: Role) -> list[Move]:
    """The choices that the two cards leave to `role`."""
    draw = story.current
    if role not in story.waiting_on():
        return []
    if draw.step == "tension":
        return [m.Pick(fate.fear) for fate in story.party[role].bright]
    if draw.step == "showdown":
        return [m.Face(), m.BackDown()]
    if draw.step == "friendship":
        return list(map(m.Befriend, outcomes.allies(draw)))
    return [m.EndScene(won=True), m.EndScene(won=False)]
