"""Pocket Party: kids face their fears by building a Stack of cards together and turning two."""

from facedown.core import Box, Scenarios
from facedown.games.pocket_party import samples, scenario
from facedown.games.pocket_party.game import PocketParty
from facedown.games.pocket_party.moves import MOVES
from facedown.games.pocket_party.options import PartyOptions
from facedown.games.pocket_party.pack import PartyPack
from facedown.games.pocket_party.streams import STREAMS
from facedown.games.pocket_party.view import MOST_PLAYERS, PartyView, Scenario
from facedown.games.pocket_party.wording import PartyWording

__all__ = ["PartyOptions", "PocketParty", "Scenario", "box"]

box = Box(
    id="pocket-party",
    title="Pocket Party",
    package=__name__,
    rules=PocketParty,
    view=PartyView,
    moves=MOVES,
    players=(0, MOST_PLAYERS),
    options=PartyOptions,
    wording=PartyWording(),
    blurb="Kids on an adventure build a Stack together, turn two cards, and face their fears.",
    credit="Based on the Pocket Party SRD (knotknotgames.com).",
    game_master="Guide",
    scenarios=Scenarios(
        Scenario, samples.SCENARIO, PocketParty.from_scenario, scenario.sides, scenario.prepared
    ),
    streams=STREAMS,
    pack=PartyPack,
)
