"""Turning two cards, and all that follows: Triumph, Showdown and Fiasco."""

from msgspec.structs import replace

from facedown.core import GM, Chance, Events, Role
from facedown.games.pocket_party import fear, gifts, scenes, stack
from facedown.games.pocket_party.cards import Card, outcome_of
from facedown.games.pocket_party.events import BackedDown, Befriended, Faced, Turned, tell
from facedown.games.pocket_party.story import Story
from facedown.games.pocket_party.view import Draw


def turn(story: Story, chance: Chance, events: Events) -> None:
    show(story, chance.deal(stack.whole(story), 2, "stack"), events)


def show(story: Story, two: list[Card], events: Events, chosen: bool = False) -> None:
    cards = tuple(sorted(stack.whole(story)))
    shown = tuple(sorted(two, key=lambda card: (not card.is_hero, card)))
    story.draw, story.last = replace(story.current, cards=cards, shown=shown), None
    gifts.let_offers_lapse(story)
    story.ask(*story.party)  # Words and choices that were meant for the last two cards come too late.
    if events is not None:
        heroes = sum(card.is_hero for card in cards)
        written = tuple(map(story.written, shown))
        events.append(Turned(written, outcome_of(shown), heroes, len(cards) - heroes, chosen))
    fear.rise(story, events)
    if story.current.picking:
        story.wait_for("tension")
    else:
        _read_the_cards(story, events)


def carry_on(story: Story, events: Events) -> None:
    """Goes on with a draw whose question has no answer left to wait for."""
    draw = story.current
    if draw.step == "tension" and not draw.picking:
        _read_the_cards(story, events)
    elif draw.step == "showdown" and not fear.at_stake(story):
        back_down(story, events, forced=True)


def allies(draw: Draw) -> list[Role]:
    """The helpers whose cards were turned."""
    return [card.owner for card in draw.shown if card.is_hero and card.owner != draw.dealer]


def _read_the_cards(story: Story, events: Events) -> None:
    outcome = story.current.outcome
    if outcome == "fiasco":
        scenes.escalate(story, events)
        _finish(story, events)
    elif outcome == "triumph":
        friends = allies(story.current)
        if len(friends) > 1:
            story.wait_for("friendship")
        else:
            triumph(story, friends[0] if friends else None, events)
    elif fear.at_stake(story):
        story.wait_for("showdown")
    else:
        back_down(story, events, forced=True)


def triumph(story: Story, ally: Role | None, events: Events) -> None:
    if ally is not None:
        story.draw = draw = replace(story.current, ally=ally)
        strength = story.party[ally].strongest
        eased = fear.shift(story, draw.dealer, strength, -1)
        counter = story.party[draw.dealer].fate(strength).counter
        tell(events, Befriended, draw.dealer, ally, strength, counter if eased else None)
    _finish(story, events, new_opportunity=True)


def face(story: Story, chance: Chance, events: Events) -> None:
    ally = next(iter(allies(story.current)), None)
    story.draw = draw = replace(story.current, faced=True, ally=ally)
    tell(events, Faced, draw.dealer)
    if ally is not None:
        gifts.earn_spark(story, draw.dealer, ally, events)
    fear.roll_for_fate(story, chance, events)
    scenes.escalate(story, events)
    _finish(story, events)


def back_down(story: Story, events: Events, forced: bool = False) -> None:
    tell(events, BackedDown, story.current.dealer, forced)
    _finish(story, events, new_opportunity=True)


def _finish(story: Story, events: Events, new_opportunity: bool = False) -> None:
    draw = story.current
    if Card("opportunity", draw.dealer) in draw.cards:
        gifts.use_opportunity(story, draw.dealer, events)
    if new_opportunity:
        gifts.make_opportunity(story, draw.dealer, events)
    if not draw.succeeded:
        scenes.rule_out(story, draw.action)

    ending = scenes.forced_ending(story)
    may_have_won = ending == "defeated" or story.options.third_escalation == "success_stands"
    if ending and draw.succeeded and may_have_won:
        story.wait_for("verdict")
        return
    story.draw, story.last = None, draw
    story.ask(GM)
    if ending:
        scenes.end(story, won=False, events=events)
