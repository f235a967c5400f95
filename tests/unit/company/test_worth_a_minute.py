"""No extra is better skipped: with the modelled typical hands, each pays as mowing does."""

from dataclasses import replace
from random import Random

import pytest

from fairway_games.company.owners import modelled
from fairway_games.company.rules.play import finish_job, start_job
from fairway_games.company.tuning.kinds import PATTERNS, TOOLS
from tests.unit.company.companies import always, call_from, found


def pay_a_minute(model, tool="", pattern=""):
    """Over every garden that would pay for this tool or pattern, with it and without."""
    company = found(toml=always("windy") + "company.phone.premium_per_point = 0")
    company.mower.model = model
    wants = {"ride_on": lambda lawn: lawn.wide_gate, "roller": lambda lawn: lawn.stripes > 1}
    lawns = [lawn.id for lawn in company.gardens.values() if wants.get(tool, bool)(lawn)]
    rates = []
    for does_it in (True, False):
        pay = seconds = 0
        for seed, lawn in enumerate(lawns * 2):
            company.state.tools = {tool: 1.0} if tool and does_it else {}
            offer = call_from(company, lawn)
            offer.edges, offer.pattern = True, pattern if does_it else ""
            job = start_job(company, offer.id)
            result = modelled.mow(company.rules, job, modelled.HANDS["typical"], Random(seed))
            no_wear = {"engine_seconds": 0, "distance_m": 0, "pulls": 0, "bags": 0, "hits": []}
            outcome = finish_job(company, replace(result, **no_wear))
            pay += outcome.pay + outcome.tip.amount + sum(it for _, it in outcome.bonuses.values())
            seconds += result.seconds
        rates.append(60 * pay / seconds)
    return rates


@pytest.mark.parametrize("model", ["grandma", "greenkeeper"])
@pytest.mark.parametrize(
    "extra", [*({"tool": it} for it in TOOLS), *({"pattern": it} for it in PATTERNS)], ids=str
)
def test_a_job_pays_more_by_the_minute_with_its_extra_than_without(model, extra):
    with_it, without = pay_a_minute(model, **extra)
    assert with_it >= without
