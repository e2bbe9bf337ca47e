from facedown.bots import Turn, make_bot
from facedown.core import SeededChance


def turn_of(box, game, role, seed=0):
    return Turn(box, game.view(frozenset({role})), role, game.moves(role), SeededChance(seed))


def _run(box, options, names, seed):
    cards = SeededChance(seed)
    game, bots, moves = box.start(options, len(names), cards), [make_bot(name, box) for name in names], []
    while waiting := game.waiting_on():
        role = waiting[0]
        moves.append(bots[role].choose(turn_of(box, game, role, f"{seed} {len(moves)}")))
        game.apply(role, moves[-1], cards)
    return game.result(), moves


def play(box, options, names, seed):
    return _run(box, options, names, seed)[0]


def moves_of(box, options, names, seed):
    return _run(box, options, names, seed)[1]
