"""The Opportunity and Sparks. There is room for one of each, so a second is only on offer."""

from msgspec.structs import replace

from facedown.core import Events, Role
from facedown.games.pocket_party import narration
from facedown.games.pocket_party.events import Kept, OpportunityMade, OpportunityUsed, Sparked, tell
from facedown.games.pocket_party.moves import Keep
from facedown.games.pocket_party.story import Story
from facedown.games.pocket_party.view import Gift


def make_opportunity(story: Story, by: Role, events: Events) -> None:
    tell(events, OpportunityMade, by, second=story.opportunity is not None)
    if story.opportunity:
        story.new_opportunity = Gift(by)
    else:
        story.opportunity = Gift(by)


def use_opportunity(story: Story, by: Role, events: Events) -> None:
    if story.opportunity:
        tell(events, OpportunityUsed, by, story.opportunity.words)
    story.opportunity = story.new_opportunity = None


def earn_spark(story: Story, dealer: Role, ally: Role, events: Events) -> None:
    adventurer = story.party[dealer]
    tell(events, Sparked, dealer, ally, second=adventurer.spark is not None)
    if adventurer.spark:
        story.party[dealer] = replace(adventurer, new_spark=Gift(ally))
    else:
        story.party[dealer] = replace(adventurer, spark=Gift(ally))


def offers(story: Story, role: Role) -> list[Keep]:
    moves = []
    if story.new_opportunity:
        moves += [Keep("opportunity", "old"), Keep("opportunity", "new")]
    if story.party[role].new_spark:
        moves += [Keep("spark", "old"), Keep("spark", "new")]
    return moves


def keep(story: Story, role: Role, move: Keep, events: Events) -> None:
    if move.card == "opportunity":
        kept = story.new_opportunity if move.which == "new" else story.opportunity
        story.opportunity, story.new_opportunity = kept, None
    else:
        adventurer = story.party[role]
        kept = adventurer.new_spark if move.which == "new" else adventurer.spark
        story.party[role] = replace(adventurer, spark=kept, new_spark=None)
    if move.which == "old":
        narration.close(story, move.card)  # The new one is gone, so there is nothing left to describe.
    tell(events, Kept, role, move.card, move.which)


def let_offers_lapse(story: Story) -> None:
    """Play never waits for these choices: once two more cards are turned, the old ones stay."""
    story.new_opportunity = None
    for role, adventurer in story.party.items():
        if adventurer.new_spark:
            story.party[role] = replace(adventurer, new_spark=None)
