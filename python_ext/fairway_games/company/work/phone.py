"""Calls, rivals and demand.

The company's clock runs in turns of three hours: four for jobs, then one for the night.
"""

from math import exp2, floor, log2

from fairway_games.company.business import Business, Deal, gone
from fairway_games.company.lawns import Lawn
from fairway_games.company.money import bills, ledger
from fairway_games.company.state import Offer
from fairway_games.company.tuning.kinds import GRANDMA
from fairway_games.company.words import say

TURN_HOURS = 3
TURNS_PER_DAY = 5
NEVER = 1e15
_THICKEST_GRASS = 0.9
_CALLS_A_TURN = 10_000  # more than any tuning allows, so that each call has dice of its own


def turn(business: Business) -> int:
    return (business.state.day - 1) * TURNS_PER_DAY + business.state.jobs_done


def end_of(day: int) -> float:
    """The hour, on the company's clock, at which a day's night is over."""
    return float(day * TURNS_PER_DAY * TURN_HOURS)


def calls_per_day(business: Business) -> float:
    phone = business.rules.phone
    calls = phone.calls_per_day + phone.calls_per_point * business.state.demand
    most = phone.most_calls_per_day
    return (calls if calls < most else most) * business.sky.calls


def missed_share(business: Business) -> float:
    """The chance that a call goes unheard, for ringing ears or a dead line."""
    heard = 1.0
    if "office" not in business.perks:
        heard -= business.state.ears * business.rules.body.missed_at_full_ears
    if bills.power_is_off(business):
        heard *= 1 - business.rules.phone.missed_without_power
    return 1.0 - heard


def rival_chance(business: Business, offer: Offer) -> float:
    """The chance that the offer goes during one other job."""
    if offer.held or offer.household == GRANDMA:
        return 0.0
    return 1.0 - exp2(-TURN_HOURS / business.half_lives[offer.household])


def grow_demand(business: Business, points: float) -> None:
    business.state.demand += points * business.difficulty.work.demand_growth
    if business.state.demand >= business.next_arrival:
        welcome_newcomers(business)


def welcome_newcomers(business: Business) -> None:
    before = business.callers
    business.survey()
    if business.state.is_read:
        _tell_of_newcomers(business, before)


def _tell_of_newcomers(business: Business, before: list[Lawn]) -> None:
    known, streets = {lawn.id for lawn in before}, {lawn.street for lawn in before}
    for lawn in business.callers:
        if lawn.street not in streets:
            streets.add(lawn.street)
            news = say("Word has reached {street}. Expect better-paid calls.", street=lawn.street)
            business.tell("phone", "good", news)
        if lawn.id not in known:
            news = say(
                "{client}, of {street}, has your number.", client=lawn.client, street=lawn.street
            )
            business.tell("story", "good", news)


def pass_turns(business: Business, turns: int) -> None:
    """Brings the phone up to now, the clock having just moved on by `turns`."""
    state, now = business.state, turn(business)
    rate, missed = calls_per_day(business) / TURNS_PER_DAY, missed_share(business)
    # The night that has just passed has its own half of the day's draws.
    luck, half, lost = business.sky.draws, 0 if state.jobs_done else TURNS_PER_DAY, []
    for moment in range(now - turns + 1, now + 1):
        hour = float(moment * TURN_HOURS)
        for offer in state.offers:
            if offer.taken_at <= hour:
                take_off(business, offer)
                lost.append(offer)
        call = moment * _CALLS_A_TURN
        last_call = call + floor(rate + luck[half + moment % TURNS_PER_DAY])
        while call < last_call:
            draws, call = business.dice.roll(b"call", call), call + 1
            if draws[15] >= missed:
                ring(business, draws, moment)
            elif bills.power_is_off(business):
                business.tell("phone", "bad", say("With the power off, you missed a call."))
            else:
                business.tell("self", "bad", say("Your ears were ringing, and you missed a call."))
    if lost and state.is_read:
        _tell_of_rivals(business, lost)
    if not state.offers:
        keep_work_coming(business)


def ring(business: Business, draws: list[float], moment: int) -> None:
    """One household calls. The longer since its last cut, the likelier it is the one."""
    cuts, today = _last_cuts(business), business.state.day
    left = floor(draws[14] * (today * len(cuts) - sum(cuts.values())))
    for household, day in cuts.items():
        left -= today - day
        if left < 0:
            lifetime = -log2(1.0 - draws[13]) * business.half_lives[household]
            add_offer(business, business.gardens[household], draws, lifetime + moment * TURN_HOURS)
            return


def _last_cuts(business: Business) -> dict[str, int]:
    """Each caller's day. One who is already on the phone counts as cut today."""
    cuts = business.last_cuts.copy()
    for offer in business.state.offers:
        if offer.household in cuts and not offer.showpiece:
            cuts[offer.household] = business.state.day
    return cuts


