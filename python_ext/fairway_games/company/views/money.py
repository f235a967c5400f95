"""Bills, the books and the depot."""

from typing import TypedDict

from fairway.kit import Share
from fairway_games.company.limits import Blurb, Count, Id
from fairway_games.company.rules import depot
from fairway_games.company.rules.money import bills, ledger
from fairway_games.company.state.company import Company
from fairway_games.company.state.saved import Bill
from fairway_games.company.views.shapes import ActionView, PriceView, action, price_view
from fairway_games.company.words import Nothing, Text, TextView, say, shown

_RUNGS = {
    1: "Overdue: a reminder",
    2: "Overdue: a warning",
    3: "Overdue: final notice",
    4: "Overdue: the power is off",
}


class BriefBillView(TypedDict):
    id: Count
    kind: Id
    title: TextView
    owed: int
    status: TextView


class BillView(BriefBillView):
    """`notice` is the rung of the ladder: 0 for none, up to 4 when the power is off."""

    price: PriceView
    next_payment: int
    due_day: int
    in_instalments: bool
    notice: int
    actions: list[ActionView]


class UpcomingView(TypedDict):
    day: Count
    household: PriceView
    tax: PriceView


class InvoiceView(TypedDict):
    client: str
    amount: int
    due_day: int


class TotalView(TypedDict):
    id: Id
    label: str
    amount: int
    dial_effect: int


class EntryView(TypedDict):
    day: Count
    category: str
    title: TextView
    amount: int


class LedgerView(TypedDict):
    totals: list[TotalView]
    cash_by_day: list[int]
    first_day: int
    entries: list[EntryView]


class StageView(TypedDict):
    """It is `open` when it wants nothing but money. `fork` names what building it gives up."""

    id: Id
    label: str
    perk: Blurb
    price: int
    saved: Share
    owned: bool
    day: Count
    open: bool
    passed_over: bool
    fork: TextView | Nothing
    buy: ActionView


class DepotView(TypedDict):
    """`stage` of the `plots` are built on. `next_stage` is the first that is open.

    `price` and `progress` are that stage's, or the whole depot's once it is complete.
    """

    price: int
    progress: Share
    bought_day: Count
    stage: Count
    plots: Count
    stages: list[StageView]
    next_stage: StageView | Nothing


def bills_view(company: Company) -> list[BillView]:
    verbs = ("pay", "split", "work_off")
    return [
        {
            "id": bill.id,
            "kind": bill.kind,
            "title": bill.title.shown(),
            "price": price_view(bill.price),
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


def upcoming_view(company: Company, day: int) -> UpcomingView:
    return {
        "day": day,
        "household": price_view(bills.household_price(company)),
        "tax": price_view(bills.tax_price(company)),
    }


def invoices_view(company: Company) -> list[InvoiceView]:
    invoices = company.state.invoices
    return [{"client": it.client, "amount": it.amount, "due_day": it.due_day} for it in invoices]


def ledger_view(company: Company) -> LedgerView:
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


def depot_view(company: Company) -> DepotView:
    state, plots = company.state, len(depot.plots(company))
    stages = [_stage_view(company, key) for key in company.rules.stages]
    coming = next((stage for stage in stages if stage["open"]), None)
    return {
        "price": coming["price"] if coming else company.rules.money.depot_price,
        "progress": coming["saved"] if coming else 1.0,
        "bought_day": state.depot_day,
        "stage": plots - len(depot.empty_plots(company)),
        "plots": plots,
        "stages": stages,
        "next_stage": coming or {},
    }


def _stage_view(company: Company, key: str) -> StageView:
    stages, owned, rivals = company.rules.stages, company.state.stages, depot.rivals(company, key)
    price, cash = depot.price(company, key), company.state.books.cash
    fork = say("Instead of: {stage}", stage=stages[rivals[0]].label) if rivals else None
    return {
        "id": key,
        "label": stages[key].label,
        "perk": stages[key].perk,
        "price": price,
        "saved": cash / price if cash < price else 1.0,
        "owned": key in owned,
        "day": owned.get(key, 0),
        "open": depot.why_closed(company, key) is None,
        "passed_over": key not in owned and any(rival in owned for rival in rivals),
        "fork": shown(fork),
        "buy": action(company, "depot", key),
    }


def _status(company: Company, bill: Bill) -> Text:
    if rung := bills.notice_rung(company, bill):
        return say(_RUNGS[rung])
    if bill.instalment:
        amount = bills.next_payment(bill)
        return say("Next ${amount} on day {day}", amount=amount, day=bill.due_day)
    return say("Pays itself on day {day}", day=bill.due_day)
