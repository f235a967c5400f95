"""The depot, built in stages. Having built on every plot is the campaign's goal.

A plot is a place for one stage. Where two stages share a plot, building one gives up the other.
"""

from fairway_games.company.rules.deals import Deal, gone
from fairway_games.company.rules.money import bills, ledger
from fairway_games.company.rules.village import showpieces
from fairway_games.company.rules.work import contracts, phone
from fairway_games.company.state.company import Company
from fairway_games.company.words import Text, say


def plots(company: Company) -> list[str]:
    """Each is named after the first stage that can go on it."""
    return [key for key, stage in company.rules.stages.items() if not stage.instead_of]


def plot_of(company: Company, key: str) -> str:
    return company.rules.stages[key].instead_of or key


def empty_plots(company: Company) -> list[str]:
    built = {plot_of(company, key) for key in company.rules.stages if key in company.state.stages}
    return [plot for plot in plots(company) if plot not in built]


def rivals(company: Company, key: str) -> list[str]:
    """The other stages for the same plot."""
    plot, stages = plot_of(company, key), company.rules.stages
    return [other for other in stages if other != key and plot_of(company, other) == plot]


def prices(company: Company) -> dict[str, int]:
    """By plot. They add up to exactly the depot's price."""
    whole = company.rules.money.depot_price
    shares = {plot: company.rules.stages[plot].share for plot in plots(company)}
    each = whole / sum(shares.values())
    found = {plot: int(share * each / 10) * 10 for plot, share in shares.items()}
    found[next(reversed(found))] += whole - sum(found.values())
    return found


def price(company: Company, key: str) -> int:
    return prices(company)[plot_of(company, key)]


def open_stages(company: Company) -> list[str]:
    """Those that want nothing but money, in the table's order. None once the depot is complete."""
    empty = empty_plots(company)
    ready = [plot for plot in empty if not _waits_for(company, plot, empty)]
    return [key for key in company.rules.stages if plot_of(company, key) in ready]


def why_closed(company: Company, key: str) -> Text | None:
    stages, plot, empty = company.rules.stages, plot_of(company, key), empty_plots(company)
    if key in company.state.stages:
        return say("It is already yours.")
    if plot not in empty:
        built = next(other for other in rivals(company, key) if other in company.state.stages)
        return say("You chose the other: {stage}.", stage=stages[built].label)
    match _waits_for(company, plot, empty):
        case []:
            return None
        case [first] if not rivals(company, first):
            return say("You need more of the depot first: {stage}.", stage=stages[first].label)
    return say("You need the rest of the depot first.")


def next_stage(company: Company) -> str:
    """The one to suggest: the first that is open, or the last of all once none is."""
    return (open_stages(company) or plots(company)[-1:])[0]


def buy(company: Company, key: str = "") -> Deal:
    key = key or next_stage(company)
    if key not in company.rules.stages:
        raise gone()
    stage, why_not = company.rules.stages[key], why_closed(company, key)
    if not why_not and any(bills.is_overdue(company, bill) for bill in company.state.bills):
        why_not = say("Settle your overdue bills first.")
    return Deal(
        say("Buy: {stage}", stage=stage.label),
        say(stage.perk),
        lambda: _build(company, key),
        ledger.plain(price(company, key)),
        "depot",
        say(stage.label),
        why_not=why_not,
    )


def _waits_for(company: Company, plot: str, empty: list[str]) -> list[str]:
    after = company.rules.stages[plot].after
    return empty[: empty.index(plot)] if after is None else [it for it in after if it in empty]


def _build(company: Company, key: str) -> None:
    state, stage, callers = company.state, company.rules.stages[key], phone.callers(company)
    state.stages[key] = state.day
    company.meet("stage", key)
    news = say("{stage}: bought. {perk}", stage=stage.label, perk=stage.perk)
    company.tell("depot", "good", news)
    phone.welcome_newcomers(company, callers)
    if stage.gives == "contracts":
        contracts.draw_up(company)
    if not empty_plots(company) and not state.depot_day:
        state.depot_day = state.day
        company.tell("depot", "good", say("The depot is yours, with your name over the door."))
        showpieces.offer_finale(company)
