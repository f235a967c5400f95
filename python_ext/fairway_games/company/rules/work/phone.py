"""Calls, rivals and demand.

The company's clock runs in turns of three hours: four for jobs, then one for the night.
"""

from math import exp2, log
from random import Random

from fairway_games.company.rules.deals import Deal, gone
from fairway_games.company.rules.money import bills, ledger
from fairway_games.company.state.company import Company
from fairway_games.company.state.saved import Offer
from fairway_games.company.tuning.kinds import GRANDMA
from fairway_games.company.tuning.lawns import Lawn
from fairway_games.company.words import say

TURN_HOURS = 3
TURNS_PER_DAY = 5
NEVER = 1e15
_THICKEST_GRASS = 0.9


def turn(company: Company) -> int:
    return (company.state.day - 1) * TURNS_PER_DAY + company.state.jobs_done


def end_of(day: int) -> float:
    """The hour, on the company's clock, at which a day's night is over."""
    return float(day * TURNS_PER_DAY * TURN_HOURS)


def calls_per_day(company: Company) -> float:
    phone = company.rules.phone
    calls = phone.calls_per_day + phone.calls_per_point * company.state.demand
    return min(calls, phone.most_calls_per_day) * company.sky.calls


def premium(company: Company) -> float:
    """What being well known multiplies prices by."""
    phone = company.rules.phone
    return 1.0 + min(phone.premium_per_point * company.state.demand, phone.most_premium)


def missed_share(company: Company) -> float:
    """The chance that a call goes unheard, for ringing ears or a dead line."""
    heard = 1.0
    if not company.has_perk("office"):
        heard -= company.state.ears * company.rules.body.missed_at_full_ears
    if bills.power_is_off(company):
        heard *= 1 - company.rules.phone.missed_without_power
    return 1.0 - heard


def rival_chance(company: Company, offer: Offer) -> float:
    """The chance that the offer goes during one other job."""
    if offer.held or offer.household == GRANDMA:
        return 0.0
    return 1.0 - exp2(-TURN_HOURS / _half_life(company, offer.household))


def callers(company: Company) -> list[Lawn]:
    """The households that have heard of the company, but for Grandma."""
    return [
        lawn
        for lawn in company.gardens.values()
        if lawn.id != GRANDMA
        and (lawn.arrives_at <= company.state.demand or company.client(lawn.id).jobs)
        and company.has_perk(lawn.needs)
    ]


def grow_demand(company: Company, points: float) -> None:
    before = callers(company)
    company.state.demand += points * company.difficulty.work.demand_growth
    welcome_newcomers(company, before)


def welcome_newcomers(company: Company, before: list[Lawn]) -> None:
    known, streets = {lawn.id for lawn in before}, {lawn.street for lawn in before}
    for lawn in callers(company):
        if lawn.street not in streets:
            streets.add(lawn.street)
            news = say("Word has reached {street}. Expect better-paid calls.", street=lawn.street)
            company.tell("phone", "good", news)
        if lawn.id not in known:
            news = say(
                "{client}, of {street}, has your number.", client=lawn.client, street=lawn.street
            )
            company.tell("story", "good", news)


def pass_turns(company: Company, turns: int, client: str = "") -> None:
    """Brings the phone up to now, the clock having just moved on by `turns`.

    The household for whom they were spent, the `client`, rings no rival meanwhile.
    """
    state, now, lost = company.state, turn(company), []
    rate, missed = calls_per_day(company) / TURNS_PER_DAY, missed_share(company)
    for moment in range(now - turns + 1, now + 1):
        hour = moment * TURN_HOURS
        if (call := call_from(company, client)) and not call.held:
            call.taken_at = min(call.taken_at + TURN_HOURS, NEVER)
        lost += [offer for offer in state.offers if offer.taken_at <= hour]
        state.offers = [offer for offer in state.offers if offer.taken_at > hour]
        random = company.game.random("calls", moment)
        for _ in range(int(rate + random.random())):
            if random.random() >= missed:
                ring(company, random, moment)
            elif bills.power_is_off(company):
                company.tell("phone", "bad", say("With the power off, you missed a call."))
            else:
                company.tell("self", "bad", say("Your ears were ringing, and you missed a call."))
    _tell_of_rivals(company, lost)
    keep_work_coming(company)


def ring(company: Company, random: Random, moment: int) -> None:
    """One household calls. The longer since its last cut, the likelier it is the one."""
    grown = _days_grown(company)
    if any(grown.values()):
        [household] = random.choices(list(grown), list(grown.values()))
        hours = random.expovariate(log(2) / _half_life(company, household))
        add_offer(company, company.gardens[household], random, moment * TURN_HOURS + hours)


def _days_grown(company: Company) -> dict[str, int]:
    """Since each caller's last cut. Left out are those on the phone, or not ready to ring."""
    waiting = {offer.household for offer in company.state.offers if not offer.showpiece}
    return {
        lawn.id: company.state.day - company.client(lawn.id).last_day
        for lawn in callers(company)
        if lawn.id not in waiting and _is_ready_to_ring(company, lawn)
    }


