"""The odds of going first, and of what a Grasp brings."""

from collections.abc import Hashable, Iterator, Mapping
from typing import Annotated, Any, Final, Self, TypeVar

from msgspec.structs import replace

from facedown.core import GM, Chance, Options, Refusal, Sight, option
from facedown.core.cards import RANKS, SUITS, suit_of, value_of
from facedown.core.forms import Input
from facedown.core.questions import Does, Gauge, Inputs, Question, Topic
from facedown.core.text import quoted
from facedown.games.dramatic_action import rules
from facedown.games.dramatic_action.character import DECK, Character
from facedown.games.dramatic_action.choices import Grasp, TakeDamage
from facedown.games.dramatic_action.combat import Combat
from facedown.games.dramatic_action.game import DramaticAction
from facedown.games.dramatic_action.options import DramaOptions
from facedown.games.dramatic_action.sheets import FOES, HAND_SIZE, Sheet
from facedown.games.dramatic_action.view import DramaView

T = TypeVar("T")

_ALL: Final = "All of them"


class InitiativeInputs(Inputs, frozen=True):
    card: Annotated[int, option("Your card", hint="Ace 1 to King 13.", least=1, most=13)] = 2
    against: Annotated[int, option("Opponents", least=0, most=40)] = 1
    hand: Annotated[int, option("Their hand size", least=1, most=13)] = HAND_SIZE

    @classmethod
    def under(cls, options: DramaOptions, field: Input) -> Input:
        return replace(field, value=options.setting.hand_size) if field.name == "hand" else field

    @classmethod
    def parse(cls, given: Mapping[str, object], options: Options | None = None) -> Self:
        """The card may also be written `K` or `KD`."""
        text = str(given.get("card", 0)).strip().upper()
        if not text.lstrip("-").isdecimal():
            card = text + "S" if text in RANKS else text
            if card not in DECK:
                raise Refusal(f"{quoted(text)} is not a card from Ace to King. Write one like 2, Q or QH.")
            given = {**given, "card": value_of(card)}
        return super().parse(given, options)


class Initiative(Question[DramaticAction]):
    """Opponents are dealt in one at a time, so that equal positions merge between them."""

    assumes = "Each opponent sets the lowest card of a fresh hand, as in a first round."

    def __init__(self, inputs: InitiativeInputs, options: DramaOptions) -> None:
        self.inputs, self.options = inputs, options
        self.deck = DECK
        self.opponent = Sheet(side=FOES, hand_size=inputs.hand)
        self.outcomes = {"first": "First", "tied": "Tied for first", "later": "Later"}
        self.compared = {
            card: (value_of(card) > inputs.card) - (value_of(card) < inputs.card) for card in DECK
        }
        self.kind = self.compared.__getitem__

    def start(self, chance: Chance) -> DramaticAction:
        you = Character(0, Sheet(), [])
        you.lay(RANKS[self.inputs.card - 1] + "S")
        return _lone_round(you, self.options)

    def decide(self, game: DramaticAction) -> Does:
        if len(_opponents(game)) < self.inputs.against:
            return Does(self._deal_in)
        return Does(lambda game, chance: rules.reveal(game.combat, None))

    def _deal_in(self, game: DramaticAction, chance: Chance) -> None:
        characters = game.combat.characters
        opponent = Character(len(characters), self.opponent, list(self.deck))
        opponent.top_up(chance)
        opponent.set_card(min(opponent.hand, key=value_of))
        characters.append(opponent)

    def outcome(self, game: DramaticAction) -> str | None:
        if game.combat.stage == "set":
            return None
        up = game.waiting_on()
        return "first" if up == [0] else "tied" if 0 in up else "later"

    def key(self, game: DramaticAction) -> Hashable:
        opponents = _opponents(game)
        return len(opponents), min([self.compared[each.card] for each in opponents if each.card], default=1)


class GraspOdds(Question[DramaticAction]):
    """Its outcome is the suits, of those wanted, that the Grasp brings."""

    def __init__(self, character: Character, options: DramaOptions) -> None:
        self.character, self.options = character, options
        self.wanted = [suit for suit in SUITS if any(power.suit == suit for power in character.sheet.powers)]
        self.kind = lambda card: suit_of(card) in self.wanted and suit_of(card)

    def start(self, chance: Chance) -> DramaticAction:
        actor, watched = self.character.copy(), _Watched(chance)
        game = _lone_round(actor, self.options)
        rules.reveal(game.combat, None)
        game.play(actor.role, Grasp(), watched, None)
        if actor.incoming:
            game.play(actor.role, TakeDamage(), watched, None)
        actor.hand = watched.dealt  # Only the new cards count.
        return game

    def outcome(self, game: DramaticAction) -> tuple[str, ...]:
        brought = set(map(suit_of, game.combat.characters[0].hand))
        return tuple(suit for suit in self.wanted if suit in brought)

    def totals(self, outcome: tuple[str, ...]) -> list[str]:
        return [suit.title() for suit in outcome] + [_ALL] * (1 < len(outcome) == len(self.wanted))


def _lone_round(character: Character, options: DramaOptions) -> DramaticAction:
    """A fight of one round, against a foe who has no turn and is there only so that it is a fight."""
    bystander = Character(character.role - 1, Sheet(side=f"Against {character.side}"), [])
    bystander.acted = True
    combat = Combat(options, [character, bystander], round_limit=1)
    rules.begin_round(combat, None)
    return DramaticAction(combat)


def _opponents(game: DramaticAction) -> list[Character]:
    """Those who have been added to a `_lone_round`."""
    return game.combat.characters[2:]


class _Watched(Chance):
    """Notes which cards another `Chance` deals."""

    def __init__(self, chance: Chance) -> None:
        self.chance = chance
        self.dealt: list[Any] = []

    def draw(self, pile: list[T], stream: str = "") -> T:
        return self.chance.draw(pile, stream)

    def deal(self, pile: list[T], count: int, stream: str = "") -> list[T]:
        hand = self.chance.deal(pile, count, stream)
        self.dealt += hand
        return hand


TOPICS: Final = (
    Topic(
        "dramatic-action",
        "Going first",
        "Will the card you set go first?",
        InitiativeInputs,
        Initiative,
        example={"card": "2", "against": "1"},
        grid=("card=1..7", "against=1..5"),
    ),
)


def at_table(sight: Sight[DramaticAction, DramaView]) -> Iterator[Gauge]:
    """For a character who has set their card and has a turn to come. For NPCs, only on that turn."""
    combat = sight.game.combat
    for known in sight.view.characters:
        if known.hand is None or not known.powers or not combat.is_on():
            continue
        character = combat.get(known.role)
        to_come = rules.has_turn(combat, character) and not (known.declared or known.incoming)
        has_set = known.has_set or not known.hand
        if (
            to_come
            and has_set
            and (known.role > GM or (combat.stage == "declare" and rules.is_up(combat, character)))
        ):
            question = GraspOdds(character, combat.options)
            label = f"{known.name}’s Grasp would bring" if known.name else "A Grasp would bring"
            yield Gauge(
                f"grasp {known.role}", label, question, tuple(question.totals(tuple(question.wanted)))
            )
