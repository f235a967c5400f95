"""Asking for more, once an offer."""

from functools import partial

from fairway_games.company.business import Business, Deal, gone
from fairway_games.company.state import Offer
from fairway_games.company.tuning.work import Haggle
from fairway_games.company.village import goals
from fairway_games.company.words import percent, say
from fairway_games.company.work import phone, terms

_BEST_CHANCE = 0.95


def chance(business: Business, offer: Offer, ask: Haggle) -> float:
    odds = ask.chance * business.lawn(offer).give * business.difficulty.money.generosity
    if "office" in business.perks:
        odds *= business.rules.perks.office_haggling
    return odds if odds < _BEST_CHANCE else _BEST_CHANCE


def name_price(business: Business, offer: Offer, ask: Haggle, odds: float) -> bool:
    """Whether the client stays on the line. `odds` is the ask's `chance`."""
    offer.haggled, agrees = True, offer.firmness < odds
    if agrees:
        offer.premium *= 1 + ask.extra
    if business.state.is_read:
        _tell_of_answer(business, offer, ask, agrees)
    if agrees:
        goals.count(business, "haggle")
    elif ask.hangs_up:
        phone.take_off(business, offer)
        phone.keep_work_coming(business)
    else:
        offer.tips = False
    return agrees or not ask.hangs_up


def haggle(business: Business, offer_id: str | int, ask_id: str) -> Deal:
    offer, ask = phone.find(business, offer_id), business.rules.haggles.get(ask_id)
    if ask is None:
        raise gone()
    odds, client = chance(business, offer, ask), business.lawn(offer).client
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
    do = partial(name_price, business, offer, ask, odds)
    return Deal(say(ask.label), detail, do, why_not=why_not)


def _tell_of_answer(business: Business, offer: Offer, ask: Haggle, agrees: bool) -> None:
    client = business.lawn(offer).client
    if agrees:
        pay = terms.price(business, offer, business.crew)
        business.tell("phone", "good", say("{client} agrees to ${pay}.", client=client, pay=pay))
    elif ask.hangs_up:
        business.tell("phone", "bad", say("{client} hung up on you.", client=client))
    else:
        news = say("{client} will not budge, and now will not tip.", client=client)
        business.tell("phone", "bad", news)
