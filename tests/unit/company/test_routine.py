"""Routine work: contracts and the apprentice, and what mowing in person still earns."""

import pytest
from pytest import approx

from fairway_games.company.rules.actions import act
from fairway_games.company.rules.work import contracts, phone
from fairway_games.company.views.whole import company_view
from fairway_games.company.words import RefusedError
from tests.unit.company.companies import (
    always,
    call_from,
    found,
    mow_without_wear,
    sleep,
    with_stages,
    words,
)

PLAIN = always("cloudy") + "company.goal_rules.at_a_time = 0\n"
KNOWN = ("cottage", "roses", "family")


def established(toml=""):
    """On day 2, with three lawns mastered and their stories told."""
    company = found(cash=5000, toml=PLAIN + toml)
    for household in KNOWN:
        for _ in range(3):
            mow_without_wear(company, household)
            company.state.clients[household].chapter = company.gardens[household].chapters
    sleep(company)
    company.state.offers.clear()
    return with_stages(company, "yard")


def ring(company, household):
    return phone.add_offer(company, company.gardens[household], company.game.random("test"), 1e9)


@pytest.fixture
def signed():
    company = established()
    contract = company.state.contracts[0]
    act(company, f"sign/{contract.id}")
    return company, contract


@pytest.fixture
def staffed():
    company = with_stages(established("company.apprentice.jobs_a_day = 2"), "bothy")
    act(company, "hire")
    return company


def test_there_are_no_contracts_without_the_yard():
    company = found()
    mow_without_wear(company)
    sleep(company, 8)
    shown = company_view(company)["contracts"]
    assert (shown["open"], shown["list"]) == (False, [])


def test_a_contract_follows_a_good_review_and_its_bonus_grows_with_the_stars():
    def bonus(stars):
        company = established()
        for household in KNOWN:
            company.state.clients[household].stars = stars
        contracts.draw_up(company)
        return sum(contract.bonus for contract in company.state.contracts)

    assert 0 == bonus(2) < bonus(3) < bonus(4) < bonus(5)


def test_a_contract_is_mown_on_the_round_with_no_job_played(signed):
    company, contract = signed
    jobs, blade = company.state.stats.jobs, company.mower.condition["blade"]
    news = sleep(company, contract.visits)
    pays = [it.says.args["pay"] for it in news if "On your round" in it.says.text]
    assert (len(pays), company.state.stats.jobs) == (contract.visits, jobs)
    assert company.state.books.totals["contracts"] == sum(pays) + contract.bonus
    assert company.mower.condition["blade"] < blade
    assert contract not in company.state.contracts


def test_each_week_brings_fresh_contracts_that_last_the_week():
    company = established()
    old = {contract.id for contract in company.state.contracts}
    sleep(company, 8 - company.state.day)
    fresh = company.state.contracts
    assert old and old.isdisjoint(contract.id for contract in fresh)
    assert {contract.due_day for contract in fresh} == {14}


def test_only_a_call_from_a_client_under_contract_is_marked(signed):
    company, contract = signed
    for household in KNOWN:
        ring(company, household)
    marked = [it["lawn"] for it in company_view(company)["offers"] if it["contract"]]
    assert marked == [contract.household]


def test_a_visit_in_person_counts_towards_a_contract_and_spares_the_round(signed):
    company, contract = signed
    mow_without_wear(company, contract.household)
    sleep(company)
    assert contract.done == 1


def test_the_round_needs_strength_and_a_contract_that_runs_out_costs_its_deposit(signed):
    company, contract = signed
    news = []
    for _ in range(7):
        company.state.jobs_done = company.state.jobs_today
        news += sleep(company)
    assert any("deposit is lost" in notice.says.text for notice in news)
    assert company.state.books.totals["contracts"] == -contract.deposit < 0


def test_a_broken_mower_makes_no_round(signed):
    company, contract = signed
    company.mower.crankshaft_bent = True
    sleep(company)
    assert contract.done == 0


