"""What each player begins with, and how people write that down.

The rulebook's are `- ? / - C A / - C A B`: one list for two players, one for three and one for four, each in
the order of turns. A, B and C are the first, second and third resource, `?` is one that the player picks,
and `-` is nothing. A list that is left out stays the rulebook's.
"""

import re
from typing import Final, NamedTuple

from facedown.core.errors import Refusal
from facedown.core.text import listed, quoted
from facedown.games.market.cards import Amounts

RULEBOOK: Final = "rulebook"
NAMED: Final = {
    RULEBOOK: "- ? / - C A / - C A B",
    "none": "- - / - - - / - - - -",
}
MOST_FOR_ONE: Final = 9


class HeadStart(NamedTuple):
    given: Amounts
    picks: int
    """How many resources the player chooses. Only the last player may, as play then passes to the first."""


def head_starts_for(text: str, players: int) -> list[HeadStart]:
    """One for each player, in the order of turns."""
    seats = ({1: [""]} | _lists(RULEBOOK) | _lists(text))[players]
    return [HeadStart((seat.count("A"), seat.count("B"), seat.count("C")), seat.count("?")) for seat in seats]


def tidy_head_starts(text: str) -> str:
    """The one spelling of head starts, however they were typed."""
    name = text.strip().lower() or RULEBOOK
    if name in NAMED:
        return name
    return " / ".join(" ".join(seat or "-" for seat in seats) for _, seats in sorted(_lists(text).items()))


def _lists(text: str) -> dict[int, list[str]]:
    """Each seat's letters, by the number of players."""
    lists: dict[int, list[str]] = {}
    for part in filter(str.strip, re.split("[/;]", NAMED.get(text, text))):
        seats = [_letters(word) for word in part.replace(",", " ").split()]
        if not 2 <= len(seats) <= 4:
            raise _refusal(f"{quoted(part.strip())} is not a list for 2, 3 or 4 players")
        if len(seats) in lists:
            raise _refusal(f"there are two lists for {len(seats)} players")
        if "?" in "".join(seats[:-1]):
            raise _refusal("only the last player can have a “?”")
        lists[len(seats)] = seats
    if not lists:
        raise _refusal("there is no list")
    return lists


def _letters(word: str) -> str:
    if word in ("-", "–", "—", "0"):  # A phone may lengthen a dash.
        return ""
    if not re.fullmatch("[ABCabc?]+", word):
        raise _refusal(f"{quoted(word)} is not made of A, B, C and “?”")
    if len(word) > MOST_FOR_ONE:
        raise _refusal(f"a player can begin with {MOST_FOR_ONE} resources at most")
    return "".join(sorted(word.upper(), key="ABC?".index))


def _refusal(problem: str) -> Refusal:
    choices = listed([*NAMED, f"lists such as {quoted(NAMED[RULEBOOK])}"], "or")
    return Refusal(f"In the head starts, {problem}. They can be {choices}.")
