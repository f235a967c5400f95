"""How time passes: the first morning, a turn spent working, and the night."""

from fairway_games.company.business import Business, Deal
from fairway_games.company.machines import machine, shop
from fairway_games.company.money import bills, ledger
from fairway_games.company.tuning.kinds import GRANDMA
from fairway_games.company.village import fete, goals, showpieces
from fairway_games.company.words import Text, say
from fairway_games.company.work import body, contracts, phone


def open_for_business(business: Business) -> None:
    state, rules = business.state, business.rules
    ledger.receive(state, "opening", say("Your savings"), ledger.plain(rules.money.starting_cash))
    mower = machine.build(business, rules.heirloom.model, rules.heirloom.condition)
    # The oil falls due during the first job, so that day 1 has something to teach in the shed.
    mower.since_care["oil"] = business.care_intervals["oil"] * 0.99
    state.mowers = [mower]
    business.use(mower)
    state.muscle = rules.body.starting_muscle
    state.jobs_today = body.jobs_for(business, state.muscle)
    shop.restock(business)
    phone.keep_work_coming(business)
    goals.set_new(business)
    _look_at_the_sky(business)
    business.tell("day", "good", say("Grandma has lent you her mower. You are in business."))


def why_no_job(business: Business) -> Text | None:
    if machine.is_broken(business.mower):
        return say("Your mower will not run. Go to the shed.")
    return no_time_to_work(business)


def no_time_to_work(business: Business) -> Text | None:
    return None if business.jobs_left else say("You have no strength left for work today.")


def spend_turns(business: Business, turns: int) -> None:
    """Work that outlasts the day's strength runs on through its spare hours."""
    state = business.state
    if turns > state.jobs_today - state.jobs_done:
        turns, state.hours_used = business.jobs_left, max(state.hours_used, business.hours_today)
    state.jobs_done += turns
    phone.pass_turns(business, turns)


def work_off(business: Business, bill_id: str) -> Deal:
    bill = bills.find(business, bill_id)
    amount = min(bill.owed, business.rules.money.labour)

    def do() -> None:
        bills.reduce(business, bill, amount)
        business.tell("bills", "good", say("You worked off ${amount}.", amount=amount))
        spend_turns(business, 1)

    detail = say("${amount} off, in place of one job", amount=amount)
    why_not = bills.plans_barred(business) or no_time_to_work(business)
    return Deal(say("Work it off"), detail, do, why_not=why_not)


def end_day(business: Business) -> Deal:
    if business.jobs_left and business.state.offers:
        detail = say("There is still time for a job")
    else:
        detail = say("Sleep, and see what the morning brings")
    return Deal(say("End the day"), detail, lambda: pass_the_night(business))


def pass_the_night(business: Business) -> None:
    state = business.state
    turns = phone.TURNS_PER_DAY - state.jobs_done
    ledger.close_day(state)
    state.news.clear()
    body.sleep(business)
    state.day += 1
    state.jobs_done = state.hours_used = state.delegated_today = 0
    state.offers = [
        offer for offer in state.offers if offer.household != GRANDMA or offer.showpiece
    ]
    business.dawn()
    _look_at_the_sky(business)
    machine.age_fuel(business)
    bills.open_the_post(business)
    phone.pass_turns(business, turns)
    contracts.each_morning(business)
    if (state.day - 1) % business.rules.money.week_days == 0:
        shop.restock(business)
        business.tell("shop", "info", say("There are different used mowers for sale."))
        contracts.draw_up(business)
    showpieces.each_morning(business)
    goals.each_morning(business)
    _hear_from_grandma(business)
    if fete.opens_today(business):
        business.tell("fete", "good", say("The village fête is on. Try your hand at the stall."))


def _look_at_the_sky(business: Business) -> None:
    """Tells of a new season, and of each kind of weather the first time that it comes."""
    sky, rules = business.sky, business.rules
    if business.meet("weather", sky.weather) and business.state.day > 1:
        kind = rules.weather[sky.weather]
        business.tell("weather", "info", say("{what}. {blurb}", what=kind.label, blurb=kind.blurb))
    if sky.day_of_season == 1:
        season = rules.seasons[sky.season]
        business.meet("season", sky.season)
        if business.state.day > 1:
            news = say("{what}. {blurb}", what=season.label, blurb=season.blurb)
            business.tell("weather", "info", news)


def _hear_from_grandma(business: Business) -> None:
    """While she has a story to tell, she rings however busy the phone is."""
    client, waits = business.client(GRANDMA), business.rules.phone.grandma_every
    if client.chapter >= business.gardens[GRANDMA].chapters:
        return
    if business.state.day - client.last_day >= waits and not phone.call_from(business, GRANDMA):
        phone.grandma_rings(business)
