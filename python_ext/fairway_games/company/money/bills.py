"""Bills, tax, instalments and the notice ladder. A debt never ends the game."""

from math import ceil

from fairway_games.company.business import Business, Deal, gone
from fairway_games.company.money import ledger
from fairway_games.company.state import Bill, BillKind, Price
from fairway_games.company.words import Text, percent, say

POWER_OFF = 4
_LADDER = {
    1: "A polite reminder: ${amount} is overdue on the household bill.",
    2: "A warning in red ink: ${amount} is overdue on the household bill.",
    3: "Final notice: pay ${amount}, or the power goes off.",
    4: "The power is off. The shed is dark and the phone misses calls until you pay ${amount}.",
}


def add(business: Business, kind: BillKind, title: Text, price: Price) -> None:
    if price.amount > 0:
        due_day = business.state.day + business.rules.money.days_to_pay
        business.state.bills.append(
            Bill(business.new_id(), kind, title, price, price.amount, due_day)
        )


def household_price(business: Business) -> Price:
    base = business.rules.money.household_bill
    return ledger.dialled(base, business.difficulty.money.bills, "money")


def tax_price(business: Business) -> Price:
    """The tax on takings since the last tax bill. Its base is Normal's rate."""
    takings, rate = business.state.books.untaxed, business.difficulty.money.tax
    normal = business.difficulty.usual_tax or rate or 1
    return Price(round(takings * rate), round(takings * normal), rate / normal, "money")


def next_payment(bill: Bill) -> int:
    return min(bill.owed, bill.instalment or bill.owed)


def is_overdue(business: Business, bill: Bill) -> bool:
    return business.state.day >= bill.due_day


def notice_rung(business: Business, bill: Bill) -> int:
    """0 until overdue. Only a household bill climbs past the reminder."""
    days_late = business.state.day - bill.due_day
    if days_late < 0 or bill.kind != "household":
        return int(days_late >= 0)
    return min(POWER_OFF, 1 + days_late // business.rules.money.days_per_notice)


def power_is_off(business: Business) -> bool:
    state = business.state
    for bill in state.bills:
        if bill.due_day < state.day and notice_rung(business, bill) == POWER_OFF:
            return True
    return False


def open_the_post(business: Business) -> None:
    """Each morning: late payers pay, due bills are collected, and the week's bills arrive."""
    state = business.state
    invoices, state.invoices = state.invoices, []
    for invoice in invoices:
        if invoice.due_day > state.day:
            state.invoices.append(invoice)
        else:
            _take_late_payment(business, invoice.client, invoice.amount)
    if due := [bill for bill in state.bills if state.day >= bill.due_day]:
        for bill in sorted(due, key=lambda bill: bill.kind != "household"):
            _collect(business, bill)
    if (state.day - 1) % business.rules.money.week_days == 0:
        _send_weekly_bills(business)


def pay(business: Business, bill_id: str) -> Deal:
    bill = find(business, bill_id)
    price = _part_price(bill)
    label = say("Pay an instalment") if price.amount < bill.owed else say("Pay now")
    detail = say("Leaves ${amount} owing", amount=bill.owed - price.amount)
    return Deal(
        label, detail, lambda: _paid(business, bill, price.amount), price, bill.kind, bill.title
    )


def split(business: Business, bill_id: str) -> Deal:
    bill, money = find(business, bill_id), business.rules.money
    total = round(bill.owed * (1 + money.instalment_fee))
    each = ceil(total / money.instalments)

    def do() -> None:
        bill.owed, bill.instalment = total, each
        bill.due_day = max(bill.due_day, business.state.day + money.instalment_days)

    detail = say(
        "${each} every {days} days; ${total} in all",
        each=each,
        days=money.instalment_days,
        total=total,
    )
    why_not = say("It is already in instalments.") if bill.instalment else plans_barred(business)
    return Deal(say("Pay in instalments"), detail, do, why_not=why_not)


def plans_barred(business: Business) -> Text | None:
    return None if business.difficulty.mishaps.payment_plans else say("Only cash will do.")


def reduce(business: Business, bill: Bill, amount: int) -> None:
    bill.owed -= amount
    if bill.owed == 0:
        business.state.bills = [other for other in business.state.bills if other is not bill]


def find(business: Business, bill_id: str) -> Bill:
    for bill in business.state.bills:
        if str(bill.id) == bill_id:
            return bill
    raise gone()


def _take_late_payment(business: Business, client: str, amount: int) -> None:
    ledger.post(business.state, "jobs", say("Late payment from {client}", client=client), amount)
    if business.state.is_read:
        paid = say("{client} paid ${amount} at last.", client=client, amount=amount)
        business.tell("bills", "good", paid)


def _part_price(bill: Bill) -> Price:
    amount, whole = next_payment(bill), bill.price
    if amount == whole.amount:
        return whole
    return Price(amount, round(amount * whole.base / whole.amount), whole.factor, whole.dial)


def _paid(business: Business, bill: Bill, amount: int) -> None:
    reduce(business, bill, amount)
    bill.due_day = max(bill.due_day, business.state.day) + business.rules.money.instalment_days


def _collect(business: Business, bill: Bill) -> None:
    price = _part_price(bill)
    days_late = business.state.day - bill.due_day
    rung, days_into_rung = divmod(days_late, business.rules.money.days_per_notice)
    if price.amount <= business.state.books.cash:
        ledger.spend(business.state, bill.kind, bill.title, price)
        _paid(business, bill, price.amount)
        if business.state.is_read:
            kind = ledger.LABELS[bill.kind]
            paid = say("{bill}: ${amount} was due, and is paid.", bill=kind, amount=price.amount)
            business.tell("bills", "info", paid)
    elif bill.kind == "household" and days_into_rung == 0 and rung < POWER_OFF:
        business.tell("bills", "bad", say(_LADDER[rung + 1], amount=price.amount))
    elif days_late == 0:
        business.tell("bills", "bad", say("A bill for ${amount} is overdue.", amount=price.amount))


def _send_weekly_bills(business: Business) -> None:
    state = business.state
    household, tax = household_price(business), tax_price(business)
    week = (state.day - 1) // business.rules.money.week_days
    add(business, "household", say("Rent and power, week {week}", week=week), household)
    rate = percent(business.difficulty.money.tax)
    title = say("Tax: {rate}% of ${takings}", rate=rate, takings=state.books.untaxed)
    add(business, "tax", title, tax)
    state.books.untaxed = 0
    news = say(
        "The week's bills are here: ${household} for the house and ${tax} in tax.",
        household=household.amount,
        tax=tax.amount,
    )
    business.tell("bills", "info", news)
