"""The business from day to day."""

from dataclasses import replace

import pytest

from fairway import TuningError, load_tuning
from fairway_games.company.owners.campaign import Plan, run_company
from fairway_games.company.rules.actions import act, quote
from fairway_games.company.rules.machines import machine
from fairway_games.company.rules.money import bills
from fairway_games.company.rules.play import finish_job, start_job
from fairway_games.company.saves import save_text
from fairway_games.company.state.result import read_result
from fairway_games.company.views.job import job_view
from fairway_games.company.views.review import review_view
from fairway_games.company.views.whole import company_view
from fairway_games.company.words import RefusedError
from tests.unit.company.companies import (
    GOOD_JOB,
    call_from,
    found,
    mow,
    mow_without_wear,
    sleep,
    start,
    with_new_mower,
)


@pytest.mark.parametrize("level", ["relaxed", "hard"])
@pytest.mark.parametrize("seed", range(5))
def test_day_one_teaches_the_phone_the_shed_and_the_night(level, seed):
    company, topics = found(seed=seed, money=level, machine=level, mishaps=level), []
    for tutorial in (True, False):
        view = company_view(company)
        topics.append(view["hint"]["topic"])
        job = job_view(company, start_job(company, view["offers"][0]["id"]))
        assert (job["tutorial"], job["garden"] == "grandma") == (tutorial, tutorial)
        finish_job(company, replace(GOOD_JOB))
    topics.append(company_view(company)["hint"]["topic"])
    act(company, f"diy/{company.mower.id}/oil")
    assert [*topics, company_view(company)["hint"]["topic"]] == ["phone", "phone", "shed", "day"]


@pytest.mark.parametrize(
    ("result", "stars"),
    [
        ({}, 5),
        ({"coverage": 0.95}, 4),
        ({"tufts": 0.15}, 4),
        ({"tufts": 0.5}, 3),
        ({"seconds": 300, "rush": True}, 4),
        ({"mishaps": ["hose"], "seconds": 300, "rush": True}, 3),
        ({"mishaps": ["hose"] * 5}, 3),
        ({"coverage": 0.5}, 1),
    ],
)
def test_each_shortfall_costs_stars_and_four_win(result, stars):
    company = found()
    review = review_view(company, mow(company, **result))
    assert (review["stars"], review["won"]) == (stars, stars >= 4)
    assert sum(line["stars"] for line in review["lines"]) == 5 - stars


def test_a_mower_in_bad_shape_costs_a_star_and_a_fifth_of_the_pay():
    company = found()
    company.mower.condition["wheels"] = 0.1
    outcome = mow(company)
    assert (outcome.stars, outcome.pay) == (4, round(outcome.job.price * 0.8))


def test_tufts_beyond_what_is_let_pass_come_off_the_pay():
    allowed = start(found()).standards.tufts
    tidy, tufted = (mow(found(), tufts=percent / 100) for percent in (allowed, allowed + 50))
    assert (tidy.pay, tufted.pay) == (tidy.job.price, round(tufted.job.price / 2))
    assert any("took 50% off for the tufts" in str(it.says) for it in tufted.notices)


def test_the_invoice_rounds_a_score_down_as_the_lawn_does():
    company = found()
    review = review_view(company, mow(company, "maze", feat=0.879))
    assert review["bonuses"][0]["score"] == 0.87


def test_quitting_keeps_the_offer_and_the_damage_and_tells_the_director_nothing():
    company = found(adaptive=True, mishaps="hard")
    outcome = mow(company, coverage=0.4, fair=False, mishaps=["car"])
    assert review_view(company, outcome)["abandoned"]
    assert (company.state.offers, company.jobs_left) == ([outcome.job.offer], 2)
    assert (outcome.pay, len(company.state.bills)) == (0, 1)
    assert company.game.director.snapshot().results == 0


def test_six_poor_reviews_ease_the_director_and_the_player_is_told():
    company = found(adaptive=True)
    notices = [mow_without_wear(company, tufts=0.9).notices for _ in range(6)][-1]
    assert "ask a little less" in str(notices[-1].says)
    assert "eased" in company_view(company)["difficulty"]["director"]["last_change"]["text"]


def test_nothing_else_happens_during_a_job():
    company = found()
    offer = start(company).offer
    for attempt in (lambda: act(company, "end_day"), lambda: start_job(company, offer.id)):
        with pytest.raises(RefusedError, match="Finish this lawn"):
            attempt()


def test_a_crew_gets_more_lawn_and_pay():
    alone, four = (start(found(), crew=crew) for crew in (1, 4))
    assert four.area_m2 == pytest.approx(alone.area_m2 * 2.8, abs=2)
    assert four.price > alone.price
    with pytest.raises(ValueError, match="1 to 4"):
        start(found(), crew=5)


