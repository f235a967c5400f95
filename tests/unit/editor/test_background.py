import threading

import pytest

from fairway.editor.background import Job


def test_a_job_runs_beside_its_caller_and_tells_how_far_it_is():
    halfway, go_on = threading.Event(), threading.Event()

    def work(progress):
        progress(0.5, "Reading")
        halfway.set()
        return go_on.wait(30)

    job = Job(work)
    halfway.wait(30)
    assert (job.share, job.doing, job.outcome.done()) == (0.5, "Reading", False)
    go_on.set()
    assert job.outcome.result(30) is True


def test_a_stopped_job_unwinds_through_its_clean_up():
    cleaned = []

    def work(progress):
        try:
            while True:
                progress(0, "Playing")
        finally:
            cleaned.append(True)

    job = Job(work)
    job.stop(wait_seconds=30)
    assert (job.outcome.cancelled(), cleaned) == (True, [True])


def test_an_error_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        Job(lambda _: 1 / 0).outcome.result(30)
