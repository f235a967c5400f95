"""Calls, rivals, haggling and demand.

The company's clock runs in turns of three hours: four for jobs, then one for the night.
"""

from random import Random

from fairway_games.company.business import Business, Deal, gone
from fairway_games.company.machines import machine
from fairway_games.company.money import bills, ledger
from fairway_games.company.state import Offer
from fairway_games.company.tuning import GRANDMA, Haggle, Household, Temperament
from fairway_games.company.words import percent, say

TURN_HOURS = 3
TURNS_PER_DAY = 5
SMALLEST_LAWN, LARGEST_LAWN = 50, 2500  # m², as the job scene can lay out
_LN2 = 0.6931471805599453
_NEVER = 1e15
_THICKEST_GRASS = 0.9
_BEST_HAGGLE = 0.95


def turn(business: Business) -> int:
    return (business.state.day - 1) * TURNS_PER_DAY + business.state.jobs_done


def household_of(business: Business, offer: Offer) -> Household:
    return business.rules.households[offer.household]


def temperament_of(business: Business, household: str) -> Temperament:
    return business.rules.temperaments[business.rules.households[household].temperament]


def is_open(business: Business, household: Household) -> bool:
    return business.rules.streets[household.street].opens_at <= business.state.demand


def calls_per_day(business: Business) -> float:
    phone = business.rules.phone
    calls = phone.calls_per_day + phone.calls_per_point * business.state.demand
    return min(phone.most_calls_per_day, calls)


def missed_share(business: Business) -> float:
    """The chance that a call goes unheard, for ringing ears or a dead line."""
    heard = 1 - business.state.ears * business.rules.body.missed_at_full_ears
    if bills.power_is_off(business):
        heard *= 1 - business.rules.phone.missed_without_power
    return 1 - heard


def half_life(business: Business, household: str) -> float:
    hours = business.rules.phone.half_life_hours * temperament_of(business, household).patience
    return float(hours * business.difficulty.work.offer_half_life)


def rival_chance(business: Business, offer: Offer) -> float:
    """The chance that the offer goes during one other job."""
    if offer.household == GRANDMA:
        return 0.0
    return float(1 - 0.5 ** (TURN_HOURS / half_life(business, offer.household)))


def area_m2(business: Business, offer: Offer, crew: int = 1) -> int:
    lawn = household_of(business, offer).area_m2 * offer.size
    for_crew = 1 + business.rules.job.crew_area * (crew - 1)
    area = round(lawn * machine.reach(business, business.mower.model) * for_crew)
    return min(LARGEST_LAWN, max(SMALLEST_LAWN, area))


def price(business: Business, offer: Offer, crew: int = 1) -> int:
    job, household = business.rules.job, household_of(business, offer)
    usual = job.call_out + job.pay_per_m2 * area_m2(business, offer, crew)
    address = household.pay * business.rules.streets[household.street].pay
    return round(usual * address * (1 + job.thick_grass_pay * offer.grass) * offer.premium)


def grow_demand(business: Business, points: float) -> None:
    before = business.state.demand
    business.state.demand += points * business.difficulty.work.demand_growth
    for street in business.rules.streets.values():
        if before < street.opens_at <= business.state.demand:
            news = say("Word has reached {street}. Expect better-paid calls.", street=street.label)
            business.tell("phone", "good", news)


def pass_turns(business: Business, turns: int) -> None:
    """Brings the phone up to now, the clock having just moved on by `turns`."""
    state, now = business.state, turn(business)
    random = business.game.random("calls", now)
    rate, missed = calls_per_day(business) / TURNS_PER_DAY, missed_share(business)
    lost = []
    for moment in range(now - turns + 1, now + 1):
        for offer in [offer for offer in state.offers if offer.taken_at <= moment * TURN_HOURS]:
            state.offers.remove(offer)
            lost.append(offer.household)
        for _ in range(int(rate + random.random())):
            if random.random() >= missed:
                ring(business, random, moment)
            elif bills.power_is_off(business):
                business.tell("phone", "bad", say("With the power off, you missed a call."))
            else:
                business.tell("self", "bad", say("Your ears were ringing, and you missed a call."))
    _tell_of_rivals(business, lost)
    keep_work_coming(business)


def ring(business: Business, random: Random, moment: int) -> None:
    """One household calls. The longer since its last cut, the likelier it is the one."""
    if waits := _days_waited(business):
        household = random.choices(list(waits), list(waits.values()))[0]
        lifetime = random.expovariate(_LN2 / half_life(business, household))
        add_offer(business, household, random, min(_NEVER, moment * TURN_HOURS + lifetime))


