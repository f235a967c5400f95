"""What a modelled owner buys: tools first, then a better mower, then the depot's next stage."""

from math import inf

from fairway_games.company.company import Company
from fairway_games.company.machines import shop
from fairway_games.company.money import depot
from fairway_games.company.owners.habits import Habits

_PAYS_BACK_IN = 4  # nothing is bought once the depot is within this many times its price
_WAITS_FOR = 1.2  # a stage waits for a better mower that costs at most this many times as much


class Shopper:
    def __init__(self, company: Company, habits: Habits, upgrades: bool) -> None:
        self._company, self._habits = company, habits
        on_sale = shop.models_on_sale(company) if upgrades else []
        self._models = sorted(on_sale, key=lambda model: -company.reach[model])
        self._prices = list(depot.prices(company).values())

    def spend(self) -> None:
        company, state = self._company, self._company.state
        left, owed = self._prices[len(state.stages) :], 0
        for bill in state.bills:
            owed += bill.owed
        to_go = sum(left) + owed - state.books.cash if left else inf
        for tool in self._habits.tools:
            if tool not in state.tools:
                rules = company.rules.tools[tool]
                on_sale = rules.opens_at <= state.demand and rules.needs in company.perks
                if on_sale and rules.price <= min(state.books.cash - owed, to_go / _PAYS_BACK_IN):
                    company.attempt(f"buy_tool/{tool}")
        if self._habits.hires and "apprentice" in company.perks and not state.has_apprentice:
            company.attempt("hire")
        saving_for = self._upgrade(to_go / _PAYS_BACK_IN, state.books.cash - owed)
        spare = state.books.cash - (owed if len(left) > 1 else 0)
        if left and left[0] <= spare and left[0] * _WAITS_FOR < saving_for:
            company.attempt("depot")

    def _upgrade(self, most: float, spare: int) -> float:
        """Buys the best mower that it can, and says what the next worth saving for costs."""
        company, wanted = self._company, inf
        least = company.reach[company.mower.model] * self._habits.upgrade_step
        for model in self._models:
            if company.reach[model] < least:
                break
            if self._buy(model, min(most, spare)):
                for old in company.state.mowers[1:-1]:
                    company.act(f"sell/{old.id}")
                return inf
            if company.rules.mowers[model].price <= most:
                wanted = company.rules.mowers[model].price
        return wanted

    def _buy(self, model: str, most: float) -> bool:
        company = self._company
        for listing in company.state.listings if self._habits.buys_used else ():
            if listing.mower.model == model and listing.price <= most:
                if self._habits.looks_over:
                    company.attempt(f"look_over/{listing.mower.id}")
                return company.attempt(f"buy_used/{listing.mower.id}")
        return company.rules.mowers[model].price <= most and company.attempt(f"buy_new/{model}")
