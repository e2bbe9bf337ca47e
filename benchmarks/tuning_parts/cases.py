"""The decks and encounters that the tuner is measured on."""

from random import Random

from msgspec.structs import replace

from facedown.games.dramatic_action.scenario import Encounter, Fighter, Side
from facedown.games.dramatic_action.sheets import Power
from facedown.games.market.cards import HOUSE_DECK, KINDS, Card, Deck

SPOILED_BY = 6


def first_draft(seed, size):
    """As a designer might begin: a card costs about two more than its Hope, in any resources."""
    random = Random(seed)
    cards = []
    for number in range(size):
        hope, cost = random.choice([1, 1, 2, 2, 2, 3, 3, 4]), [0, 0, 0]
        for _ in range(hope + random.choice([1, 2, 2])):
            cost[random.randrange(3)] += 1
        cards.append(Card(f"Card {number + 1}", KINDS[number % 3], hope, tuple(cost)))
    return Deck(f"A draft of {size} cards", tuple(cards))


def spoiled(deck, seed):
    """A slip in one cell: Hope for an even seed, and a cost for an odd one. Also gives the card's name."""
    random = Random(seed)
    place = random.randrange(len(deck.cards))
    card, slip = deck.cards[place], random.randrange(3)
    if seed % 2:
        card = replace(
            card, cost=tuple(cost + SPOILED_BY * (at == slip) for at, cost in enumerate(card.cost))
        )
    else:
        card = replace(card, hope=card.hope + SPOILED_BY)
    return replace(deck, cards=(*deck.cards[:place], card, *deck.cards[place + 1 :])), card.name


def against(name, party, *foes):
    return Encounter((Side("Party", party), Side("Foes", foes)), name)


ASH = Fighter("Ash", powers=("Sweep", "Brace"))
BRIAR = Fighter("Briar", powers=("Mend", "Scheme"))
COLE = Fighter("Cole", powers=("Sweep", "Mend"))
FLAME = Power("Flame", "hearts", "damage", 8, "foes")
HEX = Power("Hex", "spades", "damage", 9, "foe")

_TUNED = {
    "Rooftop Goats": {"cost": (0, 4, 0)},
    "Mushroom Cellar": {"hope": 4, "cost": (0, 1, 1)},
    "Overpass Forest": {"cost": (3, 0, 3)},
    "Biogas Lanterns": {"cost": (3, 0, 2)},
}
TUNED = replace(HOUSE_DECK, cards=tuple(replace(c, **_TUNED.get(c.name, {})) for c in HOUSE_DECK.cards))
"""What one run of the tuner made of the house deck."""

DECKS = [HOUSE_DECK, *(first_draft(seed, size) for seed, size in enumerate((12, 12, 15, 18), 1))]
BOSS = against("An ogre", (ASH, BRIAR), Fighter("Ogre", 35, powers=("Sweep",)))
ENCOUNTERS = [
    BOSS,
    against("A dragon", (ASH, BRIAR, COLE), Fighter("Dragon", 60, powers=(FLAME,))),
    against("A horde", (ASH, BRIAR), Fighter("Goblin", 12, 4, count=5)),
    against(
        "A witch and her cats",
        (ASH, COLE),
        Fighter("Witch", 30, powers=(HEX,)),
        Fighter("Cat", 8, 3, count=2),
    ),
    against("A duel", (ASH,), Fighter("Knight", 45, powers=("Brace", HEX))),
]
