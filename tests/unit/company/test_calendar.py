"""Seasons, weather, showpieces, the fête and the ending."""

from dataclasses import replace

import pytest
from pytest import approx

from fairway import UsageError
from fairway_games.clicker.stall import Go
from fairway_games.company.rules.play import finish_job, finish_stall, start_job
from fairway_games.company.state.result import read_go
from fairway_games.company.tuning.kinds import WEATHERS
from fairway_games.company.views.job import job_view
from fairway_games.company.views.review import review_view
from fairway_games.company.views.whole import company_view
from fairway_games.company.words import RefusedError
from tests.unit.company.companies import (
    GOOD_JOB,
    always,
    call_from,
    found,
    mow,
    sleep,
    start,
    with_stages,
)


def test_the_forecast_is_never_wrong_and_is_the_same_on_every_setting():
    def skies(level):
        company, seen = found(money=level, machine=level, mishaps=level, cash=10**6), []
        for _ in range(110):
            view = company_view(company)
            seen.append(
                (view["day"], view["season"]["id"], view["weather"]["id"], view["forecast"])
            )
            sleep(company)
        return seen

    seen = skies("relaxed")
    assert seen == skies("hard")
    for day, _, _, forecast in seen[:-3]:
        foretold = [(it["day"], it["season"], it["id"]) for it in forecast]
        assert foretold == [later[:3] for later in seen[day : day + 3]]
    assert [seen[day - 1][1] for day in (1, 20, 40, 50, 53)] == [
        "spring",
        "summer",
        "autumn",
        "winter",
        "spring",
    ]
    assert {today[2] for today in seen} == set(WEATHERS)


def test_the_weather_changes_the_work():
    def job(weather):
        company = found(toml=always(weather))
        return job_view(company, start(company))

    sunny, rain, windy = map(job, ("sunny", "rain", "windy"))
    assert (sunny["wet"], sunny["leaves"], rain["wet"]) == (0, 0, 1)
    assert rain["price"] == approx(sunny["price"] * 1.15, abs=1)
    assert windy["leaves"] == int(windy["area_m2"] * 0.6)


def test_each_showpiece_rings_when_the_calendar_said_and_comes_round_again():
    company, promised, on_offer = found(cash=10**6), {}, {}
    for _ in range(60):
        view = company_view(company)
        for event in view["calendar"]:
            if event["kind"] == "showpiece":
                promised |= dict.fromkeys(range(event["day"], event["last_day"] + 1), event["id"])
        for offer in view["offers"]:
            if offer["showpiece"]:
                on_offer[view["day"]] = offer["showpiece"]
        sleep(company)
    assert on_offer == {day: showpiece for day, showpiece in promised.items() if day <= 60}
    assert len(set(on_offer.values())) == 7
    assert on_offer[6] == on_offer[55] == "pitch"


@pytest.mark.parametrize(("done", "hours_left"), [(0, 2), (1, 0)])
def test_a_showpiece_takes_two_jobs_or_the_last_and_the_evening(done, hours_left):
    company = found()
    offer = call_from(company, "pitch")
    company.state.jobs_done = done
    job = start_job(company, offer.id)
    review = review_view(company, finish_job(company, replace(GOOD_JOB, feat=0.9)))
    assert (company.jobs_left, company.hours_left) == (0, hours_left)
    assert (job.area_m2, review["bonuses"][0]["pay"]) == (180, round(job.price * 0.4))
    assert (review["lawn"], review["story"], company.client("family").jobs) == ("pitch", {}, 0)


def test_the_finale_waits_until_it_is_finished_and_play_goes_on():
    def finale():
        return next(offer for offer in company.state.offers if offer.showpiece == "fairway")

    company = found(cash=10**5)
    mow(company, "grandma")
    mow(company, "roses")
    sleep(with_stages(company, "sign"), 20)
    start_job(company, finale().id)
    assert not finish_job(company, replace(GOOD_JOB, coverage=0.5)).finale
    sleep(company)
    assert not company_view(company)["ending"]["reached"]
    start_job(company, finale().id)
    assert finish_job(company, GOOD_JOB).finale
    ending = company_view(company)["ending"]
    assert (ending["reached"], ending["day"]) == (True, 22)
    assert [guest["household"] for guest in ending["guests"]][-1] == "grandma"
    assert {"roses", "manor"} < {guest["household"] for guest in ending["guests"]}
    assert all(ambition["done"] < ambition["needed"] for ambition in ending["ambitions"])
    sleep(company, 33)
    start_job(company, finale().id)
    assert not finish_job(company, GOOD_JOB).finale


def test_the_fete_is_on_for_two_days_in_twelve_and_gives_each_prize_once():
    company, open_on = found(cash=10**5), []
    with pytest.raises(RefusedError, match="day 9"):
        finish_stall(company, Go(40, 0, 0, 40))
    for _ in range(24):
        if company_view(company)["fete"]["open"]:
            open_on.append(company.state.day)
            finish_stall(company, Go(32, 8, 0, 10) if company.state.day < 22 else Go(0, 40, 0, 0))
        sleep(company)
    assert open_on == [9, 10, 21, 22]
    assert (company.state.prizes, company_view(company)["fete"]["medal"]) == (
        ["coconut", "gnome"],
        "silver",
    )


@pytest.mark.parametrize(
    "go", [{"hits": 1}, {"hits": 1, "misses": 0, "strays": 0, "best_streak": 2}]
)
def test_an_impossible_go_at_the_stall_is_misuse(go):
    with pytest.raises(UsageError, match="not a go at the stall"):
        read_go(go)
