"""The routes under `/odds`."""

import asyncio
from pathlib import Path
from time import monotonic
from typing import Final

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route

from facedown import registry
from facedown.core import Box, Refusal
from facedown.core.decks import find_format
from facedown.core.questions import Topic
from facedown.odds import layout
from facedown.odds.axes import rule_fields, usual_grid, variable_fields
from facedown.odds.export import as_csv
from facedown.odds.topics import find_topic, topics
from facedown.table.errors import NotFound
from facedown.web.assets import Assets
from facedown.web.exchange import download
from facedown.web.odds.query import AXES, LONGEST_VALUE, Query, read_query
from facedown.web.odds.work import Job, Jobs, Unanswered
from facedown.web.pack_choices import offered
from facedown.web.packs.chosen import asked_for
from facedown.web.rendering import page
from facedown.web.shelves import shelf_of

PATIENCE: Final = 2.0
"""After so many seconds the page says that it is working, and asks again."""


async def question(request: Request) -> Response:
    box, topic = _topic(request)
    chosen = asked_for(request, box)
    query = read_query(topic, request.query_params, chosen.pack, options := chosen.options)
    job = _job(request, query)
    await asyncio.wait([job.task], timeout=PATIENCE)
    answer = job.task.result() if job.task.done() else None
    problem = answer if isinstance(answer, Unanswered) else None
    return page(
        request,
        "odds/page.html",
        box=box,
        topic=topic,
        shelf={each: topics(each) for each in registry.boxes() if topics(each)},
        query=query,
        fields=topic.inputs.fields(options).values(),
        rules=rule_fields(topic, options).values(),
        variable=variable_fields(topic, options).values(),
        usual=usual_grid(topic),
        axis_names=AXES,
        deck_limit=LONGEST_VALUE if find_format(box) else None,
        packs=offered(box, shelf_of(request)),
        chosen=chosen,
        report=None if problem else answer,
        problem=problem,
        waited=round(monotonic() - job.began),
        layout=layout,
    )


async def spreadsheet(request: Request) -> Response:
    box, topic = _topic(request)
    chosen = asked_for(request, box)
    query = read_query(topic, request.query_params, chosen.pack, chosen.options)
    answer = await asyncio.shield(_job(request, query).task)
    if isinstance(answer, Unanswered):
        raise Refusal(answer.reason)
    return download("\N{BYTE ORDER MARK}" + as_csv(answer), f"{topic.id}-odds.csv", "text/csv")


def _topic(request: Request) -> tuple[Box, Topic]:
    """With none named, one of a story game's, which are the quickest to answer and to read."""
    boxes = registry.boxes()
    if "topic" not in request.path_params:
        box = min(filter(topics, boxes), key=lambda box: not box.story)
        return box, topics(box)[0]
    try:
        return find_topic(boxes, request.path_params["topic"])
    except Refusal as refusal:
        raise NotFound(str(refusal)) from None


def _job(request: Request, query: Query) -> Job:
    jobs: Jobs = request.app.state.odds_jobs
    return jobs.get(request, query)


routes = [
    Route("/odds", question),
    Mount("/odds/static", Assets(directory=Path(__file__).parent / "static")),
    Route("/odds/{topic}.csv", spreadsheet),
    Route("/odds/{topic}", question),
]