def test_the_office_makes_room_for_a_third_contract(signed):
    company, _ = signed
    second, third = (f"sign/{contract.id}" for contract in company.state.contracts[1:])
    act(company, second)
    with pytest.raises(RefusedError, match="cannot take on another"):
        act(company, third)
    act(with_stages(company, "office"), third)


def test_the_apprentice_needs_the_mess_hut_and_a_mastered_lawn():
    company = found(cash=1000, toml=PLAIN)
    with pytest.raises(RefusedError, match="mess hut"):
        act(company, "hire")
    act(with_stages(company, "bothy"), "hire")
    for _ in range(3):
        with pytest.raises(RefusedError, match="Master it first"):
            act(company, f"delegate/{call_from(company, 'cottage').id}")
        mow_without_wear(company)
    state = company.state
    offer = call_from(company, "cottage")
    before = company.jobs_left, state.demand, state.clients["cottage"].chapter
    act(company, f"delegate/{offer.id}")
    assert (company.jobs_left, state.demand, state.clients["cottage"].chapter) == before


def test_the_apprentice_who_is_sent_brings_back_60_percent_and_has_a_daily_limit(staffed):
    for household in KNOWN:
        ring(staffed, household).rush = False
    *sent, one_more = company_view(staffed)["offers"]
    for offer in sent:
        before = staffed.state.books.cash
        act(staffed, f"delegate/{offer['id']}")
        assert staffed.state.books.cash - before == round(offer["price"] * 0.6)
    with pytest.raises(RefusedError, match="enough for today"):
        act(staffed, f"delegate/{one_more['id']}")


def test_the_apprentice_takes_routine_calls_unasked_as_the_phone_said(staffed):
    for household in KNOWN:
        ring(staffed, household).rush = False
    first, *handed = company_view(staffed)["offers"]
    assert [words(it["seen_to"]) for it in handed] == ["Robin will go this evening"] * 2
    assert (first["routine"], first["seen_to"]) == (True, {})
    staffed.state.invoices.clear()  # a late payer would add to the morning's cash
    before = staffed.state.books.cash
    sleep(staffed)
    share = staffed.rules.apprentice.share
    assert staffed.state.books.cash - before == approx(
        sum(it["price"] for it in handed) * share, abs=1
    )


def test_a_story_comes_first_on_the_phone_and_is_never_handed_over_unasked(staffed):
    staffed.state.clients["roses"].chapter = 3
    story = [ring(staffed, household) for household in ("cottage", "roses")][1]
    assert [it["lawn"] for it in company_view(staffed)["offers"]] == ["roses", "cottage"]
    sleep(staffed)
    assert (story in staffed.state.offers, staffed.state.delegated) == (True, 1)


def test_a_garden_is_not_routine_until_you_have_seen_how_its_story_left_it():
    company = found()
    lawn = company.gardens["cottage"]
    mow_without_wear(company)
    company.state.clients["cottage"].chapter = lawn.chapters
    assert not company.is_routine(lawn)
    mow_without_wear(company)
    assert company.is_routine(lawn)


def test_the_hint_does_not_send_you_to_a_call_that_will_be_seen_to(staffed):
    staffed.state.contracts.clear()
    staffed.state.books.cash = 0
    ring(staffed, "cottage")
    assert "routine" in company_view(staffed)["hint"]["text"]
    ring(staffed, "corner")
    assert company_view(staffed)["hint"]["topic"] == "phone"


def test_mowing_in_person_earns_more_than_the_round_or_the_apprentice(signed):
    company, contract = signed
    act(with_stages(company, "bothy"), "hire")
    state, demand = company.state, company.state.demand
    (round_pay,) = (it.says.args["pay"] for it in sleep(company) if "your round" in it.says.text)
    state.contracts.clear()
    act(company, f"delegate/{call_from(company, contract.household).id}")
    apprentice_pay = state.books.entries[-1].amount
    assert state.demand == demand
    outcome = mow_without_wear(company, contract.household)
    assert outcome.pay + outcome.tip.amount > round_pay > apprentice_pay
    assert state.demand > demand
