"""Scores and times against a par, and names that a game makes up."""

import pytest

from fairway import UsageError
from fairway.editor.playtest_views import report_view
from fairway.playtest.page import page
from fairway.results.reader import read_results
from fairway.tuning.loading import parse_tuning

TUNING = parse_tuning(
    b'format = 2\n[encounters]\n"run*" = { par = 1200 }\nlap = { par = 95, best = "low" }', ""
)


def test_scores_are_judged_by_their_par_and_their_spread_is_drawn(read):
    rows = [f"p{n % 9},run,{n * 20}" for n in range(100)] + [f"p{n},lap,1:3{n}" for n in range(10)]
    report = read(" ".join(["player,level,score", *rows]), tuning=TUNING)
    run, lap = report.encounters
    assert (run.wins, lap.wins) == (40, 6)
    assert (run.scores.quarter, run.scores.median, run.scores.par_for_aim) == (500, 1000, 600)
    assert (lap.scores.median, lap.scores.par_for_aim) == (95, 96)
    assert "Scores against par" in page(report)
    assert report_view(report)["spread"]["lines"][0]["y"] == pytest.approx([100 / 1.2, 100])


@pytest.mark.parametrize(
    ("text", "scores"),
    [
        ('player,score\na,"1,250"\na,900\n', [1250, 900]),
        ("player;score\na;1.250\na;-900\n", [1250, -900]),
        ("player;score\na;95,125\na;1 250,5\n", [95.125, 1250.5]),
        ("player;score\na;95.125\na;96.5\n", [95.125, 96.5]),
        ("player,lap time\na,95.125\na,1:01:01.5\n", [95.125, 3661.5]),
    ],
)
def test_scores_are_read_as_people_write_them(tmp_path, text, scores):
    (path := tmp_path / "a.csv").write_text(text)
    assert list(read_results([path]).score) == scores


def test_a_table_may_bring_its_own_par_and_aim(read):
    report = read('player,level,score,par,aim a,x,5000,4000,40% a,x,3000,"4,000",0.4')
    assert (report.win_rate, report.target, report.encounters[0].scores.par) == (0.5, 0.4, 4000)


def test_scores_without_a_par_are_named_with_the_fix(read):
    with pytest.raises(UsageError, match="scores at x, for want of a par"):
        read("player,level,score a,x,5")
    assert "scores at x" in " ".join(read("player,level,score a,x,5 a,lap,9", tuning=TUNING).notes)


def test_a_result_under_an_unknown_heading_is_not_passed_over_for_a_score(read):
    with pytest.raises(UsageError, match="result=OK"):
        read("player,level,score,OK a,x,5,1 a,x,3,0")


def test_endless_made_up_names_end_up_under_their_pattern(read):
    rows = (f"p{n},run{n},1" for n in range(5_100))
    report = read(" ".join(["player,level,won", *rows]), tuning=TUNING)
    assert (len(report.encounters), report.results) == (1_001, 5_100)
    assert "counted the later ones as run*" in " ".join(report.notes)


def test_a_lap_time_makes_its_column_s_par_by_being_lower(read):
    report = read("player,level,lap_time,par a,x,1:20,1:30 a,x,1:25,1:30 a,x,1:35,1:30")
    assert (report.encounters[0].wins, report.encounters[0].scores.best) == (2, "low")
    assert "Took a lower score to be better at x" in " ".join(report.notes)


def test_the_report_says_which_way_it_took_for_better_unless_the_tuning_does(read):
    report = read("player,level,score,par a,x,3,4 a,lap,3,4", tuning=TUNING)
    assert [each.wins for each in report.encounters] == [0, 1]
    assert "Took a higher score to be better at x." in " ".join(report.notes)


@pytest.mark.parametrize(
    ("text", "median"),
    [
        ("player;level;score a;lap;88.250 a;lap;90.125 a;lap;99.000", 90.12),
        ("player|level|score a|lap|88,250 a|lap|90,125 a|lap|99,000", 90.12),
        ("player;level;score a;run;1,100 a;run;1,250 a;run;1,300", 1250),
        ("player;level;score a;run;1.100 a;run;1.250 a;run;1.300", 1250),
    ],
)
def test_the_par_tells_three_decimals_from_thousands(read, text, median):
    (each,) = read(text, tuning=TUNING).encounters
    assert (each.wins, each.scores.median) == (2, median)


def test_scores_in_other_units_than_their_par_are_named(read):
    report = read("player,level,score a,lap,88250 a,lap,90125 a,run,900", tuning=TUNING)
    assert "The scores at lap are over 100 times" in " ".join(report.notes)
