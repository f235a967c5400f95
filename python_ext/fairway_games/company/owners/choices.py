"""Whether money is forcing a choice."""

from fairway_games.company.rules import depot
from fairway_games.company.rules.machines import dealer, machine, tools
from fairway_games.company.state.company import Company


def is_torn(company: Company) -> bool:
    """Whether the cash would pay for any one of several things that are wanted, but not for all."""
    cash = company.state.books.cash
    affordable = [price for price in _wants(company) if price <= cash]
    return sum(affordable) > cash


def _wants(company: Company) -> list[int]:
    """The prices of each open plot, each tool on sale, the next mower up, and the bills as one."""
    state, rules = company.state, company.rules
    plots = {depot.plot_of(company, key) for key in depot.open_stages(company)}
    speed = machine.reach(company, company.mower.model)
    faster = [it for it in dealer.models_on_sale(company) if machine.reach(company, it) > speed]
    return [
        *(depot.price(company, plot) for plot in plots),
        *(
            tool.price
            for key, tool in rules.tools.items()
            if key not in state.tools and not tools.why_not_on_sale(company, key)
        ),
        min((rules.mowers[model].price for model in faster), default=0),
        sum(bill.owed for bill in state.bills),
    ]
