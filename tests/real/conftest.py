from tests.table.conftest import sitting, slow_bots

__all__ = ["sitting", "slow_bots"]
