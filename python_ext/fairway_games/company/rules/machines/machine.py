"""How a mower wears, starts and breaks. None of it reaches the physics."""

from random import Random

from fairway_games.company.state.company import Company
from fairway_games.company.state.result import JobResult
from fairway_games.company.state.saved import Mower
from fairway_games.company.tuning.kinds import CARE, PARTS
from fairway_games.company.words import Text, percent, say

_SPOILS_THE_CUT = {
    "blade": "A dull blade tore the grass",
    "engine": "A smoking engine fouled the garden",
    "wheels": "Wobbling wheels scalped the lawn",
    "bag": "A split bag dropped clippings",
}
_BARELY_WORKING = 0.05


def build(company: Company, model: str, condition: float = 1.0) -> Mower:
    return Mower(company.new_id(), model, dict.fromkeys(PARTS, condition), dict.fromkeys(CARE, 0.0))


def is_heirloom(company: Company, mower: Mower) -> bool:
    return mower is company.state.mowers[0]


def is_broken(mower: Mower) -> bool:
    return mower.crankshaft_bent or 0.0 in mower.condition.values()


def mean_condition(mower: Mower) -> float:
    return sum(mower.condition.values()) / len(PARTS)


def reach(company: Company, model: str) -> float:
    """How many times as fast as Grandma's a model mows."""
    mower, first = company.rules.mowers[model], company.rules.mowers[company.rules.heirloom.model]
    return (mower.deck_m * mower.pace_mps) / (first.deck_m * first.pace_mps)


def blade_is_bent(company: Company, mower: Mower) -> bool:
    toughness = company.difficulty.machine.blade_toughness
    return mower.blade_strain >= company.rules.shed.blade_bends_at * toughness


def care_interval(company: Company, item: str) -> float:
    """In engine hours, or for fuel in days."""
    return company.rules.care[item].life * company.difficulty.machine.care_interval


def overdue_care(company: Company, mower: Mower) -> list[str]:
    return [item for item in CARE if mower.since_care[item] >= care_interval(company, item)]


def wear_rate(company: Company) -> float:
    """Today's multiplier on all wear. Under a roof the weather adds none."""
    sheltered = company.has_perk("shelter")
    keeping = company.rules.perks.shelter_wear if sheltered else company.sky.wear
    return company.difficulty.machine.wear * keeping


def spoiled_cut(company: Company, mower: Mower) -> Text | None:
    """What a client will complain of, if the mower is in bad shape."""
    if blade_is_bent(company, mower):
        return say("A bent blade left the lawn ragged")
    bad, condition = company.rules.shed.bad_below, mower.condition
    for part in _SPOILS_THE_CUT:
        if condition[part] < bad:
            return say(_SPOILS_THE_CUT[part])
    return None


def pulls_to_start(company: Company, mower: Mower, random: Random) -> int:
    dial, shed = company.difficulty.machine, company.rules.shed
    faults = len(overdue_care(company, mower))
    faults += sum(mower.condition[part] < shed.bad_below for part in ("engine", "rope"))
    # A draw is scaled, rather than `randint` asked, so that the dial shifts no later draw.
    pulls = 1 + int(random.random() * dial.start_pulls) + round(faults * dial.neglect)
    if is_heirloom(company, mower):
        pulls += random.randint(1, company.rules.heirloom.extra_pulls)
    return min(pulls, shed.most_pulls)


def engine_hours(company: Company, result: JobResult) -> float:
    return result.engine_seconds / 60.0 * company.rules.job.engine_hours_per_minute


def wear_down(company: Company, mower: Mower, result: JobResult, random: Random) -> None:
    rules, hours = company.rules, engine_hours(company, result)
    overdue = overdue_care(company, mower)
    strain = 1.0 + sum(rules.care[item].strain for item in overdue)
    for item in CARE:
        if item != "fuel":
            mower.since_care[item] += hours
    for item in overdue_care(company, mower):
        if item not in overdue:
            _tell_of_care(company, item)
    work = hours * (0.5 + result.load)
    use = {
        "blade": work,
        "engine": work * strain,
        "wheels": result.distance_m / 1000.0,
        "bag": result.bags,
        "rope": result.pulls,
    }
    if mower.fault:
        use[mower.fault] *= 1 + mower.fault_size
    rate = wear_rate(company)
    for part, amount in use.items():
        _wear(company, mower, part, amount / rules.parts[part].life * rate)
    _take_hits(company, mower, result, random)
    if not mower.fault_known:
        reveal_fault(company, mower)


def age_fuel(company: Company) -> None:
    due = care_interval(company, "fuel")
    for mower in company.state.mowers:
        mower.since_care["fuel"] += 1
        if due <= mower.since_care["fuel"] < due + 1 and mower is company.mower:
            _tell_of_care(company, "fuel")


def reveal_fault(company: Company, mower: Mower) -> None:
    mower.fault_known = True
    if mower.fault:
        left = mower.condition[mower.fault]
        mower.condition[mower.fault] = max(min(left, _BARELY_WORKING), left - mower.fault_size)
        company.tell("shed", "bad", fault_text(company, mower))


def fault_text(company: Company, mower: Mower) -> Text:
    return say(
        "Hidden fault. {part}: wears {more}% faster until the service desk mends it.",
        part=company.rules.parts[mower.fault].label,
        more=percent(mower.fault_size),
    )


def _wear(company: Company, mower: Mower, part: str, share: float) -> None:
    before = mower.condition[part]
    after = mower.condition[part] = max(0.0, before - share)
    label = company.rules.parts[part].label
    if after == 0 < before:
        company.tell("shed", "bad", say("{part}: worn out. The mower will not run.", part=label))
    elif 0 < after < company.rules.shed.bad_below <= before:
        company.tell("shed", "bad", say("{part}: badly worn. See to it soon.", part=label))


def _tell_of_care(company: Company, item: str) -> None:
    label = company.rules.care[item].label
    company.tell("shed", "info", say("{item}: due for a change.", item=label))


def _take_hits(company: Company, mower: Mower, result: JobResult, random: Random) -> None:
    dial, shed = company.difficulty.machine, company.rules.shed
    was_bent, spared = blade_is_bent(company, mower), 1.0
    for hit in result.hits:
        mower.blade_strain += hit.force * dial.blade_hit
        if hit.force > shed.crankshaft_force:
            threat = (hit.force - shed.crankshaft_force) / (1.0 - shed.crankshaft_force)
            chance = threat * shed.crankshaft_chance * dial.crankshaft_bend
            spared *= max(0.0, 1.0 - chance)
    if blade_is_bent(company, mower) and not was_bent:
        company.tell("shed", "bad", say("One knock too many: the blade is bent."))
    if random.random() >= spared:
        mower.crankshaft_bent = True
        company.tell("shed", "bad", say("That hit bent the crankshaft. The mower will not run."))
