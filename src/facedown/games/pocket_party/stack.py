"""Calling a draw, and building its Stack."""

from msgspec.structs import replace

from facedown.core import GM, Events, Role
from facedown.games.pocket_party.cards import COLLECTION, CRISIS, GRIM, GUIDES_CARDS, TENSION, Card
from facedown.games.pocket_party.events import Added, Called, Removed, tell
from facedown.games.pocket_party.story import Story
from facedown.games.pocket_party.view import Draw

_LADDER = {1: TENSION, 2: CRISIS}


def call(story: Story, dealer: Role, action: str, events: Events) -> None:
    story.draw = Draw(dealer, story.scene.number, action.strip())
    story.ended = None
    story.ask(*story.party)
    tell(events, Called, dealer, story.draw.action)


def collection(role: Role) -> list[Card]:
    return [Card(kind, role) for kind in COLLECTION]


def hand(story: Story, role: Role) -> list[Card]:
    """The cards that `role` may use in this draw, whether or not they are in the Stack yet."""
    if role == GM:
        return list(GUIDES_CARDS)
    adventurer = story.party[role]
    if adventurer.defeated or not adventurer.present:
        return []
    cards = collection(role)
    if role == story.current.dealer:
        if adventurer.spark:
            cards.append(Card("spark", role))
        if story.opportunity:
            cards.append(Card("opportunity", role))
    return cards


def is_open_to(draw: Draw, role: Role) -> bool:
    """The Guide's cards go in after the Dealer is ready, and the first of them shuts the players out."""
    if draw.shown:
        return False
    return draw.step == "fear" if role == GM else not put_in_by(draw, GM)


def put_in_by(draw: Draw, role: Role) -> list[Card]:
    return [card for card in draw.cards if card.owner == role]


def unplayed(story: Story, role: Role) -> list[Card]:
    """What `role` has still to give: any number of cards for the Dealer and the Guide, one for a helper."""
    draw = story.current
    if role not in (GM, draw.dealer) and put_in_by(draw, role):
        return []
    return [card for card in hand(story, role) if card not in draw.cards]


def add(story: Story, by: Role, cards: list[Card], events: Events) -> None:
    draw = story.current
    story.draw = replace(draw, cards=tuple(sorted((*draw.cards, *cards))))
    if events is not None:
        events.extend(Added(by, story.written(card), draw.dealer) for card in cards)


def remove(story: Story, by: Role, card: Card, events: Events) -> None:
    draw = story.current
    story.draw = replace(
        draw,
        cards=tuple(each for each in draw.cards if each != card),
        reasons=tuple(reason for reason in draw.reasons if reason[0] != card.owner),
    )
    tell(events, Removed, by, story.written(card), draw.dealer)


def forced(story: Story) -> list[Card]:
    """The cards that go in by themselves: the Dealer's Grim cards, and the Tension or the Crisis."""
    draw = story.current
    always = story.options.grim_cards == "always"
    cards = [
        Card(GRIM[fate.fear], draw.dealer)
        for fate in story.party[draw.dealer].fates
        if fate.counter is None and (always or Card(fate.fear) in draw.cards)
    ]
    if story.scene.escalation in _LADDER:
        cards.append(_LADDER[story.scene.escalation])
    return cards


def whole(story: Story) -> list[Card]:
    """The Stack as it stands, with the forced cards."""
    draw = story.current
    return list(draw.cards) if draw.shown else [*draw.cards, *forced(story)]


def can_turn(story: Story) -> bool:
    return len(whole(story)) >= 2


def contributors(cards: list[Card] | tuple[Card, ...]) -> list[Role]:
    return sorted({card.owner for card in cards} - {GM})
