"""Roll for fate: a Dealer who faces their fear risks each Fate card whose counter has just risen."""

from msgspec.structs import replace

from facedown.core import Chance, Names, Public, Role
from facedown.core.story import Tell
from facedown.games.pocket_party.cards import FEARS, VIRTUES
from facedown.games.pocket_party.position import Position
from facedown.games.pocket_party.theme import Theme
from facedown.games.pocket_party.view import Fate, Roll


def at_stake(game: Position) -> list[Fate]:
    draw = game.current
    return [fate for fate in game.dealer.bright if (draw.dealer, fate.fear) in draw.raised]


def flips(number: int, counter: int) -> bool:
    return number < counter


def roll_for_fate(game: Position, chance: Chance, tell: Tell) -> None:
    """A card that flips is Grim, and loses its counter. With no bright card left, the Dealer is defeated."""
    dealer, rolls = game.current.dealer, []
    for fate in at_stake(game):
        number, counter = chance.roll(fate.die, f"fate {dealer} {fate.fear}"), fate.counter or 0
        roll = Roll(fate.fear, fate.die, counter, number, flips(number, counter))
        if roll.flipped:
            game.set_counter(dealer, fate.fear, None)
        rolls.append(roll)
        tell(Rolled(dealer, roll, game.theme))
    game.draw = replace(game.current, rolls=tuple(rolls))
    if game.dealer.defeated:
        tell(Defeated(dealer))


def clear_fear(game: Position, tell: Tell) -> None:
    """The rules never turn a Grim card back, so this is left to the Guide."""
    for role in game.characters:
        for fear in FEARS:
            game.set_counter(role, fear, 0)
    tell(FearCleared())


class Rolled(Public, frozen=True):
    dealer: Role
    roll: Roll
    theme: Theme

    def line(self, names: Names) -> str:
        roll = self.roll
        result = f"{self.theme.say(VIRTUES[roll.fear])} {'turns Grim' if roll.flipped else 'holds'}"
        return f"{names[self.dealer]} rolls {roll.number} on a d{roll.die} against {roll.counter}: {result}."


class Defeated(Public, frozen=True):
    who: Role

    def line(self, names: Names) -> str:
        return f"{names[self.who]} is defeated, and is sent back to the real world."


class FearCleared(Public, frozen=True):
    def line(self, names: Names) -> str:
        return "The Guide clears all counters, Grim cards and defeat."
