"""The Market's own layout in a terminal. Each resource has a shape as well as a colour."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Final, TypeAlias

from rich import box
from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from facedown.core import Role, Sight
from facedown.core.colours import mid_tone
from facedown.core.text import counted
from facedown.games.market.cards import KINDS, Amounts, Card
from facedown.games.market.game import Market
from facedown.games.market.view import MarketView

Seen: TypeAlias = Sight[Market, MarketView]

_SHAPES: Final = ("■", "▲", "◆")
_HOPE: Final = "dark_goldenrod"
_CARD_WIDTH: Final = 19
_MOST_CARDS_DRAWN: Final = 8
_HOPE_BAR: Final = 10


def layout(sight: Seen) -> RenderableType:
    return Group(*_parts(sight))


def _parts(sight: Seen) -> Iterator[RenderableType]:
    view = sight.view
    sky = (
        (" · ☾ Night" if view.night else " · ☀ Day") if view.options.time == "on" and sight.game.solo else ""
    )
    deck = f" · {counted(len(sight.game.deck), 'card')} in the deck"
    yield Text.assemble(("Market" if view.market else "The market is empty", "bold"), (deck, "dim"), sky)
    crowded = len(view.market) > _MOST_CARDS_DRAWN
    if crowded:
        yield _price_list(sight)
    cards = [] if crowded else [_card(sight, card) for card in view.market]
    if view.shown is not None:
        cards.append(_card(sight, view.shown, turned_up=True))
    yield from _row(cards)
    art = None if view.shown is None else view.options.deck.look.art_of(sight.game.card(view.shown).name)
    if art and art.flavour:
        yield Text(art.flavour, "italic")
    if view.hand:
        yield Text.assemble(("Hand", "bold"), (f" · {len(view.hand)} of {view.options.hand_limit}", "dim"))
        yield from _row(_held(sight, card) for card in view.hand)
    yield Text()
    yield _towns(sight)  # Last, because a short terminal loses the top of the screen.


def _colours(sight: Seen) -> list[str]:
    return [mid_tone(colour) for colour in sight.view.options.deck.look.colours]


def _towns(sight: Seen) -> Table:
    names = sight.view.options.deck.resources
    table = Table(box=None, pad_edge=False, padding=(0, 1), header_style="")
    table.add_column()
    table.add_column(Text(f"★ {sight.view.options.deck.look.points}, to {sight.game.target}", _HOPE))
    for shape, colour, name in zip(_SHAPES, _colours(sight), names, strict=True):
        table.add_column(Text(f"{shape} {name}", colour))
    for role in sorted(sight.game.roles(), key=sight.game.seat):
        to_move = role in sight.game.waiting_on()
        who = Text(f"{'▸' if to_move else ' '} {sight.names[role]}", "bold" if to_move else "")
        table.add_row(who, _hope(sight, role), *(_building(sight, role, kind) for kind in range(3)))
    return table


def _hope(sight: Seen, role: Role) -> Text:
    hope = sight.game.hope(role)
    filled = min(_HOPE_BAR, hope * _HOPE_BAR // sight.game.target)
    return Text.assemble(("━" * filled, _HOPE), ("┄" * (_HOPE_BAR - filled), "dim"), (f" {hope}", "bold"))


def _building(sight: Seen, role: Role, kind: int) -> Text:
    """What it holds, the room it has left, and the permanent resources beside it."""
    held, permanent = sight.view.players[role].stock[kind], sight.game.permanents(role)[kind]
    return Text.assemble(
        (f"{_SHAPES[kind]} " * held, _colours(sight)[kind]),
        ("· " * (sight.view.options.building_limit - held), "dim"),
        (f"+{permanent}" if permanent else "", f"bold {_colours(sight)[kind]}"),
    )


def _price_list(sight: Seen) -> Table:
    grid = Table.grid(padding=(0, 2))
    for number, copies in Counter(sight.view.market).items():
        card = sight.game.card(number)
        name = Text.assemble((card.name, "bold"), f" ×{copies}" if copies > 1 else "")
        grid.add_row(_gives(sight, card), name, *_price(sight, number))
    return grid


def _card(sight: Seen, card: int, turned_up: bool = False) -> Panel:
    return _frame(sight, card, _price(sight, card, turned_up), turned_up)


def _price(sight: Seen, card: int, turned_up: bool = False) -> list[Text]:
    """For the onlooker, or for whoever is to move."""
    game, buyer = sight.game, min(sight.roles, default=sight.view.turn)
    missing = game.missing(buyer, card, turned_up)
    if any(missing):
        verdict = Text.assemble(("lack ", "dim"), _amounts(sight, missing))
    else:
        verdict = Text.assemble(("✓ pay ", "bold"), _amounts(sight, game.price(buyer, card, turned_up)))
    return [Text.assemble(("cost ", "dim"), _amounts(sight, game.cost(card, turned_up))), verdict]


def _held(sight: Seen, card: int | None) -> Panel:
    if card is None:
        return Panel(Text("░" * (_CARD_WIDTH - 4)), box.ROUNDED, width=_CARD_WIDTH, border_style="dim")
    return _frame(
        sight, card, [Text.assemble(("sells ", "dim"), _amounts(sight, sight.game.card(card).cost))]
    )


def _frame(sight: Seen, number: int, lines: list[Text], turned_up: bool = False) -> Panel:
    card = sight.game.card(number)
    return Panel(
        Group(Text(card.name, "bold"), *lines),
        box.DOUBLE if turned_up else box.ROUNDED,
        title=_gives(sight, card),
        title_align="left",
        subtitle=Text("turned up") if turned_up else None,
        width=_CARD_WIDTH,
        border_style=_colours(sight)[KINDS.index(card.kind)],
    )


def _gives(sight: Seen, card: Card) -> Text:
    kind = KINDS.index(card.kind)
    return Text.assemble((f"★ {card.hope}", f"bold {_HOPE}"), (f"  +{_SHAPES[kind]}", _colours(sight)[kind]))


def _amounts(sight: Seen, amounts: Amounts) -> Text:
    parts = zip(amounts, _SHAPES, _colours(sight), strict=True)
    owed = [Text(f"{amount}{shape}", colour) for amount, shape, colour in parts if amount]
    return Text(" ").join(owed) if owed else Text("nothing")


def _row(cards: Iterable[Panel]) -> Iterator[Columns]:
    if row := list(cards):
        yield Columns(row, padding=(0, 1))
