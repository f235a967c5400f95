"""What is known of a player outlives a game."""

import pytest

from fairway import DirectorSettings, UsageError, load_tuning
from fairway.game.profile import Profile
from fairway.game.profile_keeper import ProfileKeeper
from fairway.game.state_text import dump_state, parse_profile
from fairway.kit import Game


@pytest.fixture
def run(voyage):
    """Starts a game as a node does, plays it, and gives the step at which it began."""

    def play(keeper, level, results="", name="", **settings):
        dials = dict.fromkeys(voyage.axes, level)
        game = Game(voyage, dials, seed=1, settings=DirectorSettings(**settings), preset=level)
        keeper.introduce(game)
        first = game.director_of("navigation" if name == "chart" else "").step
        for result in results:
            game.begin_encounter(name)
            game.end_encounter(result == "W")
            keeper.note_result(game)
        play.game = game
        return first

    return play


@pytest.fixture
def keeper():
    keeper = ProfileKeeper()
    keeper.load(parse_profile(""), None)
    return keeper


def test_without_a_profile_a_new_game_forgets_the_last(run):
    keeper = ProfileKeeper()
    assert [run(keeper, "gale", "L" * 12), run(keeper, "gale")] == [0, 0]


def test_runs_of_one_encounter_add_up(run, keeper):
    assert [run(keeper, "gale", "L") for _ in range(14)] == [0] * 7 + [-1] * 6 + [-2]


def test_each_level_remembers_its_own_step_and_a_new_one_starts_from_the_latest(run, keeper):
    run(keeper, "breeze", "WWWWWL" * 3)
    assert run(keeper, "storm", "L" * 18) == 0
    assert [run(keeper, level) for level in ("breeze", "storm", "gale")] == [0, -3, -3]
    assert run(keeper, "max") == -1  # its own floor
    assert run(keeper, "calm") == 0  # its director is off


def test_a_player_is_learnt_with_the_director_off(run, keeper):
    run(keeper, "calm", "L" * 10)
    assert run(keeper, "gale") < -1


def test_a_retuned_game_gives_the_same_help(run, keeper):
    run(keeper, "gale", "L" * 12)
    assert run(keeper, "gale", step_size=0.05, max_ease=8) == -4


def test_it_survives_as_text_and_reaches_a_game_that_has_not_begun(run, keeper):
    run(keeper, "gale", "L" * 12, "chart")
    text, chance = keeper.current(run.game).model_dump_json(), run.game.win_chance("chart")
    other = ProfileKeeper()
    run(other, "gale")
    other.load(parse_profile(text), run.game)
    assert run.game.director_of("navigation").step == -2
    assert run.game.win_chance("chart") == pytest.approx(chance, abs=0.01)
    assert other.current(run.game).model_dump_json() == text


def test_format_1_still_loads_whole(run, samples):
    text, keeper = (samples / "profile/format_1.json").read_text(), ProfileKeeper()
    keeper.load(parse_profile(text), None)
    assert [run(keeper, "storm"), run(keeper, "gale", name="chart")] == [-1, -1]
    assert keeper.current(run.game) == Profile.model_validate_json(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[]", r"not text that save_profile\(\) gave"),
        ('{"format": 99}', "newer Fairway"),
        ('{"format": 1, "seed": 1}', "seed: unknown key"),
    ],
)
def test_other_text_is_refused(text, message):
    with pytest.raises(UsageError, match=message):
        parse_profile(text)


def test_a_saved_game_is_not_taken_for_a_newer_profile():
    with pytest.raises(UsageError, match=r"pass it to load_state\(\)"):
        parse_profile(dump_state(Game(load_tuning(), {}, seed=1)))
