import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from fairway import files, load_tuning
from fairway_games.company.saves import save_text
from fairway_games.company.saves.open_company import OpenCompany
from fairway_games.company.saves.slots import Slots
from fairway_games.company.views.whole import company_view
from fairway_games.company.words import RefusedError
from tests.unit.company.companies import found, mow_without_wear, sleep, with_stages

SAMPLES = Path(__file__).parents[2] / "samples/companies"


@pytest.fixture
def slots(tmp_path):
    return Slots(tmp_path, load_tuning())


@pytest.fixture
def path(slots, tmp_path):
    """A slot on day 2, whose last good copy is on day 1."""
    company = found(name="Green Thumbs", money="hard", machine="relaxed")
    slots.save("one", company)
    sleep(company)
    slots.save("one", company)
    return tmp_path / "one.json"


def edited(change):
    def edit(content):
        save = json.loads(content)
        change(save)
        return json.dumps(save).encode()

    return edit


def test_a_slot_shows_day_cash_and_difficulty(slots, path):
    (slot,) = slots.describe_all()
    assert (slot["name"], slot["day"], slot["problem"]) == ("Green Thumbs", 2, {})
    assert slot["cash"] == found().state.books.cash
    assert slot["label"] == "Custom: Money Hard · Machine Relaxed · Mishaps Normal"


def test_loading_counts_as_a_return(slots):
    company = found(adaptive=True)
    for _ in range(10):
        mow_without_wear(company, tufts=0.9)
    slots.save("one", company)
    director = slots.load("one").game.director
    assert (director.step, director.snapshot().results, director.average) == (-1, 0, 0.7)


@pytest.mark.parametrize(
    ("spoil", "problem"),
    [
        (lambda content: b"", "damaged"),
        (lambda content: content[:-40], "damaged"),
        (lambda content: bytes(len(content)), "damaged"),
        (lambda content: content.decode().encode("utf-16"), "damaged"),
        (lambda content: b"[" * 100_000, "damaged"),
        (lambda content: content + b" " * 8_000_000, "8 MB"),
        (
            edited(lambda save: save.update(format=save_text.FORMAT + 1, company="reshaped")),
            "newer",
        ),
        (edited(lambda save: save.update(format=0)), "damaged"),
        (edited(lambda save: save["company"]["books"].update(cash=10**6)), "damaged"),
        (edited(lambda save: save["company"].update(mowers=[])), "damaged"),
        (edited(lambda save: save["company"].update(day="3")), "damaged"),
        (edited(lambda save: save["game"]["dials"].update(money="free")), "damaged"),
        (edited(lambda save: save["game"]["director"].update(step=9)), "damaged"),
    ],
)
def test_a_bad_save_is_reported_by_name_and_never_overwritten(slots, path, spoil, problem):
    content = spoil(path.read_bytes())
    path.write_bytes(content)
    (slot,) = slots.describe_all()
    assert problem in slot["problem"]["text"]
    assert slot["name"] == slot["problem"]["args"]["name"] == "Green Thumbs"
    assert slot["can_restore"] == (problem != "newer")
    with pytest.raises(RefusedError, match=f"Green Thumbs.*{problem}"):
        slots.load("one")
    slots.save(slots.unused_id(), found())
    assert path.read_bytes() == content


def test_restoring_goes_back_to_the_last_good_copy_and_keeps_the_damaged_file(slots, path):
    path.write_bytes(b"scrambled")
    slots.restore("one")
    company = slots.load("one")
    assert company.state.day == 1
    slots.save("one", company)
    assert path.with_suffix(".kept-1").read_bytes() == b"scrambled"
    with pytest.raises(RefusedError, match="no earlier copy"):
        slots.restore("one")


def test_a_damaged_save_with_no_copy_is_named_by_its_file(slots, tmp_path):
    (tmp_path / "mine.json").write_text("{")
    (slot,) = slots.describe_all()
    assert (slot["name"], slot["can_restore"]) == ("mine.json", False)


def test_a_file_that_changed_while_open_is_kept_and_never_becomes_the_good_copy(slots, path):
    company, good_copy = slots.load("one"), path.with_suffix(".bak").read_bytes()
    path.write_bytes(b"from another machine")
    slots.save("one", company)
    assert path.with_suffix(".kept-1").read_bytes() == b"from another machine"
    assert path.with_suffix(".bak").read_bytes() == good_copy


def test_a_save_as_an_editor_leaves_it_loads(slots, path):
    text = json.dumps(json.loads(path.read_bytes()), indent=2).replace("\n", "\r\n")
    path.write_bytes(text.encode("utf-8-sig"))
    assert slots.load("one").state.day == 2


@pytest.mark.parametrize(
    "name",
    ["../../up", "C:\\CON", "[b]{client}%s[/b]", "=1+1", 'a"\n\0b', "\u202eÜnï 🌱", "x" * 60],
)
def test_a_name_is_only_text(slots, tmp_path, name):
    slots.save(slots.unused_id(), found(name=name))
    assert [file.name for file in tmp_path.iterdir()] == ["company-1.json"]
    assert slots.describe_all()[0]["name"] == slots.load("company-1").state.name == name


@pytest.mark.parametrize(("name", "problem"), [(" ", "Give"), ("x" * 61, "at most 60")])
def test_a_name_has_limits(name, problem):
    with pytest.raises(RefusedError, match=problem):
        found(name=name)


def test_only_a_listed_slot_can_be_opened_or_deleted(path, tmp_path):
    inner = Slots(tmp_path / "inner", load_tuning())
    for command in (inner.load, inner.delete, inner.restore):
        with pytest.raises(RefusedError, match="no longer there"):
            command("../one")
    assert path.exists()


