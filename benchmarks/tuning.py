"""The tuner. Every result is measured on seeds that no search has seen.

peers    Five decks and five encounters, tuned by it, by Optuna's TPE and by Nevergrad (pip install optuna
         nevergrad). With `--judge greedy`, that bot alone steers all three and measures them, which is cheap
         and compares just the searches. tuning_parts/peers.py has how the peers are set up.
spoiled  A tuned deck, with a slip in one cell, ten times over.
boss     An encounter, to 70% within eight rounds.
deck     The house deck, to its usual goals.

`--budget` is a share of the default budget. Times are of the processor, on one worker.
"""

import argparse
import time
from functools import partial
from statistics import fmean

from msgspec.structs import replace
from report import Row, at_least, at_most, report
from tuning_parts.cases import BOSS, DECKS, ENCOUNTERS, TUNED, spoiled
from tuning_parts.running import measured, searched, with_tuner

from facedown import registry
from facedown.lab.tuning import ask

MARKET, DRAMA = registry.find("market"), registry.find("dramatic-action")
FIGHT = {"win": 70, "rounds": 8}
TRIES = 80
"""How many versions a peer tries."""
SPOILINGS = range(11, 21)


def request(flags, box, options=None, scenario=None, **more):
    usual = ask(box, options, scenario, **more)
    return replace(usual, budget=round(flags.budget * usual.budget))


def sentences(best, versions):
    knobs = versions.knobs
    return "; ".join(f"{knobs[k].name} {knobs[k].value} to {versions.value(k, step)}" for k, step in best)


def peers(flags):
    from tuning_parts.peers import by_nevergrad, plain_tpe, tpe, with_peer

    # A limit on how far a card strays would turn down nearly all that Nevergrad proposes.
    decks = [request(flags, MARKET, MARKET.options(deck=deck), goals={"stray": 99}) for deck in DECKS]
    fights = [request(flags, DRAMA, scenario=each, goals=FIGHT) for each in ENCOUNTERS]
    rows = []
    for kind, cases, optuna in (("decks", decks, tpe), ("encounters", fights, plain_tpe)):
        if flags.only not in (None, kind):
            continue
        methods = {
            "tuner": with_tuner,
            "Optuna": partial(with_peer, optuna, tries=TRIES),
            "Nevergrad": partial(with_peer, by_nevergrad("NGOpt"), tries=TRIES),
        }
        results = {name: [_result(flags, case, name, methods[name]) for case in cases] for name in methods}
        (distance, changes), *theirs = (
            [fmean(part) for part in zip(*each, strict=True)] for each in results.values()
        )
        for name, (their_distance, their_changes) in zip(list(methods)[1:], theirs, strict=True):
            rows.append(at_most(f"{kind}: mean distance, beside {name}", their_distance, distance, "{:.2f}"))
            rows.append(at_most(f"{kind}: mean changes, beside {name}", their_changes, changes, "{:.1f}"))
    report("The tuner and its peers", rows)


def _result(flags, case, name, method):
    best, versions, evidence = searched(case, method, flags.judge)
    estimates = measured(best, versions, evidence, flags.judge, flags.games)
    distance = sum(
        aim.distance(each.value) for aim, each in zip(evidence.aims, estimates, strict=True) if each
    )
    title = (case.setup.scenario or case.setup.options.deck).name
    print(
        f"{title}, {case.budget:,} games, {name}: {distance:.2f} with {sentences(best, versions)}", flush=True
    )
    return distance, len(best)


def spoiled_cards(flags):
    options = MARKET.options(deck=TUNED)
    found = 0
    for seed in SPOILINGS:
        deck, card = spoiled(options.deck, seed)
        best, versions, _ = searched(
            request(flags, MARKET, replace(options, deck=deck), seed=seed), judge=flags.judge
        )
        found += len(best) <= 3 and any(versions.knobs[knob].owner == card for knob, _ in best)
        print(f"{card} was spoiled: {sentences(best, versions)}", flush=True)
    report("One card spoiled", [at_least("among at most three changes, of ten", 9, found, "{}")])


def boss(flags):
    (wins, rounds, _), timing = _timed(flags, request(flags, DRAMA, scenario=BOSS, goals=FIGHT))
    rows = [
        Row("wins", "65 to 75%", str(wins), 0.65 <= wins.value <= 0.75),
        Row("rounds", "at most 8", str(rounds), rounds.value <= 8),
    ]
    report(BOSS.name, [*rows, timing])


def house_deck(flags):
    report("The house deck", [_timed(flags, request(flags, MARKET))[1]])


def _timed(flags, case):
    began = time.process_time()
    best, versions, evidence = searched(case, judge=flags.judge)
    minutes = (time.process_time() - began) / 60
    print(f"{case.budget:,} games, {minutes:.1f} minutes: {sentences(best, versions)}", flush=True)
    estimates = measured(best, versions, evidence, flags.judge, flags.games)
    for aim, estimate in zip(evidence.aims, estimates, strict=True):
        if not aim.target.quiet:
            print(f"{evidence.trials[aim.trial].title} {aim.target.what}: {estimate}".strip())
    return estimates, Row("minutes, shared by two cores", "about 5", f"{minutes / 2:.1f}", minutes / 2 <= 6)


if __name__ == "__main__":
    parts = {"peers": peers, "spoiled": spoiled_cards, "boss": boss, "deck": house_deck}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("part", choices=parts)
    parser.add_argument("--budget", type=float, default=1, help="a share of the default budget")
    parser.add_argument("--judge", choices=["search", "greedy"], default="search")
    parser.add_argument("--games", type=int, default=600, help="that measure each figure")
    parser.add_argument("--only", choices=["decks", "encounters"], help="for peers")
    flags = parser.parse_args()
    parts[flags.part](flags)
