"""The manual's examples run, its links lead somewhere, and each command's help has an example."""

import os
import re
import shlex
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
import typer

from facedown.cli.app import _COMMANDS

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


def run(*arguments):
    environment = os.environ | {"NO_COLOR": "1"}
    done = subprocess.run(
        [sys.executable, *arguments], cwd=ROOT, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def name_of(page):
    return page.stem if isinstance(page, Path) else None


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")], ids=name_of)
def test_a_pages_python_runs(page):
    run("-c", "\n".join(blocks(page, "python")))


COMMANDS = {
    command: shown
    for page in PAGES
    for block in blocks(page, "console")
    for command, shown in re.findall(r"^\$ facedown (.*)\n((?:[^$].*\n)*)", block, re.MULTILINE)
}


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_runs_and_prints_what_the_manual_shows(command):
    printed = run("-m", "facedown", *shlex.split(command, comments=True))
    assert printed.strip()
    assert "\x1b" not in printed
    assert " ".join(COMMANDS[command].split()) in " ".join(printed.split())


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_leads_to_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"({page.relative_to(ROOT).as_posix()})" not in readme] == []


def commands_in(command, path=()):
    if hasattr(command, "list_commands"):
        for name in command.list_commands(None):
            yield from commands_in(command.get_command(None, name), (*path, name))
    else:
        yield " ".join(path), command


@pytest.mark.parametrize("module", sorted(set(_COMMANDS.values())))
def test_every_commands_help_has_an_example(module):
    group = typer.main.get_group(import_module(f"facedown.cli.{module}").app)
    helps = {name: f"{command.help} {command.epilog}" for name, command in commands_in(group)}
    assert helps
    assert [name for name, text in helps.items() if f"facedown {name}" not in text] == []
