"""Fear counters, and rolling for Fate."""

from msgspec.structs import replace

from facedown.core import Chance, Events, Role
from facedown.games.pocket_party.cards import CRISIS, FEARS, SHADOW, TENSION, Fear
from facedown.games.pocket_party.events import Defeated, FearRose, Rolled, tell
from facedown.games.pocket_party.stack import contributors
from facedown.games.pocket_party.story import Story
from facedown.games.pocket_party.view import Fate, Roll


def rise(story: Story, events: Events) -> None:
    """Raises the counters of everyone who put a card in, for the two cards just turned."""
    draw = story.current
    icons = [card.kind for card in draw.shown if card.kind in FEARS]
    picking = []
    for role in contributors(draw.cards):
        fears = list(icons)
        if role == draw.dealer or story.options.special_fear == "contributors":
            bright = story.party[role].bright
            if SHADOW in draw.shown:
                fears += FEARS
            if CRISIS in draw.shown and bright:
                fears.append(_weakest(story, bright))
            if TENSION in draw.shown:
                if len(bright) > 1:
                    picking.append(role)
                else:
                    fears += [fate.fear for fate in bright]
        _raise(story, role, fears, events)
    if picking:
        story.draw = replace(story.current, picking=tuple(picking))


def pick(story: Story, role: Role, fear: Fear, events: Events) -> None:
    _raise(story, role, [fear], events)
    excuse(story, role)


def excuse(story: Story, role: Role) -> None:
    draw = story.current
    story.draw = replace(draw, picking=tuple(each for each in draw.picking if each != role))


def _weakest(story: Story, bright: list[Fate]) -> Fear:
    if story.options.weakest == "lowest_value":
        return min(bright, key=lambda fate: (fate.counter, fate.die)).fear
    return min(bright, key=lambda fate: fate.die).fear


def _raise(story: Story, role: Role, fears: list[Fear], events: Events) -> None:
    raised = tuple((role, fear) for fear in fears if shift(story, role, fear, +1))
    if raised:
        story.draw = replace(story.current, raised=story.current.raised + raised)
        if events is not None:
            events.append(FearRose(role, tuple(f for f in story.party[role].bright if f.fear in fears)))


def shift(story: Story, role: Role, fear: Fear, by: int) -> bool:
    """Whether the counter moved: a Grim card has none, and none falls below 0."""
    counter = story.party[role].fate(fear).counter
    if counter is None or counter + by < 0:
        return False
    story.set_counter(role, fear, counter + by)
    return True


def take_back(story: Story) -> None:
    """Lowers whatever this draw has raised, when the Guide overrules it."""
    for role, fear in story.current.raised:
        shift(story, role, fear, -1)
    story.draw = replace(story.current, raised=(), picking=())


def at_stake(story: Story) -> list[Fate]:
    """The Dealer's Fate cards whose counters rose in this draw."""
    draw = story.current
    return [fate for fate in story.party[draw.dealer].bright if (draw.dealer, fate.fear) in draw.raised]


def flips(number: int, counter: int) -> bool:
    return number < counter


def roll_for_fate(story: Story, chance: Chance, events: Events) -> None:
    dealer = story.current.dealer
    rolls = []
    for fate in at_stake(story):
        number, counter = chance.roll(fate.die, f"fate {dealer} {fate.fear}"), fate.counter or 0
        roll = Roll(fate.fear, fate.die, counter, number, flips(number, counter))
        if roll.flipped:
            story.set_counter(dealer, fate.fear, None)
        rolls.append(roll)
        tell(events, Rolled, dealer, roll)
    story.draw = replace(story.current, rolls=tuple(rolls))
    if story.party[dealer].defeated:
        tell(events, Defeated, dealer)


def safest(story: Story, role: Role) -> Fear:
    """The counter with the most room left on its die."""
    return max(story.party[role].bright, key=lambda fate: fate.die - (fate.counter or 0)).fear


def reset(story: Story) -> None:
    for role in story.party:
        for fear in FEARS:
            story.set_counter(role, fear, 0)
