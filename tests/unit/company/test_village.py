"""The first day, households' stories, goals and the album."""

from dataclasses import replace

import pytest

from fairway import DirectorSettings
from fairway_games.company.rules.actions import act
from fairway_games.company.rules.play import drop_job, finish_job, start_job
from fairway_games.company.rules.village import deeds
from fairway_games.company.rules.work import phone
from fairway_games.company.tuning.kinds import JOB_DEEDS
from fairway_games.company.views.job import job_view
from fairway_games.company.views.review import review_view
from fairway_games.company.views.whole import company_view
from fairway_games.company.words import RefusedError
from tests.unit.company.companies import (
    GOOD_JOB,
    at_each_level,
    call_from,
    found,
    known_for,
    mow,
    mow_without_wear,
    sleep,
    start,
    with_tool,
    words,
)

HOUSEHOLDS = list(found().rules.households)
PERFECT = {"seconds": 30, "stripes": 1, "pattern": 1, "scores": {"edges": 1, "roller": 1}}
POOR = {"seconds": 5000, "coverage": 0.95, "tufts": 0.9, "stripes": 0, "mishaps": ["hose"]}


def visit(company, household, **result):
    """What is said on the phone, and the review."""
    offer = call_from(company, household)
    line = words(company_view(company)["offers"][0]["line"])
    start_job(company, offer.id)
    idle = replace(GOOD_JOB, engine_seconds=0, distance_m=0, pulls=0, bags=0, **result)
    return line, review_view(company, finish_job(company, idle))


def equipped():
    company = with_tool(with_tool(found(cash=1000), "strimmer"), "roller")
    company.state.stats.jobs = 1
    return company


@pytest.mark.parametrize("seed", range(5))
def test_the_lesson_is_untimed_and_the_first_client_is_easygoing(seed):
    company = found(seed=seed, money="hard")
    job = start_job(company, company.state.offers[0].id)
    assert job_view(company, job)["standards"]["seconds"] == 0
    assert finish_job(company, replace(GOOD_JOB, seconds=5000)).stars == 5
    first = company_view(company)["offers"][0]
    assert (first["temperament"]["id"], len(first["hopes"])) == ("easygoing", 3)


def test_the_phone_the_lawn_and_the_review_hope_for_one_figure():
    company = equipped()
    offer = call_from(company, "roses")
    shown = company_view(company)["offers"][0]
    job = job_view(company, start_job(company, offer.id))
    line = review_view(company, finish_job(company, replace(GOOD_JOB, coverage=0.9699)))["lines"][0]
    assert (shown["standards"], job["standards"]["coverage"]) == (job["standards"], 0.97)
    assert words(shown["hopes"][0]) == "At least 97% cut"
    assert (words(line["text"]), line["met"]) == ("Cut 96% of the lawn; hoped for 97%", False)


def test_a_price_mentions_a_setting_only_when_that_changed_it():
    said = [company_view(it)["upcoming"]["household"]["dial"] for it in at_each_level("money")]
    assert said[1] == {}
    assert words(said[0]).endswith("; 30% less on your Money setting")


@pytest.mark.parametrize(("level", "sold"), [("relaxed", False), ("normal", True)])
def test_training_is_sold_only_while_it_can_do_something(level, sold):
    company = found(mishaps=level)
    company.state.muscle = 0.85
    body = company_view(company)["body"]
    assert (body["can_gain"], body["train"]["available"]) == (sold, sold)


@pytest.mark.parametrize("household", HOUSEHOLDS)
def test_a_story_runs_ten_chapters_with_a_request_and_ends_in_a_keepsake(household):
    company = equipped()
    reviews = [visit(company, household, **PERFECT)[1] for _ in range(11)]
    assert [bool(review["story"]) for review in reviews] == [True] * 10 + [False]
    assert [review["request"]["done"] for review in reviews if review["request"]] == [True]
    assert [bool(review["keepsake"]) for review in reviews] == [False] * 9 + [True, False]
    page = next(it for it in company_view(company)["households"] if it["id"] == household)
    assert (len(page["story"]), page["keepsake"]["owned"], page["request"]["done"]) == (
        10,
        True,
        True,
    )


@pytest.mark.parametrize("household", HOUSEHOLDS)
def test_a_request_holds_the_story_and_nothing_is_said_twice_within_five_visits(household):
    company, said = equipped(), []
    for result in [POOR] * 13 + [PERFECT] * 12:
        line, review = visit(company, household, **result)
        said.append([line, words(review["quote"]), *map(words, filter(None, [review["story"]]))])
        if len(said) == 13:
            assert (company.client(household).chapter, review["request"]["done"]) == (5, False)
    for first in range(len(said)):
        lines = [line for lines in said[first : first + 5] for line in lines]
        assert len(set(lines)) == len(lines)


