"""Answers are worked out in another process, and kept a while: the page asks again for a slow one."""

import asyncio
from hashlib import sha256
from time import monotonic
from typing import Final, NamedTuple

import msgspec
from msgspec.structs import replace
from starlette.requests import Request

from facedown import registry
from facedown.core import Refusal
from facedown.core.decks import find_format
from facedown.lab.sheets import read_sheet
from facedown.odds import TooLarge
from facedown.odds.inquiry import Inquiry, Report, inquire
from facedown.odds.topics import find_topic
from facedown.web.odds.query import Query
from facedown.web.work import in_a_worker

SECONDS: Final = 6
"""A grid may take four times this, which must fit in the workers' own limit."""

_KEPT: Final = 32


class Unanswered(NamedTuple):
    reason: str
    can_estimate: bool = False


class Job(NamedTuple):
    task: asyncio.Task[Report | Unanswered]
    began: float


class Jobs:
    def __init__(self) -> None:
        self._jobs: dict[bytes, Job] = {}

    def get(self, asker: Request, query: Query) -> Job:
        key = sha256(msgspec.json.encode(query)).digest()
        if key not in self._jobs:
            self._jobs[key] = Job(asyncio.create_task(self._run(asker, query, key)), monotonic())
            finished = [each for each, job in self._jobs.items() if job.task.done()]
            for oldest in finished[:-_KEPT]:
                del self._jobs[oldest]
        return self._jobs[key]

    async def _run(self, asker: Request, query: Query, key: bytes) -> Report | Unanswered:
        try:
            return await in_a_worker(asker, "odds", _answer, query)
        except Refusal as refusal:
            del self._jobs[key]  # The server was busy, which says nothing of the question.
            return Unanswered(str(refusal))


def _answer(query: Query) -> Report | Unanswered:
    box, topic = find_topic(registry.boxes(), query.topic)
    form = find_format(box)
    try:
        reading = read_sheet(form, query.deck.encode(), "Your deck") if form and query.deck else None
        inquiry = Inquiry(
            dict(query.inputs),
            dict(query.rules),
            reading.deck if reading else None,
            tuple(f"{name}={values}" for name, values in query.axes if name),
            query.rulings,
            query.estimate,
            seconds=SECONDS,
            pack=query.pack,
        )
        report = inquire(box, topic, inquiry)
    except TooLarge as large:
        return Unanswered(large.of_a_sample() if query.estimate else str(large), not query.estimate)
    except Refusal as refusal:
        return Unanswered(str(refusal))
    return replace(report, notes=(*report.notes, *reading.notes)) if reading else report
