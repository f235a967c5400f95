"""The phone and the neighbourhood."""

from dataclasses import replace

from fairway_games.company.company import Company
from fairway_games.company.state import Offer
from fairway_games.company.views.shapes import action
from fairway_games.company.words import Shown, say, shown
from fairway_games.company.work import phone


def offer_view(company: Company, offer: Offer) -> Shown:
    household, why_not = phone.household_of(company, offer), company.why_no_job()
    temperament = phone.temperament_of(company, offer.household)
    haggles = [
        action(company, "haggle", offer.id, key)
        | {
            "chance": phone.haggle_chance(company, offer, ask),
            "pay": phone.price(
                company, replace(offer, premium=offer.premium * (1 + ask.extra)), company.crew
            ),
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
        "area_m2": phone.area_m2(company, offer, company.crew),
        "grass": offer.grass,
        "price": phone.price(company, offer, company.crew),
        "rival_chance": phone.rival_chance(company, offer),
        "haggled": offer.haggled,
        "tips": offer.tips,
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
