"""A short game of each kind, as each seat sees it, so that a change of rules or words is a readable diff.

To write the files again: python tests/playthroughs/test_playthroughs.py --write
"""

import sys
from collections import Counter
from importlib.metadata import distribution
from pathlib import Path

import pytest

from facedown import registry
from facedown.conformance.chance import SortedChance
from facedown.core import GM, Names

GAMES = [entry.name for entry in distribution("facedown").entry_points.select(group="facedown.games")]
MOVES = 16


def playthrough(box):
    cards, choices, made, told = SortedChance("cards"), SortedChance("choices"), Counter(), {}
    been = []
    game = box.start(box.options(), 2, cards)
    yield f"{box.title}. After each move, a seat is shown only what has changed for it."
    for number in range(1, MOVES + 1):
        names = Names({0: "Ana", 1: "Ben", GM: box.game_master} | game.npcs())
        now = {seat: list(in_words(box, game, roles, names)) for seat, roles in seats(box, game).items()}
        yield from changes(told, now)
        told = now
        offers = [(role, move) for role in game.waiting_on() for move in game.moves(role)]
        if not offers:
            return
        been.append(layout(box, game))
        offers = [each for each in offers if layout(box, after(game, *each)) not in been] or offers
        # The kind of move made least so far, so that a short game gets somewhere.
        kind = min((type(move) for _, move in offers), key=made.__getitem__)
        offers = [(role, move) for role, move in offers if type(move) is kind]
        (role, move), events = offers[choices.roll(len(offers)) - 1], []
        made[kind] += 1
        label = box.wording.label(box.sight(game, frozenset({role}), names), role, move)
        yield f"\n{number}. {names[role]}: {label}"
        game.apply(role, move, cards, events)
        names.known |= game.npcs()
        for event in events:
            if words := box.wording.event(event, names):
                only = "" if event.audience() is None else f" (to {', '.join(names[to] for to in event.to)})"
                yield f"  Log{only}: {words}"


def after(game, role, move):
    game = game.copy()
    game.play(role, move, SortedChance(0), None)
    return game


def layout(box, game):
    return game.waiting_on(), box.wording.panels(box.sight(game, frozenset(game.roles()), Names()))


def changes(before, now):
    news = {seat: [line for line in lines if line not in before.get(seat, ())] for seat, lines in now.items()}
    shared = [line for line in news["A spectator"] if all(line in lines for lines in news.values())]
    own = {seat: [line for line in lines if line not in shared] for seat, lines in news.items()}
    for seat, lines in ({"Everyone": shared} | own).items():
        if lines:
            yield f"  {seat} sees"
            yield from (f"    {part}: {words}" for part, words in lines)


def seats(box, game):
    master = {box.game_master: frozenset({GM, *game.npcs()})} if box.story else {}
    return {"A spectator": frozenset(), "Ana": frozenset({0}), "Ben": frozenset({1})} | master


def in_words(box, game, roles, names):
    sight = box.sight(game, roles, names)
    yield "Prompt", box.wording.prompt(sight)
    for panel in box.wording.panels(sight):
        yield panel.title, " | ".join([*(card or "face down" for card in panel.cards), *panel.lines])
    for role in sorted(roles, reverse=True):
        labels = [box.wording.label(sight, role, move) for move in game.moves(role)]
        yield f"Moves of {names[role]}", " | ".join(labels) or "none"


def text(game):
    return "".join(f"{line.rstrip()}\n" for line in playthrough(registry.find(game)))


def file(game):
    return Path(__file__).with_name(f"{game}.txt")


@pytest.mark.parametrize("game", GAMES)
def test_the_game_plays_as_its_file_says(game):
    assert text(game) == file(game).read_text("utf-8"), __doc__


if __name__ == "__main__":
    if sys.argv[1:] != ["--write"]:
        sys.exit(__doc__)
    for game in GAMES:
        file(game).write_text(text(game), "utf-8", newline="\n")
