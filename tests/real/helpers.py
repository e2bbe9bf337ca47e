def enter(sitting, name, outcome):
    return sitting.play(name, "came_up", outcome=outcome)


def outcomes(sitting, name):
    return [move["outcome"] for move in sitting.game(name)["moves"]]


def question(sitting, name):
    return sitting.game(name)["questions"][0]["text"]


def hand(sitting, name, role):
    return next(each["hand"] for each in sitting.game(name)["view"]["characters"] if each["role"] == role)


def call_a_check(sitting):
    """Of the first player, in Bonus Draws."""
    sitting.play("Hana", "prepare", who=0)
    sitting.play("Hana", "call")
