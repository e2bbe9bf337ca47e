"""Pocket Party, rule by rule.

When to draw
 1. The Guide calls a draw when an action is in doubt, and matters.             stack.py: Call
 2. A smart plan may just succeed.                                              stack.py: Grant

Stack & Draw
 3. The Dealer puts in any Hero cards that help, and the Opportunity.           stack.py: hand, Add
 4. Each other Adventurer may lend one card.                                    stack.py: unplayed
 5. The Guide adds Fear cards, and the Shadow.                                  stack.py: is_open_to
 6. The Dealer's Grim cards go in, and so does the Tension or the Crisis.       stack.py: forced
 7. The Stack is shuffled, and two cards are drawn.                             Turn

Reading the cards
 8. Rising fear: the two cards frighten everyone who put a card in.             raise_fear, Pick
 9. Two Trouble cards are a Fiasco: failure, and an Escalation.                 fiasco
10. Two Hero cards are a Triumph: success, and an Opportunity.                  triumph
    An ally's card brings a friendship moment, which eases a fear.              friendship_moment
11. One of each is a Showdown. A Dealer whose fear did not rise backs down.     showdown
    Face your fear: success, a roll for fate, and an Escalation.                Face
    Back down: failure, and an Opportunity.                                     BackDown
12. Each outcome says who describes what, and with which card.                  narration.py: cues
13. What has failed cannot be tried again in that scene.                        scenes.py: rule_out

Aftermath
14. Roll for fate: below the counter, the card turns Grim. The last is defeat.  fate.py
15. Escalation: first the Tension, then the Crisis, then the scene is lost.     escalation.py
16. The Opportunity is anyone's to use, once.                                   opportunity.py
17. A Showdown won with an ally's card gains a Spark, for the Episode.          spark.py
18. A second Opportunity or Spark may replace the first.                        replacing.py

A rule that names no file is in this one.
"""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from facedown.core import GM, Chance, Names, Public, Role
from facedown.core.story import Maker, StoryMove, Tell, untold
from facedown.core.text import counted, listed
from facedown.games.pocket_party import stack
from facedown.games.pocket_party.cards import (
    CRISIS,
    DRAWN,
    FEARS,
    SHADOW,
    TENSION,
    Card,
    Fear,
    Outcome,
    WrittenCard,
    outcome_of,
)
from facedown.games.pocket_party.escalation import escalate, next_step_in_words
from facedown.games.pocket_party.fate import at_stake, roll_for_fate
from facedown.games.pocket_party.opportunity import create_opportunity, use_opportunity
from facedown.games.pocket_party.position import Position, Seen
from facedown.games.pocket_party.replacing import let_offers_lapse
from facedown.games.pocket_party.scenes import end_scene, forced_ending, rule_out
from facedown.games.pocket_party.spark import gain_spark
from facedown.games.pocket_party.theme import Theme
from facedown.games.pocket_party.view import Fate

# 7. Two cards are drawn.


class Turn(StoryMove, frozen=True):
    """The Guide does it for the Dealer, being the last to add to the Stack."""

    maker = Maker.GAME_MASTER

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return stack.Add.why_not_now(game, role) or stack.why_too_small(game)

    @classmethod
    def offers(cls, game: Position, role: Role) -> Iterator["Turn"]:
        yield cls()

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        turn_up(game, chance.deal(stack.whole(game), DRAWN, "stack"), tell)

    def label(self, sight: Seen, role: Role) -> str:
        return "Turn two cards"

    def risk(self, sight: Seen, role: Role) -> str:
        return stack.risks(sight.game)


def turn_up(game: Position, two: list[Card], tell: Tell, chosen: bool = False) -> None:
    cards = tuple(sorted(stack.whole(game)))
    shown = tuple(sorted(two, key=lambda card: (not card.is_hero, card)))
    game.draw, game.last = replace(game.current, cards=cards, shown=shown), None
    let_offers_lapse(game, tell)
    game.ask(*game.characters)  # Words and choices that were meant for the last two cards come too late.
    if tell is not untold:  # The odds turn a great many cards.
        tell(Turned(tuple(map(game.written, shown)), outcome_of(shown), cards, chosen))
    raise_fear(game, tell)
    if game.current.picking:
        game.wait_for("tension")
    else:
        read_the_cards(game, tell)


# 8. Rising fear.


