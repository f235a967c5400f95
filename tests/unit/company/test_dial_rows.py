"""Every row of the dial table, met the way a player meets it."""

from statistics import fmean

import pytest
from pytest import approx

from fairway_games.company.rules.actions import act
from fairway_games.company.rules.machines import machine
from fairway_games.company.rules.play import drop_job
from fairway_games.company.rules.work import phone
from fairway_games.company.state.result import Hit
from fairway_games.company.tuning.kinds import CARE, PARTS
from fairway_games.company.views.whole import company_view
from tests.unit.company.companies import (
    LEVELS,
    at_each_level,
    call_from,
    found,
    mow,
    mow_without_wear,
    ratios,
    sleep,
    start,
    with_new_mower,
)


def bill_of(company, kind):
    return next(bill for bill in company_view(company)["bills"] if bill["kind"] == kind)


def pulls_seen(company, jobs=60):
    seen = set()
    for _ in range(jobs):
        seen.add(start(company).pulls)
        drop_job(company)
    return seen


def test_household_bills_and_what_they_say_of_the_dial():
    companies = at_each_level("money")
    for company in companies:
        sleep(company, 7)
    prices = [bill_of(company, "household")["price"] for company in companies]
    assert ratios(price["amount"] for price in prices) == approx([0.7, 1, 1.3])
    assert prices[2]["dial"]["args"] == {
        "dial": "Money",
        "factor": "1.3",
        "share": 30,
        "base": prices[1]["amount"],
    }


def test_generosity_scales_tips():
    companies = at_each_level("money", toml="company.job.call_out = 10000")
    tips = [mow(company).tip.amount for company in companies]
    assert ratios(tips) == approx([1.15, 1, 0.85], abs=0.002)


def test_generosity_scales_haggling():
    def agreed(company):
        offer = call_from(company, "cottage")
        return act(company, f"haggle/{offer.id}/nudge")[0].tone == "good"

    wins = [sum(agreed(company) for _ in range(500)) for company in at_each_level("money")]
    assert ratios(wins) == approx([1.15, 1, 0.85], abs=0.06)


def test_late_invoices():
    def share_late(company):
        return fmean(mow_without_wear(company).paid_day > 1 for _ in range(400))

    relaxed, *others = map(share_late, at_each_level("money"))
    assert relaxed == 0
    assert others == approx([0.1, 0.25], abs=0.045)


@pytest.mark.parametrize(("level", "rate"), [("relaxed", 0.2), ("normal", 0.2), ("hard", 0.25)])
def test_tax(level, rate):
    company = found(money=level)
    outcome = mow(company, "grandma")
    sleep(company, 7)
    assert bill_of(company, "tax")["owed"] == round((outcome.pay + outcome.tip.amount) * rate)


@pytest.mark.parametrize("part", PARTS)
def test_wear_from_one_recorded_job(part):
    outcomes = [mow(company, hits=[Hit("slab", 0.5)]) for company in at_each_level("machine")]
    worn = [outcome.condition_before[part] - outcome.condition_after[part] for outcome in outcomes]
    assert ratios(worn) == approx([0.6, 1, 1.4])


@pytest.mark.parametrize(("item", "hours"), [("oil", 25), ("filter", 50), ("plug", 100)])
def test_care_falls_due_by_engine_hours(item, hours):
    def hours_until_due(company):
        one_hour, run = 60 / company.rules.job.engine_hours_per_minute, 0
        while item not in machine.overdue_care(company, company.mower):
            company.mower.condition.update(dict.fromkeys(PARTS, 1.0))
            mow(company, engine_seconds=one_hour)
            run += 1
        return run

    found_hours = [hours_until_due(with_new_mower(c)) for c in at_each_level("machine")]
    assert found_hours == approx([hours * 1.5, hours, hours * 0.75], abs=1)


