"""Nothing is skipped, counted twice or put out of order in silence."""

import json
from pathlib import Path

import pytest

from fairway import UsageError
from fairway.playtest.analysis import analyse
from fairway.tuning.loading import parse_tuning

LOG = (Path(__file__).parents[2] / "samples/playtest/format-1.jsonl").read_text("utf-8")
ROUTE = ["gate,win", "cave,loss", "cave,win", "bridge,win", "tower,loss"]


def table(rows, more=""):
    return "\n".join([f"player,encounter,result{more}", *rows]) + "\n"


def stops(report):
    return {each.name: each.stopped for each in report.encounters if each.stopped}


@pytest.mark.parametrize("name", ["a.jsonl.txt", "a (1).json", "ATT00001.bin", "attachment"])
def test_a_renamed_log_is_read(read, name):
    report = read({name: LOG, "other.csv": table(["ana,wolf,win"]), "shot.png": "PNG"})
    assert report.results == 5
    assert "shot.png" in report.notes[0]


def test_results_that_a_log_of_format_1_dropped_are_told(read):
    report = read({"a.jsonl": "".join(LOG.splitlines(keepends=True)[2:])})
    assert "skips 2 results" in report.notes[0]


def test_an_encounter_that_another_file_ends_is_not_unfinished(read):
    began, ended = (
        (Path(__file__).parents[2] / "samples/playtest/format-2.jsonl")
        .read_text("utf-8")
        .splitlines()[1:3]
    )
    report = read({"a.jsonl": f"{ended}\n", "b.jsonl": f"{began}\n", "c.jsonl": f"{began}\n"})
    assert (report.results, report.notes, report.encounters[0].stopped_beaten) == (1, [], 0)


ROWS = [f"p{n % 4},wolf,{'win' if n % 3 else 'loss'}" for n in range(24)]
TIMED = [f"{row},2026-03-02 10:{minute:02}" for minute, row in enumerate(ROWS)]


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"a.csv": table(ROWS), "b.csv": table(ROWS).replace(",", ";")}, "b.csv (in a.csv)"),
        ({"a.csv": table(ROWS[:12]), "b.csv": table(ROWS)}, "a.csv (in b.csv)"),
        ({"a.csv": table(ROWS[12:]), "b.csv": table(ROWS)}, "a.csv (in b.csv)"),
        ({"a.csv": table(TIMED[:16], ",time"), "b.csv": table(TIMED[8:], ",time")}, "8 rows"),
    ],
    ids=["resent", "grown", "grown-at-the-top", "overlapping"],
)
def test_a_table_that_was_sent_twice_counts_once(read, files, said):
    report = read(files)
    assert report.results == 24
    assert said in " ".join(report.notes)


def test_two_players_may_have_the_same_table_but_a_copy_is_no_player(read):
    own = "encounter,result\n" + "wolf,win\n" * 12
    report = read({"ana.csv": own, "bo.csv": own, "bo (1).csv": own})
    assert report.players == 2
    assert "perhaps by chance" in " ".join(report.notes)


def test_a_name_in_two_letter_cases_is_one_encounter_unless_the_tuning_has_both(read):
    files = {"a.csv": table(["ana,BRIG,win"]), "b.jsonl": LOG}
    report = read(files)
    assert {each.name: each.attempts for each in report.encounters}["brig"] == 3
    assert "BRIG = brig" in " ".join(report.notes)
    both = parse_tuning(b"format = 2\n[encounters]\nbrig = {}\nBRIG = {}", "tuning")
    assert len(read(files, tuning=both).encounters) == 4


@pytest.mark.parametrize(
    "times",
    [
        ["2026-03-02 10:10", "2026-03-02 10:20", "", "2026-03-02 10:40", "2026-03-02 10:50"],
        ["", "2026-03-02 10:20", "2026-03-02 10:30", "2026-03-02 10:40", ""],
        ["2026-03-02", "2026-03-03", "2026-03-03", "2026-03-04", "2026-03-04"],
        ["28/02/2026", "01/03/2026", "01/03/2026", "02/03/2026", "02/03/2026"],
        ["1/30/26 9:00 PM", "1/31/26 11:00 AM", "1/31/26 1:00 PM", "2/1/26 1:00", "2/2/26 1:00"],
        ["28 Feb 2026", "1 Mar 2026", "1 Mar 2026", "2 Mar 2026", "2 Mar 2026"],
        ["46083.4", "46083.5", "46084", "46084.25", "46085"],
        [str(1_772_000_000_000 + n) for n in range(5)],
    ],
    ids=[
        "blank",
        "blank-ends",
        "dates",
        "day-first",
        "month-first",
        "named-month",
        "serial",
        "unix-ms",
    ],
)
@pytest.mark.parametrize("way", [1, -1], ids=["oldest-first", "newest-first"])
def test_rows_are_put_in_the_order_played(read, times, way):
    rows = [f"p{n},{step},{time}" for step, time in zip(ROUTE, times, strict=True) for n in "123"]
    report = read(table(rows[::way], ",time"))
    assert stops(report) == {"tower": 3}
    assert [each.retries for each in report.encounters] == [0, 1, 0, None]


def test_a_sheet_that_was_sorted_by_date_keeps_each_day_s_order(read):
    days = ["2026-03-02", "2026-03-03", "2026-03-03", "2026-03-04", "2026-03-04"]
    rows = [f"ana,{step},{day}" for step, day in zip(ROUTE, days, strict=True)]
    rows.sort(key=lambda row: row[-2:], reverse=True)
    assert stops(read(table(rows, ",date"))) == {"tower": 1}


def test_dates_that_could_be_in_either_order_are_refused(read):
    with pytest.raises(UsageError, match="'01/02/2026' could start with the day or the month"):
        read(table(["a,x,win,01/02/2026", "a,y,win,02/01/2026"], ",date"))


def test_day2_comes_before_day10_in_a_folder_and_as_a_shell_lists_them(read, tmp_path):
    report = read({"day2.csv": table(["ana,gate,win"]), "day10.csv": table(["ana,tower,loss"])})
    assert stops(report) == stops(analyse(sorted(tmp_path.iterdir()))) == {"tower": 1}


def test_the_report_s_own_files_are_not_read_as_results(read):
    own = "encounter,label,attempts,players,wins\nwolf,wolf,24,4,16\n"
    files = {"a.csv": table(ROWS), "out.csv": own, "out.json": json.dumps({"results": 24})}
    assert read(files).results == 24


def days(*dates, players="aaa"):
    return {
        f"day{n}.csv": table([f"{player},level{n},win,{date}"], ",date")
        for n, (date, player) in enumerate(zip(dates, players, strict=False), 1)
    }


@pytest.mark.parametrize(
    "dates", [("3/31/26", "4/1/26"), ("31/3/26", "1/4/26"), ("3/4/26", "3/5/26", "4/1/26")]
)
def test_the_other_files_tell_the_day_from_the_month(read, dates):
    assert stops(read(days(*dates))) == {f"level{len(dates)}": 1}


def test_files_that_could_be_in_either_order_are_refused_if_a_player_is_in_both(read):
    assert read(days("01/02/2026", "02/01/2026", players="ab")).players == 2
    with pytest.raises(UsageError, match=r"day1\.csv: '01/02/2026' could start with the day"):
        read(days("01/02/2026", "02/01/2026"))
