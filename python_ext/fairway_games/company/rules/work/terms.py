"""An offer's terms: how much lawn, for what pay, with which extras and to what standard."""

from dataclasses import replace
from math import floor, prod

from fairway_games.company.state.company import Company
from fairway_games.company.state.job import Standards
from fairway_games.company.state.saved import Offer
from fairway_games.company.tuning.lawns import Lawn
from fairway_games.company.tuning.machines import Tool
from fairway_games.company.words import percent

SMALLEST_LAWN, LARGEST_LAWN = 50, 2500  # m², as the job scene can lay out


def usual_offer(lawn: Lawn, premium: float = 1.0) -> Offer:
    """A garden with its usual grass, to quote from when nobody is calling."""
    return Offer(0, lawn.id, seed=0, grass=lawn.grass, premium=premium, taken_at=0, firmness=0)


def for_crew(company: Company, crew: int) -> float:
    """How many times the lawn of one player a crew is given."""
    return 1.0 + company.rules.job.crew_area * (crew - 1)


def area(company: Company, lawn: Lawn, crew: int = 1) -> int:
    return min(LARGEST_LAWN, round(lawn.area_m2 * for_crew(company, crew)))


def price(company: Company, offer: Offer, crew: int = 1) -> int:
    rules, job, lawn = company.rules, company.rules.job, company.lawn(offer)
    usual = job.call_out + job.pay_per_m2 * lawn.route * area(company, lawn, crew)
    usual *= 1.0 + job.thick_grass_pay * offer.grass
    usual *= rules.mowers[company.mower.model].pay
    for tool in tools_for(company, offer):
        usual *= rules.tools[tool].pay
    if offer.rush:
        usual *= 1.0 + rules.rush.pay
    return round(usual * lawn.pay * offer.premium * company.sky.pay * _depots_pay(company))


def unhurried_price(company: Company, offer: Offer, crew: int = 1) -> int:
    return price(company, replace(offer, rush=False), crew)


def mowing_seconds(company: Company, lawn: Lawn) -> float:
    """What plain mowing should take with the push mower in use."""
    job, mower = company.rules.job, company.rules.mowers[company.mower.model]
    passes = lawn.route * lawn.area_m2 / (mower.deck_m * mower.pace_mps)
    return job.setup_seconds + job.seconds_per_pass * passes


def tools_for(company: Company, offer: Offer) -> list[str]:
    """Those that work and suit the job. No hand tool goes on a rush, so none can cost time."""
    wide_gate = company.lawn(offer).wide_gate
    return [
        tool
        for tool, left in company.state.tools.items()
        if left and (wide_gate if tool == "ride_on" else not offer.rush)
    ]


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
            shares[tool.extra] = _tool_share(company, lawn, tool, wanted)
    return shares


def standards(company: Company, offer: Offer, strength: float) -> Standards:
    lawn, review = company.lawn(offer), company.rules.review
    lenience = 100.0 * lawn.finish / strength**review.finish_power
    uncut, tufts = _at_least_one(review.uncut * lenience), _at_least_one(review.tufts * lenience)
    # It starts from the mower in use, so a step never cancels an upgrade.
    seconds = _at_least_one(mowing_seconds(company, lawn) * review.time * lawn.time / strength)
    return Standards(
        coverage=max(100 - uncut, percent(company.rules.job.finish_from)),
        tufts=min(tufts, 100),
        seconds=seconds if offer.rush else 0,
    )


def _depots_pay(company: Company) -> float:
    perks = company.rules.perks
    factors = {"name": perks.name_pay, "workshop": perks.workshop_pay}
    if company.sky.wet:
        factors["shelter"] = perks.shelter_pay
    return prod(factor for perk, factor in factors.items() if company.has_perk(perk))


def _tool_share(company: Company, lawn: Lawn, tool: Tool, wanted: float) -> float:
    """A faster mower makes a minute worth more, and work with a tool keeps up with it."""
    rules = company.rules
    longer = tool.seconds / 100.0 * lawn.area_m2 / mowing_seconds(company, lawn)
    share = max(tool.bonus * wanted, rules.extras.tool_rate * longer)
    return share * rules.perks.store_pay if company.has_perk("store") else share


def _at_least_one(amount: float) -> int:
    """A half is rounded up, in the player's favour."""
    return max(1, floor(amount + 0.5))
