import pytest

from facedown.core import GM, SeededChance
from facedown.games.pocket_party import box
from facedown.games.pocket_party.cards import COLLECTION, Card
from facedown.games.pocket_party.moves import Add, Call, Describe, Grant, Ready, Remove, Turn
from facedown.games.pocket_party.questions import at_table
from tests.games.pocket_party.helpers import (
    ANA,
    AVATAR,
    BACKPACK,
    BEN,
    BENS,
    CAM,
    CAMS,
    CRISIS,
    GRIM_SKULL,
    HEART,
    OPPORTUNITY,
    PUZZLE,
    SHADOW,
    SKULL,
    SPARK,
    TENSION,
    Evening,
)


def test_only_the_guide_calls_a_draw():
    Evening().refuses(ANA, Call(ANA), "Only the Guide")


def test_success_can_be_granted_with_no_draw():
    game = Evening().do(GM, Grant(ANA, "Bribe the troll with jam"))
    assert game.story.draw is None
    assert game.log() == ["Ana succeeds with no draw: “Bribe the troll with jam”"]


def test_exactly_one_adventurer_leads_a_draw():
    game = Evening().do(GM, Call(ANA))
    game.refuses(GM, Call(BEN), "Finish or cancel this draw")
    game.refuses(BEN, Ready(), "Dealer's choice")


def test_the_dealer_puts_in_as_many_of_their_hero_cards_as_apply():
    cards = [*(Card(kind, ANA) for kind in COLLECTION), SPARK]
    assert Evening().set(ANA, spark=True).build(*cards).stack == set(cards)


def test_a_card_goes_in_once_and_only_from_its_owner():
    game = Evening().build(BACKPACK)
    game.refuses(ANA, Add(BACKPACK), "already in")
    game.refuses(ANA, Add(BENS), "not yours")
    game.refuses(BEN, Remove(BACKPACK), "not yours")
    game.refuses(ANA, Add(SPARK), "no Spark")
    game.refuses(ANA, Add(OPPORTUNITY), "no Opportunity")


def test_each_helper_lends_at_most_one_card():
    game = Evening().build(BENS, CAMS)
    game.refuses(BEN, Add(Card("avatar", BEN)), "lends one card")
    game.do(BEN, Remove(BENS)).do(BEN, Add(Card("avatar", BEN)))
    assert game.stack == {Card("avatar", BEN), CAMS}


@pytest.mark.parametrize("kind", ["spark", "opportunity"])
def test_a_helper_cannot_lend_a_spark_or_the_opportunity(kind):
    game = Evening(opportunity=True).set(BEN, spark=True).build()
    game.refuses(BEN, Add(Card(kind, BEN)), "Only the Dealer")


def test_a_helper_may_give_a_reason_which_goes_back_with_the_card():
    game = Evening().build(BENS).do(BEN, Describe("reason", "I light the way"))
    assert game.story.draw.reasons == ((BEN, "I light the way"),)
    assert game.do(BEN, Remove(BENS)).story.draw.reasons == ()


def test_everyone_adds_at_once_and_nobody_is_made_stale():
    game = Evening().do(GM, Call(ANA))
    asked = [game.game.asking(role) for role in (ANA, BEN, CAM)]
    game.do(BEN, Add(BENS)).do(ANA, Add(BACKPACK)).do(ANA, Ready()).do(CAM, Add(CAMS))
    assert [game.game.asking(role) for role in (ANA, BEN, CAM)] == asked


def test_a_card_tapped_for_the_last_draw_is_stale_in_the_next():
    game = Evening().build(BACKPACK, AVATAR)
    asked = game.game.asking(BEN)
    game.do(GM, Turn(), BACKPACK, AVATAR).do(GM, Call(ANA))
    assert game.game.asking(BEN) != asked


def test_the_guide_adds_fear_after_the_players_cards_are_in():
    game = Evening().do(GM, Call(ANA))
    game.refuses(GM, Add(SKULL), "still choosing")
    game.do(ANA, Ready()).do(GM, Add(SKULL))
    game.refuses(BEN, Add(BENS), "already added Fear")
    game.refuses(ANA, Add(BACKPACK), "already added Fear")


