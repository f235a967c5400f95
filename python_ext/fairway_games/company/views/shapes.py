"""The records that recur in a view: prices and actions."""

from typing import TypedDict

from fairway_games.company.rules.actions import quote
from fairway_games.company.state.company import Company
from fairway_games.company.state.saved import Price
from fairway_games.company.words import Nothing, Text, TextView, percent, say, shown

_SETTINGS = {"money": "Money", "mishaps": "Mishaps"}


class PriceView(TypedDict):
    """A sum in dollars, and what a dial did to it."""

    amount: int
    base: int
    factor: float
    dial: TextView | Nothing


class ActionView(TypedDict):
    """Something that the player can do, or why they cannot."""

    id: str
    label: TextView
    detail: TextView
    price: PriceView
    hours: int
    available: bool
    why: TextView | Nothing


def price_view(price: Price) -> PriceView:
    dial = shown(_because(price))
    return {"amount": price.amount, "base": price.base, "factor": price.factor, "dial": dial}


def action(company: Company, *words: str | int) -> ActionView:
    action_id = "/".join(map(str, words))
    deal = quote(company, action_id)
    return {
        "id": action_id,
        "label": deal.label.shown(),
        "detail": deal.detail.shown(),
        "price": price_view(deal.price),
        "hours": deal.hours,
        "available": deal.why_not is None,
        "why": shown(deal.why_not),
    }


def _because(price: Price) -> Text | None:
    """Said only when the setting has changed the amount."""
    if not price.dial or price.amount == price.base:
        return None
    if price.factor > 1:
        words = "Usually ${base}; {share}% more on your {dial} setting"
    else:
        words = "Usually ${base}; {share}% less on your {dial} setting"
    share, factor = abs(percent(price.factor - 1)), f"{price.factor:.3g}"
    return say(words, base=price.base, share=share, dial=_SETTINGS[price.dial], factor=factor)
