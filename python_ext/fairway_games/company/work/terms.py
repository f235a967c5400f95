"""An offer's terms: how much lawn, for what pay, with which extras and to what standard."""

from collections.abc import Collection
from dataclasses import dataclass
from math import floor

from fairway_games.company.business import Business
from fairway_games.company.lawns import Lawn
from fairway_games.company.state import Offer

SMALLEST_LAWN, LARGEST_LAWN = 50, 2500  # m², as the job scene can lay out


@dataclass(slots=True)
class Standards:
    """In whole percents, as the HUD and the review show them. No `seconds` means untimed."""

    coverage: int
    tufts: int
    seconds: int


def size_and_price(business: Business, lawn: Lawn, offer: Offer, crew: int = 1) -> tuple[int, int]:
    """A showpiece has its own area, but pays by the mower as a garden does."""
    job = business.rules.job
    for_crew = 1.0 + job.crew_area * (crew - 1) if crew > 1 else 1.0
    asked = lawn.area_m2 * offer.size * business.reach[business.mower.model] * for_crew
    if lawn.wide_gate and not lawn.showpiece and business.state.tools.get("ride_on"):
        asked *= business.rules.tools["ride_on"].lawn
    if not SMALLEST_LAWN <= (area := floor(asked + 0.5)) <= LARGEST_LAWN:
        area = _within_limits(asked)
    usual = (job.pay_per_m2 * area + job.call_out) * (1.0 + job.thick_grass_pay * offer.grass)
    price = floor(usual * lawn.pay * offer.premium * business.sky.pay * business.pay_factor + 0.5)
    return _within_limits(lawn.showpiece.area_m2 * for_crew) if lawn.showpiece else area, price


def price(business: Business, offer: Offer, crew: int = 1) -> int:
    return size_and_price(business, business.lawn(offer), offer, crew)[1]


def tools_for(business: Business, lawn: Lawn) -> list[str]:
    """Those that work, and will go through the gate."""
    tools = []
    for tool, left in business.state.tools.items():
        if left and (lawn.wide_gate or tool != "ride_on"):
            tools.append(tool)
    return tools


def extras(business: Business, lawn: Lawn, offer: Offer, tools: list[str]) -> dict[str, float]:
    """What the client would pay on top, as shares of the price, to an owner with these tools."""
    rules, shares = business.rules, {}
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
                wanted = business.sky.leaves if business.sky.leaves < 1.0 else 1.0
            case "stripes":
                is_keen = offer.pattern or (lawn.stripes > 1.0 and not lawn.showpiece)
                wanted = lawn.stripes if is_keen else 0.0
            case _:
                wanted = 1.0
        if wanted and tool.extra:
            shares[tool.extra] = tool.bonus * wanted
    return shares


def standards(
    business: Business,
    lawn: Lawn,
    offer: Offer,
    area_m2: float,
    extras: Collection[str],
    strength: float,
) -> Standards:
    """The time allowed starts from the mower in use, so a step never cancels an upgrade.

    `area_m2` is each mower's share. Work with a tool, and a pattern, are given time of their own.
    """
    rules = business.rules
    job, review, mower = rules.job, rules.review, rules.mowers[business.mower.model]
    fair_time = job.setup_seconds + job.seconds_per_pass * area_m2 / (mower.deck_m * mower.pace_mps)
    if offer.pattern:
        fair_time *= rules.patterns[offer.pattern].time
    for extra in extras:
        if extra in business.tool_for:
            fair_time += business.tool_for[extra].seconds * area_m2 / 100.0
    lenience = 100.0 * lawn.finish / strength**review.finish_power
    uncut, least = floor(review.uncut * lenience + 0.5) or 1, floor(100.0 * job.finish_from + 0.5)
    tufts = floor(review.tufts * lenience + 0.5) or 1
    is_lesson = business.state.stats.jobs == 0
    return Standards(
        100 - uncut if 100 - uncut > least else least,
        tufts if tufts < 100 else 100,
        0 if is_lesson else floor(fair_time * review.time * lawn.time / strength + 0.5) or 1,
    )


def _within_limits(area: float) -> int:
    return min(LARGEST_LAWN, max(SMALLEST_LAWN, round(area)))