def raise_fear(game: Position, tell: Tell) -> None:
    """Each Fear card raises its own counter, and a Grim card none."""
    draw = game.current
    icons = [card.kind for card in draw.shown if card.kind in FEARS]
    for role in stack.contributors(draw.cards):
        fears, bright = list(icons), game.adventurer(role).bright
        if bright and (role == draw.dealer or game.options.special_fear == "contributors"):
            if SHADOW in draw.shown:
                fears += FEARS
            if CRISIS in draw.shown:
                fears.append(weakest(game, bright))
            if TENSION in draw.shown and len(bright) == 1:
                fears.append(bright[0].fear)
            elif TENSION in draw.shown:
                game.draw = replace(game.current, picking=(*game.current.picking, role))
        raise_counters(game, role, fears, tell)


def weakest(game: Position, bright: list[Fate]) -> Fear:
    if game.options.weakest == "lowest_value":
        return min(bright, key=lambda fate: (fate.counter, fate.die)).fear
    return min(bright, key=lambda fate: fate.die).fear


def raise_counters(game: Position, role: Role, fears: list[Fear], tell: Tell) -> None:
    if raised := tuple((role, fear) for fear in fears if game.shift_counter(role, fear, +1)):
        game.draw = replace(game.current, raised=game.current.raised + raised)
        tell(
            FearRose(
                role, tuple(fate for fate in game.adventurer(role).bright if fate.fear in fears), game.theme
            )
        )


class Pick(StoryMove, frozen=True):
    """The Tension lets each Adventurer say which of their counters rises."""

    maker = Maker.PLAYER
    fear: Fear

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        if game.draw and role in game.draw.picking:
            return None
        return game.theme.say("The Tension asks nothing of you.")

    @classmethod
    def offers(cls, game: Position, role: Role) -> list["Pick"]:
        return [cls(fate.fear) for fate in game.adventurer(role).bright]

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        raise_counters(game, role, [self.fear], tell)
        stop_waiting_for(game, role, tell)

    def why_not(self, game: Position, role: Role) -> str:
        return "That Fate card is Grim: it has no counter to raise."

    def label(self, sight: Seen, role: Role) -> str:
        return sight.game.theme.say(f"Raise {self.fear}")

    def risk(self, sight: Seen, role: Role) -> str:
        fate = sight.game.adventurer(role).fate(self.fear)
        return f"To {(fate.counter or 0) + 1}, on a d{fate.die}."


def stop_waiting_for(game: Position, role: Role, tell: Tell) -> None:
    """The cards are read once the last Adventurer has answered the Tension."""
    game.draw = replace(game.current, picking=tuple(each for each in game.current.picking if each != role))
    if not game.draw.picking:
        read_the_cards(game, tell)


def read_the_cards(game: Position, tell: Tell) -> None:
    match game.current.outcome:
        case "fiasco":
            fiasco(game, tell)
        case "triumph":
            triumph(game, tell)
        case "showdown":
            showdown(game, tell)


# 9. Fiasco.


def fiasco(game: Position, tell: Tell) -> None:
    escalate(game, tell)
    finish(game, tell)


# 10. Triumph.


def triumph(game: Position, tell: Tell) -> None:
    allies = game.current.allies
    if len(allies) > 1:
        game.wait_for("friendship")
        return
    if allies:
        friendship_moment(game, allies[0], tell)
    finish(game, tell, with_opportunity=True)


def friendship_moment(game: Position, ally: Role, tell: Tell) -> None:
    """The Dealer's counter falls by 1 where the ally is strongest."""
    game.draw = draw = replace(game.current, ally=ally)
    fear = game.adventurer(ally).strongest
    eased = game.shift_counter(draw.dealer, fear, -1)
    tell(Befriended(draw.dealer, ally, fear, game.dealer.fate(fear).counter if eased else None, game.theme))


class Befriend(StoryMove, frozen=True):
    """Both cards are allies', so the Dealer says who shares the moment."""

    maker = Maker.PLAYER
    ally: Role

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return game.why_no_choice(role, "friendship", "There are no two friends to choose between.")

    @classmethod
    def offers(cls, game: Position, role: Role) -> Iterable["Befriend"]:
        return map(cls, game.current.allies)

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        friendship_moment(game, self.ally, tell)
        finish(game, tell, with_opportunity=True)

    def why_not(self, game: Position, role: Role) -> str:
        return "Neither of the two cards is theirs."

    def label(self, sight: Seen, role: Role) -> str:
        return f"Triumph with {sight.names[self.ally]}"

    def risk(self, sight: Seen, role: Role) -> str:
        return sight.game.theme.say(f"Eases your {sight.game.adventurer(self.ally).strongest} counter.")


# 11. Showdown.


def showdown(game: Position, tell: Tell) -> None:
    if at_stake(game):
        game.wait_for("showdown")
    else:
        back_down(game, tell, forced=True)


