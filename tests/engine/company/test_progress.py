"""What better kit is worth, with the automated mower's times and scores in the real scene."""

from itertools import pairwise

import pytest

from fairway_games.company.rules.play import finish_job, start_job
from fairway_games.company.state.result import read_result
from fairway_games.company.views.job import job_view
from tests.engine.company_node.test_calibration import mown
from tests.unit.company.companies import always, call_from, found

MOWERS = list(found().rules.mowers)
WORK = {"strimmer": "edges", "roller": "roller", "blower": "leaves"}


def begun(lawn, model, tools=()):
    company = found(toml=always("windy" if "blower" in tools else "cloudy"))
    company.mower.model, company.state.stats.jobs = model, 1
    company.state.tools = dict.fromkeys(tools, 1.0)
    offer = call_from(company, lawn)
    offer.pattern, offer.edges = "", "strimmer" in tools
    start_job(company, offer.id)
    return company


def outcomes(godot, tmp_path, companies):
    results = mown(godot, tmp_path, [job_view(it, it.job) for it in companies], "typical")
    return [finish_job(it, read_result(done)) for it, done in zip(companies, results, strict=True)]


def test_each_better_mower_finishes_the_same_lawns_sooner_and_for_more(godot, tmp_path):
    lawns = ("family", "orchard")
    kits = [(model, []) for model in MOWERS] + [(MOWERS[-1], ["ride_on"])]
    done = outcomes(godot, tmp_path, [begun(lawn, *kit) for kit in kits for lawn in lawns])
    by_kit = [done[at : at + len(lawns)] for at in range(0, len(done), len(lawns))]
    seconds = [round(sum(it.result.seconds for it in jobs)) for jobs in by_kit]
    pay = [sum(it.pay for it in jobs) for jobs in by_kit]
    print(f"seconds: {seconds}; pay: {pay}")
    assert len({tuple(it.job.area_m2 for it in jobs) for jobs in by_kit}) == 1
    assert all(worse > better for worse, better in pairwise(seconds))
    assert all(worse < better for worse, better in pairwise(pay))


@pytest.mark.parametrize(
    "model", [MOWERS[-1], *(pytest.param(it, marks=pytest.mark.soak) for it in MOWERS[:-1])]
)
def test_a_minute_with_a_tool_pays_as_well_as_a_minute_of_mowing(godot, tmp_path, model):
    lawns = ("bungalow", "studio")
    done = outcomes(godot, tmp_path, [begun(lawn, model, WORK) for lawn in lawns])
    plain = outcomes(godot, tmp_path, [begun(lawn, model) for lawn in lawns])
    mowing = sum(it.pay + it.tip.amount for it in plain) / sum(it.result.seconds for it in plain)
    for tool, extra in WORK.items():
        pay = sum(outcome.bonuses[extra][1] for outcome in done)
        rate = pay / sum(outcome.result.tool_seconds[tool] for outcome in done)
        print(f"{tool}: ${rate * 60:.0f} a minute, against ${mowing * 60:.0f} with {model}")
        assert rate >= mowing
