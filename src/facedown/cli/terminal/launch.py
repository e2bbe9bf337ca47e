"""Starting a game, or finding the one to carry on with."""

import shlex
import time
from contextlib import suppress
from pathlib import Path

from facedown.cli.terminal.cast import Cast
from facedown.cli.terminal.dialogue import Dialogue
from facedown.cli.terminal.keyboard import Back, Keyboard
from facedown.cli.terminal.sitting import Sitting, open_tables
from facedown.core import Box, Refusal, SeededChance
from facedown.core.text import listed
from facedown.packs import Bundle
from facedown.table.commands.real import real_names
from facedown.table.storage.records import Records, table_ids
from facedown.table.tables import Tables


def play_new(
    bundle: Bundle, rules: dict[str, object], cast: Cast, real: list[str], folder: Path, again: list[str]
) -> None:
    """`again` is the command that resumes it."""
    box, pack = bundle.box, bundle.pack
    # Any refusal comes before a table is saved.
    box.start(box.options_for(pack, rules), cast.players(box), SeededChance(0), pack)
    names = real_names(box, real == ["all"] or tuple(real))
    with open_tables(folder) as (runner, tables):
        _play(Sitting.begin(runner, tables, bundle, rules, cast, names), Keyboard(), again)


def play_on(box: Box, folder: Path, again: list[str]) -> None:
    nothing = Refusal(f"There is no unfinished game of {box.title} in {folder}.")
    if not folder.exists():
        raise nothing
    with open_tables(folder) as (runner, tables), suppress(Back, EOFError):
        saves, keyboard = _unfinished(box, tables), Keyboard()
        if not saves:
            raise nothing
        chosen = keyboard.choose("Which game?", list(saves.values())) if len(saves) > 1 else 0
        _play(Sitting(runner, tables, list(saves)[chosen]), keyboard, again)


def _unfinished(box: Box, tables: Tables) -> dict[str, str]:
    """Tables by id, latest first, each with words to know it by."""
    saves = {}
    for table, played in table_ids(tables.database):
        for match in Records(tables.database, table).state().matches[-1:]:
            if match.game == box.id and not match.over:
                when = time.strftime("%d %b %Y, %H:%M", time.localtime(played))
                saves[table] = f"{when}: {listed(match.names.values())}"
    return saves


def _play(sitting: Sitting, keyboard: Keyboard, again: list[str]) -> None:
    try:
        Dialogue(sitting, keyboard).run()
    finally:
        if not sitting.match.over:
            keyboard.console.print(f"Saved. To carry on: {shlex.join(again)}", soft_wrap=True)
