"""How time passes: the first morning, a turn spent working, and the night."""

from fairway_games.company.rules import goals
from fairway_games.company.rules.deals import Deal
from fairway_games.company.rules.machines import dealer, machine
from fairway_games.company.rules.money import bills, ledger
from fairway_games.company.rules.village import fete, showpieces, stories
from fairway_games.company.rules.work import body, contracts, phone, routine
from fairway_games.company.state.company import Company
from fairway_games.company.tuning.kinds import GRANDMA
from fairway_games.company.words import Text, say


def first_morning(company: Company) -> None:
    state, rules = company.state, company.rules
    ledger.receive(state, "opening", say("Your savings"), ledger.plain(rules.money.starting_cash))
    mower = machine.build(company, rules.heirloom.model, rules.heirloom.condition)
    # The oil falls due during the first job, so that day 1 has something to teach in the shed.
    mower.since_care["oil"] = machine.care_interval(company, "oil") * 0.99
    state.mowers = [mower]
    company.use(mower)
    state.muscle = rules.body.starting_muscle
    state.jobs_today = body.jobs_for(company, state.muscle)
    dealer.restock(company)
    phone.keep_work_coming(company)
    goals.set_new(company)
    _look_at_the_sky(company)
    company.tell("day", "good", say("Grandma has lent you her mower. You are in business."))


def no_time_to_work(company: Company) -> Text | None:
    return None if company.jobs_left else say("You have no strength left for work today.")


def spend_turns(company: Company, turns: int, client: str = "") -> None:
    """Work that outlasts the day's strength runs on through its spare hours."""
    state = company.state
    if turns > company.jobs_left:
        turns, state.hours_used = company.jobs_left, max(state.hours_used, company.hours_today)
    state.jobs_done += turns
    phone.pass_turns(company, turns, client)


def work_off(company: Company, bill_id: str) -> Deal:
    bill = bills.find(company, bill_id)
    amount = min(bill.owed, company.rules.money.labour)

    def do() -> None:
        bills.reduce(company, bill, amount)
        company.tell("bills", "good", say("You worked off ${amount}.", amount=amount))
        spend_turns(company, 1)

    detail = say("${amount} off, in place of one job", amount=amount)
    why_not = bills.plans_barred(company) or no_time_to_work(company)
    return Deal(say("Work it off"), detail, do, why_not=why_not)


def end_day(company: Company) -> Deal:
    if company.jobs_left and routine.calls_for_you(company):
        detail = say("There is still time for a job")
    else:
        detail = say("Sleep, and see what the morning brings")
    return Deal(say("End the day"), detail, lambda: _pass_the_night(company))


def _pass_the_night(company: Company) -> None:
    state = company.state
    turns = phone.TURNS_PER_DAY - state.jobs_done
    state.news.clear()
    routine.each_evening(company)
    ledger.close_day(state)
    body.sleep(company)
    state.day += 1
    state.jobs_done = state.hours_used = state.delegated_today = 0
    state.offers = [
        offer for offer in state.offers if offer.household != GRANDMA or offer.showpiece
    ]
    _look_at_the_sky(company)
    machine.age_fuel(company)
    bills.open_the_post(company)
    stories.each_morning(company)
    phone.pass_turns(company, turns)
    contracts.each_morning(company)
    if (state.day - 1) % company.rules.money.week_days == 0:
        dealer.restock(company)
        company.tell("shop", "info", say("There are different used mowers for sale."))
        contracts.draw_up(company)
    showpieces.each_morning(company)
    goals.each_morning(company)
    _hear_from_grandma(company)
    if fete.opens_today(company):
        company.tell("fete", "good", say("The village fête is on. Try your hand at the stall."))


def _look_at_the_sky(company: Company) -> None:
    """Tells of a new season, and of each kind of weather the first time that it comes."""
    sky, rules = company.sky, company.rules
    if company.meet("weather", sky.weather) and company.state.day > 1:
        kind = rules.weather[sky.weather]
        company.tell("weather", "info", say("{what}. {blurb}", what=kind.label, blurb=kind.blurb))
    if sky.day_of_season == 1:
        season = rules.seasons[sky.season]
        company.meet("season", sky.season)
        if company.state.day > 1:
            news = say("{what}. {blurb}", what=season.label, blurb=season.blurb)
            company.tell("weather", "info", news)


def _hear_from_grandma(company: Company) -> None:
    """While she has a story to tell, she rings however busy the phone is."""
    client, waits = company.client(GRANDMA), company.rules.phone.grandma_every
    if company.is_routine(company.gardens[GRANDMA]):
        return
    if company.state.day - client.last_day >= waits and not phone.call_from(company, GRANDMA):
        phone.grandma_rings(company)
