"""The depot, bought in stages. The last one is the campaign's goal."""

from fairway_games.company.rules.deals import Deal
from fairway_games.company.rules.money import bills, ledger
from fairway_games.company.rules.village import showpieces
from fairway_games.company.rules.work import contracts, phone
from fairway_games.company.state.company import Company
from fairway_games.company.words import say


def prices(company: Company) -> dict[str, int]:
    """They add up to exactly the depot's price."""
    stages, whole = company.rules.stages, company.rules.money.depot_price
    each = whole / sum(stage.share for stage in stages.values())
    found = {key: int(stage.share * each / 10) * 10 for key, stage in stages.items()}
    found[next(reversed(found))] += whole - sum(found.values())
    return found


def next_stage(company: Company) -> str:
    """Empty once the depot is complete."""
    return next((key for key in company.rules.stages if key not in company.state.stages), "")


def buy(company: Company) -> Deal:
    state, key = company.state, next_stage(company)
    if not key:
        done = say("It is already yours.")
        return Deal(say("Buy the depot"), done, lambda: None, why_not=done)
    stage = company.rules.stages[key]

    def do() -> None:
        callers = phone.callers(company)
        state.stages[key] = state.day
        company.meet("stage", key)
        company.tell(
            "depot", "good", say("{stage}: bought. {perk}", stage=stage.label, perk=stage.perk)
        )
        phone.welcome_newcomers(company, callers)
        if stage.gives == "contracts":
            contracts.draw_up(company)
        if not next_stage(company) and not state.depot_day:
            state.depot_day = state.day
            company.tell("depot", "good", say("The depot is yours, with your name over the door."))
            showpieces.offer_finale(company)

    overdue = any(bills.is_overdue(company, bill) for bill in state.bills)
    return Deal(
        say("Buy: {stage}", stage=stage.label),
        say(stage.perk),
        do,
        ledger.plain(prices(company)[key]),
        "depot",
        say(stage.label),
        why_not=say("Settle your overdue bills first.") if overdue else None,
    )
