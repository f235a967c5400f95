"""The only place where cash changes."""

from typing import Literal

from fairway_games.company.state.saved import Category, CompanyState, Entry, Price
from fairway_games.company.words import Text

LABELS: dict[Category, str] = {
    "opening": "Savings",
    "jobs": "Jobs",
    "tips": "Tips",
    "bonuses": "Extras",
    "contracts": "Contracts",
    "apprentice": "The apprentice",
    "goals": "Goals",
    "finds": "Rewards",
    "household": "Household bills",
    "tax": "Tax",
    "repair": "Repair bills",
    "upkeep": "Mower upkeep",
    "mowers": "Mowers",
    "tools": "Tools",
    "self": "Training and kit",
    "flyers": "Flyers",
    "depot": "The depot",
}
TAKINGS: tuple[Category, ...] = ("jobs", "tips", "bonuses", "contracts", "apprentice")
_ENTRIES_KEPT = 60
_DAYS_KEPT = 365


def plain(amount: float) -> Price:
    return Price(round(amount), round(amount))


def dialled(base: float, factor: float, dial: Literal["money", "mishaps"]) -> Price:
    """The base is rounded first, so that the sum shown on a bill can be checked by hand."""
    return Price(round(round(base) * factor), round(base), factor, dial)


def receive(state: CompanyState, category: Category, title: Text, price: Price) -> None:
    post(state, category, title, price.amount, price.amount - price.base)


def spend(state: CompanyState, category: Category, title: Text, price: Price) -> None:
    post(state, category, title, -price.amount, price.base - price.amount)


def close_day(state: CompanyState) -> None:
    state.books.closing_cash.append(state.books.cash)
    del state.books.closing_cash[:-_DAYS_KEPT]


def post(
    state: CompanyState, category: Category, title: Text, amount: int, by_dials: int = 0
) -> None:
    """Money in is positive. `by_dials` is the part of it that a dial made."""
    if amount == 0:
        return
    books = state.books
    if books.cash + amount < 0:
        raise ValueError("cash cannot go below zero; a debt must become a bill")
    if amount > 0 and category in TAKINGS:
        books.untaxed += amount
    books.cash += amount
    books.totals[category] = books.totals.get(category, 0) + amount
    if by_dials:
        books.dial_effects[category] = books.dial_effects.get(category, 0) + by_dials
    books.entries.append(Entry(state.day, category, title, amount))
    del books.entries[:-_ENTRIES_KEPT]
