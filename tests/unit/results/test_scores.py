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
