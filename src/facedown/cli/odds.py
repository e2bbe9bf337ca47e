"""`facedown odds`: one command for each topic that the installed games declare."""

import sys
from inspect import Parameter, Signature
from time import thread_time
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from facedown import registry
from facedown.cli.common import JsonFlag, RuleFlag, list_commands, print_json, read_rules
from facedown.cli.odds_tables import show
from facedown.cli.options import DeckFlag, PackFlag, read_pack_flag, with_sheet
from facedown.cli.output import progress
from facedown.core import Box, Refusal
from facedown.core.decks import find_format
from facedown.core.forms import Input
from facedown.core.questions import Topic
from facedown.odds.answers import SAMPLES
from facedown.odds.axes import rule_fields, variable_fields
from facedown.odds.export import as_csv, as_json
from facedown.odds.inquiry import Inquiry, inquire
from facedown.odds.limits import SECONDS, TooLarge
from facedown.odds.topics import topics

__all__ = ["app"]

app = typer.Typer()
odds = typer.Typer(
    help="Work out exact odds from a game's own rules.\n\n"
    "Example: facedown odds bonus-draws --bonuses 2 --penalties 1"
)
app.add_typer(odds, name="odds")
odds.callback(invoke_without_command=True)(list_commands)


class _GridCommand(TyperCommand):
    """Lets `--grid` take any number of values, none included, which Typer cannot."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        spread: list[str] = []
        for argument in args:
            if spread and spread[-1].startswith("--grid=") and not argument.startswith("-"):
                spread[-1:] = [*(each for each in spread[-1:] if each != "--grid="), f"--grid={argument}"]
            else:
                spread.append("--grid=" if argument == "--grid" else argument)
        return super().parse_args(ctx, spread)


def _add_command(box: Box, topic: Topic) -> None:
    sheet = find_format(box)
    usual = " ".join(topic.grid)
    variable = ", ".join(variable_fields(topic, box.options()))
    vary = f"Vary one or two of {variable}, as NAME, NAME=0..4 or NAME=A,B." + (usual and f" Alone: {usual}.")

    def command(
        *,
        rule: RuleFlag = None,
        grid: Annotated[list[str] | None, typer.Option(metavar="[NAME=VALUES]", help=vary)] = None,
        rulings: Annotated[
            bool, typer.Option("--rulings", help="Answer under each reading of the rules.")
        ] = False,
        estimate: Annotated[
            bool, typer.Option("--estimate", help="Take a sample instead, and give 95% intervals.")
        ] = False,
        samples: Annotated[
            int, typer.Option(min=100, metavar="N", help="The most an estimate takes.")
        ] = SAMPLES,
        seed: Annotated[int, typer.Option(metavar="N", help="Another seed gives another sample.")] = 0,
        seconds: Annotated[int, typer.Option(min=1, max=10**6, metavar="N", help="The limit on work.")] = int(
            SECONDS
        ),
        json: JsonFlag = False,
        csv: Annotated[bool, typer.Option("--csv", help="Print CSV, for a spreadsheet.")] = False,
        deck: DeckFlag = None,
        pack: PackFlag = None,
        **flags: object,
    ) -> None:
        if json and csv:
            raise Refusal("Choose --json or --csv, not both.")
        inputs: dict[str, object] = {
            name.removeprefix("input_"): ",".join(text) if isinstance(text, list) else text
            for name, text in flags.items()
            if text is not None
        }
        own = with_sheet(box, read_pack_flag(box, pack), deck)
        inquiry = Inquiry(
            inputs, read_rules(rule), None, tuple(grid or ()), rulings, estimate, samples, seed, seconds, own
        )
        try:
            # By the clock that limits the work, so that a refusal stays one line on a busy machine.
            with progress(thread_time) as tell:
                report = inquire(box, topic, inquiry, tell)
        except TooLarge as large:
            if estimate:
                raise Refusal(large.of_a_sample()) from None
            longer = ", or allow more --seconds" if "second" in large.limit else ""
            raise Refusal(f"{large} Add --estimate for a sample{longer}.") from None
        if json:
            print_json(as_json(report))
        elif csv:
            sys.stdout.buffer.write(as_csv(report).encode())
        else:
            show(box.title, report)

    unused = {"flags", *(() if sheet else ("deck",))}
    shared = [
        each for name, each in Signature.from_callable(command).parameters.items() if name not in unused
    ]
    parameters = [*map(_flag, topic.inputs.fields().values()), *shared]
    vars(command)["__signature__"] = Signature(parameters)
    command.__annotations__ = {each.name: each.annotation for each in parameters}
    odds.command(topic.id, cls=_GridCommand, short_help=topic.about, help=_help(box, topic))(command)


def _flag(field: Input) -> Parameter:
    """Inputs arrive as text, so that the command and the page refuse a bad one in the same words."""
    name, flag = f"input_{field.name}", _dashed(field.name)
    kind: Any
    if field.kind == "flag":
        kind = Annotated[bool | None, typer.Option(f"{flag}/--no-{flag[2:]}", help=f"{field.label}.")]
        return Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=kind)
    choices = [str(choice.value) for choice in field.choices]
    several = field.kind in ("many", "lines")
    default = ",".join(map(str, field.value)) if several else "" if field.value is None else str(field.value)
    words = [f"{field.label}: {', '.join(choices)}." if choices else f"{field.label}.", field.hint]
    option = typer.Option(
        flag,
        metavar="A,B" if several else "N" if field.kind == "number" else "NAME",
        help=" ".join(filter(None, words)),
        show_default=default or False,
    )
    kind = Annotated[list[str] | None, option] if several else Annotated[str | None, option]
    return Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=kind)


def _help(box: Box, topic: Topic) -> str:
    example = " ".join(f"{_dashed(name)} {value}" for name, value in topic.example.items())
    rules = [
        f"{name}={'|'.join(str(choice.value) for choice in field.choices) or 'N'}"
        for name, field in rule_fields(topic, box.options()).items()
    ]
    paragraphs = [f"{box.title}: {topic.about}", f"Example: facedown odds {topic.id} {example}"]
    return "\n\n".join([*paragraphs, f"Options for --rule: {', '.join(rules)}"] if rules else paragraphs)


def _dashed(name: str) -> str:
    return f"--{name.replace('_', '-')}"


for _box in registry.boxes():
    for _topic in topics(_box):
        _add_command(_box, _topic)
