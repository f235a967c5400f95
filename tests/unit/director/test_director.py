"""The director's ten checks, and its state machine over random settings."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from fairway import Director, DirectorSettings, UsageError


@pytest.fixture(params=[{}, {"policy": "band"}], ids=["the default policy", "band"])
def after(request):
    def play(results, director=None):
        director = director or Director(DirectorSettings(**request.param))
        for result in results:
            director.report(won=result == "W")
        return director

    return play


@pytest.mark.parametrize(
    ("results", "step"),
    [("L" * 5, 0), ("L" * 6, -1), ("W" * 6, 1), ("L" * 200, -3), ("W" * 200, 2)],
    ids=["5 losses", "6 losses", "6 wins", "200 losses", "200 wins"],
)
def test_a_streak_ends_at_its_step(after, results, step):
    assert after(results).step == step


def test_it_waits_again_after_easing(after):
    director = after("L" * 11)
    assert director.step == -1
    assert after("L", director).step == -2


def test_seven_wins_in_ten_evenly_spread_never_move_it(after):
    director = after("")
    for result in "WWLWWLWWLW" * 30:
        assert after(result, director).step == 0
        assert 0.5 <= director.average <= 0.9


def test_wins_lift_it_off_the_floor(after):
    assert after("L" * 200 + "W" * 30).step > -3


def test_a_return_keeps_the_step_and_wipes_the_streak(after):
    director = after("L" * 10)
    director.resume()
    assert (director.step, director.average, director.state) == (-1, 0.7, "settling")
    assert after("L" * 5, director).step == -1


def test_strength_at_each_step(after):
    strengths = [after(results).strength for results in ("", "W" * 6, "L" * 6, "W" * 12)]
    assert strengths == pytest.approx([1, 1.1, 1 / 1.1, 1.21])


@pytest.mark.parametrize("result", [0.1, 37, "loss", None, float("nan")])
def test_a_result_that_is_neither_true_nor_false_is_refused(result):
    director = Director()
    before = director.snapshot()
    with pytest.raises(UsageError, match="won must be true or false"):
        director.report(result)
    with pytest.raises(UsageError, match="fair must be true or false"):
        director.report(True, result)
    assert director.snapshot() == before


@pytest.mark.parametrize(
    "bad", [{"target": 1.5}, {"alpha": 0}, {"min_results": 2.5}, {"policy": "wild"}, {"speed": 1}]
)
def test_bad_settings_are_refused(bad):
    with pytest.raises(ValidationError):
        DirectorSettings(**bad)


EDGES = {
    *(("settling", to) for to in ("watching", "easiest", "hardest")),
    *((start, "settling") for start in ("watching", "easiest", "hardest")),
}
valid_settings = st.builds(
    DirectorSettings,
    policy=st.sampled_from(["band", "steady"]),
    target=st.floats(0.01, 0.99),
    tolerance=st.floats(0, 0.4),
    alpha=st.floats(0.001, 1),
    min_results=st.integers(1, 9),
    max_ease=st.integers(0, 4),
    max_toughen=st.integers(0, 4),
    step_size=st.floats(0.001, 1),
)
# In runs, so that the bounds are reached: Win, Loss, Unfair, Return.
histories = st.lists(st.tuples(st.sampled_from("WWLLUR"), st.integers(1, 25)), max_size=16)


@given(valid_settings, histories)
def test_only_listed_transitions_single_steps_waits_and_bounds(settings, history):
    director, counted, average = Director(settings), 0, settings.target
    for event in "".join(letter * times for letter, times in history):
        state, step = director.state, director.step
        if event == "R":
            director.resume()
            assert (director.state, director.step) == ("settling", step)
            counted, average = 0, settings.target
        elif event == "U":
            before = director.snapshot()
            director.report(won=False, fair=False)
            assert director.snapshot() == before
        else:
            path = [state, *director.report(won=event == "W").entered]
            assert set(zip(path, path[1:], strict=False)) <= EDGES  # noqa: RUF007
            assert path[-1] == director.state
            counted += 1
            average += settings.alpha * ((event == "W") - average)
            change = director.step - step
            if settings.policy == "band":
                assert change == band_change(settings, step, counted, average)
            if change:
                assert abs(change) == 1
                assert counted >= settings.min_results
                assert (path[-2], change) not in {("easiest", -1), ("hardest", 1)}
                counted, average = 0, settings.target
        assert director.average == pytest.approx(average)
        assert -settings.max_ease <= director.step <= settings.max_toughen
        assert director.state == expected_state(settings, director.step, counted)
        assert director.strength == pytest.approx((1 + settings.step_size) ** director.step)


def band_change(settings, step, counted, average):
    if counted < settings.min_results:
        return 0
    if average < settings.target - settings.tolerance and step > -settings.max_ease:
        return -1
    return int(average > settings.target + settings.tolerance and step < settings.max_toughen)


def expected_state(settings, step, counted):
    if counted < settings.min_results:
        return "settling"
    return {settings.max_toughen: "hardest", -settings.max_ease: "easiest"}.get(step, "watching")
