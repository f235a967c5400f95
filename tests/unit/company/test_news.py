"""What the player is told stays true, and is told once."""

import pytest

from fairway_games.company.rules.actions import act
from fairway_games.company.rules.money import bills, ledger
from fairway_games.company.rules.play import finish_job, start_job
from fairway_games.company.rules.work import phone
from fairway_games.company.state.saved import Invoice
from fairway_games.company.views.whole import company_view
from fairway_games.company.words import say
from tests.unit.company.companies import (
    GOOD_JOB,
    call_from,
    found,
    known_for,
    mow,
    sleep,
    windfall,
    with_stages,
    words,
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


def test_the_morning_tells_of_every_dollar_that_equal_bills_took():
    company = found(cash=1000, mishaps="hard")
    mow(company, mishaps=["window", "window"])
    sleep(company, 3)
    cash = company.state.books.cash
    assert "Repair bills: $130 was due, and is paid." in told(sleep(company))
    assert cash - company.state.books.cash == 130


def test_the_morning_tells_of_every_dollar_that_equal_invoices_brought():
    company = found()
    company.state.invoices = [Invoice("Mr Pruitt", 60, due_day=2) for _ in range(2)]
    assert "Mr Pruitt paid $120 at last." in told(sleep(company))


def test_equal_bills_that_go_unpaid_are_added_up():
    company = found()
    for kind in ("repair", "repair", "household", "household"):
        bills.add(company, kind, say("A bill"), ledger.plain(500))
    letters = [it.says.args["amount"] for it in sleep(company, 4) if it.topic == "bills"]
    assert letters == [1000, 1000]


def test_the_power_comes_back_for_the_sum_that_the_notice_names():
    company = found()
    notice = [it for it in sleep(company, 27) if "power is off" in it.says.text][-1]
    windfall(company, 1000)
    cash = company.state.books.cash
    while bills.power_is_off(company):
        act(company, f"pay/{company.state.bills[0].id}")
    assert cash - company.state.books.cash == notice.says.args["amount"] == 400


def test_the_first_caller_does_not_ring_for_the_lawn_that_you_have_just_mown():
    company = found()
    offer = phone.add_offer(company, company.gardens["cottage"], company.game.random("test"), 1e9)
    start_job(company, offer.id)
    finish_job(company, GOOD_JOB)
    assert phone.call_from(company, "cottage") is None


def test_the_first_day_speaks_of_a_neighbour_only_if_one_is_on_the_phone():
    company = found()
    mow(company, "roses")
    company.state.offers.clear()
    phone.grandma_rings(company)
    assert "That's me on the phone" in company_view(company)["hint"]["text"]


def test_ringing_ears_are_not_said_to_miss_calls_once_the_office_hears_them():
    company = with_stages(found(cash=200), "roof")
    sleep(company)
    company.state.ears = 1.0
    assert "Ringing ears" in company_view(company)["hint"]["text"]
    assert "Ringing ears" not in company_view(with_stages(company, "office"))["hint"]["text"]


def nicked_blade(condition):
    company = found()
    company.mower.condition["blade"], company.mower.blade_strain = condition, 1.0
    return company, company_view(company)["mowers"][0]["parts"][0]


@pytest.mark.parametrize("condition", [0.5, 0.95])
def test_your_own_repair_leaves_a_nicked_blade_as_it_said(condition):
    company, blade = nicked_blade(condition)
    act(company, blade["diy"]["id"])
    assert words(blade["diy"]["detail"]) == f"Back to {company.mower.condition['blade']:.0%}"


@pytest.mark.parametrize(("condition", "note"), [(0.002, "1% left, and nicked"), (0, "Worn out")])
def test_a_nicked_blade_shows_whether_it_still_runs(condition, note):
    assert words(nicked_blade(condition)[1]["note"]) == note
