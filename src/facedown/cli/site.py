"""`facedown site`"""

import sys
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_cache_path

from facedown import registry
from facedown.cli.common import JsonFlag, print_json
from facedown.core import Refusal
from facedown.core.text import counted, quoted

app = typer.Typer()


@app.command()
def site(
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to put it. An earlier build is replaced.")],
    source: Annotated[
        str, typer.Option(metavar="URL", help="Where visitors can get Facedown, for what needs a server.")
    ] = "",
    as_json: JsonFlag = False,
) -> None:
    """Build Facedown as a folder of static files, which plays in a browser with no server.

    Example: facedown site --out site
    """
    from facedown.site.build import build

    if source and not source.startswith(("https://", "http://")):
        raise Refusal(f"--source must look like https://example.org/facedown, not {quoted(source)}.")
    games = [box.id for box in registry.boxes()]
    sizes = build(out, user_cache_path("facedown", appauthor=False), source, partial(print, file=sys.stderr))
    if as_json:
        print_json({"out": str(out), "games": games, "files": len(sizes), "bytes": sum(sizes.values())})
    else:
        print(f"Built {counted(len(games), 'game')} into {out}. Put that folder on any static host.")
        print(f"To try it here: python -m http.server --bind 127.0.0.1 --directory {out}")
