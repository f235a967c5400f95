"""What a modelled owner buys: tools first, then a better mower, then the depot's next stage."""

from math import inf

from fairway_games.company.owners.attempt import attempt
from fairway_games.company.owners.habits import Habits
from fairway_games.company.rules import depot
from fairway_games.company.rules.actions import act
from fairway_games.company.rules.machines import dealer, machine
from fairway_games.company.state.company import Company

_PAYS_BACK_IN = 4  # nothing is bought once the depot is within this many times its price
_WAITS_FOR = 1.2  # a stage waits for a better mower that costs at most this many times as much


class Shopper:
    def __init__(self, company: Company, habits: Habits, upgrades: bool) -> None:
        self._company, self._habits = company, habits
        on_sale = dealer.models_on_sale(company) if upgrades else []
        self._models = sorted(on_sale, key=lambda model: -machine.reach(company, model))
        self._prices = list(depot.prices(company).values())

    def spend(self) -> None:
        company, state = self._company, self._company.state
        left, owed = self._prices[len(state.stages) :], sum(bill.owed for bill in state.bills)
        to_go = sum(left) + owed - state.books.cash if left else inf
        for tool in self._habits.tools:
            affordable = min(state.books.cash - owed, to_go / _PAYS_BACK_IN)
            if tool not in state.tools and company.rules.tools[tool].price <= affordable:
                attempt(company, f"buy_tool/{tool}")
        if self._habits.hires:
            attempt(company, "hire")
        saving_for = self._upgrade(to_go / _PAYS_BACK_IN, state.books.cash - owed)
        spare = state.books.cash - (owed if len(left) > 1 else 0)
        if left and left[0] <= spare and left[0] * _WAITS_FOR < saving_for:
            attempt(company, "depot")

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
