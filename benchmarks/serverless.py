"""The edition with no server, in Chromium. Run: python benchmarks/serverless.py

It builds the site, and serves it from a plain file server on loopback, under a path. The browser has a
profile on the disk, so each move waits for a real write, as it does on the server. The page keeps the time.

- First visit: the gzipped size of every file that the browser asks for, as often as it asks.
- Later visit: from opening a new tab on a solo game of The Market until a move has been made and shown. In
  turns with it, a new tab starts Pyodide as npm ships it, from the same file server, and evaluates `1`.
- A tap: from a click on a move until the page shows it, in turns with `facedown serve`.
- A hard bot: while one works out a hint, the page asks for a panel again and again, and runs a timer.
"""

import argparse
import gzip
import sys
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path
from playwright.sync_api import sync_playwright
from release import ROOT
from report import Row, at_most, report

from facedown.site import build, downloads

sys.path.insert(0, str(ROOT))
from tests.site.visitor import Visitor
from tests.support.browser import FLAGS, chromium_path
from tests.support.file_server import FileServer
from tests.support.server import Server

CACHE = user_cache_path("facedown", appauthor=False)

BARE = """<script type="module">
import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("1");
window.started = performance.now();
</script>"""

# It works on either edition, and gives the times of the click and of the update.
TAP = """async () => {
    const pause = (time) => new Promise((resume) => setTimeout(resume, time));
    const page = () => document.querySelector("iframe:not(.coming)")?.contentDocument ?? document;
    const choices = ["buy", "purchase", "decline", "take", "gather", "explore"]
        .map((kind) => `.front button[data-move=${kind}]:not([aria-disabled=true], [aria-busy])`)
        .concat(".front [data-post$=rematch]");
    let button;
    while (!(button = choices.map((each) => page().querySelector(each)).find(Boolean))) await pause(10);
    const seq = () => page().querySelector("[data-seq]").dataset.seq;
    const [before, clicked] = [seq(), performance.now()];
    const shown = new Promise((done) => {
        const watcher = new MutationObserver(() => seq() === before || done(watcher.disconnect()));
        watcher.observe(page().body, { subtree: true, attributes: true });
    });
    button.click();
    await shown;
    return [clicked, performance.now()];
}"""

THINKING = """async (body) => {
    const [table, match] = [body.dataset.table, body.querySelector(".front").dataset.match];
    const began = performance.now();
    let [thought, last, stall, slowest] = [0, began, 0, 0];
    const timer = setInterval(() => {
        stall = Math.max(stall, performance.now() - last);
        last = performance.now();
    }, 10);
    const hint = fetch(`/api/tables/${table}/games/${match}/hint`, { method: "POST" });
    hint.then(() => (thought = performance.now() - began));
    while (!thought) {
        const asked = performance.now();
        await fetch(`/t/${table}/people`);
        slowest = Math.max(slowest, performance.now() - asked);
        await new Promise((resume) => setTimeout(resume, 50));
    }
    clearInterval(timer);
    return [(await hint).ok, thought, stall, slowest];
}"""


def first_visit(browser, files):
    visitor = Visitor(browser.new_page(), files.url)
    visitor.page.get_by_role("button", name="Play solo").wait_for()
    early = visitor.news.locator("progress").is_visible()
    visitor.ready()
    asked = [files.folder / (path.removeprefix(files.path) or "index.html") for path in files.asked]
    return visitor, sum(len(gzip.compress(file.read_bytes(), 6)) for file in asked if file.is_file()), early


def later_visits(browser, address, bare, rounds):
    ours, theirs = [], []
    for _ in range(1 + rounds):
        with closing(browser.new_page()) as tab:
            tab.goto(bare.url)
            theirs.append(tab.wait_for_function("window.started", polling=100).json_value())
        with closing(browser.new_page()) as tab:
            tab.goto(address)
            ours.append(tab.evaluate(TAP)[1])
    return median(ours[1:]), median(theirs[1:])


def taps(tabs, count):
    times = [[] for _ in tabs]
    for _ in range(count):
        for tab, taken in zip(tabs, times, strict=True):
            tab.bring_to_front()
            tab.wait_for_timeout(200)
            clicked, shown = tab.evaluate(TAP)
            taken.append(shown - clicked)
            tab.wait_for_timeout(200)  # The odds are worked out meanwhile.
    return [median(taken) for taken in times]


def starts_while_browsing(visitor):
    started = []
    visitor.tab.on("worker", lambda worker: started.append(worker.url))
    visitor.tab.bring_to_front()
    visitor.press("front page", "link")
    for name in ("Odds", "Decks", "Facedown"):
        visitor.press(name, "link")
        visitor.tab.wait_for_url(lambda url, name=name: url.endswith(name.lower()) or "#" not in url)
        visitor.tab.locator("iframe.coming").wait_for(state="detached")
    visitor.press("Play a bot")
    visitor.page.locator(".front .dock.yours").wait_for()
    return sum(address.endswith("/worker.js") for address in started)


def measure(browser, files, bare, server, rounds):
    visitor, size, early = first_visit(browser, files)
    address = visitor.start_solo().tab.url
    visitor.tab.close()
    later, start = later_visits(browser, address, bare, rounds)

    visitor, served = Visitor(browser.new_page(), address).ready(), browser.new_page()
    served.goto(server.url)
    served.get_by_role("button", name="Play solo").click()
    served.wait_for_selector(".dock.yours")
    tap, servers_tap = taps([visitor.tab, served], 8 * rounds)
    starts = starts_while_browsing(visitor)
    thinking = [visitor.page.locator("body").evaluate(THINKING) for _ in range(1 + rounds)][1:]
    hinted, *times = zip(*thinking, strict=True)
    assert all(hinted)
    thought, stall, slowest = map(median, times)
    report(
        "The edition with no server",
        [
            at_most("First visit, compressed", 12, size / 1e6, "{:.1f} MB"),
            Row("The front page shows before Python, with progress", "yes", "yes" if early else "no", early),
            at_most("A later visit, to a move, over bare Pyodide's start", 1.5, later / start),
            at_most("A tap to its update, over the server's", 3, tap / servers_tap),
            at_most("Starts of Python in five changes of page", 0, starts, "{}"),
            at_most("The page's longest wait while a hard bot thinks", 100, max(stall, slowest), "{:.0f} ms"),
        ],
        f"Medians. A later visit took {later:,.0f} ms, and bare Pyodide {start:,.0f} ms.",
        f"A tap took {tap:.1f} ms, and on the server {servers_tap:.1f} ms.",
        f"In {thought:,.0f} ms of thought, the longest pause of a timer was {stall:.0f} ms, "
        f"and the slowest panel took {slowest:.0f} ms.",
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--site", type=Path, help="a site that is already built")
    arguments = parser.parse_args()
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        if not arguments.site:
            build.build(folder / "site", CACHE)
        build.unpack_pyodide(downloads.pyodide(CACHE), folder / "bare")
        (folder / "bare/index.html").write_text(BARE)
        files, bare = FileServer(arguments.site or folder / "site"), FileServer(folder / "bare")
        browser = playwright.chromium.launch_persistent_context(
            folder / "profile",
            executable_path=chromium_path(),
            args=FLAGS,
            viewport={"width": 360, "height": 740},
        )
        server = Server(folder / "data")
        try:
            measure(browser, files, bare, server, arguments.rounds)
        finally:
            browser.close()
            for each in (files, bare, server):
                each.stop()


if __name__ == "__main__":
    main()
