"""The automated mower on the company's own jobs."""

from statistics import mean

import pytest

from fairway_games.company.owners.modelled import sample_jobs
from tests.engine.mower.real_jobs import mow


@pytest.mark.parametrize("count", [10, pytest.param(120, marks=pytest.mark.soak)])
def test_a_typical_job_takes_two_to_four_minutes(godot, tmp_path, count):
    results = mow(godot, tmp_path, sample_jobs(count, seed=0), "typical")
    assert [round(r["seconds"]) for r in results if not 120 <= r["seconds"] <= 240] == []


@pytest.mark.soak
def test_every_style_finishes_every_garden_and_care_shows(godot, tmp_path):
    jobs = sample_jobs(80, seed=1000)
    styles = [mow(godot, tmp_path, jobs, style) for style in ("careful", "typical", "careless")]
    assert all(result["fair"] for results in styles for result in results)
    for figure in (lambda r: -r["seconds"], lambda r: r["tufts"], lambda r: len(r["mishaps"])):
        careful, typical, careless = (mean(map(figure, results)) for results in styles)
        assert careful < typical < careless
