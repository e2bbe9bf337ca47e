"""The file that `facedown tune` was given, and the same file with its changes."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from facedown.cli.common import check_ending, check_new, check_writable
from facedown.cli.options import read_bundle
from facedown.core import Data, Options, Refusal
from facedown.core.decks import DeckFormat, deck_format, find_format
from facedown.core.text import quoted
from facedown.lab.sheets.amending import Sheet
from facedown.lab.sheets.grid import some
from facedown.lab.sheets.reading import fetch
from facedown.lab.sheets.writing import WRITERS, as_table
from facedown.lab.tuning import Request
from facedown.lab.tuning.versions import Versions
from facedown.packs import Bundle, write_pack
from facedown.packs.rewriting import rewritten
from facedown.packs.writing import as_toml

_RECALCULATE = (
    "Formulas keep their old results until a spreadsheet recalculates them. Check the deck after that."
)


@dataclass(frozen=True)
class Original:
    changed: Callable[[Options, Data | None], bytes]
    kind: str
    ending: str
    fixed: Sequence[str] = ()
    """The knobs whose new values it could not hold."""
    notes: Sequence[str] = ()


def original(
    request: Request, deck: Path | None, scenario: str | None, pack: str | None, out: Path
) -> Original:
    """Refuses now whatever would otherwise go wrong after the games were played."""
    setup = request.setup
    inputs = [Path(each) for each in (scenario, pack) if each and os.path.isfile(each)]  # noqa: PTH113
    if deck:
        file, worksheet, content = fetch(deck)
        inputs.append(file)
        found = _sheet(request, Sheet(deck_format(setup.box), content, worksheet), file, out)
    elif scenario and Path(scenario) in inputs and setup.scenario:
        text, before = Path(scenario).read_bytes(), setup.scenario
        found = Original(
            lambda _, after: rewritten(text, before, after or before), "a scenario", inputs[0].suffix
        )
    elif pack or scenario:
        found = _pack(request, read_bundle(setup.box, pack or "house"), inputs[-1] if inputs else None)
    elif form := find_format(setup.box):
        found = _plain_sheet(form, out)
    elif sample := setup.scenario:
        found = Original(lambda _, after: as_toml(after or sample).encode(), "a scenario", ".toml")
    else:
        found = _pack(request, read_bundle(setup.box, "house"), None)

    check_writable(out)
    if any(out.exists() and out.samefile(each) for each in inputs):
        raise Refusal(f"{quoted(out.name)} is an input, which is never overwritten. Give --out a new name.")
    check_ending(out, found.kind, found.ending.lower() or ".txt")
    check_new(out)
    found.changed(setup.options, setup.scenario)  # It refuses a file that it could not write back.
    return found


def _sheet(request: Request, sheet: Sheet, file: Path, out: Path) -> Original:
    form, versions = deck_format(request.setup.box), Versions(request)
    if out.suffix.lower() in WRITERS.keys() - {file.suffix.lower()}:
        return _plain_sheet(form, out)

    def can_hold(knob: int) -> bool:
        moved = versions.setup(((knob, max(versions.steps(knob), key=abs)),))
        return sheet.can_hold(form.deck_in(moved.options))

    doubtful = versions.free if sheet.has_formulas or sheet.has_merges else []
    fixed = [versions.knobs[knob].name for knob in doubtful if not can_hold(knob)]
    notes = [f"Formulas and merged cells are left alone, which locks {some(fixed)}."] * bool(fixed)
    notes += [_RECALCULATE] * sheet.has_formulas
    return Original(
        lambda options, _: sheet.holding(form.deck_in(options)), "the same sheet", file.suffix, fixed, notes
    )


def _plain_sheet(form: DeckFormat[Any, Any], out: Path) -> Original:
    ending = out.suffix.lower() if out.suffix.lower() in WRITERS else ".csv"
    write = WRITERS[ending]
    return Original(lambda options, _: write(as_table(form, form.deck_in(options))), "a sheet", ending)


def _pack(request: Request, bundle: Bundle, file: Path | None) -> Original:
    content, before = file.read_bytes() if file else b"", bundle.pack

    def changed(options: Options, scenario: Data | None) -> bytes:
        if (options, scenario) == (request.setup.options, request.setup.scenario):
            after = before
        elif scenario is not None:
            after = before.with_scenario(scenario)
        else:
            form = deck_format(bundle.box)
            after = replace(form.pack_with(before, form.deck_in(options)), name=before.name)
        return (
            rewritten(content, before, after)
            if file
            else write_pack(Bundle(bundle.box, after, bundle.pictures))[0]
        )

    return Original(changed, "a pack", file.suffix if file else write_pack(bundle)[1])
