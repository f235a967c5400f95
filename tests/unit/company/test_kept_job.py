"""A job under way is kept in the save, and counts once however often the game stops."""

import json
import shutil
import threading
from dataclasses import asdict
from pathlib import Path

import pytest

from fairway import UsageError, load_tuning
from fairway_games.company.saves import slots as slots_module
from fairway_games.company.saves.open_company import OpenCompany
from fairway_games.company.saves.slots import Slots
from fairway_games.company.words import RefusedError
from tests.unit.company.companies import GOOD_JOB

SAMPLES = Path(__file__).parents[2] / "samples/companies"
FINISHED = asdict(GOOD_JOB) | {"mishaps": ["car"]}
HALF = FINISHED | {"coverage": 0.5, "fair": False}
LAWN = {"format": 1, "state": "anything"}


def window(folder):
    slots = Slots(folder, load_tuning())
    return OpenCompany(slots, "one", slots.load("one"))


def stop_half_way(opened, crew=1):
    job = opened.start_job(opened.company.state.offers[0].id, crew)
    opened.note_job(HALF, LAWN)
    opened.wait_for_disk()
    return job


@pytest.fixture
def opened(tmp_path):
    shutil.copy(SAMPLES / "format-1.json", tmp_path / "one.json")
    return window(tmp_path)


def test_a_job_stopped_three_times_ends_just_as_one_that_never_was(opened, tmp_path):
    other = tmp_path / "other"
    other.mkdir()
    shutil.copy(tmp_path / "one.json", other)
    unbroken = window(other)
    unbroken.start_job(unbroken.company.state.offers[0].id, 2)

    job = stop_half_way(opened, crew=2)
    for _ in range(3):
        opened = window(tmp_path)
        assert opened.view()["kept_job"]["coverage"] == 0.5
        resumed = opened.resume_job()
        assert resumed == {"job": job, "result": HALF, "lawn": LAWN}
        opened.note_job(HALF, LAWN)
        opened.wait_for_disk()

    assert opened.finish_job(FINISHED) == unbroken.finish_job(FINISHED)
    assert window(tmp_path).company.state == window(other).company.state
    assert window(tmp_path).view()["kept_job"] == {}


def test_nothing_else_can_be_done_until_a_kept_job_is_dealt_with(opened, tmp_path):
    with pytest.raises(UsageError, match="no job to resume"):
        opened.resume_job()
    stop_half_way(opened)
    with pytest.raises(RefusedError):
        window(tmp_path).act("end_day")


@pytest.mark.parametrize("fault", [{"format": 99}, {"offer": 10**6}, {"result": {"seconds": -1}}])
def test_a_kept_job_that_cannot_be_read_costs_only_itself(opened, tmp_path, fault):
    before = opened.view()
    stop_half_way(opened)
    save = json.loads((tmp_path / "one.json").read_bytes())
    save["company"]["kept_job"] |= fault
    (tmp_path / "one.json").write_text(json.dumps(save))
    after = window(tmp_path).view()
    assert "could not be opened" in after.pop("news")[-1]["text"]
    assert after.items() <= before.items()


def test_noting_never_waits_for_the_disk_and_the_last_word_is_the_finish(
    opened, tmp_path, monkeypatch
):
    disk_is_free, write = threading.Event(), slots_module.write_whole

    def slow_write(*arguments):
        assert disk_is_free.wait(30)
        write(*arguments)

    monkeypatch.setattr(slots_module, "write_whole", slow_write)
    jobs = opened.company.state.stats.jobs
    opened.start_job(opened.company.state.offers[0].id, 1)
    for _ in range(3):
        opened.note_job(HALF, LAWN)
    assert window(tmp_path).view()["kept_job"] == {}
    disk_is_free.set()
    opened.finish_job(FINISHED)
    state = window(tmp_path).company.state
    assert (state.kept_job, state.stats.jobs) == ({}, jobs + 1)


def test_a_job_resumed_in_two_windows_is_paid_once_in_each_of_two_saves(opened, tmp_path):
    stop_half_way(opened)
    other = window(tmp_path)
    other.finish_job(FINISHED)
    opened.note_job(HALF, LAWN)
    assert "another window" in opened.finish_job(FINISHED)["notices"][-1]["text"]
    saves = Slots(tmp_path, load_tuning()).describe_all()
    assert [save["cash"] for save in saves] == [other.company.state.books.cash] * 2


def test_a_lawn_that_is_not_json_is_refused(opened):
    opened.start_job(opened.company.state.offers[0].id, 1)
    with pytest.raises(UsageError, match="plain JSON"):
        opened.note_job(HALF, {"state": b"bytes"})
