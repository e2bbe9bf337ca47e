from facedown.core import Policy

# In how many thirds of its hands it bets or calls with a Jack, a Queen and a King, after what was said.
THIRDS = {"": (0, 0, 0), "Check": (1, 0, 3), "Bet": (0, 1, 3), "Check Bet": (0, 1, 3)}


class Equilibrium(Policy):
    def choose(self, game, role, chance):
        meek, bold = game.moves(role)
        thirds = THIRDS[" ".join(game.said)]["JQK".index(game.hands[role][0])]
        return bold if chance.roll(3) <= thirds else meek


POLICIES = {"equilibrium": Equilibrium()}
