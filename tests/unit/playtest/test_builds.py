"""Telling builds apart, and what changed between two."""

import pytest

from fairway import UsageError
from fairway.playtest.analysis import analyse
from fairway.playtest.page import page
from fairway.tuning.loading import parse_tuning
from tests.unit.playtest.playtesters import LEVEL, LEVELS, play, write_csv, write_logs


def shifted(logits, **own):
    return {name: logits + own.get(name.replace("-", ""), 0) for name in LEVELS}


def by(prefix, lines):
    return [line | {"player": prefix + line["player"]} for line in lines]


def changed(report):
    kinds = ("harder", "easier")
    return {each.name: kind for each in report.encounters for kind in kinds if each.has(kind)}


def compared(tmp_path, new, old):
    return analyse(
        [write_csv(tmp_path / "new.csv", new)], against=[write_csv(tmp_path / "old.csv", old)]
    )


@pytest.fixture(scope="module")
def logs(tmp_path_factory):
    builds = [
        ("1.9", "aaa", LEVEL),
        ("1.10", "bbb", shifted(0, level4=2)),
        ("1.11", "bbb", shifted(0, level4=2)),
    ]
    lines = [
        line
        | {
            "format": 2,
            "version": version,
            "tuning": mark,
            "time": line["time"].replace("-03-", f"-0{seed}-"),
        }
        for seed, (version, mark, ratings) in enumerate(builds, 1)
        for line in by(version, play(seed, ratings, players=50 if seed == 1 else 25))
    ]
    return [write_logs(tmp_path_factory.mktemp("logs"), lines)]


def test_the_report_is_on_the_newest_tuning_and_lists_every_build(logs):
    report = analyse(logs)
    builds = {
        name: (each["players"], each["is_shown"]) for name, each in report.data()["builds"].items()
    }
    assert builds == {"1.9+aaa": (50, False), "1.10+bbb": (25, True), "1.11+bbb": (25, True)}
    assert report.players == 50
    assert "Left out the results of other builds: 1.9+aaa." in report.notes
    assert [analyse(logs, build=name).players for name in ("1.10", "aaa", "all")] == [25, 50, 100]


def test_a_report_against_a_build_s_name_says_what_changed(logs):
    report = analyse(logs, against=["1.9"])
    assert changed(report) == {"level-4": "harder"}
    assert report.encounters[3].change == pytest.approx(2, abs=1)
    assert "level-4 has become harder" in page(report)
    assert changed(analyse(logs, build="1.9", against=["bbb"])) == {"level-4": "easier"}
    with pytest.raises(UsageError, match=r"no file, folder or build '1\.90'\. Known here: 1\.9"):
        analyse(logs, against=["1.90"])
    with pytest.raises(UsageError, match="no build to compare with"):
        analyse(logs, against=["aaa", "bbb"])


def test_weaker_testers_do_not_make_a_build_harder(tmp_path):
    weaker = by("new", play(1, shifted(1.2, level4=-1.5), players=80))
    report = compared(tmp_path, weaker, play(0, players=80))
    assert changed(report) == {"level-4": "easier"}


@pytest.mark.parametrize("others", [0, 40])
def test_players_of_both_builds_show_that_all_of_it_became_harder(tmp_path, others):
    new = [*play(1, shifted(1.5), players=80), *by("new", play(2, shifted(1.5), players=others))]
    report = compared(tmp_path, new, play(0, players=80))
    assert set(changed(report).values()) == {"harder"}
    assert len(changed(report)) >= 9


def test_older_files_inside_the_folder_are_not_counted_as_new(tmp_path):
    write_csv(tmp_path / "new.csv", by("new", play(1, players=5)))
    assert analyse([tmp_path], against=[write_csv(tmp_path / "old.csv", play(0))]).players == 5


def logged(seed, ratings, version="", mark="aaa", prefix=""):
    return [
        line
        | {"format": 2, "version": version, "tuning": mark, "session": str(seed)}
        | {"time": line["time"].replace("-03-", f"-0{seed}-")}
        for line in by(prefix, play(seed, ratings))
    ]


@pytest.mark.parametrize("write", [write_logs, write_csv])
def test_results_that_the_older_files_hold_are_not_counted_as_new(tmp_path, write):
    old, new = logged(1, shifted(0, level4=2)), logged(2, LEVEL)
    report = analyse([write(tmp_path / "new", old + new)], against=[write(tmp_path / "old", old)])
    assert report.results == len(new)
    assert changed(report) == {"level-4": "easier"}
    assert f"Left out {len(old)} results that the older files hold too." in report.notes


def test_bots_that_play_the_same_again_are_still_compared(tmp_path):
    old = list(play(0, players=10))
    new = [*old, *play(1, {"bonus": 0}, players=10)]
    assert compared(tmp_path, new, old).results == len(new)


def test_the_older_files_build_is_not_counted_as_new(tmp_path):
    old, late, new = logged(1, LEVEL, "1.0"), logged(2, LEVEL, "1.0"), logged(3, LEVEL, "1.1")
    paths, against = [write_logs(tmp_path / "new", late + new)], [write_logs(tmp_path / "old", old)]
    assert analyse(paths, against=against).results == len(new)
    assert analyse(paths, against=against, build="all").results == len(late + new)


@pytest.mark.parametrize(
    ("version", "shown"),
    [("1.0", ["1.1+aaa"]), ("1.1", ["1.1+aaa", "1.1"]), ("1.2", ["1.2"])],
)
def test_a_table_without_times_is_placed_among_the_logs_by_its_version(tmp_path, version, shown):
    write_logs(tmp_path, logged(1, {"wolf": 0}, "1.1"))
    (tmp_path / "notes.csv").write_text(f"player,level,result,version\nana,wolf,win,{version}\n")
    assert [each.name for each in analyse([tmp_path]).builds if each.is_shown] == shown


def test_new_files_inside_the_older_folder_are_not_said_to_be_empty(tmp_path):
    new = write_logs(tmp_path / "new", play(0, players=1))
    with pytest.raises(UsageError, match="new: is among the older files"):
        analyse([new], against=[tmp_path])


def test_a_tuning_that_its_players_went_back_to_is_the_current_one(tmp_path):
    tried = logged(1, LEVEL) + logged(2, LEVEL, mark="bbb")
    undone = logged(3, LEVEL)
    report = analyse([write_logs(tmp_path / "all", tried + undone)])
    assert [each.name for each in report.builds if each.is_shown] == ["aaa"]

    one_looked_back = [line for line in undone if line["player"] == undone[0]["player"]]
    report = analyse([write_logs(tmp_path / "one", tried + one_looked_back)])
    assert [each.name for each in report.builds if each.is_shown] == ["bbb"]


def test_the_tuning_in_hand_is_the_current_one_if_it_was_played(tmp_path):
    tuning = parse_tuning(b"format = 2\n[encounters.level-1]\nstrength = 1.2", "tuning")
    first = logged(1, LEVEL, mark=tuning.mark)
    logs = [write_logs(tmp_path, first + logged(2, LEVEL, mark="bbb", prefix="new"))]
    assert analyse(logs, tuning).results == len(first)
    compared = analyse(logs, tuning, against=[tuning.mark])
    assert [each.name for each in compared.builds if each.is_shown] == ["bbb"]