class Face(StoryMove, frozen=True):
    maker = Maker.PLAYER

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return game.why_no_choice(role, "showdown", "There is no Showdown to settle.")

    @classmethod
    def offers(cls, game: Position, role: Role) -> Iterator["Face"]:
        yield cls()

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        ally = next(iter(game.current.allies), None)
        game.draw = replace(game.current, faced=True, ally=ally)
        tell(Faced(role))
        if ally is not None:
            gain_spark(game, role, ally, tell)
        roll_for_fate(game, chance, tell)
        escalate(game, tell)
        finish(game, tell)

    def label(self, sight: Seen, role: Role) -> str:
        return "Face your fear"

    def risk(self, sight: Seen, role: Role) -> str:
        rolls = listed(f"d{fate.die} against {fate}" for fate in at_stake(sight.game))
        return sight.game.theme.say(f"You succeed, but {next_step_in_words(sight.game)}. Roll {rolls}.")


class BackDown(StoryMove, frozen=True):
    maker = Maker.PLAYER

    @classmethod
    def why_not_now(cls, game: Position, role: Role) -> str | None:
        return Face.why_not_now(game, role)

    @classmethod
    def offers(cls, game: Position, role: Role) -> Iterator["BackDown"]:
        yield cls()

    def play(self, game: Position, role: Role, chance: Chance, tell: Tell) -> None:
        back_down(game, tell)

    def label(self, sight: Seen, role: Role) -> str:
        return "Back down"

    def risk(self, sight: Seen, role: Role) -> str:
        return "You fail, but create an Opportunity. No roll and no Escalation."


def back_down(game: Position, tell: Tell, forced: bool = False) -> None:
    tell(BackedDown(game.current.dealer, forced))
    finish(game, tell, with_opportunity=True)


# Every draw ends here.


def finish(game: Position, tell: Tell, with_opportunity: bool = False) -> None:
    draw = game.current
    if game.opportunity and Card("opportunity", draw.dealer) in draw.cards:
        game.draw = draw = replace(draw, opportunity=game.opportunity.words)
        use_opportunity(game, draw.dealer, tell)  # First, so that there is room for the next.
    if with_opportunity:
        create_opportunity(game, draw.dealer, tell)
    if not draw.succeeded:
        rule_out(game, draw.action)

    ending = forced_ending(game)
    if ending and draw.succeeded and (ending == "defeated" or game.options.third_escalation != "loses"):
        game.wait_for("verdict")  # Only the Guide knows whether that success reached the scene's goal.
        return
    game.draw, game.last = None, draw
    game.ask(GM)
    if ending:
        end_scene(game, False, tell)


# What the story says of all this.


class Turned(Public, frozen=True):
    shown: tuple[WrittenCard, ...]
    outcome: Outcome
    stack: tuple[Card, ...]
    chosen: bool
    """Whether the Guide chose the cards."""

    def line(self, names: Names) -> str:
        heroes = sum(card.is_hero for card in self.stack)
        source = f"From {heroes} Hero and {counted(len(self.stack) - heroes, 'Trouble card')}"
        two = listed(card.name(names) for card in self.shown)
        outcome = f"a {self.outcome.capitalize()}{'!' if self.outcome == 'triumph' else '.'}"
        return f"{source} {'the Guide chooses' if self.chosen else 'come'} {two}: {outcome}"


class FearRose(Public, frozen=True):
    who: Role
    fates: tuple[Fate, ...]
    theme: Theme

    def line(self, names: Names) -> str:
        counters = listed(f"{fate.fear} to {fate.counter}" for fate in self.fates)
        return f"{names[self.who]}’s fear rises: {self.theme.say(counters)}."


class Befriended(Public, frozen=True):
    dealer: Role
    ally: Role
    fear: Fear
    eased_to: int | None
    """`None` if the counter could not fall."""
    theme: Theme

    def line(self, names: Names) -> str:
        counter = f"{names[self.dealer]}’s {self.theme.say(self.fear)} counter"
        eased = "has nowhere to fall" if self.eased_to is None else f"falls to {self.eased_to}"
        return f"A friendship moment with {names[self.ally]}: {counter} {eased}."


class Faced(Public, frozen=True):
    dealer: Role

    def line(self, names: Names) -> str:
        return f"{names[self.dealer]} faces their fear, and succeeds."


class BackedDown(Public, frozen=True):
    dealer: Role
    forced: bool

    def line(self, names: Names) -> str:
        how = "has no rising fear to face, so must back down" if self.forced else "backs down"
        return f"{names[self.dealer]} {how}. The action fails."
