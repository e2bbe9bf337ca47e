"""A real table's cards cannot be scripted, but a game master can leave just one in the deck."""


class StackedDeck:
    def __init__(self, game_master, match):
        self.game_master, self.match = game_master, match
        discard = game_master.offer(match, "move_card", to="discards")
        for card in game_master.game(match)["view"]["deck"]:
            game_master.send(match, discard | {"card": card})

    def next(self, *cards):
        for card in cards:
            self.game_master.play(self.match, "move_card", card=card, to="deck")
