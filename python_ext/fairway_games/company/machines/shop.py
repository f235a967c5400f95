"""Buying and selling: new mowers, and used ones with hidden faults."""

from fairway_games.company.business import Business, Deal, gone
from fairway_games.company.machines import machine, shed
from fairway_games.company.money import ledger
from fairway_games.company.state import Listing, Mower
from fairway_games.company.tuning.kinds import PARTS
from fairway_games.company.words import Text, percent, say


def models_on_sale(business: Business) -> list[str]:
    return [model for model in business.rules.mowers if model != business.rules.heirloom.model]


def restock(business: Business) -> None:
    used, random = business.rules.used, business.game.random("used", business.state.day)
    models = models_on_sale(business)
    business.state.listings = []
    for model in random.sample(models, min(used.listings, len(models))):
        condition = random.uniform(used.lowest_condition, used.highest_condition)
        mower = machine.build(business, model, round(condition, 2))
        part, size = random.choice(PARTS), random.uniform(used.mildest_fault, used.harshest_fault)
        size = min(1.0, size * business.difficulty.machine.hidden_faults)
        if random.random() < used.fault_chance and size > 0:
            mower.fault, mower.fault_size = part, size
        mower.fault_known = False
        price = round(business.rules.mowers[model].price * used.price * condition)
        business.state.listings.append(Listing(mower, price))


def buy_new(business: Business, model: str) -> Deal:
    if model not in models_on_sale(business):
        raise gone()
    rules = business.rules.mowers[model]
    return Deal(
        say("Buy new"),
        _gain(business, model),
        lambda: _take_home(business, machine.build(business, model)),
        ledger.plain(rules.price),
        "mowers",
        say("{mower}, new", mower=rules.name),
        why_not=_no_room(business),
    )


def buy_used(business: Business, mower_id: str) -> Deal:
    listing = _find(business, mower_id)

    def do() -> None:
        business.state.listings.remove(listing)
        _take_home(business, listing.mower)

    return Deal(
        say("Buy as seen"),
        _gain(business, listing.mower.model),
        do,
        ledger.plain(listing.price),
        "mowers",
        say("{mower}, used", mower=business.rules.mowers[listing.mower.model].name),
        why_not=_no_room(business),
    )


def look_over(business: Business, mower_id: str) -> Deal:
    listing = _find(business, mower_id)
    mower = listing.mower

    def do() -> None:
        before = machine.mean_condition(mower)
        machine.reveal_fault(business, mower)
        if mower.fault:
            listing.price = round(listing.price * machine.mean_condition(mower) / before)
            business.tell("shop", "good", say("The seller drops to ${price}.", price=listing.price))
        else:
            business.tell("shop", "good", say("You find nothing wrong with it."))

    why_not = say("You have looked it over.") if mower.fault_known else None
    detail = say("Finds any hidden fault, and knocks the price down for it")
    return Deal(say("Look it over"), detail, do, hours=1, why_not=why_not)


def sell(business: Business, mower_id: str) -> Deal:
    mower, state = shed.find(business, mower_id), business.state
    model = business.rules.mowers[mower.model]
    worth = model.price * business.rules.shed.resale * machine.mean_condition(mower)

    def do() -> None:
        state.mowers.remove(mower)
        if mower is business.mower:
            business.use(state.mowers[-1])

    return Deal(
        say("Sell"),
        say("A dealer takes it away"),
        do,
        ledger.plain(-worth / (1 + mower.crankshaft_bent)),
        "mowers",
        say("{mower}, sold", mower=model.name),
        why_not=say("Grandma would notice.") if machine.is_heirloom(business, mower) else None,
    )


def _gain(business: Business, model: str) -> Text:
    gain = business.reach[model] / business.reach[business.mower.model] - 1
    if gain > 0:
        return say("{more}% more lawn in the same time, and more pay", more=percent(gain))
    return say("No bigger than the mower you use")


def _no_room(business: Business) -> Text | None:
    full = len(business.state.mowers) >= business.rules.shed.most_mowers
    return say("The shed is full. Sell a mower first.") if full else None


def _take_home(business: Business, mower: Mower) -> None:
    business.state.mowers.append(mower)
    business.use(mower)
    business.meet("mower", mower.model)
    name = business.rules.mowers[mower.model].name
    business.tell("shed", "good", say("The {mower} is in your shed, ready to go.", mower=name))


def _find(business: Business, mower_id: str) -> Listing:
    for listing in business.state.listings:
        if str(listing.mower.id) == mower_id:
            return listing
    raise gone()
