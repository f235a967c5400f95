"""What the player is shown after a job."""

from typing import Annotated, TypedDict

from fairway.kit import Share
from fairway_games.company.limits import Count, Id, Most, Stars
from fairway_games.company.rules.village import stories
from fairway_games.company.rules.work.outcome import Outcome
from fairway_games.company.rules.work.review import whole_percent
from fairway_games.company.state.company import Company
from fairway_games.company.state.saved import MEDALS
from fairway_games.company.views.people import RequestView
from fairway_games.company.views.phone import extra_text
from fairway_games.company.views.pride import MetGoalView, met_goal_view
from fairway_games.company.views.shapes import PriceView, price_view
from fairway_games.company.words import Nothing, NoticeView, TextView, clock, say


class LineView(TypedDict):
    id: Id
    text: TextView
    met: bool
    stars: Stars


class BonusView(TypedDict):
    id: Id
    text: TextView
    score: Share
    pay: int


class GiftView(TypedDict):
    id: Id
    label: str


class FoundView(GiftView):
    reward: int


class MishapView(TypedDict):
    kind: Id
    title: TextView
    price: PriceView
    forgiven: bool
    paid: bool


class WearView(TypedDict):
    id: Id
    label: str
    before: Share
    after: Share


class ReviewView(TypedDict):
    client: str
    household: Id
    garden: Id
    lawn: Id
    showpiece: Id
    title: str
    pattern: Id
    abandoned: bool
    stars: Stars
    won: bool
    quote: TextView
    lines: list[LineView]
    pay: int
    tip: PriceView
    bonuses: list[BonusView]
    paid_day: Count
    late: bool
    find: FoundView | Nothing
    mishaps: Annotated[list[MishapView], Most(500)]
    wear: list[WearView]
    medal: Id
    new_medal: bool
    best: bool
    story: TextView | Nothing
    request: RequestView | Nothing
    keepsake: GiftView | Nothing
    goals: list[MetGoalView]
    finale: bool
    notices: Annotated[list[NoticeView], Most(200)]


def review_view(company: Company, outcome: Outcome) -> ReviewView:
    rules, lawn, offer = company.rules, outcome.job.lawn, outcome.job.offer
    household, find = rules.households[lawn.household], rules.finds.get(outcome.find)
    quote = stories.verdict(company, lawn, outcome.won)
    gives_keepsake = 0 < outcome.chapter == lawn.chapters and household.keepsake
    return {
        "client": lawn.client,
        "household": lawn.household,
        "garden": lawn.garden,
        "lawn": lawn.id,
        "showpiece": offer.showpiece,
        "title": lawn.showpiece.label if lawn.showpiece else "",
        "pattern": offer.pattern,
        "abandoned": outcome.stars == 0,
        "stars": outcome.stars,
        "won": outcome.won,
        "quote": (quote if outcome.stars else say("Do come back and start again.")).shown(),
        "lines": _lines(outcome),
        "pay": outcome.pay,
        "tip": price_view(outcome.tip),
        "bonuses": [
            {
                "id": extra,
                "text": extra_text(company, extra, lawn, offer).shown(),
                "score": whole_percent(score) / 100,
                "pay": pay,
            }
            for extra, (score, pay) in outcome.bonuses.items()
        ],
        "paid_day": outcome.paid_day,
        "late": outcome.paid_day > company.state.day,
        "find": {"id": outcome.find, "label": find.label, "reward": find.reward} if find else {},
        "mishaps": [
            {
                "kind": damage.kind,
                "title": damage.title.shown(),
                "price": price_view(damage.price),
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
        "medal": MEDALS[outcome.medal],
        "new_medal": outcome.new_medal,
        "best": outcome.best,
        "story": say(household.story[outcome.chapter - 1][1]).shown() if outcome.chapter else {},
        "request": (
            {"text": say(lawn.request.text).shown(), "done": outcome.request_met}
            if lawn.request and outcome.request_met is not None
            else {}
        ),
        "keepsake": {"id": lawn.id, "label": household.keepsake} if gives_keepsake else {},
        "goals": [met_goal_view(company, goal) for goal in outcome.goals],
        "finale": outcome.finale,
        "notices": [notice.shown() for notice in outcome.notices],
    }


def _lines(outcome: Outcome) -> list[LineView]:
    if (lost := outcome.lost) is None:
        return []
    result, hoped, broken = outcome.result, outcome.job.standards, len(outcome.result.mishaps)
    cut, tufts = whole_percent(result.coverage), whole_percent(result.tufts)
    texts = {
        "coverage": say(
            "Cut {got}% of the lawn; hoped for {hoped}%", got=cut, hoped=hoped.coverage
        ),
        "tufts": say("Left {got}% in tufts; allowed {hoped}%", got=tufts, hoped=hoped.tufts),
        "time": say(
            "Took {got}; hoped for {hoped}", got=clock(result.seconds), hoped=clock(hoped.seconds)
        ),
        "mishaps": say("Things broken: {count}", count=broken) if broken else say("Nothing broken"),
        "mower": outcome.job.spoiled_cut or say("A clean cut from a sound mower"),
    }
    return [
        {
            "id": key,
            "text": text.shown(),
            "met": not getattr(lost, key),
            "stars": getattr(lost, key),
        }
        for key, text in texts.items()
        if key != "time" or hoped.seconds
    ]
