import pytest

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
