"""Paying for what the mower broke, unless the client lets it go."""

from fairway_games.company.business import Business
from fairway_games.company.lawns import Lawn
from fairway_games.company.money import bills, ledger
from fairway_games.company.tuning.kinds import GRANDMA
from fairway_games.company.words import say
from fairway_games.company.work.outcome import Damage


def charge(business: Business, lawn: Lawn, kind: str) -> Damage:
    state, title, price = business.state, lawn.mishap_titles[kind], business.mishap_prices[kind]
    forgiven = _forgives(business, lawn, kind)
    petty = price.base <= business.rules.money.paid_on_the_spot
    paid = petty and not forgiven and price.amount <= state.books.cash
    state.clients[lawn.household].had_mishap = True
    state.stats.mishaps += 1
    if forgiven:
        news = say("{client}: “We'll say no more about it.”", client=lawn.client)
        business.tell("bills", "good", news)
    elif paid:
        ledger.spend(state, "repair", title, price)
    else:
        bills.add(business, "repair", title, price)
    return Damage(kind, title, price, forgiven, paid)


def _forgives(business: Business, lawn: Lawn, kind: str) -> bool:
    state, forgiveness = business.state, business.difficulty.mishaps.forgiveness
    if forgiveness == "each_household":
        return not state.clients[lawn.household].had_mishap
    if forgiveness == "one_window" and kind == "window" and not state.window_forgiven:
        state.window_forgiven = lawn.street == business.gardens[GRANDMA].street
        return state.window_forgiven
    return False
