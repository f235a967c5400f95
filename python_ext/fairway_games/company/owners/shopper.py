"""What a modelled owner buys: tools first, then a better mower, then the depot's next stage."""

from fairway_games.company.company import Company
from fairway_games.company.machines import shop
from fairway_games.company.money import depot
from fairway_games.company.owners.habits import Habits

_PAYS_BACK_IN = 4  # nothing is bought once the depot is within this many times its price


class Shopper:
    def __init__(self, company: Company, habits: Habits, upgrades: bool) -> None:
        self._company, self._habits = company, habits
        on_sale = shop.models_on_sale(company) if upgrades else []
        self._models = sorted(on_sale, key=lambda model: -company.reach[model])
        self._prices = depot.prices(company)

    def spend(self) -> None:
        company, state = self._company, self._company.state
        left = [price for key, price in self._prices.items() if key not in state.stages]
        to_go = sum(left) - self._spare() if left else float("inf")
        for tool in self._habits.tools:
            if tool not in state.tools:
                rules = company.rules.tools[tool]
                on_sale = rules.opens_at <= state.demand and rules.needs in company.perks
                if on_sale and rules.price <= min(self._spare(), to_go / _PAYS_BACK_IN):
                    company.attempt(f"buy_tool/{tool}")
        if self._habits.hires and "apprentice" in company.perks and not state.has_apprentice:
            company.attempt("hire")
        self._upgrade(to_go / _PAYS_BACK_IN)
        if left and left[0] <= (self._spare() if len(left) > 1 else state.books.cash):
            company.attempt("depot")

    def _spare(self) -> int:
        state = self._company.state
        return state.books.cash - sum([bill.owed for bill in state.bills])

    def _upgrade(self, most: float) -> None:
        company = self._company
        least = company.reach[company.mower.model] * self._habits.upgrade_step
        for model in self._models:
            if company.reach[model] < least:
                return
            if self._buy(model, min(most, self._spare())):
                for old in company.state.mowers[1:-1]:
                    company.act(f"sell/{old.id}")
                return

    def _buy(self, model: str, most: float) -> bool:
        company = self._company
        for listing in company.state.listings if self._habits.buys_used else ():
            if listing.mower.model == model and listing.price <= most:
                if self._habits.looks_over:
                    company.attempt(f"look_over/{listing.mower.id}")
                return company.attempt(f"buy_used/{listing.mower.id}")
        return company.rules.mowers[model].price <= most and company.attempt(f"buy_new/{model}")
