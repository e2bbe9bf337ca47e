"""A table with stated hands: Ana, Bo and Cy are players, and the Orc and the Imp are NPCs."""

import dataclasses

from msgspec.structs import replace

from facedown.core import GM, Names, SeededChance
from facedown.core.cards import in_order
from facedown.games.dramatic_action import box
from facedown.games.dramatic_action import moves as m
from facedown.games.dramatic_action.character import DECK, Character
from facedown.games.dramatic_action.options import DramaOptions
from facedown.games.dramatic_action.sheets import FOES, PARTY, Power, Sheet
from tests.games.helpers import refused

ANA, BO, CY, ORC, IMP = 0, 1, 2, -2, -3
ROLES = {"ana": ANA, "bo": BO, "cy": CY, "orc": ORC, "imp": IMP}

ZAP = Power("Zap", "spades", "damage", 5, "foe")


class Scene:
    def __init__(self, options=None, **hands):
        self.chance = SeededChance(1)
        self.events = []
        self.game = box.start(DramaOptions(**(options or {})), 0, self.chance)
        self.game.story.prepared = dataclasses.replace(self.game.story.prepared, next_npc=IMP - 1)
        self.game.combat.characters = []
        for name, cards in hands.items():
            role, hand = ROLES[name], list(in_order(cards.split()))
            sheet = Sheet(side=PARTY) if role >= 0 else Sheet(name.capitalize(), FOES)
            character = Character(role, sheet, [card for card in DECK if card not in hand])
            character.hand = hand
            self.game.combat.characters.append(character)

    def __getitem__(self, role):
        return self.game.combat.get(role)

    @property
    def stage(self):
        return self.game.combat.stage

    @property
    def waiting(self):
        return self.game.waiting_on()

    @property
    def names(self):
        return Names({ANA: "Ana", BO: "Bo", CY: "Cy", GM: "Sam"} | self.game.npcs())

    def write(self, role, **changes):
        self[role].rewrite(replace(self[role].sheet, **changes))
        return self

    def do(self, role, *moves):
        for move in moves:
            self.game.apply(role, move, self.chance, self.events)
        return self

    def attend(self, role, move):
        self.game.attend(role, move, self.chance, self.events)
        return self

    def set(self, **cards):
        """Starts combat if need be, and sets these cards."""
        if self.stage != "set":
            self.do(GM, m.StartCombat())
        for name, card in cards.items():
            self.do(ROLES[name], m.SetCard(card))
        return self

    def attack(self, attacker, target):
        """An Attack whose target discards nothing."""
        self.do(attacker, m.Attack(target))
        return self.do(target, m.TakeDamage()) if self[target].incoming else self

    def form(self, role, kind, /, **fixed):
        """The default of the one form of this kind whose fields have these values."""
        (default,) = (
            form.default
            for form in self.game.forms(role)
            if type(form.default) is kind and all(getattr(form.default, k) == v for k, v in fixed.items())
        )
        return default

    def refusal(self, role, move):
        return refused(self.game, role, move)

    def seen(self, viewer, role):
        return next(each for each in self.game.view(frozenset({viewer})).characters if each.role == role)

    def log(self, *roles):
        heard = (each for each in self.events if each.audience() is None or set(each.audience()) & set(roles))
        return [line for each in heard if (line := box.wording.event(each, self.names))]
