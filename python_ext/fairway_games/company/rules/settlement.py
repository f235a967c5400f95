"""What follows a job: wear, damage, the review, pay, and all that a finished lawn moves on."""

from fairway_games.company.rules import days
from fairway_games.company.rules.machines import machine, tools
from fairway_games.company.rules.money import ledger
from fairway_games.company.rules.village import album, deeds, memory, showpieces, stories
from fairway_games.company.rules.work import body, contracts, mishaps, phone, review
from fairway_games.company.rules.work.outcome import Outcome
from fairway_games.company.state.company import Company
from fairway_games.company.state.job import Job
from fairway_games.company.state.result import JobResult
from fairway_games.company.state.saved import Client, Invoice
from fairway_games.company.tuning.kinds import GRANDMA
from fairway_games.company.words import percent, say

_SOONEST_LATE_PAYMENT = 2
_MOST_BILLS_FROM_A_JOB = 20


def settle(company: Company, job: Job, result: JobResult) -> Outcome:
    state, mower, lawn = company.state, company.mower, job.lawn
    state.clients.setdefault(lawn.household, Client())
    before = mower.condition.copy()
    machine.wear_down(company, mower, result, company.game.random("knocks", job.offer.seed))
    body.hear_engine(company, machine.engine_hours(company, result))
    tools.wear_down(company, job.tools, result.tool_seconds)
    damage = [mishaps.charge(company, lawn, it) for it in result.mishaps[:_MOST_BILLS_FROM_A_JOB]]
    finished = review.is_finished(company, result)
    outcome = Outcome(job, result, finished, damage, before, mower.condition.copy())
    if finished or (result.fair and not result.disrupted):
        outcome.lost = review.judge(company, job, result, finished)
        outcome.stars = outcome.lost.stars()
        outcome.won = outcome.stars >= company.rules.review.stars_to_win
    memory.keep(company, outcome)
    if outcome.stars:
        _invoice(company, job, result, outcome)
        if job.offer.tips:
            _tip(company, job, result, outcome)
        if job.find and result.found:
            _hand_back_find(company, job, outcome)
        else:
            state.jobs_without_find += 1
        if finished:
            _take_pride(company, job, result, outcome)
        _move_on(company, job, outcome)
    return outcome


def tell_director(company: Company, outcome: Outcome) -> None:
    """A job that earns a review counts, however it ended, unless it was disrupted."""
    fair = outcome.stars > 0 and not outcome.result.disrupted
    if change := company.game.end_encounter(outcome.won, fair).change:
        company.state.stepped_after_job = company.state.stats.jobs
        if change < 0:
            news = say("The game has adapted: clients will ask a little less of you.")
        else:
            news = say("The game has adapted: clients will ask a little more of you.")
        company.tell("day", "info", news)


def _invoice(company: Company, job: Job, result: JobResult, outcome: Outcome) -> None:
    state, rules, client = company.state, company.rules, job.lawn.client
    share = 1.0 if outcome.finished else result.coverage
    outcome.pay = round(job.price * share * _after_discounts(company, job, result))
    outcome.paid_day = state.day
    random = company.game.random("invoice", job.offer.seed)
    late = random.random() < company.difficulty.money.late_invoices
    if late and outcome.pay and job.offer.household != GRANDMA:
        outcome.paid_day += random.randint(_SOONEST_LATE_PAYMENT, rules.money.late_days)
        state.invoices.append(Invoice(client, outcome.pay, outcome.paid_day))
    else:
        ledger.post(state, "jobs", say("Mowing for {client}", client=client), outcome.pay)


def _after_discounts(company: Company, job: Job, result: JobResult) -> float:
    """The share of the price that is left, once the client has said what comes off."""
    rules, client, share = company.rules.review, job.lawn.client, 1.0
    if job.spoiled_cut:
        share *= 1 - rules.ragged_discount
        off = percent(rules.ragged_discount)
        news = say("{client} took {off}% off for the state of your mower.", client=client, off=off)
        company.tell("shed", "bad", news)
    too_many = review.whole_percent(result.tufts) - job.standards.tufts
    if (off := round(too_many * rules.tufts_discount)) > 0:
        share *= 1 - off / 100
        news = say("{client} took {off}% off for the tufts.", client=client, off=off)
        company.tell("day", "bad", news)
    if review.is_late(job, result):
        share /= 1 + company.rules.rush.pay
        company.tell(
            "day",
            "bad",
            say("Too late for the rush: {client} pays the usual price.", client=client),
        )
    return share


