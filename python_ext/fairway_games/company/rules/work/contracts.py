"""Weekly contracts: a bonus for regular visits, against a deposit."""

from fairway_games.company.rules import goals
from fairway_games.company.rules.deals import Deal, gone
from fairway_games.company.rules.money import ledger
from fairway_games.company.rules.work import phone, terms
from fairway_games.company.state.company import Company
from fairway_games.company.state.saved import Contract
from fairway_games.company.words import say


def draw_up(company: Company) -> None:
    """A week's offers. Each runs for a week from today."""
    state, rules = company.state, company.rules.contracts
    state.contracts = [contract for contract in state.contracts if contract.signed]
    if not company.has_perk("contracts"):
        return
    bound = {contract.household for contract in state.contracts}
    free = [lawn for lawn in phone.callers(company) if lawn.id not in bound]
    random = company.game.random("contracts", state.day)
    due_day = state.day + company.rules.money.week_days - 1
    for lawn in random.sample(free, min(rules.offered, len(free))):
        visits = random.randint(rules.fewest_visits, max(rules.fewest_visits, rules.most_visits))
        stars = random.randint(rules.fewest_stars, max(rules.fewest_stars, rules.most_stars))
        usual = terms.price(company, terms.usual_offer(lawn))
        bonus = round(usual * visits * rules.bonus[stars - 1])
        deposit = round(bonus * rules.deposit)
        state.contracts.append(
            Contract(company.new_id(), lawn.id, visits, stars, bonus, deposit, due_day)
        )
    company.tell("contract", "info", say("There are new contracts to look over."))


def each_morning(company: Company) -> None:
    """Contracts that have run out end, and each of the others brings a call."""
    state = company.state
    contracts, state.contracts = state.contracts, []
    for contract in contracts:
        if contract.due_day >= state.day:
            state.contracts.append(contract)
            if contract.signed:
                _ring(company, contract)
        elif contract.signed:
            who = company.gardens[contract.household].client
            news = say("The contract with {client} ran out, and the deposit is lost.", client=who)
            company.tell("contract", "bad", news)


def sign(company: Company, contract_id: str) -> Deal:
    state, contract = company.state, _find(company, contract_id)
    client = company.gardens[contract.household].client

    def do() -> None:
        contract.signed = True
        company.meet("contract", "first")
        _ring(company, contract)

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
        say("They ring every day until it is done. The deposit comes back with the bonus"),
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


def count_visit(company: Company, contract: Contract, stars: int) -> None:
    state, lawn = company.state, company.gardens[contract.household]
    if stars < contract.stars:
        news = say(
            "That visit does not count: the contract asks for {stars} stars.", stars=contract.stars
        )
        company.tell("contract", "bad", news)
        return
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


def _ring(company: Company, contract: Contract) -> None:
    day, offer = company.state.day, phone.call_from(company, contract.household)
    if offer is None and company.client(contract.household).last_day < day:
        random = company.game.random("contract", contract.id, day)
        offer = phone.add_offer(company, company.gardens[contract.household], random, 0)
    if offer:
        offer.held, offer.booked, offer.taken_at = True, False, phone.end_of(contract.due_day)


def _find(company: Company, contract_id: str) -> Contract:
    for contract in company.state.contracts:
        if str(contract.id) == contract_id:
            return contract
    raise gone()