def test_a_better_mower_gets_the_same_lawn_for_more_pay():
    old, new = start(found()), start(with_new_mower(found()))
    assert new.area_m2 == old.area_m2
    assert new.price > old.price * 1.08


def test_a_haggle_pays_what_it_showed_or_costs_what_it_warned():
    company, seen = found(), set()
    for ask in [0, 1] * 12:
        offer = call_from(company, "cottage")
        shown = company_view(company)["offers"][0]["haggles"][ask]
        tone = act(company, shown["id"])[0].tone
        seen.add((ask, tone))
        if tone == "good":
            assert company_view(company)["offers"][0]["price"] == shown["pay"]
            assert quote(company, shown["id"]).why_not
        else:
            assert (offer not in company.state.offers) if ask else not offer.tips
    assert len(seen) == 4


def test_a_late_invoice_is_paid_on_its_day():
    company = found(toml="dials.money.late_invoices.normal = 1\ncompany.money.week_days = 99")
    outcome = mow(company)
    cash = company.state.books.cash
    sleep(company, outcome.paid_day - 2)
    assert company.state.books.cash == cash
    sleep(company)
    assert company.state.books.cash == cash + outcome.pay


def test_something_lost_turns_up_by_the_guarantee():
    company = found(toml="company.luck = { chance = 0, guarantee = 5 }")
    finds = "".join("F" if mow_without_wear(company, found=True).find else "." for _ in range(40))
    assert "." * 5 not in finds
    assert "FF" not in finds
    assert len(company.state.finds) == len(company.rules.finds)


def test_an_unpaid_household_bill_climbs_the_ladder_until_the_power_goes():
    company = found()
    letters = [str(notice.says) for notice in sleep(company, 20) if notice.topic == "bills"]
    rungs = ("reminder", "red ink", "Final", "power is off")
    assert [any(words in letter for letter in letters) for words in rungs] == [True] * 4
    assert company_view(company)["power_off"]
    with pytest.raises(RefusedError, match="dark"):
        act(company, f"diy/{company.mower.id}/blade")
    assert company_view(company)["offers"][0]["available"]
    act(company, f"split/{company.state.bills[0].id}")
    assert not bills.power_is_off(company)


def test_bills_and_instalments_pay_themselves():
    company = found(cash=1000, mishaps="hard", toml="company.money.week_days = 99")
    price = mow(company, mishaps=["car"]).damage[0].price
    act(company, f"split/{company.state.bills[0].id}")
    sleep(company, 12)
    assert company.state.bills
    sleep(company)
    totals = {total["id"]: total for total in company_view(company)["ledger"]["totals"]}
    assert (company.state.bills, totals["repair"]["amount"]) == ([], -round(price.amount * 1.1))
    assert totals["repair"]["dial_effect"] == pytest.approx(
        (price.base - price.amount) * 1.1, abs=2
    )


def test_a_small_mishap_is_paid_on_the_spot_if_the_cash_is_there():
    flush, broke = found(), found(toml="company.money.starting_cash = 0")
    for company, paid in ((flush, True), (broke, False)):
        review = review_view(company, mow(company, mishaps=["hose"], coverage=0.1, fair=False))
        assert (review["mishaps"][0]["paid"], company.state.bills == []) == (paid, paid)
    assert flush.state.books.totals["repair"] == -broke.state.bills[0].owed


def test_the_last_mower_is_patched_up_for_nothing_but_not_while_another_runs():
    company = found()
    company.mower.crankshaft_bent, company.mower.condition["rope"] = True, 0.0
    cash = company.state.books.cash
    assert not company_view(company)["offers"][0]["available"]
    act(company, f"patch/{company.mower.id}")
    assert (machine.is_broken(company.mower), company.state.books.cash) == (False, cash)
    with_new_mower(company).mower.condition["engine"] = 0.0
    with pytest.raises(RefusedError, match="that runs"):
        act(company, f"patch/{company.mower.id}")


def test_overdue_oil_wears_the_engine():
    cared_for, neglected = found(), found()
    neglected.mower.since_care["oil"] = 99.0
    kept, lost = (mow(company).condition_after["engine"] for company in (cared_for, neglected))
    assert lost < kept


@pytest.mark.parametrize(
    ("item", "used", "note"),
    [
        ("oil", 12.5, "13 engine hours left"),
        ("oil", 24.9, "1 engine hour left"),
        ("oil", 25, "Overdue"),
        ("fuel", 0, "Fresh for 30 days"),
        ("fuel", 29, "Stale tomorrow"),
        ("fuel", 31, "Stale"),
    ],
)
def test_a_care_note_counts_down(item, used, note):
    company = found()
    company.mower.since_care[item] = used
    shown = {care["id"]: care["note"] for care in company_view(company)["mowers"][0]["care"]}[item]
    assert shown["text"].format(**shown["args"]) == note


