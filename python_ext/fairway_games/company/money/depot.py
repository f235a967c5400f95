"""The depot, bought in stages. The last one is the campaign's goal."""

from fairway_games.company.business import Business, Deal
from fairway_games.company.money import bills, ledger
from fairway_games.company.village import showpieces
from fairway_games.company.words import say
from fairway_games.company.work import contracts, phone


def prices(business: Business) -> dict[str, int]:
    """They add up to exactly the depot's price."""
    stages, whole = business.rules.stages, business.rules.money.depot_price
    each = whole / sum(stage.share for stage in stages.values())
    found = {key: int(stage.share * each / 10) * 10 for key, stage in stages.items()}
    found[next(reversed(found))] += whole - sum(found.values())
    return found


def next_stage(business: Business) -> str:
    """Empty once the depot is complete."""
    for key in business.rules.stages:
        if key not in business.state.stages:
            return key
    return ""


def buy(business: Business) -> Deal:
    state, key = business.state, next_stage(business)
    if not key:
        done = say("It is already yours.")
        return Deal(say("Buy the depot"), done, lambda: None, why_not=done)
    stage = business.rules.stages[key]

    def do() -> None:
        state.stages[key] = state.day
        business.meet("stage", key)
        business.tell(
            "depot", "good", say("{stage}: bought. {perk}", stage=stage.label, perk=stage.perk)
        )
        phone.welcome_newcomers(business)
        if stage.gives == "contracts":
            contracts.draw_up(business)
        if not next_stage(business) and not state.depot_day:
            state.depot_day = state.day
            business.tell("depot", "good", say("The depot is yours, with your name over the door."))
            showpieces.offer_finale(business)

    overdue = any(bills.is_overdue(business, bill) for bill in state.bills)
    return Deal(
        say("Buy: {stage}", stage=stage.label),
        say(stage.perk),
        do,
        ledger.plain(prices(business)[key]),
        "depot",
        say(stage.label),
        why_not=say("Settle your overdue bills first.") if overdue else None,
    )
