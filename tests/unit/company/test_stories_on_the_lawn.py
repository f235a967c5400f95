"""Gardens remember the last visit, and change with their households' stories."""

import json
from base64 import b64encode
from pathlib import Path

import pytest

from fairway import TuningError, UsageError, load_tuning
from fairway_games.company.owners import campaign
from fairway_games.company.rules import novelty
from fairway_games.company.rules.play import drop_job, start_job
from fairway_games.company.saves import save_text
from fairway_games.company.state.result import read_result
from fairway_games.company.views.job import job_view, things_view
from fairway_games.company.views.whole import company_view
from tests.unit.company.companies import (
    LEVELS,
    call_from,
    found,
    mow_without_wear,
    sleep,
    start,
    with_tool,
    words,
)

ROOT = Path(__file__).parents[3]
RULES = found().rules
MARKS = b64encode(bytes(range(240)) * 4).decode()
PERFECT = {"coverage": 1, "stripes": 1, "pattern": 1, "scores": {"edges": 1, "roller": 1}}


def equipped():
    company = with_tool(with_tool(found(cash=10**5), "strimmer"), "roller")
    company.state.stats.jobs = 1
    return company


def next_job(company, household):
    job = job_view(company, start(company, household))
    drop_job(company)
    company.state.offers.clear()
    return job


def things(job):
    return {thing["id"] for thing in job["things"]}


def new_at(company, household):
    return novelty.what_is_new(company, (company.gardens | company.showpieces)[household])


@pytest.mark.parametrize("household", RULES.households)
def test_a_story_takes_eight_visits_and_each_finds_the_lawn_changed(household):
    company, lawns, greetings, news = equipped(), [], set(), []
    while company.client(household).chapter < 10:
        assert {"story", "things"} <= set(new_at(company, household))
        job = next_job(company, household)
        lawns.append(json.dumps(job["things"]))
        greetings.add(words(job["greeting"]))
        mow_without_wear(company, household, **PERFECT)
        company.state.offers.clear()
        news += [str(notice.says) for notice in sleep(company)]
    assert len(lawns) == len(set(lawns)) == len(greetings) == 8
    story = RULES.households[household].story
    assert sum(f"{first} {then}" in told for first, then in story for told in news) == 2
    assert things(next_job(company, household))


@pytest.mark.parametrize(
    ("household", "chapter", "word", "thing"),
    [
        ("family", 2, "puppy", "puppy"),
        ("family", 5, "trampoline", "trampoline"),
        ("manor", 6, "marquee", "marquee"),
        ("corner", 3, "moles", "molehill"),
        ("cottage", 1, "cat", "admiral"),
        ("cottage", 6, "kittens", "kitten"),
        ("boathouse", 2, "tarpaulin", "boat_covered"),
        ("studio", 1, "white", "canvas_blank"),
    ],
)
def test_the_lawn_shows_what_the_chapter_says(household, chapter, word, thing):
    company = equipped()
    mow_without_wear(company, household)
    company.state.clients[household].chapter = chapter - 1
    assert word in " ".join(RULES.households[household].story[chapter - 1])
    assert thing in things(next_job(company, household))


def test_every_thing_is_drawn_and_used():
    used = {
        thing
        for household in RULES.households.values()
        for scene in household.scenes
        for _, thing, _ in scene.things()
    }
    drawn = {path.stem for path in (ROOT / "godot_project/mower/things").glob("*.svg")}
    assert used == set(RULES.things)
    assert drawn ^ used == {"long_grass", "boards", "admiral_hiding"}
    assert all(it.words for it in RULES.things.values() if it.kind in ("loose", "animal"))


@pytest.mark.parametrize("level", LEVELS)
def test_a_typical_campaign_sees_every_story_on_its_lawn_at_least_three_times(level, monkeypatch):
    seen = {household: set() for household in RULES.households}

    def watching(company, offer_id):
        job = start_job(company, offer_id)
        if shown := things_view(company.rules, novelty.scene(company, job.lawn)):
            seen[job.lawn.id].add(json.dumps(shown))
        return job

    monkeypatch.setattr(campaign, "start_job", watching)
    for seed in range(3):
        dials = dict.fromkeys(("money", "machine", "mishaps"), level)
        assert campaign.play(load_tuning(), campaign.Plan(dials, seed)).depot_day
        assert {key: len(lawns) for key, lawns in seen.items() if len(lawns) < 3} == {}
        for lawns in seen.values():
            lawns.clear()


def test_news_waits_while_its_chapter_is_on_the_phone():
    company = equipped()
    mow_without_wear(company, "roses")
    call_from(company, "roses")
    sleep(company)
    assert company.client("roses").chapter == 1
    company.state.offers.clear()
    sleep(company)
    assert company.client("roses").chapter == 2


def test_the_next_job_carries_what_the_last_left_through_a_save():
    company = equipped()
    assert next_job(company, "cottage")["memory"] == {"marks": "", "panes": [], "days": 0}
    mow_without_wear(company, marks=MARKS, panes=[2, 0], mishaps=["window"] * 2)
    sleep(company, 4)
    company.state.clients["cottage"].last_day = 1
    company, _ = save_text.load(load_tuning(), save_text.dump(company, 0))
    assert next_job(company, "cottage")["memory"] == {"marks": MARKS, "panes": [0, 2], "days": 4}
    assert next_job(company, "roses")["memory"]["marks"] == ""
    assert next_job(company, "maze")["memory"]["marks"] == ""
    mow_without_wear(company)
    assert next_job(company, "cottage")["memory"]["panes"] == []


