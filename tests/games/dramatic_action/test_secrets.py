import msgspec
import pytest
from msgspec.structs import replace

from facedown.core import GM, Leave, MovePast, SeededChance
from facedown.core.story import WriteNotes
from facedown.games.dramatic_action import box
from facedown.games.dramatic_action import moves as m
from facedown.games.dramatic_action.setting import BRACE
from tests.games.dramatic_action.helpers import ANA, BO, IMP, ORC, ZAP, Scene

STORYTELLER, SPECTATOR = (GM, ORC, IMP), ()
PROBES = (m.SetCard("2S"), m.Discard("2S"), m.UsePower(0, BO), m.Attack(ORC), m.Correct(ANA, 21, 0, False))


def four(ana="2S 5H 9H", imp="6S QH"):
    return Scene(ana=ana, bo="3S 5D 8H", orc="4S 5C KH", imp=imp)


def known_to(scene, seat):
    """Everything that the rules and their wording give to a seat."""
    game, words = scene.game, box.wording
    sight = box.sight(game, frozenset(seat), scene.names)
    offers = [
        (
            game.asking(role),
            [
                (move, words.label(sight, role, move), words.risk(sight, role, move))
                for move in game.moves(role)
            ],
            game.forms(role),
            [game.refusal(role, move) for move in PROBES],
        )
        for role in seat
    ]
    said = (words.prompt(sight), words.tip(sight), words.panels(sight), scene.log(*seat))
    reveals = [event.reveals for event in scene.events if event.reveals]
    return msgspec.json.encode((sight.view, game.waiting_on(), offers, said, reveals))


def assert_only_they_can_tell(seat, one, other):
    assert known_to(one, seat) != known_to(other, seat)
    for onlooker in (STORYTELLER, SPECTATOR, (ANA,), (BO,), (ORC,)):
        if not set(onlooker) & set(seat):
            assert known_to(one, onlooker) == known_to(other, onlooker)


@pytest.mark.parametrize(
    "play",
    [
        lambda scene: scene,
        lambda scene: scene.set(ana=scene[ANA].hand[0]),
        lambda scene: scene.set(ana=scene[ANA].hand[0]).do(GM, m.RestartRound()),
        lambda scene: scene.set(ana=scene[ANA].hand[0]).do(GM, m.EndScene()),
        lambda scene: scene.set(ana=scene[ANA].hand[0]).do(GM, m.Arbitrate()),
        lambda scene: scene.set(ana=scene[ANA].hand[0]).attend(ANA, Leave()),
        lambda scene: scene.set().do(GM, MovePast(ANA)),
        lambda scene: scene.do(GM, m.Deal((ANA,), "damage", 5), MovePast(ANA)),
        lambda scene: scene.do(ANA, m.StandingAnswer("avoid_defeat")).do(GM, m.Deal((ANA,), "damage", 5)),
        lambda scene: scene.do(GM, m.CorrectCard(ANA, "2S", "hand")),
        lambda scene: scene.set(ana=scene[ANA].hand[0]).do(GM, m.CorrectCard(ANA, "2S", "hand")),
        lambda scene: scene.set(ana="5H", bo="8H", orc="KH", imp="QH").do(
            GM, m.CorrectCard(ANA, "2S", "played")
        ),
    ],
)
def test_nobody_else_learns_a_players_hand_or_set_card(play):
    assert_only_they_can_tell((ANA,), play(four("2S 5H 9H")), play(four("3D 5H KC")))


@pytest.mark.parametrize("then", [lambda scene: scene, lambda scene: scene.attend(BO, Leave())])
@pytest.mark.parametrize("action", [m.Grasp(), m.Attack(BO), m.UsePower(0, ORC)])
def test_nobody_else_learns_a_tied_declaration_even_of_a_power_that_must_be_paid_for(action, then):
    def declared(action):
        scene = four().write(ANA, powers=(ZAP,)).set(ana="5H", bo="8H", orc="5C", imp="QH")
        return then(scene.do(ANA, action))

    for seat in (STORYTELLER, SPECTATOR, (BO,)):
        assert known_to(declared(action), seat) == known_to(declared(m.Pass()), seat)


def test_an_npc_knows_no_other_npcs_hand():
    assert_only_they_can_tell((GM, IMP), four(imp="6S QH").set(imp="6S"), four(imp="7D KC").set(imp="KC"))


