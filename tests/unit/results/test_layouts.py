"""Tables as studios keep them, and the choice of their columns."""

import json

import pytest

from fairway import UsageError
from fairway.tuning.loading import parse_tuning
from fairway_tools.cli import main

STUDY = "SubNo,Chapter,Round,OK,Secs\n" + "".join(
    f"{player},{chapter},{level},{int(player > level)},{player}.{level}\n"
    for player in (1, 2, 3, 4)
    for chapter in (1, 2)
    for level in (1, 2, 3)
)


def figures(report):
    return {each.name: (each.attempts, each.wins, each.players) for each in report.encounters}


@pytest.mark.parametrize(
    "text",
    [
        "player,level,attempts,wins ana,1,3,1 ana,2,4,0 bo,1,1,1 bo,2,2,2",
        "user_id;lvl;num_attempts;num_success bo;2.0;2;2 ana;2.0;4.0;0 ana;1.0;3;1 bo;1.0;1;1",
        "player,level,wins,losses ana,1,1,2 ana,2,0,4 bo,1,1,0 bo,2,2,0",
        "player,level,tries,fails ana,1,3,2 ana,2,4,4 bo,1,1,0 bo,2,2,0",
        "player,level,tries,completed ana,1,3,1 ana,2,4,0 bo,1,1,1 bo,2,2,2",
        "player,level,tries,passed ana,1,3,yes ana,2,4,no bo,1,1,yes bo,2,1,yes bo,2,1,yes",
        "player,level,attempts,won ana,1,1,0 ana,1,2,0 ana,1,3,1 ana,2,1,0 ana,2,2,0 ana,2,3,0 "
        "ana,2,4,0 bo,1,1,1 bo,2,1,1 bo,2,2,1",
    ],
    ids=["plain", "analytics", "losses", "fails", "completed", "yes-or-no", "numbered-attempts"],
)
def test_a_row_of_counts_is_read_as_those_results(read, text):
    report = read(text)
    assert figures(report) == {"1": (4, 2, 2), "2": (6, 2, 2)}
    assert [(each.retries, each.stopped) for each in report.encounters] == [(1, 0), (0, 2)]


@pytest.mark.parametrize(
    "text",
    [
        "level,starts,completes,fails 1,2000,1500,400 2,500,100,390",
        'Level,Attempts,Wins 2,500,100 1,"2,000","1,500" Total,"2,500","1,600"',
        "date,level,plays,wins 2026-03-01,1,900,700 2026-03-02,1,1100,800 2026-03-02,2,500,100",
        "level;attempts;win_rate 1;2.000;75% 2;500;0,2",
    ],
    ids=["plain", "spreadsheet", "daily", "rates"],
)
def test_a_row_of_totals_gives_attempts_and_wins_but_no_players(read, text):
    report = read(text)
    assert list(figures(report).items()) == [("1", (2000, 1500, None)), ("2", (500, 100, None))]
    assert [[flag.kind.name for flag in each.flags] for each in report.encounters] == [
        [],
        ["too_hard"],
    ]
    assert report.summary.startswith("Players made 2,500 attempts")


def test_totals_that_count_players_show_a_wall_and_may_be_huge(read):
    reached = [100, 98, 96, 50, 49]
    rows = (
        f"{level},{players * 140_000},{won * 100_000},{players * 100_000},{won * 100_000}"
        for level, (players, won) in enumerate(zip(reached, [*reached[1:], 48], strict=True), 1)
    )
    report = read(" ".join(["level,starts,completes,users_started,users_completed", *rows]))
    assert [each.name for each in report.encounters if each.has("wall")] == ["3"]
    assert (report.players, report.encounters[2].gave_up) == (10_000_000, 4_600_000)


def test_impossible_rows_are_named_and_left_out(read):
    report = read("player,level,tries,wins a,1,2,3 a,1,2,1 b,1,-1,0 b,1,,1 b,1,1,1")
    assert figures(report) == {"1": (3, 2, 2)}
    assert report.notes[:3] == [
        "Left out rows with more wins than attempts: results.csv line 2.",
        "Left out rows with a count below 0: results.csv line 4.",
        "Left out rows with a count missing: results.csv line 5.",
    ]


@pytest.mark.parametrize(
    ("heading", "won", "lost"),
    [
        ("solved", "1", "0"),
        ("isWin", "True", "False"),
        ("PassedFlag", "1", "0"),
        ("level_completed", "y", "n"),
        ("Status", "Complete", "Fail"),
        ("died", "no", "yes"),
    ],
)
def test_a_result_is_found_under_its_usual_headings(read, heading, won, lost):
    report = read(f"player,level,{heading} a,x,{won} a,y,{lost} b,x,{won}")
    assert figures(report) == {"x": (2, 2, 2), "y": (1, 0, 1)}


