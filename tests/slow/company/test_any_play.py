"""Whatever a player does, at every mix of dials."""

import json
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from fairway import DirectorSettings, load_tuning
from fairway_games.clicker.stall import Go
from fairway_games.company.owners.campaign import Plan, run_company
from fairway_games.company.rules.actions import act, quote
from fairway_games.company.rules.play import finish_job, finish_stall, start_job, why_no_job
from fairway_games.company.saves import save_text
from fairway_games.company.state.result import Hit, JobResult
from fairway_games.company.tuning.kinds import MISHAPS, TOOLS
from fairway_games.company.views.equipment import mower_view
from fairway_games.company.views.review import review_view
from fairway_games.company.views.whole import company_view
from fairway_games.company.words import RefusedError
from tests.unit.company.companies import GOOD_JOB, MIXES, actions_in, found

SHARES = st.floats(0, 1)
RESULTS = st.builds(
    JobResult,
    seconds=st.floats(0, 900),
    coverage=st.floats(0.95, 1) | SHARES,
    engine_seconds=st.sampled_from([0, 180, 2000, 50_000]),
    tufts=SHARES,
    stripes=SHARES,
    distance_m=st.floats(0, 5000),
    load=SHARES,
    pulls=st.integers(0, 60),
    bags=st.integers(0, 30),
    hits=st.sampled_from([0, 3, 200]).map(lambda count: [Hit("slab", 1.0)] * count),
    mishaps=st.lists(st.sampled_from(MISHAPS), max_size=4),
    pattern=SHARES,
    scores=st.fixed_dictionaries(dict.fromkeys(["edges", "leaves", "roller"], SHARES)),
    feat=SHARES,
    tool_seconds=st.dictionaries(st.sampled_from(TOOLS), st.sampled_from([0, 60, 50_000])),
    disrupted=st.booleans(),
    found=st.booleans(),
    fair=st.booleans(),
)
GOOD_RESULTS = st.just(
    replace(GOOD_JOB, stripes=1, pattern=1, scores={"edges": 1, "roller": 1}, seconds=30)
)
PICKS = st.integers(0, 10_000)


def copy_of(company):
    return save_text.load(load_tuning(), save_text.dump(company, 0.0))[0]


def can_get_to_work(company):
    """With no money spent, and at most one night's sleep."""
    company = copy_of(company)
    for _ in range(2):
        for action in actions_in([mower_view(company, each) for each in company.state.mowers]):
            helps = why_no_job(company) and action["id"].startswith(("patch", "use"))
            if helps and not quote(company, action["id"]).why_not:
                assert action["price"]["amount"] == 0
                act(company, action["id"])
        if company.state.offers and not why_no_job(company):
            return True
        act(company, "end_day")
    return False


class AnyPlay(RuleBasedStateMachine):
    """`saved` is reloaded now and then; its twin `unsaved` only ever hears of the return."""

    def __init__(self, mix):
        super().__init__()
        self.mix = mix

    @initialize(
        world=st.integers(0, 1000),
        cash=st.sampled_from([0, 3000, 40_000]),
        policy=st.sampled_from(["band", "steady", "learning"]),
        days_played=st.sampled_from([0, 0, 25, 70, 110]),
    )
    def found_twins(self, world, cash, policy, days_played):
        quick = DirectorSettings(policy=policy, min_results=2)
        if days_played:
            plan = Plan(self.mix, world, settings=quick, days=days_played, plays_on=True)
            self.unsaved = run_company(load_tuning(), plan)[0]
            self.unsaved.read_notices()
        else:
            self.unsaved = found(seed=world, cash=cash, adaptive=True, settings=quick, **self.mix)
        self.saved = self.unsaved
        self.reload()
        self.rows = company_view(self.saved)["difficulty"]["tables"]
        self.cash = self.saved.state.books.cash

    @rule(verb=PICKS, pick=PICKS)
    def act(self, verb, pick):
        by_verb = {}
        for action in actions_in(company_view(self.saved)):
            by_verb.setdefault(action["id"].split("/")[0], []).append(action)
        choices = list(by_verb.values())[verb % len(by_verb)]
        action = choices[pick % len(choices)]
        if not action["available"]:
            with pytest.raises(RefusedError):
                act(self.saved, action["id"])
        elif action["id"] == "end_day":
            self.sleep(1)
        else:
            notices = act(self.saved, action["id"])
            assert notices == act(self.unsaved, action["id"])
            self.cash -= action["price"]["amount"]
            self.count_windfalls([notice.shown() for notice in notices])

    @rule(days=st.sampled_from([1, 1, 4, 15]))
    def sleep(self, days):
        for _ in range(days):
            books = self.saved.state.books
            earlier = list(books.entries)
            assert act(self.saved, "end_day") == act(self.unsaved, "end_day")
            self.cash += sum(e.amount for e in books.entries if all(e is not it for it in earlier))

    @rule(hits=st.integers(0, 40))
    def visit_the_fete(self, hits):
        go = Go(hits, 40 - hits, 0, hits)
        if company_view(self.saved)["fete"]["open"]:
            assert finish_stall(self.saved, go) == finish_stall(self.unsaved, go)

    def count_windfalls(self, notices):
        """Goals and contracts pay by themselves, and must say how much."""
        for notice in notices:
            self.cash += notice["args"].get("cash", 0) + notice["args"].get("bonus", 0)

    @rule(pick=PICKS, crew=st.integers(1, 4), result=RESULTS | GOOD_RESULTS)
    def mow(self, pick, crew, result):
        offers = self.saved.state.offers
        if not offers or why_no_job(self.saved):
            return
        offer_id, reviews = offers[pick % len(offers)].id, []
        contracts = list(self.saved.state.contracts)
        for company in (self.saved, self.unsaved):
            start_job(company, offer_id, crew)
            reviews.append(review_view(company, finish_job(company, result)))
        review = reviews[0]
        assert review == reviews[1]
        self.cash += review["tip"]["amount"] + review["find"].get("reward", 0)
        self.cash += sum(bonus["pay"] for bonus in review["bonuses"])
        self.cash += sum(it.deposit for it in contracts if it.done == it.visits)
        self.count_windfalls(review["notices"])
        self.cash += 0 if review["late"] else review["pay"]
        self.cash -= sum(each["price"]["amount"] for each in review["mishaps"] if each["paid"])

    @rule()
    def reload(self):
        self.saved = copy_of(self.saved)
        self.unsaved.game.resume()

    @invariant()
    def all_is_well(self):
        view = company_view(self.saved)
        assert view["cash"] == self.cash == sum(t["amount"] for t in view["ledger"]["totals"]) >= 0
        assert (view["dials"], view["difficulty"]["tables"]) == (self.mix, self.rows)
        assert self.saved.state == self.unsaved.state
        assert self.saved.game.snapshot() == self.unsaved.game.snapshot()
        assert json.loads(json.dumps(view, allow_nan=False)) == view
        assert len(view["goals"]) == 3
        assert can_get_to_work(self.saved)


@pytest.mark.parametrize("games", [3, pytest.param(40, marks=pytest.mark.soak)])
@pytest.mark.parametrize("mix", MIXES, ids=lambda mix: "-".join(mix.values()))
def test_any_play(mix, games):
    seeded = seed(MIXES.index(mix))(lambda: AnyPlay(mix))
    run_state_machine_as_test(
        seeded,
        settings=settings(
            max_examples=games,
            stateful_step_count=50,
            database=None,
            phases=[Phase.generate],  # shrinking a failure takes five minutes
            deadline=None,
            suppress_health_check=list(HealthCheck),
        ),
    )
