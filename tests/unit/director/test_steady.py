import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fairway import Director, DirectorSettings
from fairway.director.director import DirectorState
from fairway.simulation.fighters import Fighter
from fairway.simulation.fights import losses_to_ease, play_fights, summarise

EVEN = "WWLWWLWWLW"
histories = st.lists(
    st.tuples(st.sampled_from(["W", "L", EVEN, "WWWWWL", "WL", "R"]), st.integers(1, 60)),
    max_size=6,
).map(lambda runs: "".join(pattern * count for pattern, count in runs))


def steady(results="", **chosen):
    return play(Director(DirectorSettings(policy="steady", **chosen)), results)


def play(director, results):
    for result in results:
        director.resume() if result == "R" else director.report(result == "W")
    return director


@pytest.mark.parametrize(
    ("results", "step"),
    [
        ("L" * 5, 0),
        ("L" * 6, -1),
        ("W" * 6, 1),
        ("L" * 11, -1),
        ("L" * 12, -2),
        ("L" * 200, -3),
        ("W" * 200, 2),
        ("L" * 10 + "R" + "L" * 5, -1),
    ],
)
def test_the_checks_on_streaks(results, step):
    director = steady(results)
    assert director.step == step
    assert director.strength == pytest.approx(1.1**step)


def test_evenly_spread_wins_never_move_it():
    director = steady()
    for result in EVEN * 30:
        play(director, result)
        assert director.step == 0
        assert 0.5 <= director.average <= 0.9


def test_it_leaves_the_floor_however_long_it_was_there():
    assert steady("L" * 5000 + "W" * 30).step > -3


def test_a_short_slump_moves_band_but_leaves_steady_unsure():
    assert play(Director(DirectorSettings(policy="band")), EVEN * 10 + "LLL").step == -1
    director = steady(EVEN * 10 + "LL")
    assert director.report(False).reason == "unsure"
    assert director.step == 0


@settings(derandomize=True, max_examples=150, deadline=None)
@given(histories)
def test_above_the_floor_it_eases_within_seven_losses_of_any_history(history):
    director = steady(history)
    before = director.step
    changes = [director.report(False).change for _ in range(7)]
    assert 1 not in changes
    assert director.step < before or before == -3


@settings(derandomize=True, max_examples=40, deadline=None)
@given(histories)
def test_a_snapshot_plays_on_like_the_original(history):
    original, copy = steady(history), steady("LLLL")
    copy.restore(DirectorState.model_validate_json(original.snapshot().model_dump_json()))
    assert play(copy, "LWLLLWWW").snapshot() == play(original, "LWLLLWWW").snapshot()


def test_a_state_stored_without_evidence_loads():
    director = steady("WWW")
    director.restore(DirectorState.model_validate({"step": -1, "average": 0.7, "results": 0}))
    assert play(director, "L" * 6).step == -2


def test_an_unfair_result_is_no_evidence():
    director = steady("WLW")
    before = director.snapshot()
    director.report(False, fair=False)
    assert director.snapshot() == before


@pytest.mark.parametrize("target", [0.4, 0.55, 0.8])
@pytest.mark.parametrize("step_size", [0.05, 0.1])
def test_it_follows_the_target(target, step_size):
    chosen = DirectorSettings(
        policy="steady", target=target, tolerance=0.15, step_size=step_size, max_toughen=9
    )
    fights = list(play_fights(chosen, Fighter(shape="normal"), 1500, seed=1))
    assert summarise(fights[300:], target).win_rate == pytest.approx(target, abs=0.05)


def test_it_follows_tolerance_and_alpha():
    assert steady("L" * 200, tolerance=0.7).step == 0
    quick, slow = (DirectorSettings(policy="steady", alpha=alpha) for alpha in (0.5, 0.02))
    assert losses_to_ease(quick) < 6 < losses_to_ease(slow)


@pytest.mark.parametrize("target", [0.01, 0.99])
@pytest.mark.parametrize("extreme", [0.001, 1])
def test_extreme_settings_keep_a_valid_state(target, extreme):
    director = steady("W" * 400 + "L" * 400, target=target, alpha=extreme, step_size=extreme)
    assert director.snapshot().evidence["streak"] < 0
