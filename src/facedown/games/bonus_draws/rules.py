"""The rules of a check: red succeeds, black fails, and each Bonus or Penalty is one redraw."""

from collections.abc import Iterable
from typing import Final, Self

from msgspec.structs import replace

from facedown.core import GM, Chance, Events, Form, Game, Move, MovePast, Role
from facedown.core.cards import Card, in_order, is_red, standard_deck
from facedown.core.piles import Reshuffled, reshuffle
from facedown.core.story import MovedPast
from facedown.games.bonus_draws import cast, choices, forms, game_master, refusals, samples
from facedown.games.bonus_draws.events import (
    Added,
    Called,
    Cancelled,
    Described,
    Drew,
    Ended,
    OwnCardsReshuffled,
    Spent,
    Struck,
)
from facedown.games.bonus_draws.moves import (
    Add,
    Call,
    Decline,
    Describe,
    Draw,
    Pose,
    Prepare,
    Repeat,
    Spend,
    Strike,
)
from facedown.games.bonus_draws.options import DrawOptions
from facedown.games.bonus_draws.view import Character, Check, DrawsView, Folder, Modifier, Turned, without

STREAM: Final = "deck"
_DRAW: Final[list[Move]] = [Draw()]


class BonusDraws(Game[DrawOptions, DrawsView]):
    """Only the two piles are changed in place. All else is replaced, so a copy can share it."""

    def __init__(
        self,
        options: DrawOptions,
        deck: list[Card],
        discards: list[Card],
        characters: dict[Role, Character],
        check: Check | None = None,
        folder: Folder = samples.FOLDER,
        next_npc: Role = GM - 1,
        question: int = 1,
    ) -> None:
        self.options = options
        self.deck = deck
        self.discards = discards
        self.characters = characters
        self.check = check
        self.folder = folder
        self.next_npc = next_npc
        self.question = question

    @classmethod
    def start(cls, options: DrawOptions, players: int, chance: Chance) -> Self:
        game = cls(options, standard_deck(), [], {role: cast.sample_for(role) for role in range(players)})
        if not players:
            cast.bring_in(game, samples.STAND_IN, 1, None)
        return game

    @classmethod
    def at_check(
        cls, options: DrawOptions, bonuses: int, penalties: int, deck: Iterable[Card] | None = None
    ) -> Self:
        """Player 0, who spends every Bonus, has been called to a check. It now takes only `Draw`s."""
        bonus, penalty = samples.UNNAMED
        check = Check(0, "", (bonus.name,) * bonuses, (penalty.name,) * penalties)
        pile = standard_deck() if deck is None else list(deck)
        game = cls(options, pile, [], {0: Character(always_spends=True)})
        game._call(check, None)
        return game

    @classmethod
    def from_view(cls, view: DrawsView, chance: Chance) -> Self:
        piles = list(view.deck), list(view.discards)
        folder = view.folder or Folder()
        return cls(view.options, *piles, view.characters, view.check, folder, view.next_npc, view.question)

    def view(self, roles: frozenset[Role]) -> DrawsView:
        piles = in_order(self.deck), in_order(self.discards)
        characters = dict(sorted(self.characters.items(), key=lambda each: (each[0] < 0, abs(each[0]))))
        folder = self.folder if GM in roles else None
        return DrawsView(self.options, *piles, characters, self.check, folder, self.next_npc, self.question)

    def copy(self) -> Self:
        return type(self)(
            self.options,
            self.deck[:],
            self.discards[:],
            self.characters,
            self.check,
            self.folder,
            self.next_npc,
            self.question,
        )

    def roles(self) -> list[Role]:
        return [GM, *sorted(self.characters)]

    def npcs(self) -> dict[Role, str]:
        return {role: each.name for role, each in self.characters.items() if role < GM}

    def census(self) -> dict[str, list[str]]:
        return {STREAM: self.deck + self.discards + (self.check.cards if self.check else [])}

    # What can be done

    def waiting_on(self) -> list[Role]:
        check = self.check
        under_way = check is not None and check.stage in ("drawing", "choosing")
        return [check.who if check and under_way and self.characters[check.who].present else GM]

    def is_idle(self) -> bool:
        return self.check is None or self.check.ended

    def asking(self, role: Role) -> int:
        return self.question if role == GM or (self.check and self.check.who == role) else 0

    def moves(self, role: Role) -> list[Move]:
        check = self.check
        if role == GM:
            return self._cards_to_turn(role) + choices.for_judge(self)
        if check is None or check.who != role or not self.characters[role].present:
            return []
        return self._cards_to_turn(role) + choices.additions(check, self.characters[role].traits)

    def _cards_to_turn(self, role: Role) -> list[Move]:
        """The Judge may turn a player's card for them, but a Bonus is the player's own to spend."""
        check = self.check
        if check and check.stage == "drawing" and (role == check.who or check.who > GM):
            return _DRAW
        if check and check.stage == "choosing" and role in self.waiting_on():
            return [*map(Spend, dict.fromkeys(check.bonuses)), Decline()]
        return []

    def forms(self, role: Role) -> list[Form]:
        return forms.offered(self, role)

    def objection(self, role: Role, move: Move) -> str | None:
        return refusals.objection(self, move)

    def why_not(self, role: Role, move: Move) -> str | None:
        return refusals.why_not(self, role, move)

    # What it does

    def play(self, role: Role, move: Move, chance: Chance, events: Events) -> None:
        check = self.check
        match move:
            case Draw() if check:
                self._draw(check, chance, events)
            case Spend(bonus) if check:
                self._draw(_spend_bonus(check, bonus, events), chance, events)
            case Decline() if check:
                self.move_on(replace(check, stage="failure"))
                if events is not None:
                    events.append(Ended(check.who, check.task, False, "declined"))
            case Prepare(who):
                self._prepare(who, events)
            case Call() if check:
                self._call(check, events)
            case Repeat(who) if check:
                self._call(self._begin(self._carried_over(check, who)), events)
            case Add(kind, name) if check:
                self._add(check, role, Modifier(kind, name), events)
            case Strike(kind, name) if check:
                self._strike(check, Modifier(kind, name), events)
            case Pose(name) if check:
                self.check = replace(check, task=name, penalties=choices.posed(self, check, name))
            case Describe(task) if check:
                self.check = replace(check, task=task.strip())
                if events is not None and check.stage != "preparing":
                    events.append(Described(task.strip()))
            case MovePast(who):
                if events is not None:
                    events.append(MovedPast(who))
                # A redraw can only help, so the first choice is also the harmless one.
                self.play(who, self._cards_to_turn(who)[0], chance, events)
            case _:
                game_master.play(self, role, move, events)

    def _prepare(self, who: Role, events: Events) -> None:
        if who not in self.characters:
            cast.bring_in(self, samples.STAND_IN, 1, events)
        check = self.check
        self._begin(self._carried_over(check, who) if check and check.stage == "preparing" else Check(who))

    def _begin(self, check: Check) -> Check:
        self.clear_table()
        if self.options.reshuffle == "each_check":
            reshuffle(self.deck, self.discards)
        self.check = check
        return check

    def _carried_over(self, check: Check, who: Role) -> Check:
        """The same task and circumstances, afresh. Traits stay with their own character."""
        left_behind = [] if who == check.who else self.characters[check.who].traits
        again = Check(who, check.task)
        for modifier in check.named:
            if modifier not in left_behind:
                again = again.plus(modifier)
        return again

    def _call(self, check: Check, events: Events) -> None:
        if events is not None:
            events.append(Called(check))
        self.move_on(replace(self.cancel_pairs(check, events), stage="drawing"))

    def _add(self, check: Check, role: Role, modifier: Modifier, events: Events) -> None:
        if events is not None and check.stage != "preparing":
            events.append(Added(role, modifier, check.ended))
        self._reconsider(check.plus(modifier), events)

    def _strike(self, check: Check, modifier: Modifier, events: Events) -> None:
        if events is not None and check.stage != "preparing":
            events.append(Struck(modifier))
        self._reconsider(check.minus(modifier), events)

    def _reconsider(self, check: Check, events: Events) -> None:
        """Bonuses and Penalties can come up after a card, even one that had ended the check."""
        if check.stage == "preparing":
            self.check = check
        elif check.stage == "drawing":
            self.check = self.cancel_pairs(check, events)
        else:
            self.read_card(self.cancel_pairs(check, events), events)

    def cancel_pairs(self, check: Check, events: Events) -> Check:
        if self.options.modifiers == "sequential":
            return check
        pairs = tuple(zip(check.bonuses, check.penalties, strict=False))
        if events is not None:
            events += [Cancelled(*pair) for pair in pairs]
        bonuses, penalties = check.bonuses[len(pairs) :], check.penalties[len(pairs) :]
        return replace(check, bonuses=bonuses, penalties=penalties, cancelled=check.cancelled + pairs)

    def _draw(self, check: Check, chance: Chance, events: Events) -> None:
        if not self.deck:
            if events is not None:
                events.append(Reshuffled("empty") if self.discards else OwnCardsReshuffled())
            if not self.discards:
                self.discards = check.cards
                check = replace(check, reshuffled=len(check.turned))
            reshuffle(self.deck, self.discards)
        card = chance.draw(self.deck, STREAM)
        if events is not None:
            events.append(Drew(check.who, card))
        self.read_card(replace(check, turned=(*check.turned, Turned(card))), events)

    def read_card(self, check: Check, events: Events) -> None:
        """Red succeeds unless a Penalty is left. Black fails unless a Bonus is spent."""
        red = is_red(check.turned[-1].card)
        if red and check.penalties:
            check = _spend_penalty(check, events)
        elif red or not check.bonuses:
            check = replace(check, stage="success" if red else "failure")
            if events is not None:
                events.append(Ended(check.who, check.task, red, "cards"))
        elif self.characters[check.who].always_spends:
            check = _spend_bonus(check, check.bonuses[0], events)
        elif check.stage == "choosing":
            self.check = check  # The same black card asks the same question.
            return
        else:
            check = replace(check, stage="choosing")
        self.move_on(check)

    def move_on(self, check: Check | None) -> None:
        self.check = check
        self.question += 1

    def clear_table(self) -> None:
        """The check's cards are discarded, and whatever it had left unspent vanishes."""
        if self.check:
            self.discards += self.check.cards
        self.move_on(None)


def _spend_penalty(check: Check, events: Events) -> Check:
    penalty = check.penalties[0]
    if events is not None:
        events.append(Spent(check.who, Modifier("penalty", penalty)))
    return replace(check, penalties=check.penalties[1:], turned=_discarded(check, penalty), stage="drawing")


def _spend_bonus(check: Check, bonus: str, events: Events) -> Check:
    if events is not None:
        events.append(Spent(check.who, Modifier("bonus", bonus)))
    bonuses = without(check.bonuses, bonus)
    return replace(check, bonuses=bonuses, turned=_discarded(check, bonus), stage="drawing")


def _discarded(check: Check, spent: str) -> tuple[Turned, ...]:
    return (*check.turned[:-1], Turned(check.turned[-1].card, spent))
