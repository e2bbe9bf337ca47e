from facedown.core.cards import suit_of
from facedown.core.study import Finding, Measure, Observer, Study


class Tricks(Observer):
    def readings(self, game, result):
        tricks = game.tricks[:-1]
        trumped = sum(suit_of(game.best(trick).card) != suit_of(trick[0].card) for trick in tricks)
        yield "trumped", "", trumped, len(tricks)


class WhistStudy(Study):
    score = "tricks"
    measures = (Measure("trumped", "Tricks that are trumped", "how often a trick is trumped"),)

    def observer(self, game):
        return Tricks()

    def findings(self, figures):
        trumped = figures.of("trumped")[""]
        yield Finding(f"A trump beats the suit that was led in {trumped} of tricks.", alert=trumped.low > 0.5)


STUDY = WhistStudy()
