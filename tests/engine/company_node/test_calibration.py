"""The simulator's modelled results against the automated mower's, on the same jobs."""

import json
from random import Random
from statistics import fmean

import pytest

from fairway_games.company.owners import modelled
from fairway_games.company.rules.actions import act
from fairway_games.company.rules.play import start_job
from fairway_games.company.tuning.kinds import PATTERNS
from fairway_games.company.views.job import job_view
from tests.unit.company.companies import always, call_from, found, windfall

FIRST_SEED = 1000  # the model was fitted on seeds below this
MEASURE = "res://tests/engine/mower/auto/measure.gd"
soak = pytest.mark.soak


def mown(godot, tmp_path, jobs, owner):
    asked, answered = tmp_path / "jobs.json", tmp_path / "results.json"
    asked.write_text(json.dumps([{"job": job, "style": owner} for job in jobs]))
    godot.run("--script", MEASURE, "--", asked, answered, timeout=3000)
    return json.loads(answered.read_text())


# Each case is long enough for some 70 mishaps, or chance alone would come near a fifth.
# A careful mower has so few that its lawns are given three times the debris.
@soak
@pytest.mark.parametrize(
    ("owner", "count", "litter"), [("typical", 400, 1), ("careful", 200, 3), ("careless", 120, 1)]
)
def test_modelled_time_and_mishaps_are_within_a_fifth(godot, tmp_path, owner, count, litter):
    jobs = modelled.sample_jobs(count, FIRST_SEED)
    for job in jobs:
        job["debris"] = {kind: pieces * litter for kind, pieces in job["debris"].items()}
    results = mown(godot, tmp_path, jobs, owner)
    seconds = fmean(result["seconds"] for result in results)
    mishaps = fmean(len(result["mishaps"]) for result in results)
    model = [modelled.expected(job, owner) for job in jobs]
    model_seconds, model_mishaps = map(fmean, zip(*model, strict=True))
    print(f"{owner}: {model_seconds:.0f} s a job modelled, {seconds:.0f} s in the engine;")
    print(f"{model_mishaps:.2f} mishaps modelled, {mishaps:.2f} in the engine")
    assert all(result["coverage"] >= 0.95 for result in results)
    assert model_seconds == pytest.approx(seconds, rel=0.2)
    assert model_mishaps == pytest.approx(mishaps, rel=0.2)


# A lawn, the pattern asked for, and the tool that is owned.
SPECIAL = [
    *((showpiece, "", "") for showpiece in found().showpieces),
    *(("villa", pattern, tool) for pattern in PATTERNS for tool in ("", "roller")),
    ("cottage", "", "strimmer"),
    ("cottage", "", "blower"),
    ("manor", "", "roller"),
    ("family", "", "ride_on"),
    ("airstrip", "", "ride_on"),
]


def special_job(lawn, pattern, tool, seed):
    """As the scene gets it, and the model's mean time for it."""
    company = found(seed=seed, toml=always("windy" if tool == "blower" else "cloudy"))
    windfall(company, 10_000)
    act(company, "buy_new/meadowlark")
    company.state.stats.jobs, company.state.tools = 1, {tool: 1.0} if tool else {}
    offer = call_from(company, lawn)
    offer.pattern, offer.edges = pattern, tool == "strimmer"
    job, random = start_job(company, offer.id), Random(seed)
    results = (
        modelled.mow(company.rules, job, modelled.HANDS["typical"], random) for _ in range(99)
    )
    return job_view(company, job), fmean(result.seconds for result in results)


@pytest.mark.parametrize("seeds", [1, pytest.param(5, marks=soak)])
def test_modelled_showpieces_patterns_and_tools_take_the_engines_time(godot, tmp_path, seeds):
    cases = [case for case in SPECIAL for _ in range(seeds)]
    jobs, model = zip(
        *(special_job(*case, FIRST_SEED + index) for index, case in enumerate(cases)), strict=True
    )
    results = mown(godot, tmp_path, jobs, "typical")
    ratios = dict.fromkeys(SPECIAL, 0)
    for case, seconds, result in zip(cases, model, results, strict=True):
        ratios[case] += seconds / result["seconds"] / seeds
    for case, ratio in ratios.items():
        print(f"{' '.join(filter(None, case))}: the model takes {ratio:.0%} of the engine's time")
    assert all(result["coverage"] >= 0.95 for result in results)
    assert fmean(ratios.values()) == pytest.approx(1, abs=0.1)
    assert ratios == pytest.approx(dict.fromkeys(SPECIAL, 1), abs=0.3)
