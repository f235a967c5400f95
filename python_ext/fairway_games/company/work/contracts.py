"""Weekly contracts: a bonus for regular visits, against a deposit."""

from fairway_games.company.business import Business, Deal, gone
from fairway_games.company.money import ledger
from fairway_games.company.state import Contract, Offer
from fairway_games.company.village import goals
from fairway_games.company.words import say
from fairway_games.company.work import phone, terms


def draw_up(business: Business) -> None:
    """A week's offers. Each runs for a week from today."""
    state, rules = business.state, business.rules.contracts
    state.contracts = [contract for contract in state.contracts if contract.signed]
    if "contracts" not in business.perks:
        return
    bound = {contract.household for contract in state.contracts}
    free = [lawn for lawn in business.callers if lawn.id not in bound]
    draws = iter(business.dice.roll(b"contracts", state.day))
    due_day = state.day + business.rules.money.week_days - 1
    for _ in range(min(rules.offered, len(free))):
        lawn = free.pop(int(next(draws) * len(free)))
        visits = _between(rules.fewest_visits, rules.most_visits, next(draws))
        stars = _between(rules.fewest_stars, rules.most_stars, next(draws))
        usual = terms.price(business, Offer(0, lawn.id, 0, 1, lawn.grass, 1, 0, 0))
        bonus = round(usual * visits * rules.bonus[stars - 1])
        deposit = round(bonus * rules.deposit)
        state.contracts.append(
            Contract(business.new_id(), lawn.id, visits, stars, bonus, deposit, due_day)
        )
    business.tell("contract", "info", say("There are new contracts to look over."))


def each_morning(business: Business) -> None:
    """Contracts that have run out end, and each of the others brings a call."""
    state = business.state
    contracts, state.contracts = state.contracts, []
    for contract in contracts:
        if contract.due_day >= state.day:
            state.contracts.append(contract)
            if contract.signed:
                _ring(business, contract)
        elif contract.signed:
            who = business.gardens[contract.household].client
            news = say("The contract with {client} ran out, and the deposit is lost.", client=who)
            business.tell("contract", "bad", news)


def sign(business: Business, contract_id: str) -> Deal:
    state, contract = business.state, _find(business, contract_id)
    client = business.gardens[contract.household].client

    def do() -> None:
        contract.signed = True
        business.meet("contract", "first")
        _ring(business, contract)

    can_today = business.jobs_left and business.client(contract.household).last_day < state.day
    why_not = None
    if contract.signed:
        why_not = say("You have signed it.")
    elif not has_room(business):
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


def has_room(business: Business) -> bool:
    room = business.rules.contracts.signed
    if "office" in business.perks:
        room += business.rules.perks.office_contracts
    for contract in business.state.contracts:
        room -= contract.signed
    return room > 0


def signed_with(business: Business, household: str) -> Contract | None:
    for contract in business.state.contracts:
        if contract.signed and contract.household == household:
            return contract
    return None


def count_visit(business: Business, contract: Contract, stars: int) -> None:
    state, lawn = business.state, business.gardens[contract.household]
    if stars < contract.stars:
        news = say(
            "That visit does not count: the contract asks for {stars} stars.", stars=contract.stars
        )
        business.tell("contract", "bad", news)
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
        business.tell("contract", "good", news)
        goals.count(business, "contract")


def _ring(business: Business, contract: Contract) -> None:
    day, offer = business.state.day, phone.call_from(business, contract.household)
    if offer is None and business.client(contract.household).last_day < day:
        draws = business.dice.roll(b"contract %d " % contract.id, day)
        offer = phone.add_offer(business, business.gardens[contract.household], draws, 0)
    if offer:
        offer.held, offer.booked, offer.taken_at = True, False, phone.end_of(contract.due_day)


def _between(low: int, high: int, draw: float) -> int:
    return low + int(draw * (max(low, high) - low + 1))


def _find(business: Business, contract_id: str) -> Contract:
    for contract in business.state.contracts:
        if str(contract.id) == contract_id:
            return contract
    raise gone()
