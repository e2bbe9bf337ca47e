"""The lab's routes. On a server that is on the internet, each needs the owner's key."""

from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Mount, Route

from facedown import registry
from facedown.bots import bot_names
from facedown.core import Refusal, chance
from facedown.core.decks import find_format
from facedown.core.tuning import find_tuning
from facedown.core.validation import validated
from facedown.lab.extras import require_charts
from facedown.lab.mending import Mending
from facedown.lab.reports.page import WAY_BACK
from facedown.lab.reports.words import asides
from facedown.lab.simulation import arrange
from facedown.lab.tuning import lockable
from facedown.table.errors import NotFound
from facedown.web.assets import Assets
from facedown.web.exchange import download, json_reply, read_bytes, read_json
from facedown.web.identity import is_owner, remember, require_owner
from facedown.web.lab import accepting, choices, orders
from facedown.web.lab.jobs import Job, Jobs
from facedown.web.lab.origins import find_origin, games_run
from facedown.web.rendering import page
from facedown.web.shelves import keep_secrets

JOBS_COOKIE = "lab-jobs"
REPORT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"


def _jobs(request: Request) -> Jobs:
    """Every route comes through here, so none can forget the key. Guests cannot crowd the owner out."""
    require_owner(request)
    state = request.app.state
    jobs: Jobs = state.lab_jobs if is_owner(request) else state.guests_lab_jobs
    return jobs


def _job(request: Request) -> Job:
    return _jobs(request).find(request.path_params["job"])


def _my_jobs(request: Request) -> list[Job]:
    return _jobs(request).among(request.cookies.get(JOBS_COOKIE, "").split("."))


async def form(request: Request) -> Response:
    jobs, boxes = _my_jobs(request), choices.games()
    require_charts()
    box = registry.find(request.query_params.get("game", boxes[0].id))
    origin = find_origin(request, box, choices.asked_key(request, box))
    options = box.options_for(origin.pack)
    scenarios = choices.scenarios(box, origin, options)
    return page(
        request,
        "lab/form.html",
        jobs=jobs,
        boxes=boxes,
        box=box,
        usual=arrange(box),
        bots=bot_names(box),
        origin=origin,
        packs=choices.packs(request, box, origin),
        takes_a_deck=find_format(box) is not None,
        scenarios=scenarios,
        options=options,
        assumptions=choices.assumptions(scenarios[0].data, options) if scenarios else [],
        orders=orders,
    )


async def start(request: Request) -> Response:
    """Takes JSON, or a plain form from another page."""
    jobs = _jobs(request)
    require_charts()
    plain = request.headers.get("content-type", "").startswith("application/x-www-form-urlencoded")
    if plain:
        fields = dict(parse_qsl((await read_bytes(request)).decode(errors="replace")))
        order: orders.Order = validated(fields, orders.Order, strict=False)
    else:
        order = await read_json(request, orders.Order)
    box = registry.find(order.game)
    job = jobs.start(Job(*orders.plan(box, order, partial(find_origin, request, box))))
    return RedirectResponse(f"/lab/jobs/{job.id}", 303) if plain else json_reply({"job": job.id})


async def mending_form(request: Request) -> Response:
    """From a report. From a mending, it is filled in as that was."""
    job = _job(request)
    setup, order = job.subject.setup, orders.MendingOrder()
    work = job.work if isinstance(job.work, Mending) else orders.plan_mending(job.subject, order)
    return page(
        request,
        "lab/mend.html",
        job=job,
        work=work,
        goals=[setup.options.worded(each) for each in work.request.goals.offered().values()],
        lockable=lockable(setup.box, setup.options, setup.scenario),
        locked=orders.locked_at_first(setup) if job.locked is None else job.locked,
        is_plain=chance.__file__.endswith(".py"),
        orders=orders,
    )


async def mend(request: Request) -> Response:
    subject, order = _job(request).subject, await read_json(request, orders.MendingOrder)
    job = _jobs(request).start(Job(orders.plan_mending(subject, order), subject, order.locked))
    return json_reply({"job": job.id})


async def accept(request: Request) -> Response:
    """A second tap saves nothing more."""
    job = _job(request)
    if job.mended is None or not (outcome := job.mended.outcome).changes:
        raise Refusal("That job has no changes to accept.")
    async with job.accepting:
        if (accepted := accepting.accepted_by(request, job)) is None:
            job.accepted.append(accepted := await accepting.accept(request, job, outcome))
    return keep_secrets(
        request, json_reply({"pack": accepted.shelved.id, "version": accepted.shelved.version})
    )


async def drop(request: Request) -> Response:
    _jobs(request).drop(_job(request))
    return json_reply({})


def _state(request: Request, job: Job) -> dict[str, Any]:
    """What `state.html` shows."""
    box = job.subject.setup.box
    state: dict[str, object] = {"job": job, "box": box, "asides": asides, "tuning": find_tuning(box)}
    if job.mended is None:
        return state
    outcome = job.mended.outcome
    state |= {"outcome": outcome, "accepted": None, "proposal": None, "cannot_accept": ""}
    if accepted := accepting.accepted_by(request, job):
        running = games_run(request, box)
        came_from = running.get(job.subject.key)
        return state | {"accepted": accepted, "tables": [came_from] if came_from else list(running.values())}
    try:
        return state | {"proposal": outcome.changes and accepting.propose(request, job.subject, outcome)}
    except Refusal as refusal:
        return state | {"cannot_accept": str(refusal)}


async def job_page(request: Request) -> Response:
    job = _job(request)
    response = page(request, "lab/job.html", **_state(request, job))
    remember(request, response, JOBS_COOKIE, ".".join({job.id, *(each.id for each in _my_jobs(request))}))
    return response


async def job_state(request: Request) -> Response:
    return page(request, "lab/state.html", **_state(request, _job(request)))


async def stop(request: Request) -> Response:
    _job(request).stop()
    return json_reply({})


async def keep_going(request: Request) -> Response:
    _jobs(request).keep_going(_job(request))
    return json_reply({})


async def report(request: Request) -> Response:
    job = _job(request)
    if job.results is None:
        raise NotFound("That job has no report yet.")
    if "download" in request.query_params:
        return download(job.results.page, f"{job.title}.html", "text/html")
    back = f'<a href="/lab/jobs/{job.id}">← Back to the lab</a>'
    return HTMLResponse(
        job.results.page.replace(WAY_BACK, back, 1), headers={"Content-Security-Policy": REPORT_POLICY}
    )


routes = [
    Route("/lab", form),
    Route("/lab/jobs", start, methods=["POST"]),
    Route("/lab/jobs/{job}", job_page),
    Route("/lab/jobs/{job}/state", job_state),
    Route("/lab/jobs/{job}/stop", stop, methods=["POST"]),
    Route("/lab/jobs/{job}/more", keep_going, methods=["POST"]),
    Route("/lab/jobs/{job}/mend", mending_form),
    Route("/lab/jobs/{job}/mend", mend, methods=["POST"]),
    Route("/lab/jobs/{job}/accept", accept, methods=["POST"]),
    Route("/lab/jobs/{job}/drop", drop, methods=["POST"]),
    Route("/lab/jobs/{job}/report", report),
    Mount("/lab/static", Assets(directory=Path(__file__).parent / "static")),
]
