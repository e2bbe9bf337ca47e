"""`facedown simulate` and `facedown compare`. They import late, to start fast."""

from pathlib import Path
from typing import Annotated

import typer

from facedown import registry
from facedown.cli.common import JsonFlag, RuleFlag, print_json, read_list, read_players
from facedown.cli.options import (
    DeckFlag,
    PackFlag,
    is_pack_file,
    read_options,
    read_pack_flag,
    read_scenario_flag,
)
from facedown.cli.runs import Run
from facedown.core import Refusal
from facedown.lab.simulation import Experiment, Figures, arrange, summarize
from facedown.lab.simulation.summary import summarize_all

app = typer.Typer()

GameArgument = Annotated[str, typer.Argument(metavar="GAME", help="Such as market or dramatic-action.")]
BotsFlag = Annotated[
    list[str] | None,
    typer.Option(
        metavar="NAME,NAME",
        help="One for each seat, or one for all: random, greedy, search, search:2000, search:0.5s, "
        "or your own as module:name. One bot plays alone where a game allows it.",
        show_default="greedy",
    ),
]
PlayersFlag = Annotated[int | None, typer.Option(metavar="N", help="How many seats one bot fills.")]
GamesFlag = Annotated[int, typer.Option(metavar="N", min=1, max=10**9, help="How many games to play.")]
SeedFlag = Annotated[int, typer.Option(metavar="S", help="The same seed gives the same results.")]
WorkersFlag = Annotated[
    int | None,
    typer.Option(metavar="W", min=1, max=256, help="How many processes.", show_default="all cores"),
]
ClusterFlag = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on the Dask cluster whose scheduler is there.")
]
TargetFlag = Annotated[int | None, typer.Option(metavar="N", help="Short for --rule target=N.")]
ScenarioFlag = Annotated[
    str | None,
    typer.Option(
        metavar="FILE",
        help="A story game's encounter or scene: a TOML or JSON file, or its name in the pack.",
        show_default="the pack's first, or a sample",
    ),
]
RotateFlag = Annotated[
    bool, typer.Option("--rotate/--fixed-seats", help="Whether the bots change seats from game to game.")
]
ReportFlag = Annotated[Path | None, typer.Option(metavar="FILE", help="Write a report, as one HTML file.")]
KeepFlag = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE", help="Keep the run in this file. Repeat the command to add as many games again."
    ),
]


@app.command()
def simulate(
    game: GameArgument,
    bots: BotsFlag = None,
    games: GamesFlag = 1000,
    players: Annotated[
        str | None,
        typer.Option(metavar="N", help="How many seats one bot fills. 1..4 gives one report on each number."),
    ] = None,
    seed: SeedFlag = 1,
    workers: WorkersFlag = None,
    cluster: ClusterFlag = None,
    pack: PackFlag = None,
    deck: DeckFlag = None,
    scenario: ScenarioFlag = None,
    target: TargetFlag = None,
    rule: RuleFlag = None,
    rotate: RotateFlag = True,
    detail: Annotated[
        bool, typer.Option("--detail", help="Measure and print all that a report does.")
    ] = False,
    report: ReportFlag = None,
    keep: KeepFlag = None,
    json: JsonFlag = False,
) -> None:
    """Let bots play many games, and see who wins and how. Ctrl-C keeps the results so far.

    Example: facedown simulate market --bots greedy,random --games 1000
    """
    box = registry.find(game)
    own = read_pack_flag(box, pack)
    options = read_options(box, _rules(rule, target), deck, own)
    chosen = read_scenario_flag(box, scenario, own)
    setups = [
        arrange(box, options, bots=read_list(bots), players=count, scenario=chosen, seed=seed, rotate=rotate)
        for count in ([None] if players is None else read_players(players))
    ]
    experiment = Experiment(tuple(setups))
    if detail or report:
        from facedown.lab.reports import balance_experiment

        experiment = balance_experiment(*setups)

    run = Run(experiment, keep, report)
    tally = run.play(games, workers, cluster)
    summaries = [summarize(figures) for figures in map(Figures, setups, tally.setups)]
    said: dict[str, object] = {}
    if experiment.observed or not json:
        from facedown.lab.reports import balance_report, look_further

        findings = balance_report(experiment, tally, look_further(experiment, tally, run.play_more))
        said = findings.as_data()
        for summary, part in zip(summaries, findings.parts, strict=False):
            summary |= part.as_data()
        run.present(findings, quiet=json, tables=detail)
        if not experiment.observed:
            print("For more findings, add --detail. For charts too, add --report FILE.")
    if json:
        whole = summaries[0] if len(summaries) == 1 else summarize_all(setups, summaries)
        print_json(whole | {"stopped": run.stopped} | said)
    run.end()


