"""The lab's routes. On a server that is on the internet, each needs the owner's key."""

from pathlib import Path
from urllib.parse import parse_qsl

from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Mount, Route

from facedown import registry
from facedown.bots import bot_names
from facedown.core.validation import validated
from facedown.lab.extras import require_charts
from facedown.lab.reports.page import WAY_BACK
from facedown.lab.reports.words import asides
from facedown.lab.simulation import arrange
from facedown.table.errors import NotFound
from facedown.web.assets import Assets
from facedown.web.exchange import download, json_reply, query_number, read_bytes, read_json
from facedown.web.identity import is_owner, remember, require_owner
from facedown.web.lab import choices, orders
from facedown.web.lab.jobs import Job, Jobs
from facedown.web.rendering import page
from facedown.web.shelves import shelf_of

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
    shelf, asked = shelf_of(request), request.query_params.get("deck") or request.query_params.get("pack", "")
    decks = choices.decks(box, shelf, asked, query_number(request, "version"))
    deck = next((each.value for each in decks if each.chosen), orders.HOUSE)
    pack = choices.asked_pack(box, request)
    scenarios = choices.scenarios(box, request, pack)
    return page(
        request,
        "lab/form.html",
        jobs=jobs,
        boxes=boxes,
        box=box,
        usual=arrange(box),
        bots=bot_names(box),
        decks=decks,
        pack=pack,
        packs=choices.packs(box, request),
        scenarios=scenarios,
        options=scenarios[0].options
        if scenarios
        else box.options_for(orders.pack_of_deck(box, shelf, deck)[0]),
        fields=choices.fields(scenarios[0]) if scenarios else [],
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
    job = jobs.start(orders.plan(box, order, shelf_of(request), choices.find_pack(box, request, order.pack)))
    return RedirectResponse(f"/lab/jobs/{job.id}", 303) if plain else json_reply({"job": job.id})


async def job_page(request: Request) -> Response:
    job = _job(request)
    response = page(request, "lab/job.html", job=job, asides=asides)
    remember(request, response, JOBS_COOKIE, ".".join({job.id, *(each.id for each in _my_jobs(request))}))
    return response


async def job_state(request: Request) -> Response:
    return page(request, "lab/state.html", job=_job(request), asides=asides)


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
    Route("/lab/jobs/{job}/report", report),
    Mount("/lab/static", Assets(directory=Path(__file__).parent / "static")),
]
