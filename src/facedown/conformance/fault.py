"""How a broken promise is reported."""


class Fault(AssertionError):
    """A game broke a promise of `Game`. The message has the seed and the moves that repeat it."""


def require(holds: object, otherwise: str, *evidence: object) -> None:
    if not holds:
        raise Fault("\n  ".join([otherwise, *map(repr, evidence)]))


def require_same(expected: object, found: object, otherwise: str) -> None:
    if expected != found:
        one, other = repr(expected), repr(found)
        parting = next((at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), 0)
        around = slice(max(0, parting - 150), parting + 150)
        raise Fault(f"{otherwise}\n  expected: {one[around]}\n  found:    {other[around]}")
