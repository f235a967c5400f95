"""Weekly contracts: a bonus for regular visits, against a deposit.

The visits need not be played. When the day ends, any strength that is left goes on the round.
"""

from fairway_games.company.rules import goals
from fairway_games.company.rules.deals import Deal, gone
from fairway_games.company.rules.machines import machine
from fairway_games.company.rules.money import ledger
from fairway_games.company.rules.work import body, phone, terms
from fairway_games.company.state.company import Company
from fairway_games.company.state.result import JobResult
from fairway_games.company.state.saved import Client, Contract
from fairway_games.company.tuning.lawns import Lawn
from fairway_games.company.words import say


def draw_up(company: Company) -> None:
    """A week's offers, each for a week from today. Routine lawns come first."""
    state, rules = company.state, company.rules.contracts
    state.contracts = [contract for contract in state.contracts if contract.signed]
    if not company.has_perk("contracts"):
        return
    bound = {contract.household for contract in state.contracts}
    pleased = [
        lawn
        for lawn in phone.callers(company)
        if lawn.id not in bound and company.client(lawn.id).stars >= rules.fewest_stars
    ]
    random = company.game.random("contracts", state.day)
    random.shuffle(pleased)
    pleased.sort(key=company.is_routine, reverse=True)
    due_day = state.day + company.rules.money.week_days - 1
    for lawn in pleased[: rules.offered]:
        visits = random.randint(rules.fewest_visits, max(rules.fewest_visits, rules.most_visits))
        stars = min(company.client(lawn.id).stars, rules.most_stars)
        bonus = round(_visit_price(company, lawn) * visits * rules.bonus[stars - 1])
        deposit = round(bonus * rules.deposit)
        state.contracts.append(
            Contract(company.new_id(), lawn.id, visits, stars, bonus, deposit, due_day)
        )
    if pleased[: rules.offered]:
        company.tell("contract", "info", say("There are new contracts to look over."))


def each_morning(company: Company) -> None:
    state = company.state
    contracts, state.contracts = state.contracts, []
    for contract in contracts:
        if contract.due_day >= state.day:
            state.contracts.append(contract)
        elif contract.signed:
            who = company.gardens[contract.household].client
            news = say("The contract with {client} ran out, and the deposit is lost.", client=who)
            company.tell("contract", "bad", news)


def round_for_tonight(company: Company) -> list[Contract]:
    """The visits that the day's strength still allows, those with least time to spare first."""
    state = company.state
    if machine.is_broken(company.mower):
        return []
    due = [
        contract
        for contract in state.contracts
        if contract.signed and company.client(contract.household).last_day < state.day
    ]
    due.sort(key=lambda contract: contract.due_day - (contract.visits - contract.done))
    return due[: company.jobs_left]


def each_evening(company: Company) -> None:
    for contract in round_for_tonight(company):
        if not machine.is_broken(company.mower):
            _mow_on_the_round(company, contract)


def sign(company: Company, contract_id: str) -> Deal:
    state, contract = company.state, _find(company, contract_id)
    client = company.gardens[contract.household].client

    def do() -> None:
        contract.signed = True
        company.meet("contract", "first")

    can_today = company.jobs_left and company.client(contract.household).last_day < state.day
    why_not = None
    if contract.signed:
        why_not = say("You have signed it.")
    elif not _has_room(company):
        why_not = say("You cannot take on another until one is done.")
    elif contract.due_day - state.day + bool(can_today) < contract.visits:
        why_not = say("Too few days are left for it.")
    return Deal(
        say("Sign"),
        say(
            "${pay} a visit, made for you when a day ends with a job left. The deposit comes back",
            pay=_visit_price(company, company.gardens[contract.household]),
        ),
        do,
        ledger.plain(contract.deposit),
        "contracts",
        say("Deposit to {client}", client=client),
        why_not=why_not,
    )


def _has_room(company: Company) -> bool:
    room = company.rules.contracts.signed
    if company.has_perk("office"):
        room += company.rules.perks.office_contracts
    return room > sum(contract.signed for contract in company.state.contracts)


def signed_with(company: Company, household: str) -> Contract | None:
    for contract in company.state.contracts:
        if contract.signed and contract.household == household:
            return contract
    return None


def count_visit(company: Company, contract: Contract) -> None:
    state, lawn = company.state, company.gardens[contract.household]
    contract.done += 1
    if contract.done >= contract.visits:
        state.contracts = [other for other in state.contracts if other is not contract]
        title = say("Contract with {client}", client=lawn.client)
        ledger.post(state, "contracts", title, contract.bonus + contract.deposit)
        state.books.untaxed -= contract.deposit  # it was the owner's own money
        news = say(
            "The contract with {client} is done: ${bonus}.",
            client=lawn.client,
            bonus=contract.bonus,
        )
        company.tell("contract", "good", news)
        goals.count(company, "contract")


def _visit_price(company: Company, lawn: Lawn) -> int:
    return terms.price(company, terms.usual_offer(lawn, phone.premium(company)))


def _mow_on_the_round(company: Company, contract: Contract) -> None:
    """It pays the plain price, and wears the mower and the ears as plain mowing would."""
    state, mower, lawn = company.state, company.mower, company.gardens[contract.household]
    pay = _visit_price(company, lawn)
    if machine.spoiled_cut(company, mower):
        pay = round(pay * (1 - company.rules.review.ragged_discount))
    ledger.post(state, "contracts", say("On the round: {client}", client=lawn.client), pay)
    news = say("On your round you mowed for {client}: ${pay}.", client=lawn.client, pay=pay)
    company.tell("contract", "good", news)
    seconds = terms.mowing_seconds(company, lawn)
    walked = lawn.area_m2 / company.rules.mowers[mower.model].deck_m
    work = JobResult(seconds, 1.0, engine_seconds=seconds, distance_m=walked, pulls=1, bags=1)
    machine.wear_down(company, mower, work, company.game.random("round", contract.id, state.day))
    body.hear_engine(company, machine.engine_hours(company, work))
    state.clients.setdefault(lawn.id, Client()).last_day = state.day
    if company.is_routine(lawn) and (call := phone.call_from(company, lawn.id)):
        phone.take_off(company, call)
    count_visit(company, contract)


def _find(company: Company, contract_id: str) -> Contract:
    for contract in company.state.contracts:
        if str(contract.id) == contract_id:
            return contract
    raise gone()
