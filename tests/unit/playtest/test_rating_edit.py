import tomllib

import pytest

from fairway import TuningError
from fairway.playtest.analysis import analyse, report_on
from fairway.playtest.rating_edit import plan_ratings
from tests.unit.playtest.playtesters import play, results_of, write_logs

RATINGS = {"wolf": 0, "Cave Troll": 2, 'the "end"': 1, "secret": 0}


@pytest.fixture(scope="module")
def report():
    return report_on(results_of(play(0, RATINGS, needs={"secret": 1.5})))


def rating(report, name):
    return round(next(each.rating for each in report.encounters if each.name == name), 1)


@pytest.mark.parametrize("dress", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")])
def test_only_the_ratings_change(report, dress):
    def text(wolf, troll="", more=""):
        return dress(
            "# Our game\nformat = 2\n\n[encounters]  # by area\n"
            f"wolf = {{ rating = {wolf} }}    # a guess\n"
            f'troll = {{ label = "Cave troll"{troll} }} # slow\n'
            f"secret = {{ rating = 5 }}\n{more}\n[presets.hard]\nlabel = 'Ouch'\n"
        ).encode()

    wolf, troll, end = (rating(report, name) for name in list(RATINGS)[:3])
    edit = plan_ratings(report, text(3), "tuning.toml")
    assert edit.changes == [("wolf", 3, wolf), ("troll", None, troll), ('the "end"', None, end)]
    added = f'"the \\"end\\"" = {{ rating = {end} }}\n'
    assert edit.after == text(wolf, f", rating = {troll}", added)
    assert plan_ratings(report, edit.after, "tuning.toml") == ([], edit.after)


@pytest.mark.parametrize(
    "before",
    [
        "",
        "# kept\nformat = 1",
        "format = 2\n[encounters.wolf] # kept\nlabel = 'Wolf'\n",
        "format = 2\n[encounters]\nwolf.label = 'Wolf' # kept\n",
        "format = 2\nencounters = { wolf = {} } # kept\n",
        "format = 2\nencounters.wolf.rating = 9 # kept\n[presets.hard]\n",
        "format = 2\n[encounters.wolf] # kept\n[presets.hard]\n[encounters.secret]\n",
    ],
)
def test_any_layout_takes_them(report, before):
    after = plan_ratings(report, before.encode(), "tuning.toml").after.decode()
    written = tomllib.loads(after)["encounters"]
    assert [written[name]["rating"] for name in list(RATINGS)[:3]] == [
        rating(report, name) for name in list(RATINGS)[:3]
    ]
    assert ("# kept" in after) == bool(before)


def test_a_broken_file_is_refused(report):
    with pytest.raises(TuningError, match="not valid TOML"):
        plan_ratings(report, b"[encounters", "tuning.toml")


def test_the_curve_s_levels_are_not_written_as_encounters(tmp_path):
    found = analyse([write_logs(tmp_path, play(0, {"Level 1": 0, "": 0, "wolf": 0}))])
    assert [change.name for change in plan_ratings(found, b"", "new.toml").changes] == ["wolf"]
