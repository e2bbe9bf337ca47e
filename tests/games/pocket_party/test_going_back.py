"""Rewinds, and players who will never be back."""

from random import Random

import pytest

from facedown.conformance.inventing import filled_in
from facedown.core import GM, Join, Leave, SeededChance
from facedown.core.story import WriteNotes
from facedown.games.pocket_party import box
from facedown.games.pocket_party.moves import (
    Cancel,
    ChooseCards,
    EditSheet,
    EndScene,
    Face,
    Pick,
    Prepare,
    UsePlan,
)
from tests.games.pocket_party.helpers import ANA, BACKPACK, BEN, BENS, CAM, NAMES, SKULL, TENSION, Evening

SHEET = EditSheet(ANA, "Bold", "Kind", "Loud", "Rope", "Yak", "4,6,8")


def with_a_scene_in_play():
    return Evening(opportunity=True).do(GM, Prepare(None, "The marsh")).do(GM, UsePlan(1, "play"))


def test_a_rewind_keeps_notes_prepared_scenes_and_sheets_and_restores_play():
    game = with_a_scene_in_play()
    earlier = game.game.copy()
    game.draw(BENS, SKULL, also=[BACKPACK]).do(ANA, Face(), 8).do(GM, EndScene(False))
    game.do(GM, Prepare(None, "The tower", "It leans")).do(GM, WriteNotes("The heron lies")).do(ANA, SHEET)
    saves = earlier.save(), game.game.save()

    view = game.game.rewound_to(earlier).save()
    ana, secrets = view.party[ANA], view.secrets
    assert (secrets.notes, [plan.goal for plan in secrets.plans]) == (
        "The heron lies",
        ["The marsh", "The tower"],
    )
    assert (ana.words[0], [fate.die for fate in ana.fates]) == ("Bold", [4, 6, 8])
    assert (ana.fate("skull").counter, ana.spark, view.opportunity) == (0, None, earlier.opportunity)
    assert (view.scene, secrets.in_play, secrets.played) == (earlier.scene, 1, ())
    assert (earlier.save(), game.game.save()) == saves


@pytest.mark.parametrize(
    "move", [WriteNotes("Fog"), Prepare(None, "The tower"), UsePlan(1, "copy"), UsePlan(1, "delete"), SHEET]
)
def test_preparing_is_no_part_of_play(move):
    game = with_a_scene_in_play()
    before = game.game.copy()
    after = game.do(GM, move).game
    assert after.rewound_to(before).save() == after.save() != before.save()


def test_a_rewind_never_puts_a_new_scene_in_play_in_place_of_a_deleted_one():
    game = with_a_scene_in_play()
    earlier = game.game.copy()
    game.do(GM, UsePlan(1, "delete"))
    game.game = box.rules.load(game.game.save())
    assert game.do(GM, Prepare(None, "The tower")).game.rewound_to(earlier).save().secrets.in_play is None


def test_someone_who_joined_since_keeps_their_sheet():
    game = Evening(1)
    earlier = game.game.copy()
    game.join(BEN)
    rewound = game.do(BEN, EditSheet(BEN, "Shy", "", "", "", "", "8,6,4")).game.rewound_to(earlier)
    assert (rewound.party[BEN].words[0], rewound.present()) == ("Shy", [ANA])


def test_a_forgotten_player_leaves_no_trace():
    game, unvisited = Evening(2), Evening(2).build(BACKPACK)
    game.join(CAM)
    game.build(BACKPACK).leave(CAM)
    game.game.forget(CAM)
    assert game.game.save() == unvisited.game.save()


def test_the_others_finish_the_draw_of_a_dealer_who_is_forgotten():
    game = Evening(escalation=1).draw(BACKPACK, TENSION, also=[BENS])
    game.game.forget(ANA)
    assert game.do(BEN, Pick("heart")).story.last.succeeded is False
    assert (game.game.roles(), game.counters(BEN)) == ([GM, BEN, CAM], (0, 0, 1))


def test_the_guide_can_overrule_a_draw_that_holds_a_forgotten_helpers_card():
    game = Evening().draw(BACKPACK, SKULL, also=[BENS])
    game.game.forget(BEN)
    assert game.do(GM, ChooseCards(BENS.code, SKULL.code)).do(GM, Cancel()).counters(ANA) == (0, 0, 0)


def test_a_rewind_into_the_stack_of_a_forgotten_dealer_calls_it_off():
    game = Evening().build(BACKPACK)
    earlier = game.game.copy()
    game.leave(ANA)
    game.game.forget(ANA)
    assert game.game.rewound_to(earlier).is_idle()


@pytest.mark.parametrize("seed", range(3))
def test_anyone_can_be_forgotten_at_any_moment(seed):
    random, chance, game = Random(seed), SeededChance(seed), Evening(4, escalation=1).game
    for newcomer in range(4, 400):
        role = random.choice([*game.waiting_on(), *game.waiting_on(), GM, random.choice(game.roles())])
        if game.draw and game.draw.shown and random.random() < 0.3:
            gone = random.choice(game.present())
            if random.random() < 0.5:
                game.attend(gone, Leave(), chance)
            game.forget(gone)
            game.attend(newcomer, Join(), chance)
        elif game.moves(role) and random.random() < 0.9:
            game.apply(role, random.choice(game.moves(role)), chance)
        elif not game.refusal(role, move := filled_in(random.choice(game.forms(role)), random)):
            game.apply(role, move, chance)
        assert {*game.waiting_on(), *game.asked} <= {*game.roles()}
        assert box.wording.panels(box.sight(game, frozenset({GM}), NAMES))
    assert max(game.roles()) > 4