@pytest.mark.parametrize("headings", ["world,level", "Chapter,Stage", "stage,level", "level,wave"])
def test_a_level_named_by_two_columns_is_kept_apart(read, headings):
    report = read(f"player,{headings},won a,1,1,1 a,1,2,1 a,2,1,0")
    assert figures(report) == {"1-1": (1, 1, 1), "1-2": (1, 1, 1), "2-1": (1, 0, 1)}
    assert "together, as in 1-1" in " ".join(report.notes)


@pytest.mark.parametrize("option", [[], ["--column", "encounter=world+level"]])
def test_a_world_that_is_given_only_once_as_by_merged_cells_is_refused(tmp_path, capsys, option):
    (path := tmp_path / "a.csv").write_text("world,level,won\n1,1,1\n,2,1\n2,1,1\n,2,0")
    assert main(["playtest", str(path), *option]) == 1
    assert "is empty; fill it in on every line" in (said := capsys.readouterr().err)
    assert "line 3: world " in said


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("world,level,won ,1,1 ,2,0", ["1", "2"]),
        ("world,level,won 1,1,1 \uff11,1,0 2,1,0", ["1-1", "2-1"]),
        ("level,wave,won 1,1,1 1,,1 2,1,0", ["1", "1-1", "2-1"]),
        ("world,level,tries,wins 1,1,4,2 2,1,4,1 Total,,8,3", ["1-1", "2-1"]),
    ],
    ids=["no world at all", "a wide digit", "no wave", "a sum"],
)
def test_the_parts_of_a_name_may_be_untidy(read, text, names):
    assert sorted(figures(read(text))) == names


def test_the_world_comes_first_and_a_sum_below_the_rows_is_left_out(read):
    report = read('level,world,won,seconds 2,1,1,"1,200.5" 2,3,1, Total,,2,')
    assert [(each.name, each.seconds) for each in report.encounters] == [
        ("1-2", 1200.5),
        ("3-2", None),
    ]


@pytest.mark.parametrize(
    "header", ["player,level,tries,wins", "level,tries,wins", "world,level,won"]
)
def test_a_header_alone_is_refused(read, header):
    with pytest.raises(UsageError, match="no fair result"):
        read(header)


def test_a_name_that_needs_no_world_keeps_its_own(read):
    assert list(figures(read("player,world,level,won a,1,den,1 a,2,lair,0"))) == ["den", "lair"]
    tuning = parse_tuning(b"format = 2\n[encounters]\nwolf = {}", "tuning")
    report = read("player,world,encounter,won a,1,wolf,1 a,2,wolf,0", tuning=tuning)
    assert figures(report) == {"wolf": (2, 1, 1)}


def test_unknown_headings_are_listed_with_a_column_line_that_works(tmp_path, capsys):
    (path := tmp_path / "study.csv").write_text(STUDY)
    assert main(["playtest", str(path)]) == 1
    *problem, line = capsys.readouterr().err.strip().splitlines()
    assert "'SubNo', 'Chapter', 'Round', 'OK', 'Secs'" in " ".join(problem)
    assert line.split() == ["--column", "player=SubNo", "encounter=Chapter+Round", "result=OK"]
    assert main(["playtest", str(path), *line.split(), "--json"]) == 0
    encounters = json.loads(capsys.readouterr().out)["encounters"]
    assert [(name, each["wins"], each["players"]) for name, each in encounters.items()] == [
        (f"{chapter}-{level}", 4 - level, 4) for chapter in (1, 2) for level in (1, 2, 3)
    ]


def test_players_under_an_unknown_heading_are_not_taken_for_one_player(read):
    text = STUDY.replace("Round,OK", "Level,PassedFlag")
    with pytest.raises(
        UsageError, match=r"player=SubNo encounter=Chapter\+Level result=PassedFlag"
    ):
        read(text)
    assert read(text, columns={"player": ["sub no"]}).players == 4
    assert read(text, columns={"player": []}).players == 1
    assert read(text.replace("SubNo", "gameID")).players == 4


@pytest.mark.parametrize(
    ("columns", "message"),
    [({"player": ["Nobody"]}, "no table has the heading 'Nobody'"), ({"playr": ["x"]}, "player")],
)
def test_a_wrong_choice_of_column_is_refused(read, columns, message):
    with pytest.raises(UsageError, match=message):
        read("player,level,won a,1,1", columns=columns)
