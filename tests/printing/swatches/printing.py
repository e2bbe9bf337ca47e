"""A plug-in whose every side has a colour of its own, so that a test can tell where each one went."""

from dataclasses import replace

from facedown.core.printing import Card, Pile, Printing, Side
from facedown.lab.printing.card_set import card_set
from facedown.packs import Bundle
from tests.odds.race import box as race

BACK = "#0000ff"


def front(number):
    return f"#ff{number:02x}00"


def reverse(number):
    return f"#00{number:02x}80"


class Swatches(Printing):
    """A pile of one-sided cards and a pile of two-sided ones, each with a card for each player."""

    def piles(self, pack, options, players):
        back, numbers = Side(BACK, ()), range(players)
        plain = [Card("Plain", Side(front(number), ())) for number in numbers]
        turned = [Card("Turned", Side(front(number), ()), Side(reverse(number), ())) for number in numbers]
        return [Pile("Plain", back, plain), Pile("Turned", back, turned)]


def swatches(count):
    box = replace(race, package=__package__, players=(1, 255))
    return card_set(Bundle(box, box.pack()), players=count)


PRINTING = Swatches()
