"""Asking for more money, once an offer, or for more time."""

from functools import partial

from fairway_games.company.rules import goals
from fairway_games.company.rules.deals import Deal, gone
from fairway_games.company.rules.work import phone, terms
from fairway_games.company.state.company import Company
from fairway_games.company.state.saved import Offer
from fairway_games.company.tuning.work import Haggle
from fairway_games.company.words import percent, say

_BEST_CHANCE = 0.95


def chance(company: Company, offer: Offer, ask: Haggle) -> float:
    odds = ask.chance * company.lawn(offer).give * company.difficulty.money.generosity
    if company.has_perk("office"):
        odds *= company.rules.perks.office_haggling
    return min(odds, _BEST_CHANCE)


def haggle(company: Company, offer_id: str, ask_id: str) -> Deal:
    offer, ask = phone.find(company, offer_id), company.rules.haggles.get(ask_id)
    if ask is None:
        raise gone()
    odds, client = chance(company, offer, ask), company.lawn(offer).client
    if ask.hangs_up:
        detail = say("{chance}% to agree; otherwise they hang up", chance=percent(odds))
    else:
        detail = say("{chance}% to agree; otherwise no tip", chance=percent(odds))
    why_not = None
    if odds == 0:
        why_not = say("You could never haggle with {client}.", client=client)
    elif offer.haggled:
        why_not = say("You have named your price.")
    elif offer.held:
        why_not = say("The price is already agreed.")
    do = partial(_name_price, company, offer, ask)
    return Deal(say(ask.label), detail, do, why_not=why_not)


def unhurry(company: Company, offer_id: str) -> Deal:
    """Nobody has to take on a clock to hear a story."""
    offer = phone.find(company, offer_id)

    def do() -> None:
        offer.rush = False

    pay = terms.unhurried_price(company, offer, company.crew)
    why_not = None if offer.rush else say("There is no hurry.")
    detail = say("No clock, for the usual ${pay}", pay=pay)
    return Deal(say("Ask for more time"), detail, do, why_not=why_not)


def _name_price(company: Company, offer: Offer, ask: Haggle) -> None:
    client, offer.haggled = company.lawn(offer).client, True
    if offer.firmness < chance(company, offer, ask):
        offer.premium *= 1 + ask.extra
        pay = terms.price(company, offer, company.crew)
        company.tell("phone", "good", say("{client} agrees to ${pay}.", client=client, pay=pay))
        goals.count(company, "haggle")
    elif ask.hangs_up:
        company.tell("phone", "bad", say("{client} hung up on you.", client=client))
        phone.take_off(company, offer)
        phone.keep_work_coming(company)
    else:
        offer.tips = False
        news = say("{client} will not budge, and now will not tip.", client=client)
        company.tell("phone", "bad", news)
