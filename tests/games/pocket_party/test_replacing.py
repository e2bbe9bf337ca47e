"""A second Opportunity or Spark is never lost without a word."""

from facedown.core import GM
from facedown.games.pocket_party import box
from facedown.games.pocket_party.moves import Describe, Face, Turn, UseOpportunity
from tests.games.pocket_party.helpers import (
    ANA,
    AVATAR,
    BACKPACK,
    BEN,
    BENS,
    HEART,
    OPPORTUNITY,
    SKULL,
    Evening,
)


def with_two_opportunities():
    game = Evening(opportunity=True).do(ANA, Describe("opportunity", "A loose plank"))
    return game.draw(BACKPACK, AVATAR).do(ANA, Describe("opportunity", "An open window"))


def risk_of_turning(game):
    return box.wording.risk(game.sight(GM), GM, Turn())


def test_using_one_of_two_opportunities_warns_that_the_other_goes_and_the_story_keeps_both():
    game = with_two_opportunities()
    assert "the new one is lost too" in box.wording.risk(game.sight(BEN), BEN, UseOpportunity())
    assert game.do(BEN, UseOpportunity()).log()[-2:] == [
        "Ben uses up the Opportunity: “A loose plank”",
        "The new Opportunity was not taken, and lapses: “An open window”",
    ]


def test_a_used_opportunity_keeps_its_words_while_its_card_is_showing():
    game = with_two_opportunities().draw(OPPORTUNITY, BACKPACK)
    assert "the Opportunity “A loose plank”" in box.wording.panels(game.sight(ANA))[1].lines


def test_a_second_opportunity_lapses_with_a_warning_and_a_line():
    game = with_two_opportunities().build(BACKPACK, SKULL, HEART)
    assert "“An open window” is lost unless" in risk_of_turning(game)
    game.do(GM, Turn(), SKULL, HEART)
    assert "The new Opportunity was not taken, and lapses: “An open window”" in game.log()


def test_a_second_spark_lapses_with_a_warning_and_a_line():
    game = Evening().set(ANA, spark=True).draw(BENS, SKULL, also=[BACKPACK]).do(ANA, Face(), 8)
    game.do(ANA, Describe("spark", "Ben never gives up")).build(BACKPACK, AVATAR)
    assert "The new Spark “Ben never gives up” is lost unless" in risk_of_turning(game)
    game.do(GM, Turn(), BACKPACK, AVATAR)
    assert "Ana’s new Spark was not taken, and lapses: “Ben never gives up”" in game.log()