def test_the_guide_lets_a_late_helper_in_by_taking_the_fear_back():
    game = Evening().build(BACKPACK, SKULL).do(GM, Remove(SKULL)).do(BEN, Add(BENS))
    assert game.stack == {BACKPACK, BENS}


def test_the_guide_sends_back_a_card_that_does_not_fit():
    game = Evening().build(BACKPACK, BENS, SKULL).do(GM, Remove(BENS))
    assert game.stack == {BACKPACK, SKULL}
    assert game.log()[-1] == "The Guide sends back Ben’s Backpack “A wind-up torch”."


def test_the_dealers_grim_card_goes_in_beside_its_fear_card():
    game = Evening().set(ANA, grim=("skull", "heart")).build(BACKPACK, SKULL, PUZZLE)
    assert game.stack == {BACKPACK, SKULL, PUZZLE, GRIM_SKULL}
    game.refuses(GM, Remove(GRIM_SKULL), "by themselves")
    assert game.do(GM, Remove(SKULL)).stack == {BACKPACK, PUZZLE}


def test_with_grim_cards_always_it_goes_in_every_stack_they_deal():
    assert Evening(grim_cards="always").set(ANA, grim=("skull",)).build(HEART).stack == {HEART, GRIM_SKULL}


@pytest.mark.parametrize("ruling", ["matching", "always"])
def test_a_helpers_grim_card_never_goes_in(ruling):
    assert Evening(grim_cards=ruling).set(BEN, grim=("skull",)).build(BENS, SKULL).stack == {BENS, SKULL}


def test_the_guide_adds_the_shadow_and_it_matches_no_grim_card():
    assert Evening().set(ANA, grim=("skull",)).build(BACKPACK, SHADOW).stack == {BACKPACK, SHADOW}


@pytest.mark.parametrize(("step", "card"), [(1, TENSION), (2, CRISIS)])
def test_the_tension_or_the_crisis_goes_in_by_itself(step, card):
    assert Evening(escalation=step).build(BACKPACK).stack == {BACKPACK, card}


def test_two_different_cards_are_turned():
    game, pairs = Evening().build(BACKPACK, AVATAR, SKULL).game, set()
    for seed in range(30):
        twin = game.copy()
        twin.apply(GM, Turn(), SeededChance(seed))
        pairs.add((twin.story.draw or twin.story.last).shown)
    assert pairs == {(AVATAR, BACKPACK), (AVATAR, SKULL), (BACKPACK, SKULL)}


def test_a_stack_needs_two_cards_but_no_hero():
    game = Evening().build(SKULL)
    game.refuses(GM, Turn(), "needs two cards")
    assert game.do(GM, Add(HEART)).do(GM, Turn(), SKULL, HEART).story.last.outcome == "fiasco"


def test_a_dealer_with_no_card_in_is_warned():
    game = Evening().do(GM, Call(ANA))
    assert "means backing down" in box.wording.risk(game.sight(ANA), ANA, Ready())
    assert not box.wording.risk(game.do(ANA, Add(BACKPACK)).sight(ANA), ANA, Ready())


def test_the_next_draw_starts_with_every_collection_whole():
    game = Evening().set(ANA, spark=True).draw(SPARK, BENS)
    assert game.build(SPARK, BENS).stack == {SPARK, BENS}


def test_a_stack_has_no_odds_until_some_trouble_is_in_and_they_say_if_fear_is_still_to_come():
    def gauges(game):
        return [gauge.label for gauge in at_table(game.sight(ANA))]

    assert gauges(Evening().build(BACKPACK, BENS)) == []
    assert gauges(Evening(escalation=1).build(BACKPACK)) == ["Before the Guide adds Fear"]
    assert gauges(Evening().build(BACKPACK, SKULL)) == ["This Stack"]
