"""The strimmer, blower, roller and ride-on: buying them, wearing them out and mending them."""

from collections.abc import Mapping

from fairway_games.company.rules import goals
from fairway_games.company.rules.deals import Deal, gone
from fairway_games.company.rules.machines import machine, shed
from fairway_games.company.rules.money import bills, ledger
from fairway_games.company.state.company import Company
from fairway_games.company.words import Text, percent, say


def why_not_on_sale(company: Company, tool: str) -> Text | None:
    rules = company.rules.tools[tool]
    if not company.has_perk(rules.needs):
        stages = (it.label for it in company.rules.stages.values() if it.gives == rules.needs)
        return say("You need more of the depot first: {stage}.", stage=next(stages, rules.needs))
    if company.state.demand < rules.opens_at:
        return say("The dealer will stock it once you are better known.")
    return None


def buy(company: Company, tool: str) -> Deal:
    if tool not in company.rules.tools:
        raise gone()
    state, rules = company.state, company.rules.tools[tool]

    def do() -> None:
        state.tools[tool] = 1.0
        company.meet("tool", tool)
        news = say("{tool}: yours. It comes with you to every job it suits.", tool=rules.label)
        company.tell("tools", "good", news)

    why_not = (
        say("You already have one.") if tool in state.tools else why_not_on_sale(company, tool)
    )
    price = ledger.plain(rules.price)
    return Deal(say("Buy"), say(rules.blurb), do, price, "tools", say(rules.label), why_not=why_not)


def mend(company: Company, tool: str) -> Deal:
    left, level = _condition(company, tool), shed.own_repair_level(company)
    rules = company.rules.tools[tool]

    def do() -> None:
        company.state.tools[tool] = level
        goals.count(company, "diy")

    why_not = None
    if left >= level:
        why_not = (
            say("It is as good as new.") if level == 1 else say("You could not improve on it.")
        )
    elif bills.power_is_off(company):
        why_not = say("The shed is dark while the power is off.")
    return Deal(
        say("Do it yourself"),
        say("Back to {condition}%", condition=percent(level)),
        do,
        ledger.plain(rules.repair * shed.own_repair_price(company)),
        "tools",
        say("{item}, done yourself", item=rules.label),
        hours=1,
        why_not=why_not,
    )


def desk(company: Company, tool: str) -> Deal:
    left, rules = _condition(company, tool), company.rules.tools[tool]
    return Deal(
        say("Service desk"),
        say("As good as new, at once"),
        lambda: company.state.tools.update({tool: 1.0}),
        ledger.dialled(rules.repair, company.difficulty.mishaps.service, "mishaps"),
        "tools",
        say("{item}, at the service desk", item=rules.label),
        why_not=say("It is as good as new.") if left >= 1 else None,
    )


def wear_down(company: Company, taken: list[str], seconds: Mapping[str, float]) -> None:
    owned = company.state.tools
    for tool in taken:
        rules, minutes = company.rules.tools[tool], seconds.get(tool, 0) / 60
        owned[tool] = max(0.0, owned[tool] - minutes * machine.wear_rate(company) / rules.life)
        if not owned[tool]:
            news = say("{tool}: worn out. It stays behind until mended.", tool=rules.label)
            company.tell("tools", "bad", news)


def _condition(company: Company, tool: str) -> float:
    if tool not in company.state.tools or tool not in company.rules.tools:
        raise gone()
    return company.state.tools[tool]
