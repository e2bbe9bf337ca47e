"""Why a move is not on offer, and what can be wrong with a filled-in form."""

from facedown.core import GM, Move, Role
from facedown.games.pocket_party import cast, preparation, scenes, stack
from facedown.games.pocket_party import moves as m
from facedown.games.pocket_party.cards import COLLECTION, GUIDES_CARDS, Card
from facedown.games.pocket_party.story import Story
from facedown.games.pocket_party.view import Draw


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
        case m.Prepare(plan=None) | m.UsePlan(how="copy") if (
            len(story.secrets.plans) >= preparation.MOST_PLANS
        ):
            return f"There is room for {preparation.MOST_PLANS} prepared scenes. Delete one first."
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


def objection(story: Story, role: Role, move: Move) -> str | None:
    draw = story.draw or story.last
    match move:
        case m.Describe("action", action) if draw and action.strip() == draw.action:
            return None
        case m.Call(_, action) | m.Describe("action", action) if scenes.has_failed(story, action):
            return "That has already failed in this scene. Find another way."
        case m.ChooseCards(first, second) if first == second:
            return "Choose two different cards."
        case m.Prepare(goal=goal) if not goal.strip():
            return "A prepared scene needs a goal."
        case m.EditSheet(who, dice=dice) if role != GM and story.draw and story.draw.shown:
            if dice != cast.dice_of(story.party[who]):
                return "Your dice cannot change while two cards are being read."
    return None
