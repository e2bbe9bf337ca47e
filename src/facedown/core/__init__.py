"""What a game is made of. Every name here is public."""

from facedown.core.box import Box, Scenarios
from facedown.core.chance import Chance, ScriptedChance, SeededChance
from facedown.core.errors import IllegalMove, Refusal
from facedown.core.forms import Field, Form
from facedown.core.game import Game
from facedown.core.messages import (
    GM,
    Clock,
    Data,
    Event,
    Events,
    Join,
    Leave,
    Move,
    Names,
    Private,
    Public,
    Result,
    Role,
)
from facedown.core.options import Options, option
from facedown.core.packs import Colour, Icon, Pack, Picture, Problem, one_of
from facedown.core.policy import Policy
from facedown.core.story import MovePast
from facedown.core.streams import Stream
from facedown.core.text import Name, Notes, Words
from facedown.core.wording import Panel, Sight, Wording

__all__ = [
    "GM",
    "Box",
    "Chance",
    "Clock",
    "Colour",
    "Data",
    "Event",
    "Events",
    "Field",
    "Form",
    "Game",
    "Icon",
    "IllegalMove",
    "Join",
    "Leave",
    "Move",
    "MovePast",
    "Name",
    "Names",
    "Notes",
    "Options",
    "Pack",
    "Panel",
    "Picture",
    "Policy",
    "Private",
    "Problem",
    "Public",
    "Refusal",
    "Result",
    "Role",
    "Scenarios",
    "ScriptedChance",
    "SeededChance",
    "Sight",
    "Stream",
    "Wording",
    "Words",
    "one_of",
    "option",
]
