"""The automated mower on the company's own jobs."""

import re
from statistics import mean

import pytest

from fairway_games.company.owners.modelled import sample_jobs
from tests.engine.mower.real_jobs import begin, job_of, mow
from tests.engine.mower.story_jobs import every_state

GARDENS = begin("cottage").gardens
soak = pytest.mark.soak


@pytest.mark.parametrize("one_in", [21, pytest.param(1, marks=soak)])
def test_it_finishes_every_garden_in_every_state_of_its_story(godot, tmp_path, one_in):
    """With the widest deck, which is the hardest to get into corners, and with the edges rough."""
    jobs = {
        name: job_of(begin(state["household"], seed=seed, edges=seed % 2 == 1)) | state
        for seed, (name, state) in enumerate(every_state().items())
        if seed % one_in == one_in // 4
    }
    results = dict(zip(jobs, mow(godot, tmp_path, jobs.values(), "careful"), strict=True))
    assert [name for name, it in results.items() if it["coverage"] < 0.99] == []
    assert [name for name, it in results.items() if not 60 < it["seconds"] < 480] == []


@soak
def test_it_finishes_every_garden_as_enlarged_for_a_crew_of_four(godot, tmp_path):
    jobs = [job_of(begin(lawn, crew=4, tools=["ride_on"])) for lawn in GARDENS]
    results = zip(GARDENS, mow(godot, tmp_path, jobs, "careful"), strict=True)
    assert [lawn for lawn, result in results if result["coverage"] < 0.99] == []


@pytest.mark.parametrize(
    ("lawn", "visits"),
    [("family", 1), *(pytest.param(lawn, 3, marks=soak) for lawn in GARDENS)],
)
def test_a_better_mower_finishes_the_same_lawn_sooner(godot, tmp_path, lawn, visits):
    kits = [{"mower": model} for model in begin(lawn).rules.mowers]
    kits += [{"tools": ["ride_on"]}] if GARDENS[lawn].wide_gate else []
    jobs = [job_of(begin(lawn, seed=1 + seed, **kit)) for seed in range(visits) for kit in kits]
    assert len({job["area_m2"] for job in jobs}) == 1
    taken = [result["seconds"] for result in mow(godot, tmp_path, jobs, "typical")]
    seconds = [mean(taken[kit :: len(kits)]) for kit in range(len(kits))]
    assert seconds == sorted(seconds, reverse=True)


def test_the_company_knows_each_lawn_by_the_area_that_is_drawn(godot):
    log = godot.run("-s", "res://tests/engine/mower/auto/areas.gd")
    drawn = {lawn: int(area) for lawn, area in re.findall(r"(\w+): (\d+) m2", log)}
    lawns = GARDENS | begin("cottage").showpieces
    assert {key: lawn.area_m2 for key, lawn in lawns.items()} == pytest.approx(drawn, abs=1)


@soak
def test_every_style_finishes_every_garden_and_care_shows(godot, tmp_path):
    jobs = sample_jobs(80, seed=1000)
    styles = [mow(godot, tmp_path, jobs, style) for style in ("careful", "typical", "careless")]
    assert all(result["fair"] for results in styles for result in results)
    for figure in (lambda r: -r["seconds"], lambda r: r["tufts"], lambda r: len(r["mishaps"])):
        careful, typical, careless = (mean(map(figure, results)) for results in styles)
        assert careful < typical < careless
