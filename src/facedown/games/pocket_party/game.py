"""Pocket Party as a `Game`: how it starts, how it is seen and saved, and what follows every move."""

from typing import Self

from facedown.core import GM, Chance, Form, Leave, Move, Result, Role, ScriptedChance
from facedown.core.story import Prepared, Tell, untold
from facedown.games.pocket_party import scenario
from facedown.games.pocket_party.absence import harmless_choice, play_past_the_absent
from facedown.games.pocket_party.cast import Came, Went
from facedown.games.pocket_party.library import drop_deleted_plans
from facedown.games.pocket_party.moves import MOVES
from facedown.games.pocket_party.options import PartyOptions
from facedown.games.pocket_party.overrule import mend_the_draw
from facedown.games.pocket_party.position import Position
from facedown.games.pocket_party.view import Adventurer, Library, PartyView, Scenario, Secrets


class PocketParty(Position):
    kinds = MOVES

    @classmethod
    def start(cls, options: PartyOptions, players: int, chance: Chance) -> Self:
        game = cls(options)
        game.characters = {role: game.sample(role) for role in range(players)}
        return game

    @classmethod
    def from_scenario(cls, scene: Scenario, options: PartyOptions, chance: Chance) -> Self:
        game = cls(options)
        scenario.set_up(game, scene)
        return game

    @classmethod
    def from_view(cls, view: PartyView, chance: Chance) -> Self:
        game = cls(view.options)
        game.characters = {adventurer.role: adventurer for adventurer in view.party}
        game.episode, game.scene, game.ended = view.episode, view.scene, view.ended
        game.opportunity, game.new_opportunity = view.opportunity, view.new_opportunity
        game.draw, game.last, game.asked, game.script = view.draw, view.last, dict(view.asked), view.script
        if secrets := view.secrets:
            game.prepared = Prepared(Library(secrets.plans, secrets.highest_deleted), {GM: secrets.notes})
            game.in_play, game.played = secrets.in_play, secrets.played
        return game

    def view(self, roles: frozenset[Role]) -> PartyView:
        notes, library = self.prepared.notes.get(GM, ""), self.prepared.library
        secrets = Secrets(notes, library.plans, self.in_play, self.played, library.highest_deleted)
        return PartyView(
            self.options,
            tuple(self.characters[role] for role in sorted(self.characters)),
            self.episode,
            self.scene,
            self.ended,
            self.opportunity,
            self.new_opportunity,
            self.draw,
            self.last,
            tuple(sorted(self.asked.items())),
            secrets if GM in roles else None,
            self.script,
        )

    def rewound_to(self, earlier: Self) -> Self:
        game = super().rewound_to(earlier)
        drop_deleted_plans(game)
        return game

    # Programs read a position as `game.story.party` and `game.story.scene`.

    @property
    def story(self) -> Self:
        return self

    @property
    def party(self) -> dict[Role, Adventurer]:
        return self.characters

    # People come and go.

    def join(self, player: Role, chance: Chance, tell: Tell) -> None:
        super().join(player, chance, tell)
        tell(Came(player))

    def leave(self, player: Role, tell: Tell) -> None:
        super().leave(player, tell)
        tell(Went(player))

    def forget(self, player: Role) -> None:
        """They may not have left yet, in a position that a rewind has brought back."""
        self.carry_out(player, Leave(), ScriptedChance(), untold)
        self.asked.pop(player, None)
        super().forget(player)

    def move_past(self, who: Role, chance: Chance, tell: Tell) -> None:
        harmless_choice(self, who).play(self, who, chance, tell)

    # With a script, `scenario.py` stands in for the Guide.

    def carry_out(self, role: Role, move: Move, chance: Chance, tell: Tell) -> None:
        if self.script:
            scenario.play(self, self.script, role, move, chance, tell)
        else:
            super().carry_out(role, move, chance, tell)
            mend_the_draw(self, tell)
            play_past_the_absent(self, chance, tell)

    def waiting_on(self) -> list[Role]:
        if self.script and not self.draw:
            return [] if self.ended else [self.script.dealer]
        return super().waiting_on()

    def moves(self, role: Role) -> list[Move]:
        return scenario.moves(self, role) if self.script else super().moves(role)

    def forms(self, role: Role) -> list[Form]:
        return [] if self.script else super().forms(role)

    def why_not(self, role: Role, move: Move) -> str | None:
        return None if self.script else super().why_not(role, move)

    def asking(self, role: Role) -> int | None:
        return None if self.script else self.asked.get(role, 0)

    def is_idle(self) -> bool:
        return not (self.script or self.draw)

    def result(self) -> Result | None:
        return scenario.result(self) if self.script else None