def _is_ready_to_ring(company: Company, lawn: Lawn) -> bool:
    """The further a story has come, the longer its household waits, so that stories last."""
    phone, client, today = company.rules.phone, company.client(lawn.id), company.state.day
    if company.is_routine(lawn):
        return today - client.last_day >= phone.routine_days
    return today - client.memory.day >= client.chapter * phone.days_per_chapter


def _half_life(company: Company, household: str) -> float:
    return company.gardens[household].half_life_hours * company.difficulty.work.offer_half_life


def call_from(company: Company, household: str) -> Offer | None:
    """The offer for a household's own garden."""
    for offer in company.state.offers:
        if offer.household == household and not offer.showpiece:
            return offer
    return None


def keep_work_coming(company: Company) -> None:
    """Grandma has a job a day for anyone who would otherwise have no work."""
    state = company.state
    if not state.offers and not state.jobs_done and company.client(GRANDMA).last_day < state.day:
        grandma_rings(company)


def grandma_rings(company: Company) -> None:
    random = company.game.random("grandma", company.state.day)
    add_offer(company, company.gardens[GRANDMA], random, NEVER)


def add_offer(company: Company, lawn: Lawn, random: Random, taken_at: float) -> Offer:
    state, rules, client = company.state, company.rules, company.client(lawn.household)
    job, wants = rules.job, rules.extras
    grass = lawn.grass + job.grass_per_day * company.sky.growth * (state.day - client.last_day)
    offer = Offer(
        id=company.new_id(),
        household=lawn.household,
        seed=random.getrandbits(31),
        grass=min(round(grass, 2), _THICKEST_GRASS),
        premium=premium(company),
        taken_at=float(taken_at),
        firmness=random.random(),
    )
    state.offers.append(offer)
    if lawn.showpiece:
        offer.showpiece, offer.grass, offer.edges = lawn.id, lawn.grass, lawn.showpiece.edges
        return offer
    wants_edges = random.random() < wants.edges_chance
    offer.edges = wants_edges and state.demand >= rules.tools["strimmer"].opens_at
    if lawn.request_after == client.chapter and (request := lawn.request):
        offer.pattern, offer.edges = request.pattern, request.deed == "edges"
        offer.rush = request.deed == "quick"
    elif client.jobs and lawn.id != GRANDMA and random.random() < lawn.rush_chance:
        offer.rush, offer.edges = True, False
    elif random.random() < wants.pattern_chance * lawn.stripes:
        known = [key for key, it in rules.patterns.items() if it.opens_at <= state.demand]
        offer.pattern = random.choice(known) if known else ""
    return offer


def take_off(company: Company, offer: Offer) -> None:
    company.state.offers = [other for other in company.state.offers if other is not offer]


def flyers(company: Company) -> Deal:
    state, phone = company.state, company.rules.phone

    def do() -> None:
        state.flyers_day = state.day
        grow_demand(company, phone.flyer_demand)
        ring(company, company.game.random("flyers", state.day), turn(company))
        client = company.lawn(state.offers[-1]).client
        company.tell("phone", "good", say("{client} read your flyer and rang.", client=client))

    why_not = None
    if state.flyers_day == state.day:
        why_not = say("Every letterbox has had one today.")
    elif not any(_days_grown(company).values()):
        why_not = say("Nobody else nearby needs a cut today.")
    detail = say("One more call at once, and a little more demand")
    cost = ledger.plain(phone.flyer_price)
    return Deal(say("Deliver flyers"), detail, do, cost, "flyers", hours=1, why_not=why_not)


def book(company: Company, offer_id: str) -> Deal:
    offer, state = find(company, offer_id), company.state
    last_day = state.day + company.rules.phone.booking_days

    def do() -> None:
        offer.held = offer.booked = True
        offer.taken_at = end_of(last_day)

    why_not = None
    if not company.has_perk("office"):
        why_not = say("You need an office to keep a diary in.")
    elif offer.held or offer.household == GRANDMA:
        why_not = say("No rival will take this one.")
    elif any(other.booked for other in state.offers):
        why_not = say("Another job is already pencilled in.")
    detail = say("No rival takes it until the end of day {day}", day=last_day)
    return Deal(say("Pencil it in"), detail, do, why_not=why_not)


def find(company: Company, offer_id: str | int) -> Offer:
    for offer in company.state.offers:
        if str(offer.id) == str(offer_id):
            return offer
    raise gone()


def _tell_of_rivals(company: Company, lost: list[Offer]) -> None:
    """A household that has since rung again was not lost after all."""
    told = {offer.household for offer in company.state.offers if not offer.showpiece}
    for offer in lost:
        lawn = company.lawn(offer)
        if lawn.showpiece:
            news = say(
                "{lawn} went to a rival. It will come round again.", lawn=lawn.showpiece.label
            )
            company.tell("phone", "bad", news)
        elif lawn.id not in told:
            told.add(lawn.id)
            company.tell("phone", "bad", say("A rival got to {client} first.", client=lawn.client))
