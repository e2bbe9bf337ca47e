from facedown.core import Policy
from tests.lab.tuning.climb import Climb


class Always(Policy):
    def __init__(self, roped):
        self.move = Climb(roped)

    def choose(self, game, role, chance):
        return self.move

    def iterations(self, game):
        return 1


POLICIES = {"greedy": Always(roped=False)}
ROLLOUT = Always(roped=True)
