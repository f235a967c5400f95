"""How a mower wears, starts and breaks. None of it reaches the physics."""

from random import Random

from fairway_games.company.business import Business
from fairway_games.company.state import Mower
from fairway_games.company.tuning import CARE, PARTS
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


def reach(business: Business, model: str) -> float:
    """How much lawn a model cuts in the time that the first mower cuts 1."""
    mowers = business.rules.mowers
    this, first = mowers[model], mowers[business.rules.heirloom.model]
    return this.deck_m * this.pace_mps / (first.deck_m * first.pace_mps)


def is_heirloom(business: Business, mower: Mower) -> bool:
    return mower is business.state.mowers[0]


def is_broken(mower: Mower) -> bool:
    return mower.crankshaft_bent or min(mower.condition.values()) <= 0


def mean_condition(mower: Mower) -> float:
    return sum(mower.condition.values()) / len(PARTS)


def blade_is_bent(business: Business, mower: Mower) -> bool:
    limit = business.rules.shed.blade_bends_at * business.difficulty.machine.blade_toughness
    return bool(mower.blade_strain >= limit)


def care_interval(business: Business, item: str) -> float:
    return float(business.rules.care[item].life * business.difficulty.machine.care_interval)


def overdue_care(business: Business, mower: Mower) -> list[str]:
    return [item for item in CARE if mower.since_care[item] >= care_interval(business, item)]


def spoiled_cut(business: Business, mower: Mower) -> Text | None:
    """What a client will complain of, if the mower is in bad shape."""
    if blade_is_bent(business, mower):
        return say("A bent blade left the lawn ragged")
    for part, complaint in _SPOILS_THE_CUT.items():
        if mower.condition[part] < business.rules.shed.bad_below:
            return say(complaint)
    return None


def pulls_to_start(business: Business, mower: Mower, random: Random) -> int:
    dial, shed = business.difficulty.machine, business.rules.shed
    tired = sum(mower.condition[part] < shed.bad_below for part in ("engine", "rope"))
    neglect = round((len(overdue_care(business, mower)) + tired) * dial.neglect)
    pulls: int = 1 + int(random.random() * dial.start_pulls) + neglect
    temper = 1 + int(random.random() * business.rules.heirloom.extra_pulls)
    return min(shed.most_pulls, pulls + temper * is_heirloom(business, mower))


def engine_hours(business: Business, result: JobResult) -> float:
    return result.engine_seconds / 60 * business.rules.job.engine_hours_per_minute


def wear_down(business: Business, mower: Mower, result: JobResult, luck: float) -> None:
    """`luck` is a draw from 0 to 1; a high one lets a hard hit bend the crankshaft."""
    rules, hours = business.rules, engine_hours(business, result)
    was_overdue = overdue_care(business, mower)
    work = hours * (0.5 + result.load)
    use = {
        "blade": work,
        "engine": work * (1 + sum(rules.care[item].strain for item in was_overdue)),
        "wheels": result.distance_m / 1000,
        "bag": result.bags,
        "rope": result.pulls,
    }
    if mower.fault:
        use[mower.fault] *= 1 + mower.fault_size
    for part, amount in use.items():
        worn = amount / rules.parts[part].life * business.difficulty.machine.wear
        _lose_condition(business, mower, part, worn)
    for item in CARE:
        if item != "fuel":
            _age(business, mower, item, hours)
    if result.hits:
        _take_hits(business, mower, result, luck)
    if not mower.fault_known:
        reveal_fault(business, mower)


def age_fuel(business: Business) -> None:
    for mower in business.state.mowers:
        _age(business, mower, "fuel", 1)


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


def _lose_condition(business: Business, mower: Mower, part: str, worn: float) -> None:
    before = mower.condition[part]
    after = mower.condition[part] = before - worn if worn < before else 0.0
    if after > business.rules.shed.bad_below:
        return
    label = business.rules.parts[part].label
    if after == 0 < before:
        business.tell("shed", "bad", say("{part}: worn out. The mower will not run.", part=label))
    elif after < business.rules.shed.bad_below <= before:
        business.tell("shed", "bad", say("{part}: badly worn. See to it soon.", part=label))


def _age(business: Business, mower: Mower, item: str, by: float) -> None:
    before = mower.since_care[item]
    mower.since_care[item] += by
    if before < care_interval(business, item) <= before + by and mower is business.mower:
        label = business.rules.care[item].label
        business.tell("shed", "info", say("{item}: due for a change.", item=label))


def _take_hits(business: Business, mower: Mower, result: JobResult, luck: float) -> None:
    dial, shed = business.difficulty.machine, business.rules.shed
    was_bent, spared = blade_is_bent(business, mower), 1.0
    for hit in result.hits:
        mower.blade_strain += hit.force * dial.blade_hit
        if hit.force > shed.crankshaft_force:
            threat = (hit.force - shed.crankshaft_force) / (1 - shed.crankshaft_force)
            spared *= 1 - min(1.0, threat * shed.crankshaft_chance * dial.crankshaft_bend)
    if blade_is_bent(business, mower) and not was_bent:
        business.tell("shed", "bad", say("One knock too many: the blade is bent."))
    if luck >= spared:
        mower.crankshaft_bent = True
        business.tell("shed", "bad", say("That hit bent the crankshaft. The mower will not run."))