@pytest.mark.parametrize(("level", "days"), [("relaxed", 45), ("normal", 30), ("hard", 23)])
def test_fuel_goes_stale(level, days):
    company = with_new_mower(found(machine=level))
    sleep(company, days - 1)
    assert machine.overdue_care(company, company.mower) == []
    sleep(company)
    assert machine.overdue_care(company, company.mower) == ["fuel"]


def test_hard_hits_on_the_blade():
    def hits_to_bend(company):
        hits = 0
        while company_view(company)["mowers"][0]["parts"][0]["state"] != "bad":
            mow_without_wear(company, hits=[Hit("root", 0.5)] * 4)
            hits += 4
        return hits

    relaxed, normal, hard = map(hits_to_bend, at_each_level("machine"))
    assert hard < relaxed < normal


def test_hard_hits_on_the_crankshaft():
    def bends(company):
        count = 0
        for _ in range(300):
            mow_without_wear(company, hits=[Hit("slab", 1.0)] * 40)
            count += company.mower.crankshaft_bent
            company.mower.crankshaft_bent = False
        return count

    relaxed, normal, hard = map(bends, at_each_level("machine"))
    assert relaxed == 0
    assert 0 < normal < hard < normal * 1.5


def test_no_hit_however_hard_bends_a_relaxed_crankshaft():
    company = found(machine="relaxed", toml="company.shed.crankshaft_chance = 1")
    mow(company, hits=[Hit("slab", 1.0)] * 10_000)
    assert not company.mower.crankshaft_bent


def test_starting_a_healthy_engine():
    seen = [pulls_seen(with_new_mower(company)) for company in at_each_level("machine")]
    assert seen == [{1, 2}, {1, 2, 3}, {1, 2, 3}]


def test_neglect_counts_double_on_hard():
    companies = [with_new_mower(company) for company in at_each_level("machine")]
    for company in companies:
        company.mower.since_care.update(dict.fromkeys(CARE[:2], 1000.0))
    assert [min(pulls_seen(company)) - 1 for company in companies] == [2, 2, 4]


@pytest.mark.parametrize("level", LEVELS)
def test_grandmas_mower_is_temperamental_on_every_setting(level):
    company = found(machine=level)
    seen = pulls_seen(company)
    assert min(seen) > 1
    assert max(seen) > company.difficulty.machine.start_pulls + 1


def test_hidden_faults_in_used_mowers():
    def condition_lost(company):
        mower = company.state.listings[0].mower
        before = sum(mower.condition.values())
        act(company, f"buy_used/{mower.id}")
        assert company_view(company)["mowers"][1]["fault"] == {}
        mow_without_wear(company)
        assert company_view(company)["mowers"][1]["fault"] != {}
        return before - sum(mower.condition.values())

    toml = "[company.used]\nfault_chance = 1\nharshest_fault = 0.3"
    companies = at_each_level("machine", toml=toml, cash=10_000)
    assert ratios(map(condition_lost, companies)) == approx([0.6, 1, 1.4])


@pytest.mark.parametrize("kind", ["window", "car", "hose", "sprinkler"])
def test_repair_bills(kind):
    def cost(company):
        mow(company, "villa", mishaps=["hose"])  # uses up any forgiveness
        before = owed_or_paid(company)
        mow(company, "villa", mishaps=[kind])
        return owed_or_paid(company) - before

    def owed_or_paid(company):
        owed = sum(bill.owed for bill in company.state.bills)
        return owed - company.state.books.totals.get("repair", 0)

    assert ratios(map(cost, at_each_level("mishaps"))) == approx([0.7, 1, 1.3])


@pytest.mark.parametrize(
    ("level", "forgiven"),
    [
        ("relaxed", [True, True, False, True, False]),
        ("normal", [False, False, True, False, False]),
        ("hard", [False] * 5),
    ],
)
def test_forgiveness(level, forgiven):
    company = found(mishaps=level)
    mishaps = [("villa", "window"), ("cottage", "car"), ("cottage", "window")]
    mishaps += [("roses", "window"), ("villa", "car")]
    damage = [mow(company, household, mishaps=[kind]).damage[0] for household, kind in mishaps]
    assert [each.forgiven for each in damage] == forgiven
    assert len(company.state.bills) == forgiven.count(False)


