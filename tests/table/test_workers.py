import asyncio
import os
import time

import pytest

from facedown.table.errors import Unavailable
from facedown.table.workers import Workers


def test_closing_ends_a_worker_in_the_middle_of_its_job():
    async def close_during_a_job():
        workers = Workers(1, queue=1, seconds=10)
        worker = await workers.run(os.getpid)
        job = asyncio.create_task(workers.run(time.sleep, 5))
        await asyncio.sleep(0.3)
        workers.close()
        with pytest.raises(Unavailable):
            await job
        with pytest.raises(ProcessLookupError):
            os.kill(worker, 0)

    asyncio.run(close_during_a_job())
