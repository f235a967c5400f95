"""Buying and selling: new mowers, and used ones with hidden faults."""

from fairway_games.company.rules.deals import Deal, gone
from fairway_games.company.rules.machines import machine, shed
from fairway_games.company.rules.money import ledger
from fairway_games.company.state.company import Company
from fairway_games.company.state.saved import Listing, Mower
from fairway_games.company.tuning.kinds import PARTS
from fairway_games.company.words import Text, percent, say


def models_on_sale(company: Company) -> list[str]:
    return [model for model in company.rules.mowers if model != company.rules.heirloom.model]


def restock(company: Company) -> None:
    used, random = company.rules.used, company.game.random("used", company.state.day)
    models = models_on_sale(company)
    company.state.listings = []
    for model in random.sample(models, min(used.listings, len(models))):
        condition = random.uniform(used.lowest_condition, used.highest_condition)
        mower = machine.build(company, model, round(condition, 2))
        part, size = random.choice(PARTS), random.uniform(used.mildest_fault, used.harshest_fault)
        size = min(1.0, size * company.difficulty.machine.hidden_faults)
        if random.random() < used.fault_chance and size > 0:
            mower.fault, mower.fault_size = part, size
        mower.fault_known = False
        price = round(company.rules.mowers[model].price * used.price * condition)
        company.state.listings.append(Listing(mower, price))


def buy_new(company: Company, model: str) -> Deal:
    if model not in models_on_sale(company):
        raise gone()
    rules = company.rules.mowers[model]
    return Deal(
        say("Buy new"),
        _gain(company, model),
        lambda: _take_home(company, machine.build(company, model)),
        ledger.plain(rules.price),
        "mowers",
        say("{mower}, new", mower=rules.name),
        why_not=_no_room(company),
    )


def buy_used(company: Company, mower_id: str) -> Deal:
    listing = _find(company, mower_id)

    def do() -> None:
        company.state.listings.remove(listing)
        _take_home(company, listing.mower)

    return Deal(
        say("Buy as seen"),
        _gain(company, listing.mower.model),
        do,
        ledger.plain(listing.price),
        "mowers",
        say("{mower}, used", mower=company.rules.mowers[listing.mower.model].name),
        why_not=_no_room(company),
    )


def look_over(company: Company, mower_id: str) -> Deal:
    listing = _find(company, mower_id)
    mower = listing.mower

    def do() -> None:
        before = machine.mean_condition(mower)
        machine.reveal_fault(company, mower)
        if mower.fault:
            listing.price = round(listing.price * machine.mean_condition(mower) / before)
            company.tell("shop", "good", say("The seller drops to ${price}.", price=listing.price))
        else:
            company.tell("shop", "good", say("You find nothing wrong with it."))

    why_not = say("You have looked it over.") if mower.fault_known else None
    detail = say("Finds any hidden fault, and knocks the price down for it")
    return Deal(say("Look it over"), detail, do, hours=1, why_not=why_not)


def sell(company: Company, mower_id: str) -> Deal:
    mower, state = shed.find(company, mower_id), company.state
    model = company.rules.mowers[mower.model]
    worth = model.price * company.rules.shed.resale * machine.mean_condition(mower)

    def do() -> None:
        state.mowers.remove(mower)
        if mower.id == state.mower_in_use:
            company.use(state.mowers[-1])

    return Deal(
        say("Sell"),
        say("A dealer takes it away"),
        do,
        ledger.plain(-worth / (1 + mower.crankshaft_bent)),
        "mowers",
        say("{mower}, sold", mower=model.name),
        why_not=say("Grandma would notice.") if machine.is_heirloom(company, mower) else None,
    )


def _gain(company: Company, model: str) -> Text:
    mowers, in_use = company.rules.mowers, company.mower.model
    faster = machine.reach(company, model) / machine.reach(company, in_use) - 1
    if faster <= 0:
        return say("No faster than the mower you use")
    return say(
        "Mows {faster}% faster, and clients pay {more}% more for the cut",
        faster=percent(faster),
        more=percent(mowers[model].pay / (mowers[in_use].pay or 1) - 1),
    )


def _no_room(company: Company) -> Text | None:
    full = len(company.state.mowers) >= company.rules.shed.most_mowers
    return say("The shed is full. Sell a mower first.") if full else None


def _take_home(company: Company, mower: Mower) -> None:
    company.state.mowers.append(mower)
    company.use(mower)
    company.meet("mower", mower.model)
    name = company.rules.mowers[mower.model].name
    company.tell("shed", "good", say("The {mower} is in your shed, ready to go.", mower=name))


def _find(company: Company, mower_id: str) -> Listing:
    for listing in company.state.listings:
        if str(listing.mower.id) == mower_id:
            return listing
    raise gone()
