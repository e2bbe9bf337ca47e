"""The odds of a check."""

from collections.abc import Hashable, Iterator
from itertools import cycle, islice
from typing import Annotated, Final

from facedown.core import GM, Chance, Refusal, Sight, option
from facedown.core.cards import is_red, standard_deck
from facedown.core.questions import Gauge, Inputs, Plays, Question, Topic
from facedown.games.bonus_draws.game import BonusDraws
from facedown.games.bonus_draws.moves import Call, Draw, Spend
from facedown.games.bonus_draws.options import DrawOptions
from facedown.games.bonus_draws.view import DrawsView

_RED: Final = [card for card in standard_deck() if is_red(card)]
_BLACK: Final = [card for card in standard_deck() if not is_red(card)]
_is_red: Final = frozenset(_RED).__contains__


class CheckInputs(Inputs, frozen=True):
    bonuses: Annotated[int, option("Bonuses", least=0, most=60)] = 0
    penalties: Annotated[int, option("Penalties", least=0, most=60)] = 0
    red: Annotated[int, option("Red cards left", least=0, most=260)] = 26
    black: Annotated[int, option("Black cards left", least=0, most=260)] = 26


class CheckOdds(Question[BonusDraws]):
    assumes = "Every Bonus that can be spent is spent."

    def __init__(self, game: BonusDraws) -> None:
        self.game = game
        self.outcomes = {"success": "Success", "failure": "Failure"}
        self.kind = _is_red

    def start(self, chance: Chance) -> BonusDraws:
        return self.game.copy()

    def outcome(self, game: BonusDraws) -> str | None:
        assert game.check
        return game.check.stage if game.check.ended else None

    def decide(self, game: BonusDraws) -> Plays:
        check = game.check
        assert check
        if check.stage == "preparing":
            return Plays(GM, Call())
        return Plays(check.who, Spend(check.bonuses[0]) if check.stage == "choosing" else Draw())

    def key(self, game: BonusDraws) -> Hashable:
        """What has been spent tells how many cards of each colour have gone."""
        check = game.check
        assert check
        return len(check.bonuses), len(check.penalties), check.stage


def ask_check(inputs: CheckInputs, options: DrawOptions) -> CheckOdds:
    deck = [*islice(cycle(_RED), inputs.red), *islice(cycle(_BLACK), inputs.black)]
    if not deck:
        raise Refusal("A deck with no red and no black cards has nothing to draw.")
    return CheckOdds(BonusDraws.at_check(options, inputs.bonuses, inputs.penalties, deck))


TOPICS: Final = (
    Topic(
        "bonus-draws",
        "A check",
        "How likely is a check to succeed?",
        CheckInputs,
        ask_check,
        example={"bonuses": "2", "penalties": "1"},
        rules=("modifiers",),
        grid=("bonuses=0..5", "penalties=0..5"),
    ),
)


def at_table(sight: Sight[BonusDraws, DrawsView]) -> Iterator[Gauge]:
    check = sight.view.check
    if check and not check.ended:
        label = "Spending every Bonus" if check.bonuses else "This check"
        yield Gauge("check", label, CheckOdds(sight.game))
