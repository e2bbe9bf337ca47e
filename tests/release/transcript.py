"""Long seeded play of a game, forms included, with all that anyone sees. See scripts/compare-release."""

import sys
from random import Random

import msgspec

from facedown import registry
from facedown.conformance import setups
from facedown.conformance.chance import SortedChance
from facedown.conformance.inventing import filled_in, near_miss
from facedown.core import GM, Join, Leave, Names


class Noted(SortedChance):
    def draw(self, pile, stream=""):
        print("draws from", repr(stream), len(pile))
        return super().draw(pile, stream)

    def roll(self, sides, stream=""):
        print("rolls", repr(stream), sides)
        return super().roll(sides, stream)


def text(*things):
    return msgspec.json.encode(things).decode()


def names_in(game):
    return Names({role: f"P{role}" for role in range(GM, 20)} | game.npcs())


def forms_of(game, role):
    """In an order of their own, as their order on a page is not compared."""
    return sorted(game.forms(role), key=lambda form: text(form.default, form.title, form.section))


def show(box, game, role):
    words, sight = box.wording, box.sight(game, frozenset({role}), names_in(game))
    print("role", role, text(game.asking(role), words.prompt(sight), words.tip(sight), words.panels(sight)))
    print("view", text(sight.view))
    for move in game.moves(role):
        print("move", text(move, words.label(sight, role, move), words.risk(sight, role, move)))
    for form in forms_of(game, role):
        shown, risk = words.form(sight, form), words.risk(sight, role, form.default)
        print("form", text(shown.title, shown.section, shown.default, shown.inputs(), risk))


def choose(box, game, random, present):
    luck, endless = random.random(), GM in game.roles() and bool(game.forms(GM))
    if endless and luck < 0.04:
        role = random.randrange(box.players[1])
        return role, Leave() if role in present and random.random() < 0.7 else Join()
    role = GM if endless and random.random() < 0.5 else random.choice(game.roles())
    if luck < (0.4 if endless else 0.02) and (forms := forms_of(game, role)):
        tag = random.choice(sorted({type(form.default).__name__ for form in forms}))
        form = random.choice([form for form in forms if type(form.default).__name__ == tag])
        return role, filled_in(form, random)
    if luck < 0.85 or not game.moves(role):
        role = random.choice(game.waiting_on())
    return role, random.choice(sorted(game.moves(role), key=text))


def play(box, setup, seed, steps):
    random, chance = Random(f"{setup} {seed}"), Noted(seed)
    game, present, made = setup.start(box, chance), set(range(setup.players)), []
    for step in range(steps):
        print(f"== {setup}, seed {seed}, step {step}")
        print(text(game.save(), game.waiting_on(), game.is_idle(), game.clock(), game.result()))
        for role in sorted({min(game.waiting_on() or [0]), random.choice(game.roles())}):
            show(box, game, role)
        if game.result():
            return
        for old in random.sample(made, min(len(made), 3)):
            role, stray = random.choice(game.roles()), random.choice([old, near_miss(box, old, random)])
            print("legal?", role, text(stray), game.refusal(role, stray) is None)
        (role, move), events, before = choose(box, game, random, present), [], game.npcs()
        print("plays", role, text(move))
        if isinstance(move, Join | Leave):
            game.attend(role, move, chance, events)
            present = present | {role} if isinstance(move, Join) else present - {role}
        elif game.refusal(role, move) is None:
            game.apply(role, move, chance, events)
            made.append(move)
        names = Names(before | names_in(game).known)
        for event in events:
            print("tells", text(box.wording.event(event, names), event.audience(), event.reveals))
        if step % 7 == 0:
            game = box.rules.load(box.read_view(msgspec.json.encode(game.save())))


if __name__ == "__main__":
    box, seeds, steps = registry.find(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3])
    for seed in range(seeds):
        for setup in setups(box):
            play(box, setup, seed, steps)
