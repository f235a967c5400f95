"""What a modelled owner buys: tools first, then a better mower, then the depot's next stage."""

from math import inf

from fairway_games.company.owners.attempt import attempt
from fairway_games.company.owners.habits import Habits
from fairway_games.company.rules import depot
from fairway_games.company.rules.actions import act
from fairway_games.company.rules.machines import dealer, machine, tools
from fairway_games.company.state.company import Company

_PAYS_BACK_IN = 4  # nothing is bought once the depot is within this many times its price
_WAITS_FOR = 1.2  # a stage waits for a tool or mower that costs at most this many times as much


class Shopper:
    def __init__(self, company: Company, habits: Habits, upgrades: bool) -> None:
        self._company, self._habits = company, habits
        on_sale = dealer.models_on_sale(company) if upgrades else []
        self._models = sorted(on_sale, key=lambda model: -machine.reach(company, model))
        self._prices = depot.prices(company)

    def spend(self) -> None:
        company, state = self._company, self._company.state
        left = [self._prices[plot] for plot in depot.empty_plots(company)]
        owed = sum(bill.owed for bill in state.bills)
        most = (sum(left) + owed - state.books.cash) / _PAYS_BACK_IN if left else inf
        if self._habits.hires:
            attempt(company, "hire")
        saving_for = self._buy_tools(most, owed)
        spare = state.books.cash - owed
        saving_for = min(saving_for, self._upgrade(min(most, saving_for), spare))
        if left:
            stage = self._next_stage()
            price = depot.price(company, stage)
            spare = state.books.cash - (owed if len(left) > 1 else 0)
            if price <= spare and price * _WAITS_FOR < saving_for:
                attempt(company, f"depot/{stage}")

    def _next_stage(self) -> str:
        stages = depot.open_stages(self._company)
        return next((key for key in self._habits.prefers if key in stages), stages[0])

    def _buy_tools(self, most: float, owed: int) -> float:
        """Buys those that it can, and says what the cheapest still worth saving for costs."""
        company, state, wanted = self._company, self._company.state, inf
        for tool in self._habits.tools:
            price = company.rules.tools[tool].price
            if tool in state.tools or price > most or tools.why_not_on_sale(company, tool):
                continue
            if price > state.books.cash - owed or not attempt(company, f"buy_tool/{tool}"):
                wanted = min(wanted, price)
        return wanted

    def _upgrade(self, most: float, spare: int) -> float:
        """Buys the best mower that it can, and says what the next worth saving for costs."""
        company, wanted = self._company, inf
        least = machine.reach(company, company.mower.model) * self._habits.upgrade_step
        for model in self._models:
            if machine.reach(company, model) < least:
                break
            if self._buy(model, min(most, spare)):
                for old in company.state.mowers[1:-1]:
                    act(company, f"sell/{old.id}")
                return inf
            if company.rules.mowers[model].price <= most:
                wanted = company.rules.mowers[model].price
        return wanted

    def _buy(self, model: str, most: float) -> bool:
        company = self._company
        for listing in company.state.listings if self._habits.buys_used else ():
            if listing.mower.model == model and listing.price <= most:
                if self._habits.looks_over:
                    attempt(company, f"look_over/{listing.mower.id}")
                return attempt(company, f"buy_used/{listing.mower.id}")
        return company.rules.mowers[model].price <= most and attempt(company, f"buy_new/{model}")
