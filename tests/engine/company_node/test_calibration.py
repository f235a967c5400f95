"""The simulator's modelled results against the automated mower's, on the same jobs."""

import json
from statistics import fmean

import pytest

from fairway_games.company.owners import modelled

FIRST_SEED = 1000  # the model was fitted on seeds below this
MEASURE = "res://tests/engine/mower/auto/measure.gd"
soak = pytest.mark.soak


# Each case is long enough for some 70 mishaps, or chance alone would come near a fifth.
# A careful mower has so few that its lawns are given three times the debris.
@pytest.mark.parametrize(
    ("owner", "count", "litter"),
    [
        ("typical", 100, 1),
        pytest.param("typical", 400, 1, marks=soak),
        pytest.param("careful", 200, 3, marks=soak),
        pytest.param("careless", 120, 1, marks=soak),
    ],
)
def test_modelled_time_and_mishaps_are_within_a_fifth(godot, tmp_path, owner, count, litter):
    jobs = modelled.sample_jobs(count, FIRST_SEED)
    for job in jobs:
        job["debris"] = {kind: pieces * litter for kind, pieces in job["debris"].items()}
    asked, answered = tmp_path / "jobs.json", tmp_path / "results.json"
    asked.write_text(json.dumps([{"job": job, "style": owner} for job in jobs]))
    godot.run("--script", MEASURE, "--", asked, answered, timeout=3000)
    results = json.loads(answered.read_text())
    seconds = fmean(result["seconds"] for result in results)
    mishaps = fmean(len(result["mishaps"]) for result in results)
    model = [modelled.expected(job, owner) for job in jobs]
    model_seconds, model_mishaps = map(fmean, zip(*model, strict=True))
    print(f"{owner}: {model_seconds:.0f} s a job modelled, {seconds:.0f} s in the engine;")
    print(f"{model_mishaps:.2f} mishaps modelled, {mishaps:.2f} in the engine")
    assert all(result["coverage"] >= 0.95 for result in results)
    assert model_seconds == pytest.approx(seconds, rel=0.2)
    assert model_mishaps == pytest.approx(mishaps, rel=0.2)
