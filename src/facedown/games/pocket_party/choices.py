"""The listed moves of each role, and why a move is not among them."""

from facedown.core import GM, Move, Role
from facedown.games.pocket_party import gifts, narration, outcomes, plans, stack
from facedown.games.pocket_party import moves as m
from facedown.games.pocket_party.cards import COLLECTION, GUIDES_CARDS, Card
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
        if draw.step == "fear" and plans.planned_trouble(story):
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


def why_not(story: Story, role: Role, move: Move) -> str | None:
    draw = story.draw
    if role != GM and not story.party[role].present:
        return "You have left the story. Join it again to play."
    if role != GM and isinstance(move, m.GUIDE_ONLY):
        return "Only the Guide can do that."
    if role != GM and story.party[role].defeated and isinstance(move, m.Add | m.UseOpportunity):
        return "You are defeated: you can watch and talk, but not take part."
    match move:
        case m.Call() | m.Grant() | m.EndScene() | m.EndEpisode() | m.UsePlan(how="play") if draw:
            return "Finish or cancel this draw first."
        case m.Prepare(plan=None) | m.UsePlan(how="copy") if len(story.secrets.plans) >= plans.MOST_PLANS:
            return f"There is room for {plans.MOST_PLANS} prepared scenes. Delete one first."
        case m.Call(dealer) if dealer not in story.standing():
            return "The Dealer must be an Adventurer who is here and not defeated."
        case m.UseOpportunity() | m.Add(Card("opportunity")) if not story.opportunity:
            return "There is no Opportunity to use."
        case m.UseOpportunity() if draw:
            return "During a draw, only the Dealer uses the Opportunity, by adding it to the Stack."
        case m.Add() | m.Remove() | m.Ready() | m.Turn() if not draw:
            return "The Guide has not called a draw."
        case m.Add() | m.Remove() | m.Ready() | m.Turn() if draw and draw.shown:
            return "The two cards are already turned."
        case m.Add(card) | m.Remove(card) if draw:
            return _why_not_card(draw, role, card, adding=isinstance(move, m.Add))
        case m.Turn() if draw:
            return (
                "The Dealer is still choosing cards." if draw.step == "heroes" else "A Stack needs two cards."
            )
        case m.Ready() | m.Face() | m.BackDown() | m.Befriend() if draw and role != draw.dealer:
            return "That is the Dealer's choice."
        case m.Face() | m.BackDown() if draw and draw.step == "tension":
            return "Everyone answers the Tension first."
        case m.Pick() if draw and role in draw.picking:
            return "That Fate card is Grim: it has no counter to raise."
    return None


def _why_not_card(draw: Draw, role: Role, card: Card, adding: bool) -> str | None:
    if not card.is_hero and card not in GUIDES_CARDS:
        return "The rules put that card in by themselves."
    if card.owner != role and (adding or role != GM):
        return "That card is not yours."
    if (card in draw.cards) == adding:
        return "That card is already in the Stack." if adding else "That card is not in the Stack."
    if not stack.is_open_to(draw, role):
        return "The Dealer is still choosing cards." if role == GM else "The Guide has already added Fear."
    if role == draw.dealer:
        return "You have no Spark." if card.kind == "spark" else None
    if card.kind not in COLLECTION:
        return "Only the Dealer can use a Spark or the Opportunity."
    return "A helper lends one card. Take yours back to change it."
