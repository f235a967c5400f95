"""Bills and the books."""

from fairway_games.company.company import Company
from fairway_games.company.money import bills, ledger
from fairway_games.company.state import Bill
from fairway_games.company.views.shapes import action, price_view
from fairway_games.company.words import Shown, Text, say

_RUNGS = {
    1: "Overdue: a reminder",
    2: "Overdue: a warning",
    3: "Overdue: final notice",
    4: "Overdue: the power is off",
}


def bills_view(company: Company, with_actions: bool = True) -> list[Shown]:
    verbs = ("pay", "split", "work_off") if with_actions else ()
    return [
        {
            "id": bill.id,
            "kind": bill.kind,
            "title": bill.title.shown(),
            "price": price_view(company, bill.price),
            "owed": bill.owed,
            "next_payment": bills.next_payment(bill),
            "due_day": bill.due_day,
            "in_instalments": bill.instalment > 0,
            "notice": bills.notice_rung(company, bill),
            "status": _status(company, bill).shown(),
            "actions": [action(company, verb, bill.id) for verb in verbs],
        }
        for bill in sorted(company.state.bills, key=lambda bill: bill.due_day)
    ]


def upcoming_view(company: Company, day: int) -> Shown:
    return {
        "day": day,
        "household": price_view(company, bills.household_price(company)),
        "tax": price_view(company, bills.tax_price(company)),
    }


def ledger_view(company: Company) -> Shown:
    books = company.state.books
    return {
        "totals": [
            {
                "id": category,
                "label": label,
                "amount": books.totals[category],
                "dial_effect": books.dial_effects.get(category, 0),
            }
            for category, label in ledger.LABELS.items()
            if category in books.totals
        ],
        "cash_by_day": [*books.closing_cash, books.cash],
        "first_day": company.state.day - len(books.closing_cash),
        "entries": [
            {
                "day": entry.day,
                "category": entry.category,
                "title": entry.title.shown(),
                "amount": entry.amount,
            }
            for entry in reversed(books.entries)
        ],
    }


def depot_view(company: Company) -> Shown:
    state, price = company.state, company.rules.money.depot_price
    return {
        "price": price,
        "progress": 1.0 if state.depot_day else min(1.0, state.books.cash / price),
        "bought_day": state.depot_day,
        "buy": action(company, "depot"),
    }


def _status(company: Company, bill: Bill) -> Text:
    if rung := bills.notice_rung(company, bill):
        return say(_RUNGS[rung])
    if bill.instalment:
        amount = bills.next_payment(bill)
        return say("Next ${amount} on day {day}", amount=amount, day=bill.due_day)
    return say("Pays itself on day {day}", day=bill.due_day)