@pytest.mark.parametrize("household", HOUSEHOLDS)
def test_the_garden_has_lines_of_its_own(household):
    company, said = equipped(), set()
    for _ in range(5):
        offer = call_from(company, household)
        said.add(words(company_view(company)["offers"][0]["line"]))
        said.add(words(job_view(company, start_job(company, offer.id))["greeting"]))
        finish_job(company, replace(GOOD_JOB, **PERFECT))
    assert len(said) == 10


def test_grandma_rings_while_she_has_a_story_however_busy_the_phone_is():
    company = known_for(found(cash=10**5), 200)
    mow(company, "grandma")
    sleep(company, 5)
    assert {"grandma"} < {offer.household for offer in company.state.offers if not offer.showpiece}


def test_a_newcomer_is_announced_and_only_then_rings():
    company = known_for(found(), found().rules.households["bakery"].arrives_at - 0.5)
    assert "bakery" not in [lawn.id for lawn in phone.callers(company)]
    assert any("Mr Haddad" in str(notice.says) for notice in mow(company).notices)
    assert "bakery" in [lawn.id for lawn in phone.callers(company)]


def test_there_are_always_three_goals_and_one_that_is_met_pays():
    out_of_reach = ("first_repairs", "first_training", "haggler")
    late = (key for key, goal in found().rules.goals.items() if goal.opens_at > 20 and goal.reward)
    toml = "\n".join(f"company.goals.{key}.opens_at = 1e5" for key in {*out_of_reach, *late})
    company, met = found(toml=toml), []
    for _ in range(30):
        met += visit(company, "cottage")[1]["goals"]
        assert len({goal["id"] for goal in company_view(company)["goals"]}) == 3
    rewards = [goal["reward"] for goal in met]
    assert [it["id"] for it in rewards if it["kind"] != "cash"] == company.state.rewards
    assert company.state.rewards[:2] == ["teapot", "cap"]
    cash = sum(int(it["label"][1:]) for it in rewards if it["kind"] == "cash")
    assert company.state.books.totals["goals"] == cash > 0


def test_a_goal_that_stands_still_makes_way():
    company = found(cash=10**5)
    before = {goal.key for goal in company.state.goals}
    sleep(company, 8)
    after = {goal.key for goal in company.state.goals}
    assert (len(after), after & before) == (3, set())


def test_a_goal_that_made_way_rests_before_it_comes_back():
    company, days_set = found(cash=10**5), []
    for _ in range(35):
        if "first_repairs" in [goal.key for goal in company.state.goals]:
            days_set.append(company.state.day)
        sleep(company)
    assert days_set[:6] == [1, 2, 3, 4, 5, 6]
    assert days_set[6] >= 7 + company.rules.goal_rules.rest_days


def test_every_reward_has_a_goal_and_every_deed_a_test():
    rules = found().rules
    assert sorted(goal.reward for goal in rules.goals.values() if goal.reward) == sorted(
        rules.rewards
    )
    assert set(deeds.TESTS) == set(JOB_DEEDS)


def test_paint_and_hats_are_worn_once_won_and_reach_the_lawn():
    company = found()
    with pytest.raises(RefusedError, match="Meet a goal"):
        act(company, "wear/cherry")
    company.state.rewards += ["cherry", "top"]
    for looks in (("d6453d", "top"), ("", "straw")):
        act(company, "wear/cherry")
        act(company, "wear/top")
        job = job_view(company, start(company))
        drop_job(company)
        assert (job["paint"], job["hat"]) == looks


def test_the_album_keeps_each_lawns_best():
    company = equipped()
    results = [POOR, {"mishaps": ["hose"]}, {}, {"mishaps": ["hose"]}, {"stripes": 0.9}, {}]
    reviews = [visit(company, "cottage", **result)[1] for result in results]
    assert [it["medal"] for it in reviews] == ["", "bronze", "silver", "bronze", "gold", "silver"]
    assert [it["best"] for it in reviews] == [True, True, True, False, True, False]
    assert [it["new_medal"] for it in reviews] == [False, True, True, False, True, False]
    mown = [(it["id"], it["medal"]) for it in company_view(company)["album"] if it["mown"]]
    assert mown == [("cottage", "gold")]


def test_each_garden_is_a_named_encounter():
    company = found(adaptive=True, settings=DirectorSettings(policy="learning"))
    for _ in range(8):
        assert mow_without_wear(company, "roses", tufts=0.9).job.encounter.name == "roses"
        mow_without_wear(company, "cottage")
    assert company.game.win_chance("roses") < company.game.win_chance("cottage") - 0.2
