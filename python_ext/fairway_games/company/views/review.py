"""What the player is shown after a job."""

from fairway_games.company.company import Company
from fairway_games.company.views.shapes import price_view
from fairway_games.company.words import Shown, say
from fairway_games.company.work.settlement import Outcome


def review_view(company: Company, outcome: Outcome) -> Shown:
    rules = company.rules
    household, find = rules.households[outcome.job.offer.household], rules.finds.get(outcome.find)
    quote = say(household.pleased if outcome.won else household.cross)
    return {
        "client": household.name,
        "household": outcome.job.offer.household,
        "abandoned": outcome.stars == 0,
        "stars": outcome.stars,
        "won": outcome.won,
        "quote": (quote if outcome.stars else say("Do come back and finish it.")).shown(),
        "lines": _lines(outcome),
        "pay": outcome.pay,
        "tip": price_view(company, outcome.tip),
        "paid_day": outcome.paid_day,
        "late": outcome.paid_day > company.state.day,
        "find": {"id": outcome.find, "label": find.label, "reward": find.reward} if find else {},
        "mishaps": [
            {
                "kind": damage.kind,
                "title": damage.title.shown(),
                "price": price_view(company, damage.price),
                "forgiven": damage.forgiven,
                "paid": damage.paid,
            }
            for damage in outcome.damage
        ],
        "wear": [
            {
                "id": part,
                "label": rules.parts[part].label,
                "before": before,
                "after": outcome.condition_after[part],
            }
            for part, before in outcome.condition_before.items()
        ],
        "notices": [notice.shown() for notice in outcome.notices],
    }


def _lines(outcome: Outcome) -> list[Shown]:
    if outcome.lost is None:
        return []
    result, hoped, broken = outcome.result, outcome.job.standards, len(outcome.result.mishaps)
    texts = {
        "coverage": say(
            "Cut {got}% of the lawn; hoped for {hoped}%",
            got=_tenths(result.coverage),
            hoped=_tenths(hoped.coverage),
        ),
        "tufts": say(
            "Left {got}% in tufts; allowed {hoped}%",
            got=_tenths(result.tufts),
            hoped=_tenths(hoped.tufts),
        ),
        "time": say(
            "Took {got}; hoped for {hoped}", got=_clock(result.seconds), hoped=_clock(hoped.seconds)
        ),
        "mishaps": say("Things broken: {count}", count=broken) if broken else say("Nothing broken"),
        "mower": outcome.job.spoiled_cut or say("A clean cut from a sound mower"),
    }
    return [
        {"id": key, "text": texts[key].shown(), "met": stars == 0, "stars": stars}
        for key, stars in outcome.lost._asdict().items()
    ]


def _tenths(share: float) -> str:
    return f"{round(share, 3) * 100:.1f}".removesuffix(".0")


def _clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02}"
