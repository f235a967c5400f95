from itertools import count
from random import Random
from statistics import fmean, median

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fairway import Director, DirectorSettings, UsageError
from fairway.odds import AVERAGE_ODDS, logistic

LEARNING = DirectorSettings(policy="learning")


def fight(director, random, lead=0.0, worth=0.7):
    won = random.random() < logistic(AVERAGE_ODDS + lead - worth * director.step)
    return director.report(won).change


@pytest.mark.parametrize("aims", [[0.7] * 300, ([0.9] * 20 + [0.3] * 10) * 10])
def test_a_player_who_meets_the_aims_at_random_is_left_alone(aims):
    def changes(seed):
        director, random = Director(LEARNING), Random(seed)
        return sum(director.report(random.random() < a, target=a).change != 0 for a in aims)

    assert fmean(map(changes, range(7000, 7150))) <= 3.5


def test_relief_comes_soon_after_a_settled_player_gets_three_steps_worse():
    def wait(seed):
        director, random = Director(LEARNING), Random(seed)
        for _ in range(100):
            fight(director, random)
        return next(n for n in count(1) if n > 50 or fight(director, random, lead=-2.1) < 0)

    assert median(map(wait, range(8000, 8200))) <= 8


@pytest.mark.parametrize(("worth", "low", "high"), [(0.15, 0, 0.4), (2.5, 1.5, 3)])
def test_it_learns_what_a_step_is_worth(worth, low, high):
    def learnt(seed):
        director, random = Director(DirectorSettings(policy="learning", max_ease=12)), Random(seed)
        for _ in range(300):
            fight(director, random, lead=-1.5, worth=worth)
        return director.ability.step_worth

    assert low < median(map(learnt, range(15))) < high


def test_it_keeps_the_waits_and_the_bounds():
    director = Director(LEARNING)
    moves = [n for n in range(1, 201) if director.report(won=False).change]
    assert (moves, director.state) == ([6, 12, 18], "easiest")
    assert any(director.report(won=True).change for _ in range(30))


def test_its_evidence_outlasts_a_return_with_a_little_more_doubt():
    director = Director(LEARNING)
    for won in [True, True, False] * 10:
        director.report(won)
    before = director.ability.lead()
    director.resume()
    after = director.ability.lead()
    assert (director.state, after.value) == ("settling", before.value)
    assert before.uncertainty < after.uncertainty < 1.1 * before.uncertainty


def eases(sittings):
    """The numbers of the losses that eased, over sittings of these lengths."""
    director, changes = Director(), []
    for length in sittings:
        changes += [director.report(won=False).change for _ in range(length)]
        director.resume()
    return [number for number, change in enumerate(changes, 1) if change]


@pytest.mark.parametrize(
    ("sittings", "expected"),
    [
        ([1] * 20, [7, 13, 19]),
        ([4] * 30, [10, 16, 22]),
        ([4, 0, 0] * 30, [10, 16, 22]),
        ([10, 5, 5, 1], [6, 21]),
    ],
    ids=["one an evening", "four an evening", "with empty sittings", "after a long one"],
)
def test_the_wait_carries_on_once_two_sittings_in_a_row_were_short(sittings, expected):
    assert eases(sittings) == expected


def test_a_narrow_win_counts_for_less_than_an_untouched_one():
    def lead(margin):
        director = Director(LEARNING)
        for _ in range(5):
            director.report(won=True, margin=margin)
        return director.ability.lead().value

    assert lead(0.01) < lead(None) < lead(1)


@pytest.mark.parametrize("policy", ["band", "steady"])
def test_the_older_policies_take_no_notice_of_aim_rating_or_margin(policy):
    plain, told = (Director(DirectorSettings(policy=policy)) for _ in range(2))
    random = Random(3)
    for _ in range(200):
        won = random.random() < 0.6
        assert plain.report(won) == told.report(won, target=0.2, rating=3, margin=0.9)


@pytest.mark.parametrize(
    "bad", [{"margin": 73}, {"margin": float("nan")}, {"target": 1}, {"rating": 99}]
)
def test_a_bad_result_changes_nothing(bad):
    director = Director(LEARNING)
    before = director.snapshot()
    with pytest.raises(UsageError, match=next(iter(bad))):
        director.report(won=True, **bad)
    assert director.snapshot() == before


@given(
    st.lists(
        st.tuples(st.booleans(), st.floats(0.01, 0.99), st.floats(-20, 20), st.floats(0, 1)),
        max_size=60,
    )
)
def test_any_results_leave_a_state_that_can_be_stored(results):
    settings = DirectorSettings(policy="learning", min_results=1)
    director, copy = Director(settings), Director(settings)
    for won, target, rating, margin in results:
        change = director.report(won, target=target, rating=rating, margin=margin).change
        assert change in (0, 1 if won else -1)
    copy.restore(director.snapshot())
    assert copy.snapshot() == director.snapshot()
