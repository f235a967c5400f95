"""The strimmer, blower, roller and ride-on: buying them, wearing them out and mending them."""

from collections.abc import Mapping

from fairway_games.company.business import Business, Deal, gone
from fairway_games.company.machines import machine, shed
from fairway_games.company.money import bills, ledger
from fairway_games.company.village import goals
from fairway_games.company.words import Text, percent, say


def why_not_on_sale(business: Business, tool: str) -> Text | None:
    rules = business.rules.tools[tool]
    if rules.needs not in business.perks:
        stages = (it.label for it in business.rules.stages.values() if it.gives == rules.needs)
        return say("You need more of the depot first: {stage}.", stage=next(stages, rules.needs))
    if business.state.demand < rules.opens_at:
        return say("The dealer will stock it once you are better known.")
    return None


def buy(business: Business, tool: str) -> Deal:
    if tool not in business.rules.tools:
        raise gone()
    state, rules = business.state, business.rules.tools[tool]

    def do() -> None:
        state.tools[tool] = 1.0
        business.meet("tool", tool)
        news = say("{tool}: yours. It comes with you to every job it suits.", tool=rules.label)
        business.tell("tools", "good", news)

    why_not = (
        say("You already have one.") if tool in state.tools else why_not_on_sale(business, tool)
    )
    price = ledger.plain(rules.price)
    return Deal(say("Buy"), say(rules.blurb), do, price, "tools", say(rules.label), why_not=why_not)


def mend(business: Business, tool: str) -> Deal:
    left, level = _condition(business, tool), shed.own_repair_level(business)
    rules = business.rules.tools[tool]

    def do() -> None:
        business.state.tools[tool] = level
        goals.count(business, "diy")

    why_not = None
    if left >= level:
        why_not = (
            say("It is as good as new.") if level == 1 else say("You could not improve on it.")
        )
    elif bills.power_is_off(business):
        why_not = say("The shed is dark while the power is off.")
    return Deal(
        say("Do it yourself"),
        say("Back to {condition}%", condition=percent(level)),
        do,
        ledger.plain(rules.repair * shed.own_repair_price(business)),
        "tools",
        say("{item}, done yourself", item=rules.label),
        hours=1,
        why_not=why_not,
    )


def desk(business: Business, tool: str) -> Deal:
    left, rules = _condition(business, tool), business.rules.tools[tool]
    return Deal(
        say("Service desk"),
        say("As good as new, at once"),
        lambda: business.state.tools.update({tool: 1.0}),
        ledger.dialled(rules.repair, business.difficulty.mishaps.service, "mishaps"),
        "tools",
        say("{item}, at the service desk", item=rules.label),
        why_not=say("It is as good as new.") if left >= 1 else None,
    )


def wear_down(business: Business, taken: list[str], seconds: Mapping[str, float]) -> None:
    owned, rate, rules = (
        business.state.tools,
        machine.wear_rate(business) / 60,
        business.rules.tools,
    )
    for tool in taken:
        if tool in seconds:
            left = owned[tool] - seconds[tool] * rate / rules[tool].life
            owned[tool] = left if left > 0 else 0.0
            if left <= 0:
                news = say(
                    "{tool}: worn out. It stays behind until mended.", tool=rules[tool].label
                )
                business.tell("tools", "bad", news)


def _condition(business: Business, tool: str) -> float:
    if tool not in business.state.tools or tool not in business.rules.tools:
        raise gone()
    return business.state.tools[tool]
