"""`facedown tune`. It imports late, to start fast."""

import sys
from pathlib import Path
from textwrap import fill
from typing import TYPE_CHECKING, Annotated

import typer
from msgspec.structs import replace

from facedown import registry
from facedown.cli import output
from facedown.cli.common import JsonFlag, RuleFlag, print_json, read_players, read_rules, write_file
from facedown.cli.options import DeckFlag, PackFlag, read_options, read_pack_flag, read_scenario_flag
from facedown.cli.simulate import ClusterFlag, GameArgument, ScenarioFlag, SeedFlag, WorkersFlag
from facedown.core import Refusal
from facedown.core.text import printable
from facedown.lab.simulation import all_cores

if TYPE_CHECKING:
    from facedown.lab.tuning import Outcome

app = typer.Typer()

_VERDICTS = {"met": "met", "unsure": "too near to call", "missed": "missed"}


@app.command(short_help="Find a few small changes that bring a deck or a scenario to your goals.")
def tune(
    game: GameArgument,
    out: Annotated[
        Path, typer.Option(metavar="FILE", help="Where the changed sheet, scenario or pack goes.")
    ],
    deck: DeckFlag = None,
    scenario: ScenarioFlag = None,
    pack: PackFlag = None,
    players: Annotated[
        str | None, typer.Option(metavar="1..4", help="The numbers of players that a deck must suit.")
    ] = None,
    win: Annotated[
        str | None,
        typer.Option(metavar="PERCENT", help="How often the solo player, or the first side, wins."),
    ] = None,
    rounds: Annotated[
        int | None, typer.Option(metavar="N", help="The most that a fight should last, on average.")
    ] = None,
    goal: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="Set any other goal, such as fair=3.")
    ] = None,
    lock: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help='Never change this: "Fog Nets", "Hope" or "Fog Nets: Hope".'),
    ] = None,
    unlock: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Allow changes to what is the players' own.")
    ] = None,
    budget: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            max=10**9,
            help="The most games to play, before the confirmation.",
            show_default="about five minutes on two cores",
        ),
    ] = None,
    confirm: Annotated[
        int | None, typer.Option(metavar="N", max=10**9, help="How many fresh games confirm each figure.")
    ] = None,
    rule: RuleFlag = None,
    seed: SeedFlag = 1,
    workers: WorkersFlag = None,
    cluster: ClusterFlag = None,
    json: JsonFlag = False,
) -> None:
    """Find a few small changes that bring a deck or a scenario to your goals.

    Search bots confirm them on fresh seeds. Ctrl-C keeps the best so far.

    Example: facedown tune market --deck mine.csv --out mended.csv
    """
    from facedown.cli.originals import original
    from facedown.lab import tuning

    if cluster and workers:
        raise Refusal("A cluster has its own workers, so leave out --workers.")
    box = registry.find(game)
    short = {"players": players, "win": win and win.rstrip("%"), "rounds": rounds}
    goals = read_rules(goal, "--goal") | {name: value for name, value in short.items() if value is not None}
    if "players" in goals:
        goals["players"] = read_players(str(goals["players"]))
    own = read_pack_flag(box, pack)
    request = tuning.ask(
        box,
        read_options(box, rule, deck, own),
        read_scenario_flag(box, scenario, own),
        goals=goals,
        lock=lock or (),
        unlock=unlock or (),
        seed=seed,
        budget=budget,
        confirming=confirm,
    )
    given = original(request, deck, scenario, pack, out)
    request = replace(request, locked=request.locked.union(given.fixed))
    for note in given.notes:
        print(printable(note), file=sys.stderr)

    with output.progress() as tell:
        outcome = tuning.tune(request, workers=workers or all_cores(), cluster=cluster, tell=tell)
    # The changes are told first, so that they are not lost if the file cannot be written.
    if json:
        print_json(outcome.as_data())
    else:
        _print(outcome)
    write_file(out, given.changed(outcome.options, outcome.scenario), "xb")
    print(f"The {request.tuning.noun} is in {printable(str(out))}.", file=sys.stderr)
    if outcome.stopped:
        raise typer.Exit(130)


def _print(outcome: "Outcome") -> None:
    console = output.console()

    def say(line: str, style: str = "") -> None:
        line = printable(line)
        console.print(fill(line, console.width) if console.is_terminal else line, style=style, soft_wrap=True)

    headline, *others = outcome.findings
    say(headline.sentence, "bold")
    for change in outcome.changes:
        say(f"- {change.sentence}")
    if outcome.figures:
        table = output.table("", "Goal", "Before", "After", "")
        for each in outcome.figures:
            cells = printable(each.what), each.goal, str(each.before or "none"), str(each.after or "none")
            table.add_row(*cells, _VERDICTS[each.verdict], style="yellow" * (each.verdict == "missed"))
        console.print("", table, "")
    for finding in others:
        say(finding.sentence, "yellow" * finding.alert)
    say(outcome.legend, "dim")