def keep_work_coming(business: Business) -> None:
    """Grandma has a job a day for anyone whose phone is quiet."""
    state = business.state
    if not state.offers and business.jobs_left and business.client(GRANDMA).last_day < state.day:
        add_offer(business, GRANDMA, business.game.random("grandma", state.day), _NEVER)


def haggle_chance(business: Business, offer: Offer, ask: Haggle) -> float:
    give = temperament_of(business, offer.household).give
    return float(min(_BEST_HAGGLE, ask.chance * give * business.difficulty.money.generosity))


def haggle(business: Business, offer_id: str, ask_id: str) -> Deal:
    offer, ask = find(business, offer_id), business.rules.haggles.get(ask_id)
    if ask is None:
        raise gone()
    chance, client = haggle_chance(business, offer, ask), household_of(business, offer).name

    def do() -> None:
        offer.haggled = True
        if offer.firmness < chance:
            offer.premium *= 1 + ask.extra
            pay = price(business, offer, business.crew)
            business.tell(
                "phone", "good", say("{client} agrees to ${pay}.", client=client, pay=pay)
            )
        elif ask.hangs_up:
            business.state.offers.remove(offer)
            business.tell("phone", "bad", say("{client} hung up on you.", client=client))
            keep_work_coming(business)
        else:
            offer.tips = False
            news = say("{client} will not budge, and now will not tip.", client=client)
            business.tell("phone", "bad", news)

    if ask.hangs_up:
        detail = say("{chance}% to agree; otherwise they hang up", chance=percent(chance))
    else:
        detail = say("{chance}% to agree; otherwise no tip", chance=percent(chance))
    why_not = say("You have named your price.") if offer.haggled else None
    if chance == 0:
        why_not = say("You could never haggle with {client}.", client=client)
    return Deal(say(ask.label), detail, do, why_not=why_not)


def flyers(business: Business) -> Deal:
    state, phone = business.state, business.rules.phone

    def do() -> None:
        state.flyers_day = state.day
        grow_demand(business, phone.flyer_demand)
        ring(business, business.game.random("flyers", state.day), turn(business))
        client = household_of(business, state.offers[-1]).name
        business.tell("phone", "good", say("{client} read your flyer and rang.", client=client))

    why_not = None
    if state.flyers_day == state.day:
        why_not = say("Every letterbox has had one today.")
    elif not _days_waited(business):
        why_not = say("Everyone nearby has already called.")
    detail = say("One more call at once, and a little more demand")
    cost = ledger.plain(phone.flyer_price)
    return Deal(say("Deliver flyers"), detail, do, cost, "flyers", hours=1, why_not=why_not)


def find(business: Business, offer_id: str) -> Offer:
    for offer in business.state.offers:
        if str(offer.id) == offer_id:
            return offer
    raise gone()


def _tell_of_rivals(business: Business, lost: list[str]) -> None:
    """A household that has since rung again was not lost after all."""
    ringing = {offer.household for offer in business.state.offers}
    for key in dict.fromkeys(lost):
        if key not in ringing:
            client = business.rules.households[key].name
            business.tell("phone", "bad", say("A rival got to {client} first.", client=client))


def _days_waited(business: Business) -> dict[str, int]:
    """For each household that could call now."""
    state = business.state
    busy = {GRANDMA, *(offer.household for offer in state.offers)}
    streets = {key for key, it in business.rules.streets.items() if it.opens_at <= state.demand}
    return {
        key: days
        for key, household in business.rules.households.items()
        if key not in busy
        and household.street in streets
        and (days := state.day - business.client(key).last_day)
    }


def add_offer(business: Business, key: str, random: Random, taken_at: float) -> None:
    state, rules = business.state, business.rules
    growth = rules.job.grass_per_day * (state.day - business.client(key).last_day)
    premium = min(rules.phone.most_premium, rules.phone.premium_per_point * state.demand)
    offer = Offer(
        id=business.new_id(),
        household=key,
        seed=random.getrandbits(31),
        size=1 + rules.job.area_spread * random.uniform(-1, 1),
        grass=round(min(_THICKEST_GRASS, rules.households[key].grass + growth), 2),
        premium=1 + premium,
        taken_at=taken_at,
        firmness=random.random(),
    )
    state.offers.append(offer)
