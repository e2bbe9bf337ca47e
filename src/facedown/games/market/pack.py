"""The Market made someone's own: its cards, its words and its look. Its numbers go under `rules`."""

from collections.abc import Iterator
from itertools import groupby
from typing import Annotated, Final, Self

from msgspec import Meta
from msgspec.structs import asdict, astuple, replace

from facedown.core import Data, Name, Pack, Problem, option
from facedown.core.packs import Colour, Icon, Picture
from facedown.core.text import name_key, quoted
from facedown.games.market.cards import HOUSE_DECK, KINDS, RESOURCE_NAMES, Card, Deck, Kind, Number
from facedown.games.market.look import COLOURS, MOST_CARDS, POINTS, Art, Flavour, Look, gathered_art
from facedown.games.market.options import LETTERED, MarketOptions
from facedown.games.market.reach import out_of_reach

_WORDS: Final = "Words and look"
_KINDS: Final = dict(zip(KINDS, LETTERED, strict=True))
_A, _B, _C = map(option, LETTERED)


class Resource(Data, frozen=True):
    name: Annotated[Name, option("Name")]
    colour: Annotated[Colour, option("Colour")]
    icon: Annotated[Icon, option("Icon", hint="Left empty, one is chosen to suit the name.")] = ""


class Resources(Data, frozen=True):
    """By their ids, which stay whatever a pack calls them."""

    compost: Annotated[Resource, _A] = Resource(RESOURCE_NAMES[0], COLOURS[0])
    fiddleheads: Annotated[Resource, _B] = Resource(RESOURCE_NAMES[1], COLOURS[1])
    synth_light: Annotated[Resource, _C] = Resource(RESOURCE_NAMES[2], COLOURS[2])


class Design(Data, frozen=True):
    """A card as its maker describes it, once for all its copies."""

    name: Annotated[Name, option("Name")]
    kind: Annotated[Kind, option("Counts as", _KINDS)]
    hope: Annotated[Number, option(POINTS)]
    cost: Annotated[
        tuple[Annotated[Number, _A], Annotated[Number, _B], Annotated[Number, _C]], option("Cost")
    ]
    copies: Annotated[int, option("Copies", least=1, most=MOST_CARDS)] = 1
    picture: Annotated[Picture, option("Picture")] = ""
    flavour: Annotated[Flavour, option("Flavour text", hint="A line for the mood. It changes no rule.")] = ""

    def card(self) -> Card:
        return Card(self.name, self.kind, self.hope, self.cost)


def _designs(deck: Deck, earlier: Look) -> tuple[Design, ...]:
    """A card that has no picture or flavour text keeps any that it had `earlier`."""
    designs = []
    for card, copies in groupby(deck.cards):
        new, old = (look.art_of(card.name) or Art(card.name) for look in (deck.look, earlier))
        picture, flavour = new.picture or old.picture, new.flavour or old.flavour
        designs.append(Design(**asdict(card), copies=len(list(copies)), picture=picture, flavour=flavour))
    return tuple(designs)


class MarketPack(Pack, frozen=True, kw_only=True):
    name: Annotated[Name, option("Name")] = HOUSE_DECK.name
    points: Annotated[Name, option("What points are called", section=_WORDS)] = POINTS
    resources: Annotated[Resources, option("Resources", section=_WORDS)] = Resources()
    back: Annotated[Picture, option("The back of the cards", section=_WORDS)] = ""
    cards: Annotated[
        tuple[Annotated[Design, option("Card")], ...],
        Meta(min_length=1, max_length=MOST_CARDS),
        option("Cards"),
    ] = _designs(HOUSE_DECK, Look())

    def deck(self) -> Deck:
        a, b, c = astuple(self.resources)
        cards = tuple(card for design in self.cards for card in [design.card()] * design.copies)
        look = Look(self.points, (a.colour, b.colour, c.colour), (a.icon, b.icon, c.icon), self.back)
        return Deck(self.name, cards, (a.name, b.name, c.name)).with_look(replace(look, art=self._art()))

    def with_deck(self, deck: Deck) -> Self:
        """Whatever the deck's look leaves as the house has it stays as this pack has it."""
        look = deck.look
        resources = [
            Resource(name, old.colour if colour == usual else colour, icon or old.icon)
            for name, colour, icon, usual, old in zip(
                deck.resources, look.colours, look.icons, COLOURS, astuple(self.resources), strict=True
            )
        ]
        return replace(
            self,
            name=deck.name,
            points=self.points if look.points == POINTS else look.points,
            resources=Resources(*resources),
            back=look.back or self.back,
            cards=_designs(deck, Look(art=self._art())),
        )

    def applied_to(self, options: MarketOptions) -> MarketOptions:
        """A program may give a whole deck among the rules, which go over a pack."""
        return replace(options, deck=self.deck()) if options.deck == HOUSE_DECK else options

    def problems(self) -> Iterator[Problem]:
        if (cards := sum(design.copies for design in self.cards)) > MOST_CARDS:
            yield Problem(
                ("cards",), f"With their copies that is {cards:,} cards. The limit is {MOST_CARDS:,}."
            )
        names = [name_key(resource.name) for resource in astuple(self.resources)]
        for place, (kind, resource) in enumerate(zip(KINDS, astuple(self.resources), strict=True)):
            if names[place] in names[:place]:
                yield Problem(
                    ("resources", kind, "name"), f"Two resources are called {quoted(resource.name)}."
                )

    def warnings(self, options: MarketOptions) -> Iterator[str]:
        yield from out_of_reach(options)
        art = {each.name: each for each in self._art()}
        for name in dict.fromkeys(
            design.name
            for design in self.cards
            if (design.picture and design.picture != art[design.name].picture)
            or (design.flavour and design.flavour != art[design.name].flavour)
        ):
            yield f"All cards called {quoted(name)} show one picture and one flavour text: the first given."

    def _art(self) -> tuple[Art, ...]:
        return gathered_art(Art(design.name, design.picture, design.flavour) for design in self.cards)
