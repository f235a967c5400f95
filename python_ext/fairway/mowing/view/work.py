"""The phone, the neighbourhood and the review."""

from dataclasses import replace

from fairway.mowing import phone
from fairway.mowing.company import Company
from fairway.mowing.settlement import Outcome
from fairway.mowing.state import Offer
from fairway.mowing.view.shapes import action, price_view
from fairway.mowing.words import Shown, say, shown


def offer_view(company: Company, offer: Offer) -> Shown:
    household, why_not = phone.household_of(company, offer), company.why_no_job()
    temperament = phone.temperament_of(company, offer.household)
    haggles = [
        action(company, "haggle", offer.id, key)
        | {
            "chance": phone.haggle_chance(company, offer, ask),
            "pay": phone.price(company, replace(offer, premium=offer.premium * (1 + ask.extra))),
        }
        for key, ask in company.rules.haggles.items()
    ]
    return {
        "id": offer.id,
        "household": offer.household,
        "client": household.name,
        "street": company.rules.streets[household.street].label,
        "garden": household.garden,
        "temperament": {
            "id": household.temperament,
            "label": temperament.label,
            "blurb": temperament.blurb,
        },
        "line": say(household.lines[offer.seed % len(household.lines)]).shown(),
        "area_m2": phone.area_m2(company, offer),
        "grass": offer.grass,
        "price": phone.price(company, offer),
        "rival_chance": phone.rival_chance(company, offer),
        "haggled": offer.haggled,
        "haggles": haggles,
        "available": why_not is None,
        "why": shown(why_not),
    }


def demand_view(company: Company) -> Shown:
    points = company.state.demand
    return {
        "points": points,
        "calls_per_day": float(phone.calls_per_day(company)),
        "streets": [
            {"label": street.label, "open": street.opens_at <= points, "opens_at": street.opens_at}
            for street in company.rules.streets.values()
        ],
        "flyers": action(company, "flyers"),
    }


def households_view(company: Company) -> list[Shown]:
    return [
        {
            "id": key,
            "client": household.name,
            "street": company.rules.streets[household.street].label,
            "garden": household.garden,
            "temperament": phone.temperament_of(company, key).label,
            "blurb": phone.temperament_of(company, key).blurb,
            "open": phone.is_open(company, household),
            "jobs": company.client(key).jobs,
            "stars": company.client(key).stars,
        }
        for key, household in company.rules.households.items()
    ]


def review_view(company: Company, outcome: Outcome) -> Shown:
    rules = company.rules
    household, find = rules.households[outcome.household], rules.finds.get(outcome.find)
    quote = say(household.pleased if outcome.won else household.cross)
    return {
        "client": household.name,
        "household": outcome.household,
        "abandoned": outcome.stars == 0,
        "stars": outcome.stars,
        "won": outcome.won,
        "quote": (quote if outcome.stars else say("Do come back and finish it.")).shown(),
        "lines": [
            {"id": key, "text": text.shown(), "met": stars_lost == 0, "stars": stars_lost}
            for key, text, stars_lost in outcome.lines
        ],
        "pay": outcome.pay,
        "tip": price_view(company, outcome.tip),
        "paid_day": outcome.paid_day,
        "late": outcome.paid_day > company.state.day,
        "find": {"id": outcome.find, "label": find.label, "reward": find.reward} if find else {},
        "mishaps": [
            {
                "kind": damage.kind,
                "title": damage.title.shown(),
                "price": price_view(company, damage.price),
                "forgiven": damage.forgiven,
            }
            for damage in outcome.damage
        ],
        "wear": [
            {
                "id": part,
                "label": rules.parts[part].label,
                "before": before,
                "after": outcome.condition_after[part],
            }
            for part, before in outcome.condition_before.items()
        ],
        "notices": [notice.shown() for notice in outcome.notices],
    }
