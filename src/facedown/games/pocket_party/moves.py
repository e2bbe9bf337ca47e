"""Every move. Each is written in the file of its subject, and is offered in this order."""

from facedown.core.story import MovePast as MovePast
from facedown.core.story import WriteNotes as WriteNotes
from facedown.core.story import moves_in
from facedown.games.pocket_party import (
    captions,
    cast,
    escalation,
    fate,
    library,
    narration,
    opportunity,
    overrule,
    replacing,
    rules,
    scenes,
    spark,
    stack,
)
from facedown.games.pocket_party.captions import *
from facedown.games.pocket_party.cast import *
from facedown.games.pocket_party.escalation import *
from facedown.games.pocket_party.fate import *
from facedown.games.pocket_party.library import *
from facedown.games.pocket_party.narration import *
from facedown.games.pocket_party.opportunity import *
from facedown.games.pocket_party.overrule import *
from facedown.games.pocket_party.replacing import *
from facedown.games.pocket_party.rules import *
from facedown.games.pocket_party.scenes import *
from facedown.games.pocket_party.spark import *
from facedown.games.pocket_party.stack import *

MOVES = moves_in(
    *(narration, captions),
    *(stack, library.AddPlanned, rules),
    *(fate, escalation, opportunity, spark, replacing, scenes, narration.Swap),
    *(cast, MovePast, overrule, WriteNotes, library),
)
