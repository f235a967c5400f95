"""Looking after a mower: yourself, cheaply and in spare hours, or at the service desk."""

from fairway_games.company.business import Business, Deal, gone
from fairway_games.company.machines import machine
from fairway_games.company.money import bills, ledger
from fairway_games.company.state import Mower, Price
from fairway_games.company.tuning.kinds import CARE, PARTS
from fairway_games.company.tuning.machines import Item
from fairway_games.company.village import goals
from fairway_games.company.words import Text, percent, say


def life_left(business: Business, mower: Mower, item: str) -> float:
    """A part's condition, or the share of a care interval still to run."""
    if item in PARTS:
        return mower.condition[item]
    return max(0.0, 1 - mower.since_care[item] / business.care_intervals[item])


def item_state(business: Business, mower: Mower, item: str) -> str:
    left, shed = life_left(business, mower, item), business.rules.shed
    if item in CARE:
        return "bad" if left == 0 else "worn" if left < shed.bad_below else "good"
    if item == "engine" and mower.crankshaft_bent:
        return "broken"
    if left and item == "blade" and machine.blade_is_bent(business, mower):
        return "bad"
    return state_at(business, left)


def state_at(business: Business, condition: float) -> str:
    shed = business.rules.shed
    if condition < shed.bad_below or not condition:
        return "bad" if condition else "broken"
    return "worn" if condition < shed.worn_below else "good"


def rules_of(business: Business, item: str) -> Item:
    if found := business.rules.parts.get(item) or business.rules.care.get(item):
        return found
    raise gone()


def own_repair_level(business: Business) -> float:
    return 1.0 if "workshop" in business.perks else business.rules.shed.diy_condition


def own_repair_price(business: Business) -> float:
    """As a share of the desk's base price."""
    usual, trade = business.rules.shed.diy_price, business.rules.perks.workshop_price
    return min(usual, trade) if "workshop" in business.perks else usual


def do_it_yourself(business: Business, mower_id: str, item: str) -> Deal:
    mower, rules = find(business, mower_id), rules_of(business, item)
    level = own_repair_level(business) if item in PARTS else 1.0

    def do() -> None:
        _restore(mower, item, level)
        goals.count(business, "diy")

    why_not = _needless(business, mower, item, level)
    if item == "engine" and mower.crankshaft_bent:
        why_not = say("Only the service desk can true a crankshaft.")
    elif not why_not and bills.power_is_off(business):
        why_not = say("The shed is dark while the power is off.")
    return Deal(
        say("Do it yourself"),
        say("Back to {condition}%", condition=percent(level)),
        do,
        ledger.plain(_base_price(business, mower, item) * own_repair_price(business)),
        entry=say("{item}, done yourself", item=rules.label),
        hours=rules.hours,
        why_not=why_not,
    )


def desk(business: Business, mower_id: str, item: str) -> Deal:
    mower, rules = find(business, mower_id), rules_of(business, item)
    return Deal(
        say("Service desk"),
        say("As good as new, at once"),
        lambda: _mend(mower, [item]),
        _desk_price(business, mower, [item]),
        entry=say("{item}, at the service desk", item=rules.label),
        why_not=None if _has_known_fault(mower, item) else _needless(business, mower, item, 1),
    )


def full_service(business: Business, mower_id: str) -> Deal:
    mower = find(business, mower_id)
    items = [
        item
        for item in (*PARTS, *CARE)
        if item_state(business, mower, item) != "good" or _has_known_fault(mower, item)
    ]
    return Deal(
        say("Full service"),
        say("The desk sees to everything worn or nearly due"),
        lambda: _mend(mower, items),
        _desk_price(business, mower, items),
        why_not=None if items else say("Nothing is worn enough yet."),
    )


def patch_up(business: Business, mower_id: str) -> Deal:
    """The way out for an owner with nothing that runs: it costs no money and no time."""
    mower, level = find(business, mower_id), business.rules.shed.patched_condition

    def do() -> None:
        if mower.crankshaft_bent:
            mower.crankshaft_bent, mower.condition["engine"] = False, 0.0
        mower.condition = {part: left or level for part, left in mower.condition.items()}
        business.use(mower)
        business.tell("shed", "info", say("Wire, tape and a kind word: it runs again, just."))

    why_not = None
    if not all(map(machine.is_broken, business.state.mowers)):
        why_not = say("You have a mower that runs.")
    detail = say("Free, but what broke is left at {condition}%", condition=percent(level))
    return Deal(say("Patch it up"), detail, do, why_not=why_not)


def use(business: Business, mower_id: str) -> Deal:
    mower = find(business, mower_id)
    why_not = say("It is already in use.") if mower is business.mower else None
    detail = say("Take it to your next job")
    return Deal(say("Use this mower"), detail, lambda: business.use(mower), why_not=why_not)


def find(business: Business, mower_id: str) -> Mower:
    for mower in business.state.mowers:
        if str(mower.id) == mower_id:
            return mower
    raise gone()


def _has_known_fault(mower: Mower, item: str) -> bool:
    return mower.fault_known and mower.fault == item


def _needless(business: Business, mower: Mower, item: str, level: float) -> Text | None:
    knocked = mower.blade_strain if item == "blade" else item == "engine" and mower.crankshaft_bent
    if life_left(business, mower, item) < level or knocked:
        return None
    return say("It is as good as new.") if level == 1 else say("You could not improve on it.")


def _base_price(business: Business, mower: Mower, item: str) -> float:
    price = rules_of(business, item).price
    if item == "engine" and mower.crankshaft_bent:
        price += business.rules.shed.crankshaft_price
    return price * business.rules.mowers[mower.model].upkeep


def _desk_price(business: Business, mower: Mower, items: list[str]) -> Price:
    base = sum(round(_base_price(business, mower, item)) for item in items)
    return ledger.dialled(base, business.difficulty.mishaps.service, "mishaps")


def _restore(mower: Mower, item: str, level: float) -> None:
    if item in CARE:
        mower.since_care[item] = 0.0
        return
    mower.condition[item] = max(mower.condition[item], level)
    if item == "blade":
        mower.blade_strain = 0.0


def _mend(mower: Mower, items: list[str]) -> None:
    for item in items:
        _restore(mower, item, 1.0)
        if item == "engine":
            mower.crankshaft_bent = False
        if item == mower.fault:
            mower.fault, mower.fault_size = "", 0.0
