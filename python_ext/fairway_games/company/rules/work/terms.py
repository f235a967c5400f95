"""An offer's terms: how much lawn, for what pay, with which extras and to what standard."""

from math import floor

from fairway_games.company.rules.machines import machine
from fairway_games.company.state.company import Company
from fairway_games.company.state.job import Standards
from fairway_games.company.state.saved import Offer
from fairway_games.company.tuning.lawns import Lawn
from fairway_games.company.words import percent

SMALLEST_LAWN, LARGEST_LAWN = 50, 2500  # m², as the job scene can lay out


def usual_offer(lawn: Lawn) -> Offer:
    """A garden at its usual size, grass and price, to quote from when nobody is calling."""
    return Offer(0, lawn.id, seed=0, size=1, grass=lawn.grass, premium=1, taken_at=0, firmness=0)


def for_crew(company: Company, crew: int) -> float:
    """How many times the lawn of one player a crew is given."""
    return 1.0 + company.rules.job.crew_area * (crew - 1)


def area(company: Company, offer: Offer, crew: int = 1) -> int:
    if showpiece := company.lawn(offer).showpiece:
        return _within_limits(showpiece.area_m2 * for_crew(company, crew))
    return _area_paid_for(company, offer, crew)


def price(company: Company, offer: Offer, crew: int = 1) -> int:
    job = company.rules.job
    usual = job.call_out + job.pay_per_m2 * _area_paid_for(company, offer, crew)
    usual *= 1.0 + job.thick_grass_pay * offer.grass
    if company.has_perk("name"):
        usual *= company.rules.perks.name_pay
    return round(usual * company.lawn(offer).pay * offer.premium * company.sky.pay)


def tools_for(company: Company, lawn: Lawn) -> list[str]:
    """Those that work, and will go through the gate."""
    owned = company.state.tools
    return [tool for tool in owned if owned[tool] and (lawn.wide_gate or tool != "ride_on")]


def extras(company: Company, offer: Offer, tools: list[str]) -> dict[str, float]:
    """What the client would pay on top, as shares of the price, to an owner with these tools."""
    rules, lawn, shares = company.rules, company.lawn(offer), {}
    if offer.pattern:
        shares["pattern"] = rules.patterns[offer.pattern].bonus
    if lawn.showpiece:
        shares["showpiece"] = rules.showpiece_rules.feat_bonus
    for key in tools:
        tool = rules.tools[key]
        match tool.wanted:
            case "edges":
                wanted = 1.0 if offer.edges else 0.0
            case "leaves":
                wanted = min(company.sky.leaves, 1.0)
            case "stripes":
                is_keen = offer.pattern or (lawn.stripes > 1.0 and not lawn.showpiece)
                wanted = lawn.stripes if is_keen else 0.0
            case _:
                wanted = 1.0
        if wanted and tool.extra:
            shares[tool.extra] = tool.bonus * wanted
    return shares


def standards(company: Company, offer: Offer, crew: int, strength: float) -> Standards:
    lawn, review = company.lawn(offer), company.rules.review
    lenience = 100.0 * lawn.finish / strength**review.finish_power
    uncut, tufts = _at_least_one(review.uncut * lenience), _at_least_one(review.tufts * lenience)
    seconds = _at_least_one(_fair_time(company, offer, crew) * review.time * lawn.time / strength)
    is_lesson = company.state.stats.jobs == 0
    return Standards(
        coverage=max(100 - uncut, percent(company.rules.job.finish_from)),
        tufts=min(tufts, 100),
        seconds=0 if is_lesson else seconds,
    )


def _fair_time(company: Company, offer: Offer, crew: int) -> float:
    """It starts from the mower in use, so a step never cancels an upgrade.

    A pattern, and work with a tool, are given time of their own.
    """
    rules, at_hand = company.rules, tools_for(company, company.lawn(offer))
    job, mower = rules.job, rules.mowers[company.mower.model]
    each_m2 = area(company, offer, crew) / for_crew(company, crew)
    seconds = job.setup_seconds + job.seconds_per_pass * each_m2 / (mower.deck_m * mower.pace_mps)
    if offer.pattern:
        seconds *= rules.patterns[offer.pattern].time
    wanted = extras(company, offer, at_hand)
    per_100_m2 = sum(tool.seconds for tool in rules.tools.values() if tool.extra in wanted)
    return seconds + per_100_m2 * each_m2 / 100


def _area_paid_for(company: Company, offer: Offer, crew: int) -> int:
    """A showpiece has its own area, but pays by the mower as a garden does."""
    lawn, reach = company.lawn(offer), machine.reach(company, company.mower.model)
    asked = lawn.area_m2 * offer.size * reach * for_crew(company, crew)
    if lawn.wide_gate and not lawn.showpiece and company.state.tools.get("ride_on"):
        asked *= company.rules.tools["ride_on"].lawn
    return _within_limits(asked)


def _at_least_one(amount: float) -> int:
    """A half is rounded up, in the player's favour."""
    return max(1, floor(amount + 0.5))


def _within_limits(area: float) -> int:
    return min(LARGEST_LAWN, max(SMALLEST_LAWN, round(area)))
