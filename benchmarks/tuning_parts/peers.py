"""Optuna's TPE and Nevergrad, in the tuner's seat.

Each gets the tuner's knobs, distance and price, and as many games of each bot. The slower bots correct the
quick one for them as they do for the tuner. They start from the original, and a tenth of their games goes to
playing their ten best again, so that they do not hand in a fluke.
"""

import warnings

import nevergrad
import optuna

from facedown.lab.tuning.aims import distance
from facedown.lab.tuning.versions import ORIGINAL

CHECKS = 6
FINALISTS = 10
FOR_THE_FINAL = 0.1
UNPLAYABLE = 1_000


def with_peer(peer, evidence, versions, seed, tries):
    """`peer` gives versions, and is sent the score of each."""

    def score(version):
        levels = (evidence.belief(aim, version).level for aim in range(len(evidence.aims)))
        return distance(evidence.aims, levels) + versions.price(version)

    evidence.screen([ORIGINAL], 0.02)
    evidence.check(ORIGINAL, 1 / CHECKS)
    evidence.settle()
    scores = {ORIGINAL: score(ORIGINAL)}
    proposals, last = peer(versions, seed, tries), None
    for number in range(1, tries + 1):
        version, last = proposals.send(last), UNPLAYABLE
        if versions.is_playable(version):
            evidence.screen([version], (0.98 - FOR_THE_FINAL) / tries)
            scores[version] = last = score(version)
        if number * (CHECKS - 1) % tries < CHECKS - 1:
            evidence.check(min(scores, key=scores.get), 1 / CHECKS)
    finalists = sorted(scores, key=scores.get)[:FINALISTS]
    evidence.screen(finalists, FOR_THE_FINAL)
    return min(finalists, key=score)


def tpe(versions, seed, tries):
    """It picks a few knobs and their values. Given all of a deck's at once, it changes nearly every one."""
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    study = optuna.create_study(sampler=optuna.samplers.TPESampler(seed=seed))
    slots = min(6, len(versions.free))
    study.enqueue_trial({f"knob {slot}": None for slot in range(slots)})
    while True:
        trial, steps = study.ask(), {}
        for slot in range(slots):
            knob = trial.suggest_categorical(f"knob {slot}", [None, *versions.free])
            if knob is not None and trial.suggest_categorical(f"use {slot}", [True, False]):
                steps[knob] = trial.suggest_int(
                    f"step {knob}", versions.steps(knob)[0], versions.steps(knob)[-1]
                )
        study.tell(trial, (yield _version(steps)))


def plain_tpe(versions, seed, tries):
    """A number for every knob."""
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    study = optuna.create_study(sampler=optuna.samplers.TPESampler(seed=seed))
    study.enqueue_trial({str(knob): 0 for knob in versions.free})
    while True:
        trial = study.ask()
        steps = {
            k: trial.suggest_int(str(k), versions.steps(k)[0], versions.steps(k)[-1]) for k in versions.free
        }
        study.tell(trial, (yield _version(steps)))


def by_nevergrad(name):
    def peer(versions, seed, tries):
        warnings.simplefilter("ignore")
        space = nevergrad.p.Tuple(
            *(
                nevergrad.p.Scalar(
                    init=0, lower=versions.steps(k)[0] - 0.49, upper=versions.steps(k)[-1] + 0.49
                )
                .set_mutation(sigma=len(versions.steps(k)) / 4)
                .set_integer_casting()
                for k in versions.free
            )
        )
        space.random_state.seed(seed)
        optimizer = nevergrad.optimizers.registry[name](space, budget=tries)
        optimizer.suggest((0,) * len(versions.free))
        while True:
            candidate = optimizer.ask()
            optimizer.tell(
                candidate, (yield _version(dict(zip(versions.free, candidate.value, strict=True))))
            )

    return peer


def _version(steps):
    return tuple(sorted((knob, step) for knob, step in steps.items() if step))
