import pytest

from facedown.table import commands
from facedown.table.state import Seat
from facedown.table.unnamed import UNNAMED, addressed


@pytest.mark.parametrize(
    ("told", "read"),
    [
        ("Player looks further and finds Player Piano.", "You look further and find Player Piano."),
        (
            "Player buys Salt and nets for 1 Ash, and has 3 Hope.",
            "You buy Salt and nets for 1 Ash, and have 3 Hope.",
        ),
        ("Player sits out and watches.", "You sit out and watch."),
        ("Player takes back their last move.", "You take back your last move."),
        (
            "Nothing more can be bought. Player wins with 4 Hope.",
            "Nothing more can be bought. You win with 4 Hope.",
        ),
        ("Player rewinds it to “Player tries a card.”", "You rewind it to “You try a card.”"),
        ("The Market begins with Player and Easy bot.", "The Market begins with you and Easy bot."),
        ("The Judge calls a check on Player: Climb.", "The Judge calls a check on you: Climb."),
        ("Your turn, Player.", "Your turn."),
        ("Player, take a free resource.", "Take a free resource."),
        ("Player 2 gathers a card.", "Player 2 gathers a card."),
    ],
)
def test_a_player_with_no_name_is_spoken_to(told, read):
    assert addressed(told, Seat(1, UNNAMED, "")) == read


def test_only_that_player_reads_you_and_chat_is_left_as_it_was_typed(sitting):
    sitting.join(UNNAMED)
    sitting.do("Hana", commands.Chat("Player goes first."))
    assert sitting.log(UNNAMED)[-2:] == ["You sit down.", "Player goes first."]
    assert sitting.log("Hana")[-2] == "Player sits down."
