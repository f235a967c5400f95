"""The shapes that recur in a view: prices and actions."""

from fairway_games.company.company import Company
from fairway_games.company.state import Price
from fairway_games.company.words import Shown, say, shown


def price_view(company: Company, price: Price) -> Shown:
    dial = None
    if price.dial:
        dial = say(
            "{dial} dial: ×{factor} on ${base}",
            dial=price.dial.title(),
            factor=f"{price.factor:.3g}",
            base=price.base,
        )
    return {"amount": price.amount, "base": price.base, "factor": price.factor, "dial": shown(dial)}


def action(company: Company, *words: str | int) -> Shown:
    action_id = "/".join(map(str, words))
    deal = company.quote(action_id)
    return {
        "id": action_id,
        "label": deal.label.shown(),
        "detail": deal.detail.shown(),
        "price": price_view(company, deal.price),
        "hours": deal.hours,
        "available": deal.why_not is None,
        "why": shown(deal.why_not),
    }
