"""What the tuner found, as a new version of the pack that was mended, or as a new pack."""

from contextlib import suppress
from typing import Final, NamedTuple

from msgspec.structs import replace
from starlette.requests import Request

from facedown.core import Box, Pack, Refusal
from facedown.core.decks import find_format
from facedown.core.text import listed, quoted
from facedown.lab.tuning import Outcome
from facedown.packs import BadPack, Bundle
from facedown.packs.bundle import HOUSE
from facedown.table.errors import NotFound
from facedown.web.lab.jobs import Accepted, Job, Subject
from facedown.web.lab.origins import Origin, find_origin
from facedown.web.pack_files import checked_pack, read_pack_data
from facedown.web.packs.merging import merge
from facedown.web.packs.outlines import draft_of, outline_of, without_usual_rules
from facedown.web.shelves import shelf_of, shelve
from facedown.web.work import here_or_in_a_worker

_ROOM_FOR_A_NAME: Final = 32


class Proposal(NamedTuple):
    origin: Origin
    pack: Pack
    notes: list[str]
    """What it changes beside that which the tuner did."""


def propose(request: Request, subject: Subject, outcome: Outcome) -> Proposal:
    box, options = subject.setup.box, outcome.options
    try:
        origin = find_origin(request, box, subject.key)
    except NotFound:
        # It is gone, or is another's, who has shared no more than what the report shows.
        origin, options = Origin(HOUSE, box.pack()), options.bare()
    pack, form = origin.pack, find_format(box)
    if outcome.scenario is not None:
        pack = pack.with_scenario(outcome.scenario)
        pack = pack.narrowed_to(outcome.scenario) if origin.running else pack
    elif form:
        pack = form.pack_with(pack, form.deck_in(options))
    pack = box.pack_under(pack, options)
    if outcome.scenario is None and box.options_for(pack).bare() != options.bare():
        raise Refusal(f"A pack of {box.title} cannot hold these changes, so they must be made by hand.")
    notes = _side_effects(box, origin, pack, subject)
    return Proposal(origin, pack if origin.number else _renamed(pack, origin, outcome), notes)


async def accept(request: Request, job: Job, outcome: Outcome) -> Accepted:
    box = job.subject.setup.box
    origin, pack, _ = propose(request, job.subject, outcome)
    if type(pack) is box.pack:
        pack = await checked_pack(request, box, pack)
    number, notes = origin.number, list[str]()
    if number and origin.latest != job.subject.latest:
        since = f"Version {origin.latest} was saved after the report began."
        if joined := await _joined(request, job.subject, number, pack):
            pack, clashes = joined
            notes = [f"{since} This one has both edits, and the figures are of the mending alone.", *clashes]
        else:
            pack, number = _renamed(pack, origin, outcome), None
            notes = [f"{since} The two edits do not fit together, so this is a pack of its own."]
    shelved = await shelve(request, Bundle(box, pack, origin.pictures), number, origin.latest)
    return Accepted(shelved, notes)


def accepted_by(request: Request, job: Job) -> Accepted | None:
    """Unless its pack has been deleted, or is another's."""
    for accepted in job.accepted:
        with suppress(NotFound):
            shelf_of(request).find(accepted.shelved.id)
            return accepted
    return None


async def _joined(
    request: Request, subject: Subject, number: int, mine: Pack
) -> tuple[Pack, list[str]] | None:
    """With all that has been saved since the report began, if the two make a pack."""
    box, shelf = subject.setup.box, shelf_of(request)
    if type(mine) is not box.pack:
        return None
    edits = shelf.pack(box, number, subject.latest), shelf.pack(box, number), mine
    drafts = (draft_of(box, each) for each in edits)
    draft, notes = await here_or_in_a_worker(request, merge, outline_of(box), *drafts)
    try:
        return await read_pack_data(request, box, without_usual_rules(box, draft)), notes
    except BadPack:
        return None


def _renamed(pack: Pack, origin: Origin, outcome: Outcome) -> Pack:
    is_nameless = origin.key == HOUSE or origin.running
    name = (getattr(outcome.scenario, "name", "").strip() if is_nameless else "") or pack.name
    return replace(pack, name=f"{' '.join(name.split())[:_ROOM_FOR_A_NAME].rstrip()}, mended")


def _side_effects(box: Box, origin: Origin, pack: Pack, subject: Subject) -> list[str]:
    notes = []
    own, played = box.options_for(origin.pack).offered(), subject.setup.options.offered()
    if ruled := [quoted(each.label) for name, each in played.items() if each.value != own[name].value]:
        notes.append(
            f"The pack also takes {listed(ruled)} as you set {'them' if ruled[1:] else 'it'} in the lab."
        )
    if (scenario := subject.setup.scenario) is not None:
        before, after = origin.pack.scenarios(), pack.scenarios()
        others = (name for name in before if name != getattr(scenario, "name", name))
        if changed := [quoted(name) for name in others if after.get(name, before[name]) != before[name]]:
            notes.append(f"What it changes is also in {listed(changed)}, which will play differently too.")
    return notes