def test_deleting_leaves_nothing(slots, path):
    slots.delete("one")
    assert list(path.parent.iterdir()) == []


def test_a_call_from_a_household_that_has_gone_costs_only_that_call(slots, path):
    before = slots.load("one").state
    gone = edited(lambda save: save["company"]["offers"][0].update(household="x"))
    path.write_bytes(gone(path.read_bytes()))
    assert slots.load("one").state == replace(before, offers=before.offers[1:])


def test_a_mower_that_the_tuning_has_lost_stops_only_a_company_that_owns_one(slots, path):
    before = slots.load("one").state
    for_sale = edited(lambda save: save["company"]["listings"][0]["mower"].update(model="x"))
    path.write_bytes(for_sale(path.read_bytes()))
    assert slots.load("one").state == replace(before, listings=before.listings[1:])
    owned = edited(lambda save: save["company"]["mowers"][0].update(model="x"))
    path.write_bytes(owned(path.read_bytes()))
    with pytest.raises(RefusedError, match="a mower that the tuning lacks"):
        slots.load("one")


def test_a_save_that_cannot_get_its_turn_is_reported_and_loses_nothing(slots, path, monkeypatch):
    opened = OpenCompany(slots, "one", slots.load("one"))
    monkeypatch.setattr(files, "_LOCK_PATIENCE_S", 0)
    with files.locked(path.parent):
        opened.act("end_day")
    assert "another program" in str(opened.save_problem)
    assert slots.load("one").state.day == 2


def test_a_full_disk_is_reported_and_loses_nothing(slots, path):
    resource = pytest.importorskip("resource")
    opened = OpenCompany(slots, "one", slots.load("one"))
    before = {file: file.read_bytes() for file in path.parent.iterdir()}
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, usual[1]))
    try:
        opened.act("end_day")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert opened.view()["save_problem"]["args"]["detail"] == "File too large"
    assert {file: file.read_bytes() for file in path.parent.iterdir()} == before
    opened.save()
    assert (opened.view()["save_problem"], slots.load("one").state.day) == ({}, 3)


@pytest.mark.parametrize(("version", "day"), [(1, 16), (2, 76), (3, 84)])
def test_a_sample_of_each_format_loads_and_plays_on(slots, tmp_path, version, day):
    shutil.copy(SAMPLES / f"format-{version}.json", tmp_path)
    company = slots.load(f"format-{version}")
    view = company_view(company)
    assert (view["name"], view["day"], view["label"]) == ("Sample & Sons", day, "Groundskeeper")
    sleep(company, 10)
    assert mow_without_wear(company).pay > 0


def test_a_format_1_save_keeps_its_day_cash_and_history():
    content = (SAMPLES / "format-1.json").read_bytes()
    company, _ = save_text.load(load_tuning(), content)
    before, after = (json.loads(it)["company"] for it in (content, save_text.dump(company, 0)))
    assert holds(after, before)
    view = company_view(company)
    assert (len(view["goals"]), view["depot"]["stage"]) == (3, 0)
    assert all(it["open"] for it in view["households"] if it["jobs"])


def test_a_format_2_save_keeps_everything():
    content = (SAMPLES / "format-2.json").read_bytes()
    company, _ = save_text.load(load_tuning(), content)
    before, after = (json.loads(it)["company"] for it in (content, save_text.dump(company, 0)))
    assert all(before[key] for key in ("stages", "tools", "album", "goals", "has_apprentice"))
    assert holds(after, before)


def test_a_format_3_save_keeps_everything():
    content = (SAMPLES / "format-3.json").read_bytes()
    company, _ = save_text.load(load_tuning(), content)
    before, after = (json.loads(it)["company"] for it in (content, save_text.dump(company, 0)))
    assert "store" in before["stages"]
    assert any(offer["rush"] for offer in before["offers"])
    assert any(client["memory"]["marks"] for client in before["clients"].values())
    assert holds(after, before)


def test_a_format_2_depot_keeps_its_perks_and_can_be_finished():
    company, _ = save_text.load(load_tuning(), (SAMPLES / "format-2.json").read_bytes())
    perks = ("contracts", "shelter", "workshop", "office", "van", "apprentice")
    assert all(map(company.has_perk, perks))
    assert all(goal["done"] < goal["needed"] for goal in company_view(company)["goals"])
    assert set(with_stages(company, "sign").state.stages) >= {"garage", "sign"}
    assert company.state.depot_day == company.state.day


def test_a_depot_bought_in_format_1_has_every_stage_and_the_finale_on_the_phone():
    bought = edited(lambda save: save["company"].update(depot_day=12))
    company, _ = save_text.load(load_tuning(), bought((SAMPLES / "format-1.json").read_bytes()))
    view = company_view(company)
    stages = [stage for stage in view["depot"]["stages"] if not stage["passed_over"]]
    assert len(stages) == 8
    assert {(stage["owned"], stage["day"]) for stage in stages} == {(True, 12)}
    assert (view["depot"]["bought_day"], view["offers"][0]["showpiece"]) == (12, "fairway")
    assert view["hours_today"] >= 3


def holds(now, before):
    """Whether everything that was there before still is, but for the size of an offer's lawn."""
    if isinstance(before, dict):
        return all(holds(now[key], value) for key, value in before.items() if key != "size")
    if isinstance(before, list):
        return len(now) == len(before) and all(map(holds, now, before))
    return now == before
