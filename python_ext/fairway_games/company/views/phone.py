"""The phone: offers, demand, contracts and the apprentice."""

from dataclasses import replace
from typing import TypedDict

from fairway.kit import Share
from fairway_games.company.limits import Blurb, Count, Id, Stars
from fairway_games.company.rules.actions import quote
from fairway_games.company.rules.play import why_no_job
from fairway_games.company.rules.village import showpieces, stories
from fairway_games.company.rules.work import contracts, haggling, phone, routine, terms
from fairway_games.company.state.company import Company
from fairway_games.company.state.job import Standards
from fairway_games.company.state.saved import Contract, Offer
from fairway_games.company.tuning.kinds import GRANDMA, TOOLS
from fairway_games.company.tuning.lawns import Lawn
from fairway_games.company.views.job import StandardsView, standards_view
from fairway_games.company.views.shapes import ActionView, action
from fairway_games.company.words import Nothing, Text, TextView, clock, say, shown


class HaggleView(ActionView):
    chance: float
    pay: int


class TemperamentView(TypedDict):
    id: Id
    label: str
    blurb: Blurb


class PatternView(TypedDict):
    id: Id
    label: str
    bonus: int


class ExtraView(TypedDict):
    """It is not `ready` while the tool for it is lacking."""

    id: Id
    text: TextView
    pay: int
    ready: bool


class BriefOfferView(TypedDict):
    """`title` is a showpiece's name, or empty."""

    id: Count
    household: Id
    client: str
    street: str
    title: str
    price: int
    rush: bool
    routine: bool


class OfferView(BriefOfferView):
    """`seen_to` says who will mow a routine call if it is left until the day ends.

    `rush_pay` is the part of the price that a late finish loses.
    """

    seen_to: TextView | Nothing
    first_visit: bool
    rush_pay: int
    garden: Id
    lawn: Id
    showpiece: Id
    last_day: Count
    turns: int
    temperament: TemperamentView
    line: TextView
    request: TextView | Nothing
    area_m2: int
    grass: Share
    standards: StandardsView
    hopes: list[TextView]
    pattern: PatternView | Nothing
    extras: list[ExtraView]
    ride_on: bool
    contract: bool
    booked: bool
    rival_chance: float
    haggled: bool
    tips: bool
    haggles: list[HaggleView]
    actions: list[ActionView]
    available: bool
    why: TextView | Nothing


class StreetView(TypedDict):
    label: str
    open: bool
    opens_at: float


class DemandView(TypedDict):
    points: float
    calls_per_day: float
    streets: list[StreetView]
    flyers: ActionView


class ContractView(TypedDict):
    id: Count
    household: Id
    client: str
    text: TextView
    visits: int
    done: Count
    stars: Stars
    bonus: int
    due_day: int
    signed: bool
    sign: ActionView


class ContractsView(TypedDict):
    open: bool
    why: TextView | Nothing
    list: list[ContractView]


class ApprenticeView(TypedDict):
    name: str
    hired: bool
    status: TextView
    jobs: Count
    hire: ActionView


def offers_view(company: Company) -> list[OfferView]:
    return [offer_view(company, offer) for offer in in_order(company)]


def in_order(company: Company) -> list[Offer]:
    """Showpieces, promised work, what is new, and last the routine that sees to itself."""

    def place(offer: Offer) -> tuple[bool, ...]:
        is_routine = company.is_routine(company.lawn(offer))
        seen_to = routine.seen_to(company, offer) is not None
        return not offer.showpiece, seen_to, not offer.booked, is_routine

    return sorted(company.state.offers, key=place)


def offer_view(company: Company, offer: Offer) -> OfferView:
    rules, lawn, why_not = company.rules, company.lawn(offer), why_no_job(company)
    temperament = rules.households[offer.household].temperament
    price = terms.price(company, offer, company.crew)
    hoped, request = standards_now(company, offer), stories.open_request(company, lawn)
    pattern = rules.patterns.get(offer.pattern)
    return {
        "id": offer.id,
        "household": offer.household,
        "client": lawn.client,
        "street": lawn.street,
        "garden": lawn.garden,
        "lawn": lawn.id,
        "showpiece": offer.showpiece,
        "title": lawn.showpiece.label if lawn.showpiece else "",
        "last_day": showpieces.last_day(offer) if lawn.showpiece else 0,
        "turns": rules.showpiece_rules.turns if lawn.showpiece else 1,
        "temperament": {
            "id": temperament,
            "label": rules.temperaments[temperament].label,
            "blurb": rules.temperaments[temperament].blurb,
        },
        "line": stories.on_the_phone(company, lawn).shown(),
        "request": say(request.text).shown() if request else {},
        "area_m2": terms.area(company, lawn, company.crew),
        "grass": offer.grass,
        "price": price,
        "rush": offer.rush,
        "rush_pay": price - terms.unhurried_price(company, offer, company.crew),
        "routine": company.is_routine(lawn),
        "seen_to": shown(routine.seen_to(company, offer)),
        "first_visit": lawn.id not in company.state.album,
        "standards": standards_view(hoped),
        "hopes": [*finish_hopes(hoped), _time_hope(hoped).shown()],
        "pattern": (
            {"id": offer.pattern, "label": pattern.label, "bonus": round(price * pattern.bonus)}
            if pattern
            else {}
        ),
        "extras": _extras(company, lawn, offer, price),
        "ride_on": "ride_on" in terms.tools_for(company, offer),
        "contract": not lawn.showpiece and bool(contracts.signed_with(company, lawn.id)),
        "booked": offer.booked,
        "rival_chance": phone.rival_chance(company, offer),
        "haggled": offer.haggled,
        "tips": offer.tips,
        "haggles": [_haggle_view(company, offer, key) for key in rules.haggles],
        "actions": _actions(company, offer),
        "available": why_not is None,
        "why": shown(why_not),
    }


