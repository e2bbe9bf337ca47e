"""All that can be asked of a table. Each command is one step, and its fields are its request's body."""

from facedown.table.commands.command import Command
from facedown.table.commands.devices import AnswerClaim, ClaimSeat, TransferSeat
from facedown.table.commands.extras import Chat, DrawCards, RollDice, SetNotes
from facedown.table.commands.games import CloseGame, Rematch, StartGame
from facedown.table.commands.going_back import Rewind, TakeBack
from facedown.table.commands.lessons import GoOn, StartLesson
from facedown.table.commands.moves import AskHint, AutoMove, MakeMove
from facedown.table.commands.packs import BringPack
from facedown.table.commands.real import ChooseReal
from facedown.table.commands.roles import AssignRole
from facedown.table.commands.seats import (
    AddLocalSeat,
    AnswerReturn,
    ChangeSeat,
    ChangeSettings,
    RemoveSeat,
    ReplaceInvite,
    SitDown,
)

__all__ = [
    "AddLocalSeat",
    "AnswerClaim",
    "AnswerReturn",
    "AskHint",
    "AssignRole",
    "AutoMove",
    "BringPack",
    "ChangeSeat",
    "ChangeSettings",
    "Chat",
    "ChooseReal",
    "ClaimSeat",
    "CloseGame",
    "Command",
    "DrawCards",
    "GoOn",
    "MakeMove",
    "Rematch",
    "RemoveSeat",
    "ReplaceInvite",
    "Rewind",
    "RollDice",
    "SetNotes",
    "SitDown",
    "StartGame",
    "StartLesson",
    "TakeBack",
    "TransferSeat",
]
