"""Every move. Each is written in the file of its subject, and is offered in this order."""

from facedown.core.piles import MoveCard as MoveCard
from facedown.core.piles import Reshuffle as Reshuffle
from facedown.core.story import MovePast as MovePast
from facedown.core.story import WriteNotes as WriteNotes
from facedown.core.story import moves_in
from facedown.games.bonus_draws import cast, check, circumstances, library, overrule, rules
from facedown.games.bonus_draws.cast import *
from facedown.games.bonus_draws.check import *
from facedown.games.bonus_draws.circumstances import *
from facedown.games.bonus_draws.library import *
from facedown.games.bonus_draws.overrule import *
from facedown.games.bonus_draws.rules import *

MOVES = moves_in(
    rules, check, circumstances, MovePast, overrule, MoveCard, Reshuffle, cast, WriteNotes, library
)
