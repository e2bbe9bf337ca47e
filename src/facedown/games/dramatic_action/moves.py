"""Every move. Each is written in the file of its subject, and is offered in this order."""

from facedown.core.story import MovePast as MovePast
from facedown.core.story import WriteNotes as WriteNotes
from facedown.core.story import moves_in
from facedown.games.dramatic_action import (
    absence,
    calls,
    cast,
    choices,
    conflict,
    edits,
    library,
    overrule,
    ready_made,
    scene,
)
from facedown.games.dramatic_action.absence import *
from facedown.games.dramatic_action.calls import *
from facedown.games.dramatic_action.cast import *
from facedown.games.dramatic_action.choices import *
from facedown.games.dramatic_action.conflict import *
from facedown.games.dramatic_action.edits import *
from facedown.games.dramatic_action.library import *
from facedown.games.dramatic_action.overrule import *
from facedown.games.dramatic_action.ready_made import *
from facedown.games.dramatic_action.scene import *

_LIKELIEST = (conflict.Vote, conflict.OpenConflict, conflict.StartCombat, conflict.Arbitrate)

MOVES = moves_in(
    choices,
    absence,
    calls,
    *_LIKELIEST,
    conflict,
    WriteNotes,
    MovePast,
    overrule,
    scene,
    cast,
    edits,
    ready_made,
    library,
)
