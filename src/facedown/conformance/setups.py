"""The ways in which a game can start."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from facedown.core import Box, Chance, Data, Game, Pack, Refusal, SeededChance
from facedown.packs import shipped


@dataclass(frozen=True)
class Setup:
    """A number of players or a scenario, and the options that differ from the defaults."""

    players: int = 0
    rules: Mapping[str, object] = field(default_factory=dict)
    scenario: Data | None = None
    pack: Pack | str | None = None
    """Or the id of one that comes with the game."""

    def start(self, box: Box, chance: Chance) -> Game[Any, Any]:
        pack = shipped(box)[self.pack].pack if isinstance(self.pack, str) else self.pack
        options = box.options_for(pack or box.pack(), self.rules)
        if box.scenarios and self.scenario is not None:
            return box.scenarios.start(self.scenario, options, chance)
        return box.start(options, self.players, chance, pack)

    def __str__(self) -> str:
        who = f"players={self.players}" if self.scenario is None else "scenario"
        pack = [f"pack={getattr(self.pack, 'name', self.pack)}"] if self.pack else []
        return " ".join([who, *pack, *(f"{name}={value}" for name, value in self.rules.items())])


def setups(box: Box) -> list[Setup]:
    """Every number of players, the sample scenario, each option's choices or bounds, and each pack."""
    fewest, most = box.players
    samples = [box.scenarios.sample] if box.scenarios else []
    usual = [Setup(players) for players in range(fewest, most + 1)] + [Setup(scenario=s) for s in samples]
    # An option of a game that can be won often matters only alone, or only in company.
    counts = [min(3, most)] if box.story else sorted({fewest, most})
    changed = [Setup(players, rules) for rules in _changes(box) for players in counts]
    changed += [Setup(rules=rules, scenario=sample) for rules in _changes(box) for sample in samples]
    for stem, bundle in shipped(box).items():
        usual += [Setup(players, pack=stem) for players in counts]
        usual += [Setup(scenario=each, pack=stem) for each in bundle.pack.scenarios().values()]
    return usual + [setup for setup in changed if _is_allowed(box, setup)]


def _changes(box: Box) -> Iterator[dict[str, object]]:
    for option in box.options().offered().values():
        values = {
            "choice": [choice.value for choice in option.choices],
            "flag": [False, True],
            "number": [option.least, option.most],
        }.get(option.kind, [])
        yield from ({option.name: value} for value in values if value not in (option.value, None))


def _is_allowed(box: Box, setup: Setup) -> bool:
    try:
        setup.start(box, SeededChance(0))
    except Refusal:
        return False
    except Exception:  # `check` will report it, with its seed.
        return True
    return True
