"""Every move. Each is written in the file of its subject, and is offered in this order."""

from facedown.core.piles import MoveCard as MoveCard
from facedown.core.piles import Reshuffle as Reshuffle
from facedown.core.story import MovePast as MovePast
from facedown.core.story import WriteNotes as WriteNotes
from facedown.core.story import moves_in
from facedown.games.location_deck import cast, fixed, overrule, rules
from facedown.games.location_deck.cast import *
from facedown.games.location_deck.fixed import *
from facedown.games.location_deck.overrule import *
from facedown.games.location_deck.rules import *

_FIRST = (rules.MoveOn, rules.EnterArea, fixed.Disrupt)
MOVES = moves_in(*_FIRST, rules, fixed, MovePast, overrule, MoveCard, Reshuffle, cast, WriteNotes)
