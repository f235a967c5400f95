import os
import signal
import time
from random import Random

import pytest

from fairway import load_tuning
from fairway_games.company.owners.campaign import Plan, run_company
from fairway_games.company.saves.slots import Slots

KILLS = 200


def save_for_ever(slots, finished):
    """Reports each day once its save has returned."""
    company = slots.load("one")
    while True:
        company.state.day += 1
        slots.save("one", company)
        os.write(finished, b"%d\n" % company.state.day)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_kill_at_any_moment_keeps_the_last_finished_save(tmp_path):
    slots, random, caught_in_the_act = Slots(tmp_path, load_tuning()), Random(1), 0
    slots.save("one", run_company(load_tuning(), Plan({}, 1, days=65))[0])
    for _ in range(KILLS):
        reading, writing = os.pipe()
        if (child := os.fork()) == 0:
            try:
                save_for_ever(slots, writing)
            finally:
                os._exit(1)
        os.close(writing)
        with os.fdopen(reading, "rb") as reports:
            days = [reports.readline()]
            time.sleep(random.uniform(0, 0.005))
            os.kill(child, signal.SIGKILL)
            assert os.WIFSIGNALED(os.waitpid(child, 0)[1])
            days += reports.readlines()
        drafts = list(tmp_path.glob(".*.tmp"))
        assert len(drafts) <= 1, "the next save clears up"
        caught_in_the_act += len(drafts)
        assert slots.load("one").state.day - int(days[-1]) in (0, 1)
        assert [slot["problem"] for slot in slots.describe_all()] == [{}]
    assert caught_in_the_act >= KILLS // 10
