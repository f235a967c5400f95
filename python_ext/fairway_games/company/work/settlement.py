"""What follows a job: wear, damage, the review, pay and the director's verdict."""

from dataclasses import dataclass, field
from typing import NamedTuple

from fairway_games.company.business import FREE, Business
from fairway_games.company.machines import machine
from fairway_games.company.money import bills, ledger
from fairway_games.company.state import Client, Invoice, Price
from fairway_games.company.tuning import GRANDMA
from fairway_games.company.words import Notice, Text, percent, say
from fairway_games.company.work import body, days, phone, review
from fairway_games.company.work.jobs import Job
from fairway_games.company.work.result import JobResult

_SOONEST_LATE_PAYMENT = 2
_MOST_BILLS_FROM_A_JOB = 20


class Damage(NamedTuple):
    kind: str
    title: Text
    price: Price
    forgiven: bool
    paid: bool


@dataclass(slots=True)
class Outcome:
    """An abandoned job has no stars."""

    job: Job
    result: JobResult
    damage: list[Damage]
    condition_before: dict[str, float]
    condition_after: dict[str, float]
    lost: review.StarsLost | None = None
    stars: int = 0
    won: bool = False
    pay: int = 0
    paid_day: int = 0
    tip: Price = FREE
    find: str = ""
    notices: list[Notice] = field(default_factory=list)


def settle(business: Business, job: Job, result: JobResult) -> Outcome:
    state, mower, household = business.state, business.mower, job.offer.household
    state.clients.setdefault(household, Client())
    before = dict(mower.condition)
    machine.wear_down(business, mower, result, job.random.random())
    body.hear_engine(business, machine.engine_hours(business, result))
    kinds = result.mishaps[:_MOST_BILLS_FROM_A_JOB]
    damage = [_charge(business, household, kind) for kind in kinds]
    outcome = Outcome(job, result, damage, before, dict(mower.condition))
    if (result.fair and not result.disrupted) or not review.is_unfinished(business, result):
        outcome.lost = review.judge(business, job, result)
        outcome.stars = outcome.lost.stars
        outcome.won = outcome.stars >= business.rules.review.stars_to_win
        _invoice(business, job, result, outcome)
        _tip(business, job, result, outcome)
        _hand_back_find(business, job, result, outcome)
        _move_on(business, job, outcome)
    return outcome


def tell_director(business: Business, outcome: Outcome) -> None:
    """A job that earns a review counts, however it ended, unless it was disrupted."""
    fair = outcome.stars > 0 and not outcome.result.disrupted
    change = business.game.end_encounter(outcome.won, fair).change
    if change:
        business.state.stepped_after_job = business.state.stats.jobs
    if change < 0:
        business.tell("day", "info", say("Director: clients will ask a little less of you."))
    elif change > 0:
        business.tell("day", "info", say("Director: clients will ask a little more of you."))


def _charge(business: Business, household: str, kind: str) -> Damage:
    mishap, client = business.rules.mishaps[kind], business.rules.households[household].name
    title = say("{mishap} ({client})", mishap=mishap.label, client=client)
    price = ledger.dialled(mishap.price, business.difficulty.mishaps.repairs, "mishaps")
    forgiven = _forgives(business, household, kind)
    petty = price.base <= business.rules.money.paid_on_the_spot
    paid = petty and not forgiven and price.amount <= business.state.books.cash
    business.state.clients[household].had_mishap = True
    business.state.stats.mishaps += 1
    if forgiven:
        business.tell(
            "bills", "good", say("{client}: “We'll say no more about it.”", client=client)
        )
    elif paid:
        ledger.spend(business.state, "repair", title, price)
    else:
        bills.add(business, "repair", title, price)
    return Damage(kind, title, price, forgiven, paid)


def _forgives(business: Business, household: str, kind: str) -> bool:
    state, households = business.state, business.rules.households
    forgiveness = business.difficulty.mishaps.forgiveness
    if forgiveness == "each_household":
        return not state.clients[household].had_mishap
    neighbour = households[household].street == households[GRANDMA].street
    if forgiveness == "one_window" and kind == "window" and neighbour and not state.window_forgiven:
        state.window_forgiven = True
        return True
    return False


def _invoice(business: Business, job: Job, result: JobResult, outcome: Outcome) -> None:
    state, rules = business.state, business.rules
    client = phone.household_of(business, job.offer).name
    share = result.coverage if review.is_unfinished(business, result) else 1.0
    if job.spoiled_cut:
        share *= 1 - rules.review.ragged_discount
        off = percent(rules.review.ragged_discount)
        news = say("{client} took {off}% off for the state of your mower.", client=client, off=off)
        business.tell("shed", "bad", news)
    outcome.pay, outcome.paid_day = round(job.price * share), state.day
    late = job.random.random() < business.difficulty.money.late_invoices
    if late and outcome.pay and job.offer.household != GRANDMA:
        outcome.paid_day += job.random.randint(_SOONEST_LATE_PAYMENT, rules.money.late_days)
        state.invoices.append(Invoice(client, outcome.pay, outcome.paid_day))
    else:
        title = say("Mowing for {client}", client=client)
        ledger.receive(state, "jobs", title, ledger.plain(outcome.pay))


def _tip(business: Business, job: Job, result: JobResult, outcome: Outcome) -> None:
    if not job.offer.tips:
        return
    rules, temperament = business.rules.review, phone.temperament_of(business, job.offer.household)
    share = rules.tip_by_stars[outcome.stars - 1]
    if outcome.won:
        share += rules.stripes_tip * result.stripes * temperament.stripes
    base = outcome.pay * share * temperament.tips
    outcome.tip = ledger.dialled(base, business.difficulty.money.generosity, "money")
    title = say("Tip from {client}", client=phone.household_of(business, job.offer).name)
    ledger.receive(business.state, "tips", title, outcome.tip)


def _hand_back_find(business: Business, job: Job, result: JobResult, outcome: Outcome) -> None:
    state = business.state
    if not (job.find and result.found):
        state.jobs_without_find += 1
        return
    find = business.rules.finds[job.find]
    outcome.find, state.jobs_without_find = job.find, 0
    if job.find not in state.finds:
        state.finds.append(job.find)
    title = say("Reward: {find}", find=find.label)
    ledger.receive(state, "finds", title, ledger.plain(find.reward))


def _move_on(business: Business, job: Job, outcome: Outcome) -> None:
    state, stats = business.state, business.state.stats
    client = state.clients[job.offer.household]
    client.jobs, client.stars, client.last_day = client.jobs + 1, outcome.stars, state.day
    stats.jobs += 1
    stats.wins += outcome.won
    stats.five_stars += outcome.stars == review.MOST_STARS
    stats.area_m2 += job.area_m2
    state.offers.remove(job.offer)
    if outcome.pay * 2 >= job.price:  # walking off a lawn spreads no good word
        phone.grow_demand(business, business.rules.phone.demand_by_stars[outcome.stars - 1])
    days.spend_turn(business)
    if stats.jobs == 1 and not state.offers:  # day 1 must get to show the phone
        phone.ring(business, business.game.random("first call"), phone.turn(business))
