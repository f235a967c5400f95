"""What follows a job: wear, damage, the review, pay, and all that a finished lawn moves on."""

from fairway_games.company import days
from fairway_games.company.business import Business
from fairway_games.company.machines import machine, tools
from fairway_games.company.money import ledger
from fairway_games.company.state import Client, Invoice
from fairway_games.company.tuning.kinds import GRANDMA
from fairway_games.company.village import album, deeds, showpieces, stories
from fairway_games.company.words import percent, say
from fairway_games.company.work import body, contracts, mishaps, phone, review
from fairway_games.company.work.jobs import Job
from fairway_games.company.work.outcome import Outcome
from fairway_games.company.work.result import JobResult

_SOONEST_LATE_PAYMENT = 2
_MOST_BILLS_FROM_A_JOB = 20
_SCORED_BY = {
    "pattern": "pattern",
    "showpiece": "feat",
    "edges": "edges",
    "leaves": "leaves",
    "roller": "rolled",
}


def settle(business: Business, job: Job, result: JobResult) -> Outcome:
    state, mower, lawn = business.state, business.mower, job.lawn
    if lawn.household not in state.clients:
        state.clients[lawn.household] = Client()
    before = mower.condition.copy()
    hours = machine.engine_hours(business, result)
    machine.wear_down(business, mower, result, hours, job.luck[0])
    body.hear_engine(business, hours)
    if result.tool_seconds:
        tools.wear_down(business, job.tools, result.tool_seconds)
    finished = review.is_finished(business, result)
    outcome = Outcome(job, result, finished, [], before, mower.condition.copy())
    if result.mishaps:
        for kind in result.mishaps[:_MOST_BILLS_FROM_A_JOB]:
            outcome.damage.append(mishaps.charge(business, lawn, kind))
    if finished or (result.fair and not result.disrupted):
        outcome.lost = review.judge(business, job, result, finished)
        outcome.stars = outcome.lost.stars()
        outcome.won = outcome.stars >= business.rules.review.stars_to_win
        _invoice(business, job, result, outcome)
        if job.offer.tips:
            _tip(business, job, result, outcome)
        if job.find and result.found:
            _hand_back_find(business, job, outcome)
        else:
            state.jobs_without_find += 1
        if finished:
            _take_pride(business, job, result, outcome)
        _move_on(business, job, outcome)
    return outcome


def tell_director(business: Business, outcome: Outcome) -> None:
    """A job that earns a review counts, however it ended, unless it was disrupted."""
    fair = outcome.stars > 0 and not outcome.result.disrupted
    if change := business.game.end_encounter(outcome.won, fair).change:
        business.state.stepped_after_job = business.state.stats.jobs
        if change < 0:
            news = say("The game has adapted: clients will ask a little less of you.")
        else:
            news = say("The game has adapted: clients will ask a little more of you.")
        business.tell("day", "info", news)


def _invoice(business: Business, job: Job, result: JobResult, outcome: Outcome) -> None:
    state, rules, client = business.state, business.rules, job.lawn.client
    share = 1.0 if outcome.finished else result.coverage
    if job.spoiled_cut:
        share *= 1 - rules.review.ragged_discount
        off = percent(rules.review.ragged_discount)
        news = say("{client} took {off}% off for the state of your mower.", client=client, off=off)
        business.tell("shed", "bad", news)
    outcome.pay = job.price if share == 1.0 else round(job.price * share)
    outcome.paid_day = state.day
    late = job.luck[1] < business.difficulty.money.late_invoices
    if late and outcome.pay and job.offer.household != GRANDMA:
        spread = rules.money.late_days - _SOONEST_LATE_PAYMENT + 1
        outcome.paid_day += _SOONEST_LATE_PAYMENT + int(job.luck[2] * spread)
        state.invoices.append(Invoice(client, outcome.pay, outcome.paid_day))
    else:
        ledger.post(state, "jobs", job.lawn.pay_title, outcome.pay)


def _tip(business: Business, job: Job, result: JobResult, outcome: Outcome) -> None:
    rules, lawn = business.rules.review, job.lawn
    share = rules.tip_by_stars[outcome.stars - 1]
    if outcome.won:
        share += rules.stripes_tip * result.stripes * lawn.stripes
    base = outcome.pay * share * lawn.tips
    tip = outcome.tip = ledger.dialled(base, business.difficulty.money.generosity, "money")
    ledger.post(business.state, "tips", lawn.tip_title, tip.amount, tip.amount - tip.base)


def _pay_extras(business: Business, job: Job, result: JobResult, outcome: Outcome) -> None:
    """Each pays in step with its score. A pattern must first be recognisable."""
    rules, total = business.rules.extras, 0
    full = rules.pattern_full
    for extra, share in job.extras.items():
        key = _SCORED_BY.get(extra)
        score = getattr(result, key) if key else result.scores.get(extra, 0.0)
        least = rules.pattern_from if extra == "pattern" else 0.0
        earned = 1.0 if score >= full else (score - least) / (full - least)
        pay = round(outcome.pay * share * earned) if earned > 0.0 else 0
        outcome.bonuses[extra] = score, pay
        total += pay
    ledger.post(business.state, "bonuses", job.lawn.extras_title, total)


def _hand_back_find(business: Business, job: Job, outcome: Outcome) -> None:
    state, find = business.state, business.rules.finds[job.find]
    outcome.find, state.jobs_without_find = job.find, 0
    if job.find not in state.finds:
        state.finds.append(job.find)
        business.meet("find", job.find)
    ledger.post(state, "finds", say("Reward: {find}", find=find.label), find.reward)


def _take_pride(business: Business, job: Job, result: JobResult, outcome: Outcome) -> None:
    """What only a finished lawn earns."""
    if job.extras:
        _pay_extras(business, job, result, outcome)
    if job.offer.pattern:
        business.meet("pattern", job.offer.pattern)
    album.judge(business, outcome)
    if job.lawn.showpiece:
        showpieces.mown(business, outcome)
    else:
        stories.move_on(business, outcome)
        if contract := contracts.signed_with(business, job.lawn.id):
            contracts.count_visit(business, contract, outcome.stars)
    deeds.count_towards_goals(business, outcome)


def _move_on(business: Business, job: Job, outcome: Outcome) -> None:
    state, stats, rules, lawn = business.state, business.state.stats, business.rules, job.lawn
    if not lawn.showpiece:
        client = state.clients[lawn.household]
        if not client.jobs:
            business.meet("household", lawn.household)
        client.jobs, client.stars = client.jobs + 1, outcome.stars
        business.mark_cut(lawn.household)
    stats.jobs += 1
    if outcome.won:
        stats.wins += 1
    if outcome.stars == review.MOST_STARS:
        stats.five_stars += 1
    stats.area_m2 += job.area_m2
    phone.take_off(business, job.offer)
    turns = rules.showpiece_rules.turns if lawn.showpiece else 1
    if outcome.pay * 2 >= job.price:  # walking off a lawn spreads no good word
        phone.grow_demand(business, turns * rules.phone.demand_by_stars[outcome.stars - 1])
    if stats.jobs == 1:
        _first_call(business)
    days.spend_turns(business, turns)


def _first_call(business: Business) -> None:
    """Day 1 must get to show the phone, and with someone who is easy to please."""
    lawn, day = business.gardens[business.rules.phone.first_caller], business.state.day
    if not phone.call_from(business, lawn.id):
        draws = business.dice.roll(b"first call", day)
        phone.add_offer(business, lawn, draws, phone.end_of(day + 1))
