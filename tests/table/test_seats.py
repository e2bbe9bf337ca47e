import time

import pytest

from facedown.core import Refusal
from facedown.table import access, commands
from facedown.table.errors import Forbidden, Unknown


def claim(sitting, seat):
    return sitting.do(None, commands.ClaimSeat(seat, access.invite(sitting.table.state)))


def test_taking_someones_name_does_not_take_their_seat(sitting):
    sitting.join("hana")
    assert sitting.table.seat_for(sitting.tokens["hana"]).name == "hana 2"


def test_a_replaced_invite_stops_working_and_seats_stay(sitting):
    old = sitting.state()["invite"]
    sitting.join("Ben")
    new = sitting.do("Hana", commands.ReplaceInvite())["invite"]
    with pytest.raises(Forbidden, match="replaced"):
        sitting.do(None, commands.SitDown("Eve", old))
    sitting.do(None, commands.SitDown("Cy", new))
    assert sitting.table.seat_for(sitting.tokens["Ben"]).name == "Ben"


def test_a_locked_table_takes_no_newcomers_by_any_door(sitting):
    sitting.join("Ben")
    sitting.do("Hana", commands.ChangeSettings(locked=True))
    with pytest.raises(Forbidden, match="locked"):
        sitting.join("Eve")
    with pytest.raises(Forbidden, match="locked"):
        sitting.do("Ben", commands.AddLocalSeat("Eve"))


@pytest.mark.parametrize(
    "command",
    [
        commands.RemoveSeat(3),
        commands.ChangeSettings(host=2),
        commands.ReplaceInvite(),
        commands.AnswerClaim("123", True),
        commands.CloseGame(1),
        commands.AssignRole(1, 0, bot="easy"),
    ],
)
def test_a_guest_cannot_do_the_hosts_work(market, command):
    market.join("Cy")
    with pytest.raises(Forbidden, match="Only the host"):
        market.do("Ben", command)


def test_a_device_plays_its_own_seats_and_no_others(sitting):
    sitting.join("Ben")
    local = sitting.do("Ben", commands.AddLocalSeat("Bea"))["seat"]
    assert sitting.table.seat_for(sitting.tokens["Ben"], local).name == "Bea"
    for token, seat in ((sitting.tokens["Hana"], local), (sitting.tokens["Ben"], 1)):
        with pytest.raises(Forbidden):
            sitting.table.seat_for(token, seat)
    with pytest.raises(Unknown):
        sitting.table.seat_for("")


def test_removing_a_seat_removes_those_on_its_device(sitting):
    sitting.join("Ben")
    sitting.do("Ben", commands.AddLocalSeat("Bea"))
    sitting.do("Hana", commands.RemoveSeat(2))
    assert [seat["name"] for seat in sitting.state()["seats"]] == ["Hana"]
    with pytest.raises(Unknown):
        sitting.table.seat_for(sitting.tokens["Ben"])


def test_the_host_must_hand_the_table_over_before_leaving(sitting):
    sitting.join("Ben")
    with pytest.raises(Refusal, match="host cannot leave"):
        sitting.do("Hana", commands.RemoveSeat(1))
    sitting.do("Hana", commands.ChangeSettings(host=2))
    sitting.do("Hana", commands.RemoveSeat(1))
    assert sitting.log("Ben")[-1] == "Hana leaves the table."


def test_a_lost_seat_comes_back_only_once_the_host_approves_in_the_open(sitting):
    sitting.join("Ben")
    stranger, ben = claim(sitting, 2), claim(sitting, 2)
    with pytest.raises(Unknown):
        sitting.table.seat_for(ben["token"])
    sitting.do("Hana", commands.AnswerClaim(ben["code"], approve=True))
    assert sitting.table.seat_for(ben["token"]).name == "Ben"
    assert sitting.log()[-1] == "Hana approves the request for Ben's seat."
    assert sitting.state()["claims"] == []
    for token in (sitting.tokens["Ben"], stranger["token"]):
        with pytest.raises(Unknown):
            sitting.table.seat_for(token)


def test_a_request_that_is_turned_down_gets_nothing(sitting):
    sitting.join("Ben")
    asked = claim(sitting, 2)
    sitting.do("Hana", commands.AnswerClaim(asked["code"], approve=False))
    with pytest.raises(Unknown):
        sitting.table.seat_for(asked["token"])


def test_the_hosts_seat_cannot_be_asked_for_even_before_it_is_the_hosts(sitting):
    sitting.join("Ben")
    with pytest.raises(Forbidden, match="facedown tables host"):
        claim(sitting, 1)
    claim(sitting, 2)
    sitting.do("Hana", commands.ChangeSettings(host=2))
    assert sitting.state("Ben")["claims"] == []


def test_a_transfer_link_works_once_and_not_after_it_runs_out(sitting):
    state, seat = sitting.table.state, sitting.seat("Hana")
    with pytest.raises(Forbidden):
        sitting.do(None, commands.TransferSeat(access.transfer_code(state, seat, int(time.time()) - 1)))
    code = access.transfer_code(state, seat)
    assert sitting.table.seat_for(sitting.do(None, commands.TransferSeat(code))["token"]).name == "Hana"
    with pytest.raises(Forbidden):
        sitting.do(None, commands.TransferSeat(code))
    with pytest.raises(Unknown):
        sitting.table.seat_for(sitting.tokens["Hana"])
