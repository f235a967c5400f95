"""The automated mower on every showpiece, tool and pattern, as the company orders and pays."""

from itertools import product

import pytest

from fairway_games.company.rules.play import finish_job
from fairway_games.company.state.result import read_result
from fairway_games.company.tuning.kinds import TOOLS
from tests.engine.mower.real_jobs import AUTUMN_DAY, begin, job_of, mow

SHOWPIECES = list(begin("cottage").showpieces)


def play(godot, folder, companies, style="typical"):
    """Each company's outcome, once the engine's result has been through its rules."""
    results = mow(godot, folder, [job_of(company) for company in companies], style)
    assert all(result["fair"] for result in results)
    return [
        finish_job(company, read_result(result))
        for company, result in zip(companies, results, strict=True)
    ]


def test_each_showpiece_is_finished_and_its_feat_is_paid(godot, tmp_path):
    companies = [begin(lawn, tools=["ride_on"]) for lawn in SHOWPIECES]
    assert [job_of(company)["garden"] for company in companies] == SHOWPIECES
    for outcome in play(godot, tmp_path, companies):
        lawn, result = outcome.job.lawn, outcome.result
        assert outcome.finished, lawn.id
        assert result.feat > 0.5, lawn.id
        assert outcome.bonuses["showpiece"][1] > 0, lawn.id
        assert (result.tool_seconds.get("ride_on", 0) > 0) == lawn.wide_gate, lawn.id


def test_each_hand_tool_earns_its_bonus_and_wears(godot, tmp_path):
    work = {it.extra: tool for tool, it in begin("manor").rules.tools.items() if it.extra}
    assert work.keys() >= {"edges", "leaves", "roller"}
    company = begin("manor", tools=work.values(), day=AUTUMN_DAY, edges=True)
    [outcome] = play(godot, tmp_path, [company])
    for extra, tool in work.items():
        score, pay = outcome.bonuses[extra]
        assert score > 0.8, extra
        assert pay > 0, extra
        assert company.state.tools[tool] < 1, tool


def test_each_pattern_can_be_matched_and_is_paid(godot, tmp_path):
    companies = [begin("grandma", pattern=name) for name in ("diagonals", "checks", "rings")]
    for outcome in play(godot, tmp_path, companies):
        assert outcome.result.pattern > 0.8, outcome.job.offer.pattern
        assert outcome.bonuses["pattern"][1] > 0


def test_no_dial_changes_what_the_simulation_reads_of_a_showpiece_with_tools():
    levels = ("relaxed", "normal", "hard")
    read = "garden seed area_m2 grass wet leaves edges pattern find tools weather debris mower"
    for lawn in SHOWPIECES:
        lawns = []
        for mix in product(levels, repeat=3):
            dials = dict(zip(("money", "machine", "mishaps"), mix, strict=True))
            job = job_of(begin(lawn, dials=dials, tools=TOOLS, day=AUTUMN_DAY))
            lawns.append({key: job[key] for key in read.split()})
        assert lawns == lawns[:1] * 27


@pytest.mark.soak
@pytest.mark.parametrize("style", ["careful", "typical", "careless"])
def test_every_style_finishes_every_showpiece_with_every_mower(godot, tmp_path, style):
    mowers = enumerate(begin("cottage").rules.mowers)
    companies = [begin(lawn, seed=seed, mower=name) for seed, name in mowers for lawn in SHOWPIECES]
    assert all(outcome.finished for outcome in play(godot, tmp_path, companies, style))