def test_a_household_on_the_phone_is_not_said_to_be_lost_to_a_rival():
    company, losses = found(money="hard", cash=100_000), 0
    for _ in range(60):
        lost = {n.says.args["client"] for n in sleep(company) if "A rival" in n.says.text}
        assert not lost & {
            it["client"] for it in company_view(company)["offers"] if not it["title"]
        }
        losses += len(lost)
    assert losses > 10


def test_looking_a_used_mower_over_shows_its_fault_and_the_desk_cures_it():
    company = found(cash=10_000, toml="company.used.fault_chance = 1")
    listing = company.state.listings[0]
    mower, asked = listing.mower, listing.price
    act(company, f"look_over/{mower.id}")
    assert company_view(company)["shop"]["used"][0]["fault"]
    assert listing.price < asked
    act(company, f"buy_used/{mower.id}")
    act(company, f"desk/{mower.id}/{mower.fault}")
    assert mower.fault == ""


def test_ear_defenders_and_training():
    bare, covered = found(), found(cash=500)
    act(covered, "defenders")
    for company in (bare, covered):
        mow(company)
    assert covered.state.ears < bare.state.ears / 2
    for _ in range(3):
        act(covered, "train")
        sleep(covered)
    assert covered.state.jobs_today == 3


def test_ringing_ears_miss_calls():
    company = found(toml="company.body.ears_recovery = 0", cash=10_000)
    company.state.ears = 1.0
    assert any("missed a call" in notice.says.text for notice in sleep(company, 5))


@pytest.mark.parametrize(
    ("reported", "problem"),
    [
        ({"seconds": 1}, "coverage: is missing"),
        ({"seconds": float("nan"), "coverage": 1}, "seconds: must be a number"),
        ({"seconds": 1, "coverage": 1, "mishaps": ["cat"]}, "one of window"),
        ({"seconds": 1, "coverage": 1, "hits": [{"kind": "slab", "force": 2}]}, "force"),
        ({"seconds": 1, "coverage": 1, "fair": "no"}, "fair"),
    ],
)
def test_a_malformed_result_names_its_fault(reported, problem):
    with pytest.raises(ValueError, match=problem):
        read_result(reported)


@pytest.mark.parametrize(
    ("toml", "problem"),
    [
        ("company.money.depot_prize = 1", "company.money.depot_prize: unknown key. Did you mean"),
        ("company.job.pay_per_m2 = -1", "company.job.pay_per_m2: must be a number from"),
        ("company.households.pool.street = 'hil'", "Did you mean hill"),
        ("company.parts.deck = {label='Deck', life=1, price=1, hours=1}", "parts.deck: unknown"),
    ],
)
def test_a_bad_base_number_names_its_key(toml, problem):
    with pytest.raises(TuningError, match=problem):
        found(toml=toml)


def test_the_tables_earlier_name_is_still_read_and_named_in_errors():
    rules = found(toml="mowing.money.labour = 5\nmowing.households.pool.pleased = 'Fine.'").rules
    assert (rules.money.labour, rules.households["pool"].pleased) == (5, ["Fine."])
    with pytest.raises(TuningError, match=r"mowing\.money\.labor: unknown key"):
        found(toml="mowing.money.labor = 5")


def test_the_keys_that_made_lawns_change_size_are_dropped_and_the_rest_is_read():
    rules = found(
        toml="company.job = { area_spread = 0.1, call_out = 5 }\n"
        "company.tools.ride_on = { lawn = 2, price = 7 }"
    ).rules
    assert (rules.job.call_out, rules.tools["ride_on"].price) == (5, 7)


def test_a_household_added_without_a_story_can_be_mown_for():
    company = found(
        toml="""[mowing.households.flat]
        name = "Mx New"
        street = "linden"
        garden = "roses"
        temperament = "fussy"
        area_m2 = 60
        grass = 0.3
        pay = 1
        debris = { stones = 0, slabs = 0, roots = 0, hoses = 0, sprinklers = 0 }
        lines = ["Hello."]
        pleased = "Good."
        cross = "Bad."
        """
    )
    review = review_view(company, mow(company, "flat"))
    assert (review["quote"]["text"], review["story"], review["keepsake"]) == ("Good.", {}, {})
    assert company_view(company)["households"][-1]["jobs"] == 1


def test_a_modelled_owner_s_company_is_one_that_the_game_could_have_saved():
    company = run_company(load_tuning(), Plan({"money": "hard"}, 2, days=40))[0]
    reopened, _ = save_text.load(load_tuning(), save_text.dump(company, 0))
    assert reopened.state == company.state
    assert company.state.books.entries[-1].day == 40
