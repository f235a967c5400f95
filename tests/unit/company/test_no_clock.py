"""Time matters only on a rush call."""

from dataclasses import replace

import pytest
from pytest import approx

from fairway_games.company.rules.actions import act
from fairway_games.company.rules.play import finish_job, start_job
from fairway_games.company.rules.work import phone
from fairway_games.company.tuning.kinds import TOOLS
from fairway_games.company.views.review import review_view
from fairway_games.company.views.whole import company_view
from tests.unit.company.companies import (
    GOOD_JOB,
    always,
    call_from,
    found,
    mow,
    mow_without_wear,
    start,
    words,
)


def equipped():
    company = found(toml=always("windy"))
    company.state.tools = dict.fromkeys(TOOLS, 1.0)
    company.state.stats.jobs = 1
    return company


@pytest.mark.parametrize("lawn", [*found().gardens, *found().showpieces])
def test_an_hour_earns_what_a_minute_does_through_a_whole_story(lawn):
    def played(seconds):
        company = equipped()
        done = {"pattern": 1, "stripes": 1, "scores": {"edges": 1, "roller": 1}}
        jobs = [mow_without_wear(company, lawn, seconds=seconds, **done) for _ in range(10)]
        assert {outcome.job.standards.seconds for outcome in jobs} == {0}
        return company.state

    assert played(3600) == played(60)


def test_a_rush_call_says_so_and_pays_more_until_more_time_is_asked_for():
    company = equipped()
    call_from(company, "cottage", rush=True)
    rush = company_view(company)["offers"][0]
    act(company, rush["actions"][0]["id"])
    usual = company_view(company)["offers"][0]
    assert words(rush["hopes"][-1]).startswith("Rush: done within")
    assert rush["price"] == usual["price"] + rush["rush_pay"] == approx(usual["price"] * 1.4, abs=1)
    assert (rush["rush"], usual["rush"], usual["standards"]["seconds"]) == (True, False, 0)


@pytest.mark.parametrize(("over", "stars", "paid"), [(0.9, 5, 1), (1, 4, 1 / 1.4)])
def test_a_late_rush_loses_a_star_and_pays_the_usual_price(over, stars, paid):
    company = equipped()
    job = start(company, rush=True)
    outcome = finish_job(company, replace(GOOD_JOB, seconds=job.standards.seconds + over))
    assert (outcome.stars, outcome.pay) == (stars, approx(job.price * paid, abs=0.5))
    assert "time" in [line["id"] for line in review_view(company, outcome)["lines"]]


def test_no_hand_tool_goes_on_a_rush_so_strimming_cannot_make_it_late():
    company = equipped()
    offer = call_from(company, "manor", rush=True)
    offer.pattern = ""
    job = start_job(company, offer.id)
    assert (job.tools, job.extras) == (["ride_on"], {})


def test_only_a_client_who_knows_you_asks_for_a_rush_and_then_for_nothing_else():
    company = equipped()
    company.state.demand = 200

    def calls():
        lawn = company.gardens["family"]
        return [phone.add_offer(company, lawn, company.game.random("t", n), 0) for n in range(200)]

    assert not any(offer.rush for offer in calls())
    mow(company, "family")
    rushes = [offer for offer in calls() if offer.rush]
    assert 20 < len(rushes) < 80
    assert not any(offer.edges or offer.pattern for offer in rushes)
