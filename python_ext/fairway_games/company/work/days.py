"""How time passes: the first morning, a turn spent working, and the night."""

from fairway_games.company.business import Business, Deal
from fairway_games.company.machines import machine, shop
from fairway_games.company.money import bills, ledger
from fairway_games.company.tuning import GRANDMA
from fairway_games.company.words import Text, say
from fairway_games.company.work import body, phone


def open_for_business(business: Business) -> None:
    state, rules = business.state, business.rules
    ledger.receive(state, "opening", say("Your savings"), ledger.plain(rules.money.starting_cash))
    mower = machine.build(business, rules.heirloom.model, rules.heirloom.condition)
    # The oil falls due during the first job, so that day 1 has something to teach in the shed.
    mower.since_care["oil"] = machine.care_interval(business, "oil") * 0.99
    state.mowers, state.mower_in_use = [mower], mower.id
    state.muscle = rules.body.starting_muscle
    state.jobs_today = body.jobs_for(business, state.muscle)
    shop.restock(business)
    phone.keep_work_coming(business)
    business.tell("day", "good", say("Grandma has lent you her mower. You are in business."))


def no_time_to_work(business: Business) -> Text | None:
    return None if business.jobs_left else say("You have no strength left for work today.")


def spend_turn(business: Business) -> None:
    business.state.jobs_done += 1
    phone.pass_turns(business, 1)


def work_off(business: Business, bill_id: str) -> Deal:
    bill = bills.find(business, bill_id)
    amount = min(bill.owed, business.rules.money.labour)

    def do() -> None:
        bills.reduce(business, bill, amount)
        business.tell("bills", "good", say("You worked off ${amount}.", amount=amount))
        spend_turn(business)

    detail = say("${amount} off, in place of one job", amount=amount)
    why_not = bills.plans_barred(business) or no_time_to_work(business)
    return Deal(say("Work it off"), detail, do, why_not=why_not)


def end_day(business: Business) -> Deal:
    if business.jobs_left and business.state.offers:
        detail = say("There is still time for a job")
    else:
        detail = say("Sleep, and see what the morning brings")
    return Deal(say("End the day"), detail, lambda: _night(business))


def _night(business: Business) -> None:
    state = business.state
    turns = phone.TURNS_PER_DAY - state.jobs_done
    ledger.close_day(state)
    state.news.clear()
    body.sleep(business)
    state.day += 1
    state.jobs_done = state.hours_used = 0
    state.offers = [offer for offer in state.offers if offer.household != GRANDMA]
    machine.age_fuel(business)
    bills.open_the_post(business)
    if (state.day - 1) % business.rules.money.week_days == 0:
        shop.restock(business)
        business.tell("shop", "info", say("There are different used mowers for sale."))
    phone.pass_turns(business, turns)