def test_service_desk_prices_but_not_doing_it_yourself():
    def cost(company, way):
        before = company.state.books.cash
        act(company, f"{way}/{company.mower.id}/blade")
        return before - company.state.books.cash

    assert ratios(cost(c, "desk") for c in at_each_level("mishaps")) == approx([0.7, 1, 1.3])
    assert ratios(cost(c, "diy") for c in at_each_level("mishaps")) == [1, 1, 1]


@pytest.mark.parametrize("level", LEVELS)
def test_instalments_and_working_off_are_always_offered(level):
    company = found(mishaps=level)
    sleep(company, 7)
    bill, cash = company.state.bills[0], company.state.books.cash
    owed = bill.owed
    act(company, f"work_off/{bill.id}")
    assert (bill.owed, company.jobs_left) == (owed - company.rules.money.labour, 1)
    act(company, f"split/{bill.id}")
    assert bill.instalment * 4 == approx(bill.owed, abs=4)
    assert company.state.books.cash == cash


def test_working_off_an_overdue_instalment_pays_it():
    company = found()
    sleep(company, 7)
    bill = company.state.bills[0]
    act(company, f"split/{bill.id}")
    bill.due_day = company.state.day
    assert bill.instalment < company.rules.money.labour < bill.owed
    act(company, f"work_off/{bill.id}")
    assert bill.due_day == company.state.day + company.rules.money.instalment_days


def test_ringing_ears():
    companies = at_each_level("mishaps")
    for company in companies:
        mow(company, engine_seconds=600)
    relaxed, normal, hard = (company_view(company)["body"] for company in companies)
    assert (relaxed["ears"], relaxed["missed_calls"], relaxed["ears_fill"]) == (0, 0, False)
    assert normal["ears"] == hard["ears"] > 0
    assert normal["missed_calls"] > 0


def test_muscle_fades_without_training():
    companies = at_each_level("mishaps")
    for company in companies:
        company.state.muscle = 0.9
        sleep(company, 10)
    assert ratios(0.9 - company.state.muscle for company in companies) == approx([0, 1, 1.5])
    assert [company.state.jobs_today for company in companies] == [4, 3, 3]


def test_offers_last_by_their_half_life():
    def lifetimes(company):
        company.state.day = 2
        for call in range(2000):
            company.state.offers.clear()
            phone.ring(company, company.game.random("test", call), moment=0)
            offer = company.state.offers[0]
            temperament = company.rules.households[offer.household].temperament
            yield offer.taken_at / company.rules.temperaments[temperament].patience

    hours = [sorted(lifetimes(company)) for company in at_each_level("money")]
    assert ratios(map(fmean, hours)) == approx([1.5, 1, 0.75])
    assert hours[1][1000] == approx(found().rules.phone.half_life_hours, rel=0.1)


def test_rivals_take_more_offers_the_harder_the_setting():
    taken = [
        sum("rival" in notice.says.text for notice in sleep(company, 150))
        for company in at_each_level("money", cash=100_000)
    ]
    assert taken[0] < taken[1] < taken[2]


def test_demand_grows_by_its_row():
    companies = at_each_level("money")
    for company in companies:
        for _ in range(5):
            mow_without_wear(company)
    quiet = phone.calls_per_day(found())
    assert ratios(phone.calls_per_day(c) - quiet for c in companies) == approx([1.15, 1, 0.85])


@pytest.mark.parametrize("level", LEVELS)
def test_assists_start_on_for_a_relaxed_machine_only(level):
    assists = company_view(found(machine=level, money="relaxed"))["assists"]
    assert assists == dict.fromkeys(["line_assist", "wheel_tracks", "gauges"], level == "relaxed")
