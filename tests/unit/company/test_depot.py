"""The depot's stages and their perks, contracts and the apprentice."""

from dataclasses import replace

import pytest
from pytest import approx

from fairway_games.company.rules.actions import act, quote
from fairway_games.company.rules.play import finish_job, start_job
from fairway_games.company.rules.work import phone
from fairway_games.company.views.whole import company_view
from fairway_games.company.words import RefusedError
from tests.unit.company.companies import (
    GOOD_JOB,
    always,
    call_from,
    found,
    known_for,
    mow,
    mow_without_wear,
    sleep,
    start,
    windfall,
    with_stages,
)


@pytest.mark.parametrize("price", [1, 999, 26_000, 1_234_567])
def test_the_stages_come_in_order_and_add_up_to_the_depots_price(price):
    company = found(toml=f"company.money.depot_price = {price}", cash=price)
    stages = company_view(company)["depot"]["stages"]
    assert len(stages) >= 6
    for owned, stage in enumerate(stages):
        depot = company_view(company)["depot"]
        assert (depot["stage"], depot["price"], depot["bought_day"]) == (owned, stage["price"], 0)
        act(company, depot["buy"]["id"])
    depot = company_view(company)["depot"]
    assert (depot["bought_day"], depot["buy"]["available"]) == (1, False)
    assert company.state.books.totals["depot"] == -price


def test_an_overdue_bill_holds_up_a_stage():
    company = found()
    sleep(company, 12)
    windfall(company, 10_000)
    with pytest.raises(RefusedError, match="overdue"):
        act(company, "depot")


def test_a_roof_lessens_wear_keeps_the_rain_off_and_adds_an_hour_when_wet():
    def worn(weather, stage):
        company = with_stages(found(toml=always(weather)), stage)
        outcome = mow(company)
        lost = outcome.condition_before["blade"] - outcome.condition_after["blade"]
        return lost, company.hours_today

    (dry, hours), (wet, _) = worn("sunny", "yard"), worn("rain", "yard")
    assert wet == approx(dry * 1.6)
    assert worn("rain", "roof") == (approx(dry * 0.9), hours + 1)
    assert worn("sunny", "roof") == (approx(dry * 0.9), hours)


def test_the_workshop_makes_your_own_repairs_cheaper_and_as_good_as_new():
    def repaired(stage):
        company = with_stages(found(), stage)
        hours, price = company.hours_today, quote(company, "diy/1/blade").price.amount
        act(company, "diy/1/blade")
        return hours, price, company.mower.condition["blade"]

    assert (repaired("roof"), repaired("workshop")) == ((2, 22, 0.85), (3, 18, 1))


def test_a_pencilled_in_offer_outlasts_every_rival_until_its_day():
    company = with_stages(found(toml="company.phone.half_life_hours = 0.01"), "office")
    offer = call_from(company, "roses")
    offer.taken_at = 0.1
    act(company, f"book/{offer.id}")
    sleep(company, 3)
    assert offer in company.state.offers
    other = phone.add_offer(company, company.gardens["villa"], company.game.random("test"), 1e9)
    with pytest.raises(RefusedError, match="already pencilled"):
        act(company, f"book/{other.id}")
    sleep(company)
    assert offer not in company.state.offers


def test_the_office_misses_no_calls_and_haggles_better():
    def on_the_phone(stage):
        company = with_stages(found(), stage)
        company.state.ears = 1.0
        call_from(company, "roses")
        view = company_view(company)
        return view["body"]["missed_calls"], view["offers"][0]["haggles"][0]["chance"]

    assert on_the_phone("workshop") == approx((0.6, 0.54))
    assert on_the_phone("office") == approx((0, 0.54 * 1.25))


def test_mill_green_rings_only_for_an_owner_with_a_van():
    def callers(stage):
        company = with_stages(known_for(found(cash=10**6), 1000), stage)
        return {
            company.lawn(it).street
            for _ in range(20)
            if sleep(company) is not None
            for it in company.state.offers
        }

    assert callers("van") - callers("office") == {"Mill Green"}


def test_your_name_over_the_door_lifts_prices():
    before, after = (start(with_stages(found(), stage)).price for stage in ("garage", "sign"))
    assert after == approx(before * 1.12, abs=1)


@pytest.fixture
def signed():
    company = with_stages(found(cash=1000, toml="company.goal_rules.at_a_time = 0"), "yard")
    contract = company.state.contracts[0]
    act(company, f"sign/{contract.id}")
    return company, contract


def visit(company, contract, **result):
    offer = phone.call_from(company, contract.household)
    assert phone.rival_chance(company, offer) == 0
    start_job(company, offer.id)
    finish_job(company, replace(GOOD_JOB, **result))
    sleep(company)


def test_there_are_no_contracts_without_the_yard():
    company = found()
    sleep(company, 8)
    contracts = company_view(company)["contracts"]
    assert (contracts["open"], contracts["list"]) == (False, [])


def test_a_contract_rings_daily_and_pays_its_bonus_for_visits_that_are_good_enough(signed):
    company, contract = signed
    with pytest.raises(RefusedError, match="cannot take on another"):
        act(company, f"sign/{company.state.contracts[1].id}")
    visit(company, contract, tufts=0.9, mishaps=["hose"])
    assert contract.done == 0
    for _ in range(contract.visits):
        visit(company, contract)
    assert contract not in company.state.contracts
    assert company.state.books.totals["contracts"] == contract.bonus > 0


def test_a_contract_that_runs_out_costs_its_deposit_and_new_ones_come(signed):
    company, contract = signed
    assert any("deposit is lost" in notice.says.text for notice in sleep(company, 7))
    assert company.state.books.totals["contracts"] == -contract.deposit < 0
    assert [(it.signed, it.due_day) for it in company.state.contracts] == [(False, 14)] * 2


def test_the_apprentice_takes_one_mastered_lawn_a_day_for_less_than_you_would_earn():
    company = found(cash=1000, toml="company.goal_rules.at_a_time = 0")
    with pytest.raises(RefusedError, match="mess hut"):
        act(company, "hire")
    act(with_stages(company, "bothy"), "hire")
    for _ in range(3):
        with pytest.raises(RefusedError, match="Master it first"):
            act(company, f"delegate/{call_from(company, 'cottage').id}")
        mow_without_wear(company)
    offer, state = call_from(company, "cottage"), company.state
    price, cash = company_view(company)["offers"][0]["price"], state.books.cash
    before = company.jobs_left, state.demand, state.clients["cottage"].chapter
    act(company, f"delegate/{offer.id}")
    assert state.books.cash - cash == approx(price * 0.6, abs=1)
    assert (company.jobs_left, state.demand, state.clients["cottage"].chapter) == before
    with pytest.raises(RefusedError, match="enough for today"):
        act(company, f"delegate/{call_from(company, 'cottage').id}")
