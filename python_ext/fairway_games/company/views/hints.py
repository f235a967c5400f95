"""The most useful thing to do next. On day 1 these are the tutorial."""

from collections.abc import Iterator

from fairway_games.company.rules import depot
from fairway_games.company.rules.actions import quote
from fairway_games.company.rules.machines import dealer, machine
from fairway_games.company.rules.money import bills
from fairway_games.company.rules.village import fete
from fairway_games.company.rules.work import apprentice, body, contracts, routine
from fairway_games.company.state.company import Company
from fairway_games.company.tuning.kinds import GRANDMA
from fairway_games.company.words import Notice, Text, Topic, say

_LOUD_EARS = 0.5
_Hints = Iterator[tuple[Topic, Text]]


def hint(company: Company) -> Notice:
    topic, text = next(_hints(company))
    return Notice(topic, "info", text)


def _hints(company: Company) -> _Hints:
    """Most pressing first."""
    yield from _troubles(company)
    if company.state.day == 1:
        yield from _first_day(company)
    yield from _occasions(company)
    yield from _chances(company)
    yield from _purchases(company)
    if _has_a_job_to_do(company):
        yield "phone", say("Pick a job. Rivals may take the others while you mow.")
    if company.jobs_left and not company.state.offers and _can(company, "flyers"):
        yield "phone", say("The phone is quiet. Flyers would bring a call.")
    unfit = body.jobs_for(company, body.muscle_tomorrow(company)) < body.jobs_for(company, 1)
    if unfit and _can(company, "train"):
        yield "self", say("Train in your spare hours: more muscle fits more jobs in a day.")
    if contracts.round_for_tonight(company) or apprentice.calls_for_tonight(company):
        yield "day", say("What is left is routine. End the day, and it will be seen to.")
    yield "day", say("That is a day's work. End the day when you are ready.")


def _first_day(company: Company) -> _Hints:
    state = company.state
    if company.jobs_left and state.offers:
        if state.stats.jobs == 0 or all(offer.household == GRANDMA for offer in state.offers):
            yield "phone", say("That's me on the phone, dear. Come and learn on my lawn.")
        yield "phone", say("A neighbour heard the mower. Haggle if you dare, then take the job.")
    if machine.overdue_care(company, company.mower) and _can_change_oil(company):
        yield "shed", say("The oil is due. Change it yourself for less, or pay the service desk.")
    if not company.jobs_left and not _can(company, "train"):
        yield (
            "day",
            say("Bills come weekly. Save the rest for the depot's yard. Sleep well!"),
        )


def _troubles(company: Company) -> _Hints:
    state, mower = company.state, company.mower
    if all(map(machine.is_broken, state.mowers)):
        yield "shed", say("Your mower will not run. Repair it, or patch it up for nothing.")
    if machine.is_broken(mower):
        yield "shed", say("Your mower will not run. Repair it, or use another.")
    for bill in state.bills:
        if bills.notice_rung(company, bill) > 1 and not bill.instalment:
            yield "bills", say("A bill is overdue. Pay it, split it or work it off.")
    if machine.spoiled_cut(company, mower) and _can(company, f"service/{mower.id}"):
        yield "shed", say("Your mower is spoiling lawns, which costs stars and pay.")


def _occasions(company: Company) -> _Hints:
    state = company.state
    for offer in state.offers if company.jobs_left else ():
        if showpiece := company.lawn(offer).showpiece:
            yield "phone", say("Something special is on the phone: {lawn}.", lawn=showpiece.label)
    if fete.is_on(company) and not state.prizes:
        yield "fete", say("The fête is on, dear. Go and win me a coconut.")
    if any(_can(company, f"sign/{contract.id}") for contract in state.contracts):
        yield "contract", say("Sign a contract: it pays for the strength that a day leaves over.")
    if _can(company, "hire"):
        yield "depot", say("There is room for an apprentice now.")


def _chances(company: Company) -> _Hints:
    state, mower = company.state, company.mower
    if machine.overdue_care(company, mower) and _can(company, f"service/{mower.id}"):
        yield "shed", say("The mower's care is overdue, and the engine is paying for it.")
    if state.ears > _LOUD_EARS and not company.has_perk("office") and _can(company, "defenders"):
        yield "self", say("Ringing ears miss calls. Ear defenders would help.")
    for tool, rules in company.rules.tools.items():
        if state.tools.get(tool) == 0 and _can(company, f"desk_tool/{tool}"):
            yield "tools", say("{tool}: worn out. It stays behind until mended.", tool=rules.label)


def _purchases(company: Company) -> _Hints:
    """Kit pays for itself sooner than a building, so it comes first."""
    for tool, rules in company.rules.tools.items():
        if _can(company, f"buy_tool/{tool}"):
            text = say(
                "You can afford a tool that clients pay extra for: {tool}.", tool=rules.label
            )
            yield "tools", text
    fastest = max(machine.reach(company, mower.model) for mower in company.state.mowers)
    for model in dealer.models_on_sale(company):
        if machine.reach(company, model) > fastest and _can(company, f"buy_new/{model}"):
            yield "shop", say("You can afford a better mower, which is faster and earns more.")
    if _can(company, "depot"):
        stage = company.rules.stages[depot.next_stage(company)].label
        yield "depot", say("You can afford more of the depot, such as: {stage}.", stage=stage)


def _has_a_job_to_do(company: Company) -> bool:
    return company.jobs_left > 0 and bool(routine.calls_for_you(company))


def _can_change_oil(company: Company) -> bool:
    return any(_can(company, f"{way}/{company.mower.id}/oil") for way in ("diy", "desk"))


def _can(company: Company, action: str) -> bool:
    return quote(company, action).why_not is None