@app.command(short_help="See what a change to a deck or an option really does.")
def compare(
    game: GameArgument,
    sheets: Annotated[
        list[Path] | None, typer.Argument(metavar="[BEFORE AFTER]", help="Two sheets, or two packs.")
    ] = None,
    pack: PackFlag = None,
    other_pack: Annotated[str | None, typer.Option(metavar="FILE", help="The pack after the change.")] = None,
    deck: DeckFlag = None,
    other_deck: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The deck after the change.")
    ] = None,
    rule: RuleFlag = None,
    other_rule: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="An option after the change.")
    ] = None,
    scenario: ScenarioFlag = None,
    other_scenario: Annotated[
        str | None, typer.Option(metavar="FILE", help="The scenario after the change.")
    ] = None,
    seed: SeedFlag = 1,
    other_seed: Annotated[
        int | None,
        typer.Option(metavar="S", help="Play the second on other seeds, to see what noise looks like."),
    ] = None,
    bots: BotsFlag = None,
    games: GamesFlag = 10_000,
    players: PlayersFlag = None,
    workers: WorkersFlag = None,
    cluster: ClusterFlag = None,
    target: TargetFlag = None,
    rotate: RotateFlag = True,
    detail: Annotated[bool, typer.Option("--detail", help="Print every figure.")] = False,
    report: ReportFlag = None,
    keep: KeepFlag = None,
    json: JsonFlag = False,
) -> None:
    """Play a game before and after a change, on the same seeds, and see which differences are real.

    The plain flags set up both. Each --other flag changes the second.

    Example: facedown compare market old.csv new.csv
    """
    from facedown.lab.reports import Comparison

    box = registry.find(game)
    if sheets and all(map(is_pack_file, sheets)):
        if len(sheets) != 2 or pack or other_pack:
            raise Refusal("Name two packs, before and after, or else use --pack and --other-pack.")
        pack, other_pack = map(str, sheets)
    elif sheets:
        if len(sheets) != 2 or deck or other_deck:
            raise Refusal("Name two sheets, before and after, or else use --deck and --other-deck.")
        deck, other_deck = sheets
    rules = _rules(rule, target)
    both = [
        (pack, rules, deck, scenario, seed),
        (
            other_pack or pack,
            rules + (other_rule or []),
            other_deck or deck,
            other_scenario or scenario,
            seed if other_seed is None else other_seed,
        ),
    ]
    if both[0] == both[1]:
        raise Refusal(
            "Say what differs: --other-pack, --other-deck, --other-rule, --other-scenario or --other-seed."
        )
    packs = {flag: read_pack_flag(box, flag) for flag in dict.fromkeys(each[0] for each in both)}
    setups = [
        arrange(
            box,
            read_options(box, rules, deck, packs[pack]),
            bots=read_list(bots),
            players=players,
            scenario=read_scenario_flag(box, scenario, packs[pack]),
            seed=seed,
            rotate=rotate,
        )
        for pack, rules, deck, scenario, seed in both
    ]
    experiment = Experiment(tuple(setups), observed=2)
    run = Run(experiment, keep, report)
    comparison = Comparison(experiment, run.play(games, workers, cluster), run.looks)
    run.present(comparison.report(), quiet=json, tables=detail)
    if json:
        print_json(comparison.summarize() | {"stopped": run.stopped})
    run.end()


def _rules(rules: list[str] | None, target: int | None) -> list[str]:
    return (rules or []) + ([] if target is None else [f"target={target}"])