def _tip(company: Company, job: Job, result: JobResult, outcome: Outcome) -> None:
    rules, lawn = company.rules.review, job.lawn
    share = rules.tip_by_stars[outcome.stars - 1]
    if outcome.won:
        share += rules.stripes_tip * result.stripes * lawn.stripes
    if company.has_perk("tearoom"):
        share *= company.rules.perks.tearoom_tips
    base = outcome.pay * share * lawn.tips
    outcome.tip = ledger.dialled(base, company.difficulty.money.generosity, "money")
    ledger.receive(company.state, "tips", say("Tip from {client}", client=lawn.client), outcome.tip)


def _pay_extras(company: Company, job: Job, result: JobResult, outcome: Outcome) -> None:
    """Each pays in step with its score. A pattern must first be recognisable."""
    rules, total = company.rules.extras, 0
    full = rules.pattern_full
    scores = result.scores | {"pattern": result.pattern, "showpiece": result.feat}
    for extra, share in job.extras.items():
        score = scores.get(extra, 0.0)
        least = rules.pattern_from if extra == "pattern" else 0.0
        earned = min(max((score - least) / (full - least), 0.0), 1.0)
        pay = round(outcome.pay * share * earned)
        outcome.bonuses[extra] = score, pay
        total += pay
    ledger.post(company.state, "bonuses", say("Extras for {client}", client=job.lawn.client), total)


def _hand_back_find(company: Company, job: Job, outcome: Outcome) -> None:
    state, find = company.state, company.rules.finds[job.find]
    outcome.find, state.jobs_without_find = job.find, 0
    if job.find not in state.finds:
        state.finds.append(job.find)
        company.meet("find", job.find)
    ledger.post(state, "finds", say("Reward: {find}", find=find.label), find.reward)


def _take_pride(company: Company, job: Job, result: JobResult, outcome: Outcome) -> None:
    """What only a finished lawn earns."""
    _pay_extras(company, job, result, outcome)
    if job.offer.pattern:
        company.meet("pattern", job.offer.pattern)
    album.judge(company, outcome)
    if job.lawn.showpiece:
        showpieces.mown(company, outcome)
    else:
        stories.move_on(company, outcome)
        if contract := contracts.signed_with(company, job.lawn.id):
            contracts.count_visit(company, contract)
    deeds.count_towards_goals(company, outcome)


def _move_on(company: Company, job: Job, outcome: Outcome) -> None:
    state, stats, rules, lawn = company.state, company.state.stats, company.rules, job.lawn
    if not lawn.showpiece:
        client = state.clients[lawn.household]
        company.meet("household", lawn.household)
        client.jobs, client.stars, client.last_day = client.jobs + 1, outcome.stars, state.day
    stats.jobs += 1
    if outcome.won:
        stats.wins += 1
    if outcome.stars == review.MOST_STARS:
        stats.five_stars += 1
    stats.area_m2 += job.area_m2
    phone.take_off(company, job.offer)
    turns = rules.showpiece_rules.turns if lawn.showpiece else 1
    if outcome.pay * 2 >= job.price:  # walking off a lawn spreads no good word
        phone.grow_demand(company, turns * rules.phone.demand_by_stars[outcome.stars - 1])
    if stats.jobs == 1:
        _first_call(company)
    days.spend_turns(company, turns, lawn.household)


def _first_call(company: Company) -> None:
    """Day 1 must get to show the phone, and with someone who is easy to please."""
    lawn, day = company.gardens[company.rules.phone.first_caller], company.state.day
    if not phone.call_from(company, lawn.id) and not company.client(lawn.id).jobs:
        random = company.game.random("first_call", day)
        phone.add_offer(company, lawn, random, phone.end_of(day + 1))
