"""Bills, tax, instalments and the notice ladder. A debt never ends the game."""

from collections import Counter
from math import ceil

from fairway_games.company.rules.deals import Deal, gone
from fairway_games.company.rules.money import ledger
from fairway_games.company.state.company import Company
from fairway_games.company.state.saved import Bill, BillKind, Price
from fairway_games.company.words import Text, percent, say

POWER_OFF = 4
_LADDER = {
    1: "A polite reminder: ${amount} is overdue on the household bill.",
    2: "A warning in red ink: ${amount} is overdue on the household bill.",
    3: "Final notice: pay ${amount}, or the power goes off.",
    4: "The power is off. The shed is dark and the phone misses calls until you pay ${amount}.",
}


def add(company: Company, kind: BillKind, title: Text, price: Price) -> None:
    if price.amount > 0:
        due_day = company.state.day + company.rules.money.days_to_pay
        company.state.bills.append(
            Bill(company.new_id(), kind, title, price, price.amount, due_day)
        )


def household_price(company: Company) -> Price:
    base = company.rules.money.household_bill
    return ledger.dialled(base, company.difficulty.money.bills, "money")


def tax_price(company: Company) -> Price:
    """The tax on takings since the last tax bill. Its base is Normal's rate."""
    takings, rate = company.state.books.untaxed, company.difficulty.money.tax
    normal = company.difficulty.usual_tax or rate or 1
    return Price(round(takings * rate), round(takings * normal), rate / normal, "money")


def next_payment(bill: Bill) -> int:
    return min(bill.owed, bill.instalment or bill.owed)


def is_overdue(company: Company, bill: Bill) -> bool:
    return company.state.day >= bill.due_day


def notice_rung(company: Company, bill: Bill) -> int:
    """0 until overdue. Only a household bill climbs past the reminder."""
    days_late = company.state.day - bill.due_day
    if days_late < 0 or bill.kind != "household":
        return int(days_late >= 0)
    return min(POWER_OFF, 1 + days_late // company.rules.money.days_per_notice)


def power_is_off(company: Company) -> bool:
    return any(notice_rung(company, bill) == POWER_OFF for bill in company.state.bills)


def open_the_post(company: Company) -> None:
    """Each morning: late payers pay, due bills are collected, and the week's bills arrive.

    Sums are told as totals, because the news would tell two equal ones as one.
    """
    _take_late_payments(company)
    _collect(company)
    _chase(company)
    if (company.state.day - 1) % company.rules.money.week_days == 0:
        _send_weekly_bills(company)


def pay(company: Company, bill_id: str) -> Deal:
    bill = find(company, bill_id)
    price = _part_price(bill)
    label = say("Pay an instalment") if price.amount < bill.owed else say("Pay now")
    detail = say("Leaves ${amount} owing", amount=bill.owed - price.amount)
    return Deal(
        label, detail, lambda: reduce(company, bill, price.amount), price, bill.kind, bill.title
    )


def split(company: Company, bill_id: str) -> Deal:
    bill, money = find(company, bill_id), company.rules.money
    total = round(bill.owed * (1 + money.instalment_fee))
    each = ceil(total / money.instalments)

    def do() -> None:
        bill.owed, bill.instalment = total, each
        bill.due_day = max(bill.due_day, company.state.day + money.instalment_days)

    detail = say(
        "${each} every {days} days; ${total} in all",
        each=each,
        days=money.instalment_days,
        total=total,
    )
    why_not = say("It is already in instalments.") if bill.instalment else plans_barred(company)
    return Deal(say("Pay in instalments"), detail, do, why_not=why_not)


def plans_barred(company: Company) -> Text | None:
    return None if company.difficulty.mishaps.payment_plans else say("Only cash will do.")


def reduce(company: Company, bill: Bill, amount: int) -> None:
    """In cash or in labour. Whatever covers an instalment puts off the next one."""
    if amount >= next_payment(bill):
        bill.due_day = max(bill.due_day, company.state.day) + company.rules.money.instalment_days
    bill.owed -= amount
    if bill.owed == 0:
        company.state.bills = [other for other in company.state.bills if other is not bill]


def find(company: Company, bill_id: str) -> Bill:
    for bill in company.state.bills:
        if str(bill.id) == bill_id:
            return bill
    raise gone()


def _take_late_payments(company: Company) -> None:
    state, paid = company.state, Counter[str]()
    invoices, state.invoices = state.invoices, []
    for invoice in invoices:
        if invoice.due_day > state.day:
            state.invoices.append(invoice)
        else:
            title = say("Late payment from {client}", client=invoice.client)
            ledger.post(state, "jobs", title, invoice.amount)
            paid[invoice.client] += invoice.amount
    for client, amount in paid.items():
        news = say("{client} paid ${amount} at last.", client=client, amount=amount)
        company.tell("bills", "good", news)


def _part_price(bill: Bill) -> Price:
    amount, whole = next_payment(bill), bill.price
    if amount == whole.amount:
        return whole
    return Price(amount, round(amount * whole.base / whole.amount), whole.factor, whole.dial)


def _collect(company: Company) -> None:
    """Pays each bill that is due, if the cash is there. The household's come first."""
    state, paid = company.state, Counter[BillKind]()
    for bill in sorted(state.bills, key=lambda bill: bill.kind != "household"):
        price = _part_price(bill)
        if is_overdue(company, bill) and price.amount <= state.books.cash:
            ledger.spend(state, bill.kind, bill.title, price)
            reduce(company, bill, price.amount)
            paid[bill.kind] += price.amount
    for kind, amount in paid.items():
        news = say(
            "{bill}: ${amount} was due, and is paid.", bill=ledger.LABELS[kind], amount=amount
        )
        company.tell("bills", "info", news)


def _chase(company: Company) -> None:
    """Tells of each rung that an unpaid bill has reached today, with all that is owed on it."""
    owed = Counter[tuple[BillKind, int]]()
    reached: set[tuple[BillKind, int]] = set()
    for bill in company.state.bills:
        rung = notice_rung(company, bill)
        owed[bill.kind, rung] += next_payment(bill)
        days_late = company.state.day - bill.due_day
        if rung and days_late == (rung - 1) * company.rules.money.days_per_notice:
            reached.add((bill.kind, rung))
    for kind, rung in sorted(reached):
        amount = owed[kind, rung]
        if kind == "household":
            news = say(_LADDER[rung], amount=amount)
        else:
            news = say("{bill}: ${amount} is overdue.", bill=ledger.LABELS[kind], amount=amount)
        company.tell("bills", "bad", news)


def _send_weekly_bills(company: Company) -> None:
    state = company.state
    household, tax = household_price(company), tax_price(company)
    week = (state.day - 1) // company.rules.money.week_days
    add(company, "household", say("Rent and power, week {week}", week=week), household)
    rate = percent(company.difficulty.money.tax)
    title = say("Tax: {rate}% of ${takings}", rate=rate, takings=state.books.untaxed)
    add(company, "tax", title, tax)
    state.books.untaxed = 0
    news = say(
        "The week's bills are here: ${household} for the house and ${tax} in tax.",
        household=household.amount,
        tax=tax.amount,
    )
    company.tell("bills", "info", news)