def call_from(business: Business, household: str) -> Offer | None:
    """The offer for a household's own garden."""
    for offer in business.state.offers:
        if offer.household == household and not offer.showpiece:
            return offer
    return None


def keep_work_coming(business: Business) -> None:
    """Grandma has a job a day for anyone whose phone is quiet."""
    state = business.state
    if not state.offers and business.jobs_left and business.client(GRANDMA).last_day < state.day:
        grandma_rings(business)


def grandma_rings(business: Business) -> None:
    draws = business.dice.roll(b"grandma", business.state.day)
    add_offer(business, business.gardens[GRANDMA], draws, NEVER)


def add_offer(business: Business, lawn: Lawn, draws: list[float], taken_at: float) -> Offer:
    state, rules, client = business.state, business.rules, business.client(lawn.household)
    job, phone, wants = rules.job, rules.phone, rules.extras
    grass = lawn.grass + job.grass_per_day * business.sky.growth * (state.day - client.last_day)
    premium, most = phone.premium_per_point * state.demand, phone.most_premium
    offer = Offer(
        business.new_id(),
        lawn.household,
        floor(draws[0] * 2.0**31),
        1.0 + job.area_spread * (2.0 * draws[1] - 1.0),
        floor(grass * 100.0 + 0.5) / 100 if grass < _THICKEST_GRASS else _THICKEST_GRASS,
        1.0 + (premium if premium < most else most),
        taken_at,
        draws[2],
    )
    state.offers.append(offer)
    if lawn.showpiece:
        offer.showpiece, offer.grass, offer.edges = lawn.id, lawn.grass, lawn.showpiece.edges
        return offer
    offer.edges = draws[3] < wants.edges_chance and state.demand >= rules.tools["strimmer"].opens_at
    if lawn.request_after == client.chapter and (request := lawn.request):
        offer.pattern, offer.edges = request.pattern, request.deed == "edges"
    elif draws[4] < wants.pattern_chance * lawn.stripes:
        known = [key for key, it in rules.patterns.items() if it.opens_at <= state.demand]
        offer.pattern = known[int(draws[5] * len(known))] if known else ""
    return offer


def take_off(business: Business, offer: Offer) -> None:
    """Makes a new list, so it is safe in a loop over the old."""
    offers, business.state.offers = business.state.offers, []
    for other in offers:
        if other is not offer:
            business.state.offers.append(other)


def flyers(business: Business) -> Deal:
    state, phone = business.state, business.rules.phone

    def do() -> None:
        state.flyers_day = state.day
        grow_demand(business, phone.flyer_demand)
        ring(business, business.dice.roll(b"flyers", state.day), turn(business))
        client = business.lawn(state.offers[-1]).client
        business.tell("phone", "good", say("{client} read your flyer and rang.", client=client))

    why_not = None
    if state.flyers_day == state.day:
        why_not = say("Every letterbox has had one today.")
    elif set(_last_cuts(business).values()) <= {state.day}:
        why_not = say("Everyone nearby has already called.")
    detail = say("One more call at once, and a little more demand")
    cost = ledger.plain(phone.flyer_price)
    return Deal(say("Deliver flyers"), detail, do, cost, "flyers", hours=1, why_not=why_not)


def book(business: Business, offer_id: str | int) -> Deal:
    offer, state = find(business, offer_id), business.state
    last_day = state.day + business.rules.phone.booking_days

    def do() -> None:
        offer.held = offer.booked = True
        offer.taken_at = end_of(last_day)

    why_not = None
    if "office" not in business.perks:
        why_not = say("You need an office to keep a diary in.")
    elif offer.held or offer.household == GRANDMA:
        why_not = say("No rival will take this one.")
    elif any(other.booked for other in state.offers):
        why_not = say("Another job is already pencilled in.")
    detail = say("No rival takes it until the end of day {day}", day=last_day)
    return Deal(say("Pencil it in"), detail, do, why_not=why_not)


def find(business: Business, offer_id: str | int) -> Offer:
    is_text = isinstance(offer_id, str)
    for offer in business.state.offers:
        if offer_id == (str(offer.id) if is_text else offer.id):
            return offer
    raise gone()


def _tell_of_rivals(business: Business, lost: list[Offer]) -> None:
    """A household that has since rung again was not lost after all."""
    told = {offer.household for offer in business.state.offers if not offer.showpiece}
    for offer in lost:
        lawn = business.lawn(offer)
        if lawn.showpiece:
            news = say(
                "{lawn} went to a rival. It will come round again.", lawn=lawn.showpiece.label
            )
            business.tell("phone", "bad", news)
        elif lawn.id not in told:
            told.add(lawn.id)
            business.tell("phone", "bad", say("A rival got to {client} first.", client=lawn.client))
