"""A player neither loses progress nor gets something for nothing."""

import json
import os
from dataclasses import asdict
from pathlib import Path

import pytest

from fairway import UsageError, load_tuning
from fairway_games.company.rules.work import phone
from fairway_games.company.saves import open_company, save_text
from fairway_games.company.saves.open_company import OpenCompany
from fairway_games.company.saves.slots import Slots
from fairway_games.company.views.whole import company_view
from fairway_games.company.words import RefusedError
from tests.unit.company.companies import (
    GOOD_JOB,
    call_from,
    found,
    mow,
    mow_without_wear,
    start,
    tuning_of,
)

FINISHED = asdict(GOOD_JOB)
LEFT = FINISHED | {"coverage": 0.3, "fair": False, "mishaps": ["car"]}


def window(folder, slot="one"):
    slots = Slots(folder, load_tuning())
    return OpenCompany(slots, slot, slots.load(slot))


@pytest.fixture
def opened(tmp_path):
    Slots(tmp_path, load_tuning()).save("one", found(adaptive=True, mishaps="hard"))
    return window(tmp_path)


def take_a_job(opened, crew=1):
    return opened.start_job(opened.company.state.offers[0].id, crew)


def fail(*_):
    raise ValueError("a bug")


def test_two_windows_keep_both_companies_and_say_so(opened, tmp_path):
    other = window(tmp_path)
    (tmp_path / "one.photos").mkdir()
    (tmp_path / "one.photos/grandma.jpg").write_bytes(b"photo")
    for _ in range(5):
        opened.act("end_day")
    assert "another window" in str(other.act("end_day")[-1].says)
    assert all(notice.topic != "save" for each in (opened, other) for notice in each.act("end_day"))
    days = {slot["slot"]: slot["day"] for slot in Slots(tmp_path, load_tuning()).describe_all()}
    assert days == {"one": 7, other.slot: 3}
    assert Path(other.view()["photo_folder"], "grandma.jpg").read_bytes() == b"photo"


def test_a_folder_that_cannot_be_read_is_not_shown_as_empty(tmp_path):
    (tmp_path / "saves").write_text("a file in the folder's place")
    slots = Slots(tmp_path / "saves", load_tuning())
    (entry,) = slots.describe_all()
    assert (entry["slot"], "cannot be read" in entry["problem"]["text"]) == ("", True)
    with pytest.raises(RefusedError, match="cannot be read"):
        slots.unused_id()
    assert Slots(tmp_path / "none yet", load_tuning()).describe_all() == []


@pytest.mark.parametrize(("ending", "heard"), [({"fair": False}, 1), ({"disrupted": True}, 0)])
def test_a_paid_job_is_heard_by_the_director_unless_it_was_disrupted(ending, heard):
    company = found(adaptive=True)
    assert mow(company, coverage=0.96, **ending).pay > 0
    assert company.game.director.snapshot().results == heard


def test_damage_noted_in_a_job_outlives_the_window(opened, tmp_path):
    take_a_job(opened)
    opened.note_job(LEFT)
    opened.wait_for_disk()
    assert opened.company.state.bills == []
    reopened = window(tmp_path).company
    assert [bill.owed for bill in reopened.state.bills] == [91]
    assert reopened.mower.condition["blade"] < opened.company.mower.condition["blade"]
    assert (len(reopened.state.offers), reopened.state.stats.jobs) == (1, 0)


def test_damage_noted_in_a_job_is_billed_once(opened, tmp_path):
    take_a_job(opened)
    opened.note_job(LEFT)
    opened.finish_job(FINISHED | {"mishaps": ["car"]})
    state = window(tmp_path).company.state
    assert (len(state.bills), state.stats.jobs) == (1, 1)


@pytest.mark.parametrize("step", [(phone, "pass_turns"), (open_company, "review_view")])
def test_a_bug_in_finishing_a_job_changes_nothing(opened, monkeypatch, step):
    job = take_a_job(opened)
    before = opened.view(), opened.company.game.snapshot()
    with monkeypatch.context() as patch:
        patch.setattr(*step, fail)
        with pytest.raises(ValueError, match="a bug") as raised:
            opened.finish_job(FINISHED)
    assert not isinstance(raised.value, UsageError)
    assert (opened.view(), opened.company.game.snapshot()) == before
    assert opened.finish_job(FINISHED)["pay"] == job["price"]


def test_a_bug_in_the_night_or_in_starting_a_job_changes_nothing(opened, monkeypatch):
    before = opened.view()
    monkeypatch.setattr(phone, "pass_turns", fail)
    monkeypatch.setattr(open_company, "job_view", fail)
    for command in (lambda: opened.act("end_day"), lambda: take_a_job(opened)):
        with pytest.raises(ValueError, match="a bug"):
            command()
        assert (opened.view(), opened.company.game.encounter) == (before, None)


def test_only_a_lawn_that_the_scene_can_lay_out_is_paid_for():
    toml = "company.job.crew_area = 1\ncompany.households.cottage = { area_m2 = 800, route = 1 }"
    company = found(toml=toml)
    job = start(company, crew=4)
    usual = company.rules.job.call_out + company.rules.job.pay_per_m2 * 2500
    assert (job.area_m2, usual <= job.price <= usual * 1.3) == (2500, True)


def test_abandoned_jobs_are_not_counted_in_when_it_eased():
    company = found(adaptive=True)
    for _ in range(3):
        mow_without_wear(company, coverage=0.2, fair=False)
    for _ in range(6):
        mow_without_wear(company, tufts=0.9)
    assert company_view(company)["difficulty"]["director"]["last_change"]["args"] == {"job": 6}


def test_a_save_waits_out_a_brief_lock_and_syncs_its_folder(opened, tmp_path, monkeypatch):
    locks, synced, rename = [PermissionError()] * 2, [], Path.replace

    def locked_at_first(source, target):
        if locks:
            raise locks.pop()
        return rename(source, target)

    monkeypatch.setattr(Path, "replace", locked_at_first)
    monkeypatch.setattr(os, "fsync", lambda handle: synced.append(os.fstat(handle).st_ino))
    opened.act("end_day")
    assert (opened.save_problem, window(tmp_path).company.state.day) == (None, 2)
    assert os.name == "nt" or tmp_path.stat().st_ino in synced


@pytest.mark.parametrize("dial", ["money", "machine", "mishaps", "work", "assists"])
def test_an_earlier_save_opens_after_a_dial_is_switched_off(dial):
    saved = save_text.dump(found(money="hard", machine="hard", mishaps="hard"), 0)
    company, _ = save_text.load(tuning_of(f"dials.{dial}.enabled = false"), saved)
    assert mow(company, mishaps=["car"]).pay > 0
    assert json.dumps(company_view(company))
    assert company.difficulty.label == "Groundskeeper"
    with pytest.raises(UsageError, match=f"needs the dial {dial}"):
        found(toml=f"dials.{dial}.enabled = false")


def test_the_phone_quotes_what_the_crew_will_be_paid(opened):
    call_from(opened.company, "cottage")
    alone = opened.view()["offers"][0]
    opened.set_crew(3)
    offer = opened.view()["offers"][0]
    job = take_a_job(opened, crew=3)
    assert (offer["price"], offer["area_m2"]) == (job["price"], job["area_m2"])
    assert offer["haggles"][0]["pay"] > offer["price"] > alone["price"] * 1.5
