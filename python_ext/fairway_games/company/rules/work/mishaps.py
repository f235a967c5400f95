"""Paying for what the mower broke, unless the client lets it go."""

from fairway_games.company.rules.money import bills, ledger
from fairway_games.company.rules.work.outcome import Damage
from fairway_games.company.state.company import Company
from fairway_games.company.tuning.kinds import GRANDMA
from fairway_games.company.tuning.lawns import Lawn
from fairway_games.company.words import say


def charge(company: Company, lawn: Lawn, kind: str) -> Damage:
    state, mishap = company.state, company.rules.mishaps[kind]
    title = say("{mishap} ({client})", mishap=mishap.label, client=lawn.client)
    price = ledger.dialled(mishap.price, company.difficulty.mishaps.repairs, "mishaps")
    forgiven = _forgives(company, lawn, kind)
    petty = price.base <= company.rules.money.paid_on_the_spot
    paid = petty and not forgiven and price.amount <= state.books.cash
    state.clients[lawn.household].had_mishap = True
    state.stats.mishaps += 1
    if forgiven:
        news = say("{client}: “We'll say no more about it.”", client=lawn.client)
        company.tell("bills", "good", news)
    elif paid:
        ledger.spend(state, "repair", title, price)
    else:
        bills.add(company, "repair", title, price)
    return Damage(kind, title, price, forgiven, paid)


def _forgives(company: Company, lawn: Lawn, kind: str) -> bool:
    state, forgiveness = company.state, company.difficulty.mishaps.forgiveness
    if forgiveness == "each_household":
        return not state.clients[lawn.household].had_mishap
    if forgiveness == "one_window" and kind == "window" and not state.window_forgiven:
        state.window_forgiven = lawn.street == company.gardens[GRANDMA].street
        return state.window_forgiven
    return False
