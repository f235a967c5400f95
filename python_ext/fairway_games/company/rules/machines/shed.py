"""Looking after a mower: yourself, cheaply and in spare hours, or at the service desk."""

from fairway_games.company.rules import goals
from fairway_games.company.rules.deals import Deal, gone
from fairway_games.company.rules.machines import machine
from fairway_games.company.rules.money import bills, ledger
from fairway_games.company.state.company import Company
from fairway_games.company.state.saved import Mower, Price
from fairway_games.company.tuning.kinds import CARE, PARTS
from fairway_games.company.tuning.machines import Item
from fairway_games.company.words import Text, percent, say


def life_left(company: Company, mower: Mower, item: str) -> float:
    """A part's condition, or the share of a care interval still to run."""
    if item in PARTS:
        return mower.condition[item]
    return max(0.0, 1 - mower.since_care[item] / machine.care_interval(company, item))


def item_state(company: Company, mower: Mower, item: str) -> str:
    left, shed = life_left(company, mower, item), company.rules.shed
    if item in CARE:
        return "bad" if left == 0 else "worn" if left < shed.bad_below else "good"
    if item == "engine" and mower.crankshaft_bent:
        return "broken"
    if left and item == "blade" and machine.blade_is_bent(company, mower):
        return "bad"
    return state_at(company, left)


def state_at(company: Company, condition: float) -> str:
    shed = company.rules.shed
    if condition < shed.bad_below or not condition:
        return "bad" if condition else "broken"
    return "worn" if condition < shed.worn_below else "good"


def rules_of(company: Company, item: str) -> Item:
    if found := company.rules.parts.get(item) or company.rules.care.get(item):
        return found
    raise gone()


def own_repair_level(company: Company) -> float:
    return 1.0 if company.has_perk("workshop") else company.rules.shed.diy_condition


def own_repair_price(company: Company) -> float:
    """As a share of the desk's base price."""
    usual, trade = company.rules.shed.diy_price, company.rules.perks.workshop_price
    return min(usual, trade) if company.has_perk("workshop") else usual


def do_it_yourself(company: Company, mower_id: str, item: str) -> Deal:
    mower, rules = find(company, mower_id), rules_of(company, item)
    level = own_repair_level(company) if item in PARTS else 1.0

    def do() -> None:
        _restore(mower, item, level)
        goals.count(company, "diy")

    why_not = _needless(company, mower, item, level)
    if item == "engine" and mower.crankshaft_bent:
        why_not = say("Only the service desk can true a crankshaft.")
    elif not why_not and bills.power_is_off(company):
        why_not = say("The shed is dark while the power is off.")
    return Deal(
        say("Do it yourself"),
        say("Back to {condition}%", condition=percent(max(level, life_left(company, mower, item)))),
        do,
        ledger.plain(_base_price(company, mower, item) * own_repair_price(company)),
        entry=say("{item}, done yourself", item=rules.label),
        hours=rules.hours,
        why_not=why_not,
    )


def desk(company: Company, mower_id: str, item: str) -> Deal:
    mower, rules = find(company, mower_id), rules_of(company, item)
    return Deal(
        say("Service desk"),
        say("As good as new, at once"),
        lambda: _mend(mower, [item]),
        _desk_price(company, mower, [item]),
        entry=say("{item}, at the service desk", item=rules.label),
        why_not=None if _has_known_fault(mower, item) else _needless(company, mower, item, 1),
    )


def full_service(company: Company, mower_id: str) -> Deal:
    mower = find(company, mower_id)
    items = [
        item
        for item in (*PARTS, *CARE)
        if item_state(company, mower, item) != "good" or _has_known_fault(mower, item)
    ]
    return Deal(
        say("Full service"),
        say("The desk sees to everything worn or nearly due"),
        lambda: _mend(mower, items),
        _desk_price(company, mower, items),
        why_not=None if items else say("Nothing is worn enough yet."),
    )


def patch_up(company: Company, mower_id: str) -> Deal:
    """The way out for an owner with nothing that runs: it costs no money and no time."""
    mower, level = find(company, mower_id), company.rules.shed.patched_condition

    def do() -> None:
        if mower.crankshaft_bent:
            mower.crankshaft_bent, mower.condition["engine"] = False, 0.0
        mower.condition = {part: left or level for part, left in mower.condition.items()}
        company.use(mower)
        company.tell("shed", "info", say("Wire, tape and a kind word: it runs again, just."))

    why_not = None
    if not all(map(machine.is_broken, company.state.mowers)):
        why_not = say("You have a mower that runs.")
    detail = say("Free, but what broke is left at {condition}%", condition=percent(level))
    return Deal(say("Patch it up"), detail, do, why_not=why_not)


def use(company: Company, mower_id: str) -> Deal:
    mower = find(company, mower_id)
    why_not = say("It is already in use.") if mower is company.mower else None
    detail = say("Take it to your next job")
    return Deal(say("Use this mower"), detail, lambda: company.use(mower), why_not=why_not)


def find(company: Company, mower_id: str) -> Mower:
    for mower in company.state.mowers:
        if str(mower.id) == mower_id:
            return mower
    raise gone()


def _has_known_fault(mower: Mower, item: str) -> bool:
    return mower.fault_known and mower.fault == item


def _needless(company: Company, mower: Mower, item: str, level: float) -> Text | None:
    knocked = mower.blade_strain if item == "blade" else item == "engine" and mower.crankshaft_bent
    if life_left(company, mower, item) < level or knocked:
        return None
    return say("It is as good as new.") if level == 1 else say("You could not improve on it.")


def _base_price(company: Company, mower: Mower, item: str) -> float:
    price = rules_of(company, item).price
    if item == "engine" and mower.crankshaft_bent:
        price += company.rules.shed.crankshaft_price
    return price * company.rules.mowers[mower.model].upkeep


def _desk_price(company: Company, mower: Mower, items: list[str]) -> Price:
    base = sum(round(_base_price(company, mower, item)) for item in items)
    return ledger.dialled(base, company.difficulty.mishaps.service, "mishaps")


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
