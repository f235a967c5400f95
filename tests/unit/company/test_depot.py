"""The depot's stages and their perks."""

import pytest
from pytest import approx

from fairway import TuningError
from fairway_games.company.rules.actions import act, quote
from fairway_games.company.rules.work import phone
from fairway_games.company.views.whole import company_view
from fairway_games.company.words import RefusedError
from tests.unit.company.companies import (
    always,
    call_from,
    found,
    known_for,
    mow,
    sleep,
    start,
    windfall,
    with_stages,
    with_tool,
)


@pytest.mark.parametrize("price", [1, 999, 26_000, 1_234_567])
@pytest.mark.parametrize("side", [0, -1])
def test_the_stages_add_up_to_the_depots_price_whichever_are_chosen(price, side):
    company = found(toml=f"company.money.depot_price = {price}", cash=price)
    for built in range(8):
        depot = company_view(company)["depot"]
        assert (depot["stage"], depot["plots"], depot["bought_day"]) == (built, 8, 0)
        assert depot["price"] == next(it["price"] for it in depot["stages"] if it["open"])
        act(company, [it for it in depot["stages"] if it["open"]][side]["buy"]["id"])
    depot = company_view(company)["depot"]
    assert (depot["bought_day"], depot["next_stage"]) == (1, {})
    assert not any(stage["buy"]["available"] for stage in depot["stages"])
    assert company.state.books.totals["depot"] == -price


def test_with_no_stage_named_the_next_is_built_until_there_is_none():
    company = found(cash=10**6)
    for _ in range(8):
        act(company, "depot")
    assert company.state.depot_day == 1
    with pytest.raises(RefusedError, match="already yours"):
        act(company, "depot")


def test_the_yard_opens_four_ways_and_the_name_waits_for_the_rest():
    company = with_stages(found(cash=10**6), "yard")
    stages = company_view(company)["depot"]["stages"]
    assert {it["id"] for it in stages if it["open"]} == {"bothy", "garage", "roof", "van"}
    for stage, why in (("office", "A roof"), ("sign", "the rest of the depot")):
        with pytest.raises(RefusedError, match=why):
            act(company, f"depot/{stage}")


@pytest.mark.parametrize("fork", [("workshop", "store"), ("office", "tearoom")])
def test_building_one_side_of_a_fork_gives_up_the_other(fork):
    for built, other in (fork, fork[::-1]):
        company = with_stages(found(cash=10**6), built, "sign")
        assert (company.has_perk(built), company.has_perk(other)) == (True, False)
        with pytest.raises(RefusedError, match="You chose the other"):
            act(company, f"depot/{other}")


@pytest.mark.parametrize("key", ["yard.after = ['roof']", "store.instead_of = 'shed'"])
def test_a_stage_can_name_only_one_above_it(key):
    with pytest.raises(TuningError, match=rf"stages\.{key.split()[0]}: there is no"):
        found(toml=f"company.stages.{key}")


def test_the_tool_store_lifts_the_pay_for_tools_and_the_tea_room_the_tips():
    def earned(*stages):
        company = with_stages(
            with_tool(found(toml="company.job.call_out = 9000"), "roller"), *stages
        )
        outcome = mow(company, "manor", scores={"roller": 1})
        return outcome.bonuses["roller"][1], outcome.tip.amount

    perks, (rolling, tip) = found().rules.perks, earned("workshop", "office")
    assert earned("store", "tearoom") == approx(
        (rolling * perks.store_pay / 1.04, tip * perks.tearoom_tips / 1.04), rel=0.01
    )


def test_an_overdue_bill_holds_up_a_stage():
    company = found()
    sleep(company, 12)
    windfall(company, 10_000)
    with pytest.raises(RefusedError, match="overdue"):
        act(company, "depot/yard")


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


@pytest.mark.parametrize(("weather", "more"), [("cloudy", 1), ("rain", 1.25)])
def test_a_roof_lifts_prices_on_wet_days(weather, more):
    bare, roofed = (with_stages(found(toml=always(weather)), it) for it in ("yard", "roof"))
    assert start(roofed).price == approx(start(bare).price * more, abs=1)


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
    before, after = (start(with_stages(found(), stage)).price for stage in ("yard", "sign"))
    assert after == approx(before * 1.12 * 1.04, abs=1)  # with the workshop's keen blade