def standards_now(company: Company, offer: Offer) -> Standards:
    """What the job would ask if it began now."""
    return terms.standards(company, offer, company.game.director.strength)


def finish_hopes(hoped: Standards) -> list[TextView]:
    return [
        say("At least {share}% cut", share=hoped.coverage).shown(),
        say("At most {share}% in tufts", share=hoped.tufts).shown(),
    ]


def extra_text(company: Company, extra: str, lawn: Lawn, offer: Offer) -> Text:
    if extra == "pattern":
        return say("Pattern: {pattern}", pattern=company.rules.patterns[offer.pattern].label)
    if extra == "showpiece" and lawn.showpiece:
        return say(lawn.showpiece.task)
    return say(next(tool.task for tool in company.rules.tools.values() if tool.extra == extra))


def demand_view(company: Company) -> DemandView:
    points = company.state.demand
    return {
        "points": points,
        "calls_per_day": float(phone.calls_per_day(company)),
        "streets": [
            {
                "label": street.label,
                "open": street.opens_at <= points and company.has_perk(street.needs),
                "opens_at": street.opens_at,
            }
            for street in company.rules.streets.values()
        ],
        "flyers": action(company, "flyers"),
    }


def contracts_view(company: Company) -> ContractsView:
    is_open = company.has_perk("contracts")
    return {
        "open": is_open,
        "why": {}
        if is_open
        else say("Buy the depot's yard, and clients will offer contracts.").shown(),
        "list": [_contract_view(company, contract) for contract in company.state.contracts],
    }


def apprentice_view(company: Company) -> ApprenticeView:
    state, rules, hire = company.state, company.rules.apprentice, quote(company, "hire")
    if not state.has_apprentice:
        status = hire.detail
    elif state.delegated_today < rules.jobs_a_day:
        status = say("Each evening, sees to routine calls from lawns that you have mastered.")
    else:
        status = say("{apprentice} has done enough for today.", apprentice=rules.name)
    return {
        "name": rules.name,
        "hired": state.has_apprentice,
        "status": status.shown(),
        "jobs": state.delegated,
        "hire": action(company, "hire"),
    }


def _time_hope(hoped: Standards) -> Text:
    if hoped.seconds:
        return say("Rush: done within {time}", time=clock(hoped.seconds))
    return say("Take all the time you like")


def _extras(company: Company, lawn: Lawn, offer: Offer, price: int) -> list[ExtraView]:
    """Those that need a tool are listed once it is on sale, as the reason to buy it."""
    if offer.rush:
        return []
    at_hand, tools = terms.tools_for(company, offer), company.rules.tools
    known = [tool for tool in TOOLS if tools[tool].opens_at <= company.state.demand]
    ready = terms.extras(company, offer, at_hand)
    return [
        {
            "id": extra,
            "text": extra_text(company, extra, lawn, offer).shown(),
            "pay": round(price * share),
            "ready": extra in ready,
        }
        for extra, share in terms.extras(company, offer, known + at_hand).items()
    ]


def _haggle_view(company: Company, offer: Offer, key: str) -> HaggleView:
    ask = company.rules.haggles[key]
    agreed = replace(offer, premium=offer.premium * (1 + ask.extra))
    return {
        **action(company, "haggle", offer.id, key),
        "chance": haggling.chance(company, offer, ask),
        "pay": terms.price(company, agreed, company.crew),
    }


def _actions(company: Company, offer: Offer) -> list[ActionView]:
    if offer.showpiece:
        return []
    applies = {
        "unhurry": offer.rush,
        "book": company.has_perk("office") and not offer.held and offer.household != GRANDMA,
        "delegate": company.state.has_apprentice,
    }
    return [action(company, verb, offer.id) for verb, fits in applies.items() if fits]


def _contract_view(company: Company, contract: Contract) -> ContractView:
    client = company.gardens[contract.household].client
    text = say(
        "{visits} visits by day {day}, thanks to your {stars}-star review",
        visits=contract.visits,
        stars=contract.stars,
        day=contract.due_day,
    )
    return {
        "id": contract.id,
        "household": contract.household,
        "client": client,
        "text": text.shown(),
        "visits": contract.visits,
        "done": contract.done,
        "stars": contract.stars,
        "bonus": contract.bonus,
        "due_day": contract.due_day,
        "signed": contract.signed,
        "sign": action(company, "sign", contract.id),
    }
