"""Tools and patterns: what they earn, and how they wear."""

from dataclasses import replace

import pytest
from pytest import approx

from fairway_games.company.rules.actions import act, quote
from fairway_games.company.rules.play import drop_job, finish_job, start_job
from fairway_games.company.tuning.kinds import TOOLS
from fairway_games.company.views.review import review_view
from fairway_games.company.views.whole import company_view
from fairway_games.company.words import RefusedError
from tests.unit.company.companies import (
    GOOD_JOB,
    always,
    at_each_level,
    call_from,
    found,
    known_for,
    mow,
    ratios,
    start,
    with_stages,
    with_tool,
)


def finish(company, offer, **result):
    job = start_job(company, offer.id)
    review = review_view(company, finish_job(company, replace(GOOD_JOB, **result)))
    return job, {bonus["id"]: bonus["pay"] for bonus in review["bonuses"]}, review


@pytest.mark.parametrize(
    ("tool", "extra", "least"),
    [("strimmer", "edges", 0.18), ("blower", "leaves", 0.18), ("roller", "roller", 0.3)],
)
def test_a_tool_earns_what_the_phone_said_and_lacking_it_costs_no_star(tool, extra, least):
    def played(owns):
        company = known_for(found(toml=always("windy")), 100)
        company.state.stats.jobs = 1
        if owns:
            with_tool(company, tool)
        offer = call_from(company, "manor")
        offer.edges, offer.pattern = True, ""
        shown = {it["id"]: it for it in company_view(company)["offers"][0]["extras"]}[extra]
        return shown, *finish(company, offer, scores={extra: 0.95})

    (shown, job, paid, review), (lacking, _, unpaid, bare_review) = played(1), played(0)
    assert (shown["ready"], lacking["ready"]) == (True, False)
    assert paid == {extra: shown["pay"]}
    assert shown["pay"] >= round(job.price * least)
    assert (unpaid, bare_review["stars"], review["stars"]) == ({}, 5, 5)


def test_rolling_is_asked_for_with_a_pattern_or_by_a_proud_client():
    company = with_tool(found(), "roller")

    def is_asked(household, pattern):
        call_from(company, household).pattern = pattern
        return "roller" in [it["id"] for it in company_view(company)["offers"][0]["extras"]]

    assert [is_asked("cottage", ""), is_asked("cottage", "rings")] == [False, True]
    assert [is_asked("manor", ""), is_asked("fairway", "")] == [True, False]


@pytest.mark.parametrize(("match", "earned"), [(0.2, 0), (0.5, 0), (0.675, 0.5), (0.85, 1), (1, 1)])
def test_a_pattern_pays_by_its_match(match, earned):
    company = found()
    offer = call_from(company, "cottage")
    offer.pattern = "checks"
    job, paid, _ = finish(company, offer, pattern=match)
    assert paid == {
        "pattern": approx(job.price * company.rules.patterns["checks"].bonus * earned, abs=0.51)
    }


def test_an_unfinished_lawn_earns_no_extras_medal_or_chapter():
    company = found()
    offer = call_from(company, "cottage")
    offer.pattern = "checks"
    _, paid, review = finish(company, offer, pattern=1, coverage=0.5)
    assert (paid, review["best"], review["story"]) == ({}, False, {})


def test_patterns_are_asked_for_one_kind_after_another():
    def asked(demand):
        company = known_for(found(), demand)
        return {call_from(company, "bungalow").pattern for _ in range(60)} - {""}

    assert [len(asked(demand)) for demand in (0, 20, 100, 200)] == [0, 1, 2, 3]


def test_the_ride_on_needs_the_garage_and_a_wide_gate_and_leaves_the_lawn_as_it_is():
    company = with_stages(found(cash=5000), "bothy")
    with pytest.raises(RefusedError, match="garage"):
        act(company, "buy_tool/ride_on")
    with_tool(with_stages(company, "garage"), "ride_on")
    for household, tools in (("manor", ["ride_on"]), ("roses", [])):
        job = start(company, household)
        drop_job(company)
        assert (job.tools, job.area_m2) == (tools, job.lawn.area_m2)


@pytest.mark.parametrize("tool", TOOLS)
def test_a_tool_wears_by_the_machine_dial_and_is_mended_by_the_mishaps_dial(tool):
    def used(company):
        with_tool(with_stages(company, "garage"), tool)
        mow(company, "manor", tool_seconds={tool: 100})
        return 1 - company.state.tools[tool], quote(company, f"desk_tool/{tool}").price.amount

    assert ratios(used(it)[0] for it in at_each_level("machine")) == approx([0.6, 1, 1.4])
    assert ratios(used(it)[1] for it in at_each_level("mishaps")) == approx([0.7, 1, 1.3])


def test_a_worn_out_tool_stays_behind_until_it_is_mended():
    company = with_tool(found(cash=100), "strimmer")
    outcome = mow(company, tool_seconds={"strimmer": 10_000, "blower": 50})
    assert any("worn out" in notice.says.text for notice in outcome.notices)
    assert (company.state.tools, mow(company).job.tools) == ({"strimmer": 0}, [])
    act(company, "mend_tool/strimmer")
    assert (company.state.tools, start(company).tools) == ({"strimmer": 0.85}, ["strimmer"])