def test_hidden_hp_and_powers_stay_hidden_through_damage_healing_and_edits():
    def played(hp, power):
        scene = four().write(IMP, hidden=True, max_hp=hp, powers=(power,), soak="avoid_defeat")
        scene.set(ana="9H", bo="8H", orc="KH", imp="QH").do(BO, m.Attack(IMP))
        scene.do(GM, m.Deal((IMP,), "healing", 99), m.Correct(IMP, hp - 1, 0, False))
        scene.do(GM, replace(scene.form(GM, m.EditNpc, who=IMP), max_hp=hp + 5))
        return scene.do(GM, scene.form(GM, m.EditPower, who=IMP, slot=0))

    assert_only_they_can_tell((GM, IMP), played(12, ZAP), played(90, BRACE))


def test_a_card_that_the_storyteller_gives_is_named_to_nobody_else():
    one, other = (four().do(GM, m.CorrectCard(ANA, card, "hand")) for card in ("KD", "QD"))
    assert_only_they_can_tell((ANA, GM), one, other)


@pytest.mark.parametrize("hidden", [True, False])
def test_a_blow_that_tests_hidden_hp_counts_as_a_reveal_so_it_cannot_be_taken_back(hidden):
    scene = four().write(IMP, hidden=hidden, soak="never").set(ana="2S", bo="8H", orc="KH", imp="QH")
    scene.events.clear()
    assert any(event.reveals for event in scene.do(ANA, m.Attack(IMP)).events) == hidden


def test_preparation_and_notes_are_unseen():
    busy = four().do(GM, WriteNotes("The mayor did it"), m.SaveEncounter("", "Trap", ("Ogre x3",), False))
    assert_only_they_can_tell((GM,), busy.do(GM, m.KeepNpc(ORC), m.ForgetEncounter("Toll bridge")), four())
    assert_only_they_can_tell((ANA,), four().do(ANA, WriteNotes("I am the spy")), four())


def test_a_guess_at_the_secrets_varies_and_never_doubles_a_card():
    scene = four().write(ORC, hidden=True).set(ana="5H", bo="8H", orc="5C", imp="QH").do(ORC, m.Grasp())
    view = scene.game.view(frozenset({ANA}))
    guesses = [box.rules.from_view(view, SeededChance(seed)) for seed in range(20)]
    assert all(guess.view(frozenset({ANA})) == view for guess in guesses)
    assert all(len(set(cards)) == len(cards) == 52 for guess in guesses for cards in guess.census().values())
    orcs = [guess.combat.get(ORC) for guess in guesses]
    assert len({tuple(orc.hand) for orc in orcs}) > 15
    assert len({orc.hp for orc in orcs}) > 5
    assert len({orc.action for orc in orcs}) > 3


def test_a_standing_answer_gives_up_any_card_so_it_tells_nothing_of_the_rest():
    def given_up(seed):
        scene = four().do(ANA, m.StandingAnswer("avoid_defeat"))
        scene.chance = SeededChance(seed)
        return scene.do(GM, m.Deal((ANA,), "damage", 20))[ANA].discards[0]

    assert {given_up(seed) for seed in range(20)} == {"2S", "5H", "9H"}


def test_the_storyteller_sees_all_of_every_npc():
    imp = four().write(IMP, hidden=True).set(imp="6S").seen(GM, IMP)
    assert (imp.hand, imp.card, imp.hp) == (("QH",), "6S", 20)


def test_each_person_keeps_notes_of_their_own():
    scene = four().do(ANA, WriteNotes("Bo lies")).do(GM, WriteNotes("Bo is right"))
    assert scene.game.view(frozenset({ANA})).story.notes == {ANA: "Bo lies"}


@pytest.mark.parametrize(("imp", "action"), [("5H", m.Pass()), ("2H", m.UsePower(0))])
def test_showing_tied_actions_or_a_hidden_power_is_a_reveal_so_it_cannot_be_taken_back(imp, action):
    scene = four(imp="2H 5H").write(IMP, hidden=True, powers=(BRACE,))
    scene.set(ana="9H", bo="5D", orc="KH", imp=imp)
    if BO in scene.waiting:
        scene.do(BO, m.Pass())
    scene.events.clear()
    assert any(event.reveals for event in scene.do(IMP, action).events)