def test_a_job_that_is_quit_leaves_only_its_broken_pane():
    company = equipped()
    mow_without_wear(company, marks=MARKS, panes=[0])
    mow_without_wear(company, coverage=0.2, fair=False, marks="A" * len(MARKS), panes=[1])
    assert next_job(company, "cottage")["memory"] == {"marks": MARKS, "panes": [0, 1], "days": 0}


def test_once_someone_else_has_mown_only_the_boards_are_left():
    company = equipped()
    mow_without_wear(company, marks=MARKS, panes=[1])
    sleep(company, 2)
    company.state.clients["cottage"].last_day = company.state.day
    assert next_job(company, "cottage")["memory"] == {"marks": "", "panes": [1], "days": 0}


@pytest.mark.parametrize(
    "bad",
    [
        *({"marks": it} for it in ("short", MARKS * 2, MARKS + "\n", "!" * len(MARKS), 7)),
        *({"panes": it} for it in ([-1], [32], [0] * 33, ["0"])),
    ],
)
def test_a_bad_memory_is_refused_in_a_result_and_in_a_save(bad):
    with pytest.raises(UsageError, match=next(iter(bad))):
        read_result({"seconds": 1, "coverage": 1} | bad)
    company = equipped()
    mow_without_wear(company)
    save = json.loads(save_text.dump(company, 0))
    save["company"]["clients"]["cottage"]["memory"] |= bad
    with pytest.raises(save_text.SaveError, match=next(iter(bad))):
        save_text.load(load_tuning(), json.dumps(save).encode())


def test_what_is_new_counts_changes_and_not_faded_stripes():
    company = equipped()
    assert new_at(company, "corner") == ["garden", "story", "things"]
    for _ in range(5):
        mow_without_wear(company, "corner", **PERFECT)
    assert new_at(company, "corner") == ["story", "things", "request"]
    mow_without_wear(company, "corner", coverage=0.97)
    assert new_at(company, "corner") == []
    for _ in range(6):
        mow_without_wear(company, "corner", marks=MARKS, **PERFECT)
    assert new_at(company, "corner") == []
    mow_without_wear(company, "corner", marks=MARKS, coverage=0.96, panes=[0])
    assert new_at(company, "corner") == ["boards", "rank"]
    assert new_at(company, "maze") == ["garden"]
    mow_without_wear(company, "maze")
    assert new_at(company, "maze") == []


@pytest.mark.parametrize(
    ("sample", "household", "shown"),
    [
        ("format-1", "family", {"party_table", "bunting", "balloon"}),
        ("format-2", "corner", {"camera", "molehill"}),
        ("format-2", "boathouse", {"dinghy", "signal_flags"}),
        ("format-2", "vicarage", {"hive_empty", "beekeepers", "bucket"}),
        ("format-2", "cottage", {"cat_chair"}),
    ],
)
def test_an_older_save_shows_each_story_where_it_had_got_to(sample, household, shown):
    content = (ROOT / f"tests/samples/companies/{sample}.json").read_bytes()
    job = next_job(save_text.load(load_tuning(), content)[0], household)
    assert (things(job), job["memory"]["marks"]) == (shown, "")


@pytest.mark.parametrize(
    ("scene", "problem"),
    [
        ('lawn = "marqee"', "marquee"),
        ('nook = "marquee"', "too small a spot"),
        ('lawn = "kitten"', "solid or flat or rank"),
        ("about = { kitten = 13 }", "from 1 to 12"),
    ],
)
def test_a_scene_that_cannot_be_set_out_is_refused(scene, problem):
    with pytest.raises(TuningError, match=problem):
        found(toml=f"company.households.roses.scenes = [{{ at = 1, {scene} }}]")


def test_a_household_with_no_scenes_tells_every_chapter_on_a_visit():
    company = found(toml="company.households.roses.scenes = []", cash=1000)
    mow_without_wear(company, "roses")
    company.state.offers.clear()
    sleep(company)
    assert (company.client("roses").chapter, next_job(company, "roses")["things"]) == (1, [])


def test_each_showpiece_has_a_greeting_of_its_own():
    company = equipped()
    said = {key: words(next_job(company, key)["greeting"]) for key in RULES.showpieces}
    stock = {line for it in RULES.temperaments.values() for line in it.welcomes}
    assert len(set(said.values()) - stock) == len(RULES.showpieces)
    assert "flowers" in said["meadow"]


def test_a_request_that_is_tried_again_is_not_greeted_as_new():
    company = equipped()
    mow_without_wear(company, "corner")
    company.state.clients["corner"].chapter = 5
    first = next_job(company, "corner")
    mow_without_wear(company, "corner", coverage=0.97)
    again = next_job(company, "corner")
    assert (again["things"], again["request"]) == (first["things"], first["request"])
    assert again["greeting"] != first["greeting"]
    page = next(it for it in company_view(company)["households"] if it["id"] == "corner")
    assert page["chapter"] == 5
