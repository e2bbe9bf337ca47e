"""Card sheets for Tabletop Simulator, which cuts one picture into a grid of cards."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from math import ceil

from PIL import Image

from facedown.core.printing import HEIGHT, WIDTH, Card, Side
from facedown.lab.printing.card_set import CardSet
from facedown.lab.printing.images import Export, pile_stems, png, rendered
from facedown.lab.printing.pictures import pixels

_COLUMNS, _ROWS = range(2, 11), range(2, 8)
_PER_SHEET = _COLUMNS[-1] * _ROWS[-1] - 1  # The last place shows for a card that is hidden in a hand.
_MOST_PIXELS = 4096
_STEP = 5  # Cards are 5 by 7, so such a width makes the height whole too.

_HOW = """\
In Tabletop Simulator, open Objects > Components > Cards > Custom Deck, once for each sheet below.
Leave Sideways and Back is Hidden unticked. To let other players see the cards, choose Cloud when it asks."""


def as_sheets(cards: CardSet) -> Export:
    pictures: dict[str, Callable[[], bytes]] = {}
    steps = [_HOW]
    for stem, pile in zip(pile_stems(cards), cards.piles, strict=True):
        for number, part in enumerate(_parts(pile.cards), 1):
            face, back = f"{stem}-sheet-{number}.png", f"{stem}-back.png"
            pictures[face] = partial(_sheet, cards, [card.front for card in part], pile.back)
            if unique := any(card.reverse for card in part):
                back = f"{stem}-sheet-{number}-backs.png"
                pictures[back] = partial(
                    _sheet, cards, [card.reverse or pile.back for card in part], pile.back
                )
            else:
                pictures[back] = partial(_back, cards, pile.back)
            columns, rows = _grid(len(part))
            steps.append(
                f"Face: {face}\n  Unique Backs: {'yes' if unique else 'no'}\n  Back: {back}\n"
                f"  Width: {columns}, Height: {rows}, Number: {len(part)}"
            )
    return Export(pictures, "\n\n".join(steps))


def _parts(cards: Sequence[Card]) -> Iterator[Sequence[Card]]:
    """As few as will do, and of even sizes, so that none is left with one card."""
    count = ceil(len(cards) / _PER_SHEET)
    for part in range(count):
        yield cards[len(cards) * part // count : len(cards) * (part + 1) // count]


def _grid(cards: int) -> tuple[int, int]:
    """The columns and rows that give the sharpest cards, and then the fewest empty places."""
    grids = [(columns, rows) for columns in _COLUMNS for rows in _ROWS if columns * rows > cards]
    return min(grids, key=lambda grid: (-_card_width(*grid), grid[0] * grid[1], grid[1]))


def _card_width(columns: int, rows: int) -> int:
    most = min(pixels(WIDTH), _MOST_PIXELS // columns, _MOST_PIXELS // rows * WIDTH // HEIGHT)
    return most - most % _STEP


def _sheet(cards: CardSet, sides: Sequence[Side], hidden: Side) -> bytes:
    columns, rows = _grid(len(sides))
    width = _card_width(columns, rows)
    height = width * HEIGHT // WIDTH
    sheet = Image.new("RGB", (columns * width, rows * height), hidden.ground)
    drawn = lru_cache(1)(partial(rendered, cards, width=width))
    for place, side in [*enumerate(sides), (columns * rows - 1, hidden)]:
        sheet.paste(drawn(side), (place % columns * width, place // columns * height))
    return png(sheet, width * 72 // WIDTH)


def _back(cards: CardSet, back: Side) -> bytes:
    return png(rendered(cards, back, pixels(WIDTH)), pixels(72))
