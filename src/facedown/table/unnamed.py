"""Someone who has given no name reads of themselves as "You". Games word their lines once, for everyone."""

import re

from facedown.table.state import Seat

UNNAMED = "Player"

_SENTENCE = re.compile(rf"(?:^|(?<=[.!] )|(?<=“)){UNNAMED} ([a-z][^.!“]*)")
# The first word, and one after "and" where that cannot be part of a name or a list of things.
_VERB = re.compile(r"^([a-z]+)((?: [a-z]+)*? and )([a-z]+)|^([a-z]+)|(?<=, and )([a-z]+)")
_IRREGULAR = {"is": "are", "was": "were", "has": "have", "does": "do", "goes": "go"}
_PHRASES = {
    rf"^{UNNAMED}, (\w)": lambda found: found[1].upper(),
    rf", {UNNAMED}(?=[.!?]$)": lambda _: "",
    rf"\b(with|for|to|on) {UNNAMED}(?=[.,:]| and )": lambda found: f"{found[1]} you",
}


def addressed(text: str, reader: Seat | None) -> str:
    """`Player buys a card` as `You buy a card`, for that player alone."""
    if reader is None or reader.name != UNNAMED or UNNAMED not in text:
        return text
    for pattern, replacement in _PHRASES.items():
        text = re.sub(pattern, replacement, text)
    return _SENTENCE.sub(lambda found: f"You {_agreeing(found[1])}", text)


def _agreeing(rest: str) -> str:
    def for_you(found: re.Match[str]) -> str:
        first, between, second, *alone = found.groups("")
        return _plain(first) + between + _plain(second) + _plain("".join(alone))

    return _VERB.sub(for_you, rest).replace(" their ", " your ")


def _plain(verb: str) -> str:
    return _IRREGULAR.get(verb) or re.sub(r"(?<=ch|sh|ss)es$|s$", "", re.sub(r"(?<=..)ies$", "y", verb))
