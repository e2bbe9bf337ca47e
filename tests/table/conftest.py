import asyncio

import pytest

from facedown.table.bots import Bots
from tests.table.sitting import Sitting


@pytest.fixture
def sitting(tmp_path):
    sitting = Sitting(tmp_path / "data")
    yield sitting
    sitting.close()


@pytest.fixture
def market(sitting):
    """Hana and Ben at The Market. Ben has taken his head start, and it is Hana's turn."""
    sitting.join("Ben")
    sitting.start("market", rules={"first": "1"})
    sitting.play("Ben", "take")
    return sitting


@pytest.fixture
def slow_bots(monkeypatch):
    """They never move, so that a test can make their moves for them."""

    async def never(*_):
        await asyncio.Event().wait()

    monkeypatch.setattr(Bots, "choose", never)
