"""What the player is told stays true, and is told once."""

import pytest

from fairway_games.company.rules.play import finish_job, start_job
from fairway_games.company.rules.work import phone
from fairway_games.company.views.whole import company_view
from tests.unit.company.companies import (
    GOOD_JOB,
    call_from,
    found,
    known_for,
    mow,
    sleep,
    with_stages,
)


def told(notices):
    return [str(notice.says) for notice in notices]


@pytest.mark.parametrize("showpiece", ["pitch", "maze", "meadow"])
def test_a_client_rings_no_rival_while_you_work_for_them(showpiece):
    company = found()
    offer, soon = call_from(company, showpiece), phone.turn(company) * phone.TURN_HOURS + 1
    host, other = company.gardens[offer.household], company.gardens["roses"]
    for lawn in (host, other):
        phone.add_offer(company, lawn, company.game.random("test", lawn.id), soon)
    start_job(company, offer.id)
    rivals = [it for it in told(finish_job(company, GOOD_JOB).notices) if "rival" in it]
    assert not any(host.client in it for it in rivals)
    assert phone.call_from(company, host.id)
    assert phone.call_from(company, "roses") or rivals == ["A rival got to Miss Thorne first."]


def test_nothing_is_told_twice_in_a_review_or_a_morning(monkeypatch):
    monkeypatch.setattr(phone, "missed_share", lambda company: 1.0)
    monkeypatch.setattr(phone, "calls_per_day", lambda company: 20.0)
    company = known_for(found(), 100)
    for notices in (mow(company, "pitch").notices, sleep(company), company.state.news):
        assert sum("ears" in it for it in told(notices)) == 1


def finale(company):
    return next(offer for offer in company.state.offers if offer.showpiece == "fairway")


@pytest.mark.parametrize("wait", [0, 9, 26])
def test_no_date_in_the_diary_ever_changes(wait):
    company, shown = with_stages(found(cash=10**6), "sign"), {}
    for day in range(wait + 40):
        if day == wait + 1:
            start_job(company, finale(company).id)
            assert finish_job(company, GOOD_JOB).finale
        for event in company_view(company)["calendar"]:
            entry = (event["id"], event["last_day"])
            assert shown.setdefault((event["kind"], event["day"]), entry) == entry
        sleep(company)
    assert [last_day > 0 for key, last_day in shown.values() if key == "fairway"] == [False, True]


def test_the_finale_has_no_deadline():
    company = with_stages(found(cash=10**6), "sign")
    bought = company.state.day
    for _ in range(10):
        sleep(company)
        [event] = (it for it in company_view(company)["calendar"] if it["id"] == "fairway")
        assert (event["day"], event["last_day"]) == (bought, 0)
