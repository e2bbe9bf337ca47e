"""A game that tests can play in the rulebook's words. Every move goes through `apply`."""

import re

from facedown.core import GM, Join, Leave, Names, ScriptedChance
from facedown.games.pocket_party import box, stack
from facedown.games.pocket_party.cards import Card
from facedown.games.pocket_party.moves import Add, Call, Correct, CorrectScene, Ready, Turn
from facedown.packs import shipped
from tests.games.helpers import played, refused

ANA, BEN, CAM = 0, 1, 2
NAMES = Names({GM: "Gus", ANA: "Ana", BEN: "Ben", CAM: "Cam"})
SKULL, PUZZLE, HEART = Card("skull"), Card("puzzle"), Card("heart")
SHADOW, TENSION, CRISIS = Card("shadow"), Card("tension"), Card("crisis")
BACKPACK, AVATAR, SPARK = Card("backpack", ANA), Card("avatar", ANA), Card("spark", ANA)
OPPORTUNITY, GRIM_SKULL = Card("opportunity", ANA), Card("grim_skull", ANA)
BENS, CAMS = Card("backpack", BEN), Card("backpack", CAM)
HOUSE, NIGHT_TIDE = box.pack(), shipped(box)["night-tide"].pack


class Evening:
    def __init__(self, players=3, escalation=0, opportunity=False, pack=HOUSE, **options):
        self.game = box.start(box.options_for(pack, options), players, ScriptedChance(), pack)
        self.story = self.game.story
        self.events = []
        if escalation or opportunity:
            self.do(GM, CorrectScene(escalation, opportunity))

    def do(self, role, move, *outcomes):
        self.events += played(self.game, role, move, *outcomes)
        return self

    def refuses(self, role, move, because):
        assert re.search(because, refused(self.game, role, move))

    def set(self, role, **state):
        return self.do(GM, Correct(role, **state))

    def join(self, role):
        self.game.attend(role, Join(), ScriptedChance(), self.events)

    def leave(self, role):
        self.game.attend(role, Leave(), ScriptedChance(), self.events)

    def build(self, *cards, dealer=ANA, action=""):
        self.do(GM, Call(dealer, action))
        for card in cards:
            if card.is_hero:
                self.do(card.owner, Add(card))
        self.do(dealer, Ready())
        for card in cards:
            if not card.is_hero:
                self.do(GM, Add(card))
        return self

    def draw(self, first, second, also=(), **call):
        """Builds a Stack of the two cards and `also`, and turns the two. Forced cards go in by themselves."""
        chosen = [c for c in (first, second, *also) if c not in (TENSION, CRISIS) and "grim" not in c.kind]
        return self.build(*chosen, **call).do(GM, Turn(), first, second)

    def counters(self, role):
        return tuple(fate.counter for fate in self.story.party[role].fates)

    def sight(self, *roles):
        return box.sight(self.game, frozenset(roles), NAMES)

    def log(self, role=ANA):
        heard = [e for e in self.events if e.audience() is None or role in e.audience()]
        return [line for event in heard if (line := box.wording.event(event, NAMES))]

    @property
    def stack(self):
        return set(stack.whole(self.story))
