"""How a mower wears, starts and breaks. None of it reaches the physics."""

from math import floor

from fairway_games.company.business import Business
from fairway_games.company.state import Mower
from fairway_games.company.tuning.kinds import CARE, PARTS
from fairway_games.company.words import Text, percent, say
from fairway_games.company.work.result import JobResult

_SPOILS_THE_CUT = {
    "blade": "A dull blade tore the grass",
    "engine": "A smoking engine fouled the garden",
    "wheels": "Wobbling wheels scalped the lawn",
    "bag": "A split bag dropped clippings",
}
_BARELY_WORKING = 0.05


def build(business: Business, model: str, condition: float = 1.0) -> Mower:
    return Mower(
        business.new_id(), model, dict.fromkeys(PARTS, condition), dict.fromkeys(CARE, 0.0)
    )


def is_heirloom(business: Business, mower: Mower) -> bool:
    return mower is business.state.mowers[0]


def is_broken(mower: Mower) -> bool:
    return mower.crankshaft_bent or 0.0 in mower.condition.values()


def mean_condition(mower: Mower) -> float:
    return sum(mower.condition.values()) / len(PARTS)


def blade_is_bent(business: Business, mower: Mower) -> bool:
    return mower.blade_strain >= business.bending_strain


def overdue_care(business: Business, mower: Mower) -> list[str]:
    overdue = []
    for item, due in business.care_intervals.items():
        if mower.since_care[item] >= due:
            overdue.append(item)
    return overdue


def wear_rate(business: Business) -> float:
    """Today's multiplier on all wear. Under a roof the weather adds none."""
    sheltered = "shelter" in business.perks
    keeping = business.rules.perks.shelter_wear if sheltered else business.sky.wear
    return business.difficulty.machine.wear * keeping


def spoiled_cut(business: Business, mower: Mower) -> Text | None:
    """What a client will complain of, if the mower is in bad shape."""
    if mower.blade_strain >= business.bending_strain:
        return say("A bent blade left the lawn ragged")
    bad, condition = business.rules.shed.bad_below, mower.condition
    for part in _SPOILS_THE_CUT:
        if condition[part] < bad:
            return say(_SPOILS_THE_CUT[part])
    return None


def pulls_to_start(business: Business, mower: Mower, luck: float, temper: float) -> int:
    """`luck` and `temper` are draws from 0 to 1."""
    dial, shed, condition = business.difficulty.machine, business.rules.shed, mower.condition
    bad, most = shed.bad_below, shed.most_pulls
    faults = len(overdue_care(business, mower))
    if condition["engine"] < bad:
        faults += 1
    if condition["rope"] < bad:
        faults += 1
    pulls = 1 + floor(luck * dial.start_pulls) + (round(faults * dial.neglect) if faults else 0)
    if is_heirloom(business, mower):
        pulls += 1 + int(temper * business.rules.heirloom.extra_pulls)
    return pulls if pulls < most else most


def engine_hours(business: Business, result: JobResult) -> float:
    return result.engine_seconds / 60.0 * business.rules.job.engine_hours_per_minute


def wear_down(
    business: Business, mower: Mower, result: JobResult, hours: float, luck: float
) -> None:
    """`luck` is a draw from 0 to 1; a high one lets a hard hit bend the crankshaft."""
    rules, condition, since = business.rules, mower.condition, mower.since_care
    strain = 1.0
    for item, due in business.care_intervals.items():
        before = since[item]
        if before >= due:
            strain += rules.care[item].strain
        if item != "fuel":
            since[item] = after = before + hours
            if after >= due > before and business.state.is_read:
                _tell_of_care(business, item)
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
    rate, parts, bad = wear_rate(business), rules.parts, rules.shed.bad_below
    for part, amount in use.items():
        before = condition[part]
        after = condition[part] = before - amount / parts[part].life * rate
        if after <= bad:
            _wear_badly(business, mower, part, before)
    if result.hits:
        _take_hits(business, mower, result, luck)
    if not mower.fault_known:
        reveal_fault(business, mower)


def age_fuel(business: Business) -> None:
    due = business.care_intervals["fuel"]
    for mower in business.state.mowers:
        mower.since_care["fuel"] += 1
        if due <= mower.since_care["fuel"] < due + 1 and mower is business.mower:
            _tell_of_care(business, "fuel")


def reveal_fault(business: Business, mower: Mower) -> None:
    mower.fault_known = True
    if mower.fault:
        left = mower.condition[mower.fault]
        mower.condition[mower.fault] = max(min(left, _BARELY_WORKING), left - mower.fault_size)
        business.tell("shed", "bad", fault_text(business, mower))


def fault_text(business: Business, mower: Mower) -> Text:
    return say(
        "Hidden fault. {part}: wears {more}% faster until the service desk mends it.",
        part=business.rules.parts[mower.fault].label,
        more=percent(mower.fault_size),
    )


def _wear_badly(business: Business, mower: Mower, part: str, before: float) -> None:
    after = mower.condition[part] = max(0.0, mower.condition[part])
    label = business.rules.parts[part].label
    if after == 0 < before:
        business.tell("shed", "bad", say("{part}: worn out. The mower will not run.", part=label))
    elif 0 < after < business.rules.shed.bad_below <= before:
        business.tell("shed", "bad", say("{part}: badly worn. See to it soon.", part=label))


def _tell_of_care(business: Business, item: str) -> None:
    label = business.rules.care[item].label
    business.tell("shed", "info", say("{item}: due for a change.", item=label))


def _take_hits(business: Business, mower: Mower, result: JobResult, luck: float) -> None:
    dial, shed = business.difficulty.machine, business.rules.shed
    before, spared = mower.blade_strain, 1.0
    for hit in result.hits:
        mower.blade_strain += hit.force * dial.blade_hit
        if hit.force > shed.crankshaft_force:
            threat = (hit.force - shed.crankshaft_force) / (1.0 - shed.crankshaft_force)
            chance = threat * shed.crankshaft_chance * dial.crankshaft_bend
            spared *= 1.0 - chance if chance < 1.0 else 0.0
    if before < business.bending_strain <= mower.blade_strain:
        business.tell("shed", "bad", say("One knock too many: the blade is bent."))
    if luck >= spared:
        mower.crankshaft_bent = True
        business.tell("shed", "bad", say("That hit bent the crankshaft. The mower will not run."))
