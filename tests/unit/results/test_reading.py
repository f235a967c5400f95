import json
from pathlib import Path

import pytest

from fairway import UsageError
from fairway.playtest.analysis import analyse
from fairway.results import sources
from tests.unit.playtest.playtesters import play, write_csv, write_logs

SAMPLE = Path(__file__).parents[2] / "samples/playtest/format-1.jsonl"
TWO_PLAYERS = [("wolf", 3, 2, 2, 1), ("bear", 1, 1, 0, 1)]


def counts(*paths, **options):
    found = analyse(paths, **options)
    return [(e.name, e.attempts, e.players, e.wins, e.stopped) for e in found.encounters]


def saved(folder, text, name="results.csv"):
    (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder / name


def test_a_log_of_format_1_opens_whole():
    found = analyse([SAMPLE])
    assert counts(SAMPLE) == [("sloop", 1, 1, 1, 0), ("brig", 2, 1, 1, 0), ("Krakën", 1, 1, 0, 1)]
    assert (found.encounters[1].seconds, found.encounters[1].margin) == (51.625, 0.1)
    assert (found.director.at_floor, found.presets[0].name) == (0.5, "gale")
    assert found.notes[0] == "Left 1 unfair result out of win rates and ratings."
    assert not [note for note in found.notes if "Left out" in note or "skips" in note]


def test_a_log_of_format_2_opens_whole():
    found = analyse([sample := SAMPLE.with_name("format-2.jsonl")])
    assert counts(sample) == [("sloop", 1, 1, 1, 0), ("brig", 2, 1, 1, 0), ("Krakën", 0, 1, 0, 1)]
    assert (found.encounters[1].seconds, found.encounters[1].margin) == (51.625, 0.1)
    assert (found.presets[0].name, found.presets[0].target) == ("gale", 0.7)
    assert (found.encounters[0].scores.median, found.encounters[1].strength) == (1350, 0.8)
    assert found.builds[0].name == "1.2+5f3a09c1"
    assert found.notes == [
        "The logs of 1 player reached their cap of 5 MB, and dropped up to 3 old results.",
        "Left 1 unfair result out of win rates and ratings.",
        "Left 1 unfinished encounter out of win rates and ratings.",
    ]


def test_logs_and_csv_of_the_same_play_give_the_same_figures(tmp_path):
    lines = list(play(0))
    logs, sheet = write_logs(tmp_path / "logs", lines), write_csv(tmp_path / "all.csv", lines)
    assert counts(logs) == counts(sheet) == counts(*logs.iterdir())
    assert analyse([logs]).players == 40


def test_a_log_sent_twice_cut_short_renamed_or_out_of_order_counts_once(tmp_path):
    lines = SAMPLE.read_bytes().splitlines()
    saved(tmp_path, b"\xef\xbb\xbf" + b"\r\n".join([*lines[:1:-1], lines[0][:50]]), "a.jsonl")
    saved(tmp_path, b"\n".join(lines[:3]), "b.txt")
    assert counts(tmp_path, tmp_path / "b.txt") == counts(SAMPLE)
    assert analyse([tmp_path, tmp_path / "b.txt"]).notes[:2] == [
        "Left out 1 damaged line: a.jsonl line 4.",
        "Left out 1 result sent in twice.",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "player,encounter,won\nana,wolf,1\nbo,wolf,0\nana,bear,0\nbo,wolf,1\n",
        "\ufeffMarch playtest;;\r\n\r\nTester;Level name;Result\r\n"
        "Ana;wolf;Win\r\nBo;Wolf ;Loss\r\n;;\r\nana;bear;defeat\r\nBO;WOLF;victory\r\n",
        "Outcome\tuser_id\tStage\rpass\t1\twolf\rfail\t1\tbear\rfail\t2\twolf\rpass\t2\twolf\r",
        "time,player,encounter,won\n2026-03-01 10:05,ana,bear,no\n2026-03-01 10:00,ana,wolf,yes\n"
        "2026-03-02,bo,wolf,yes\n2026-03-01,bo,wolf,no\n",
        "time,player,encounter,won\n50,ana,wolf,1\n20,ana,bear,0\n9,bo,wolf,0\n8,bo,wolf,1\n",
        "player,player name,level,encounter,won\n1,A,3,wolf,1\n1,A,4,bear,0\n2,A,3,wolf,0\n"
        "2,A,3,wolf,1\n",
    ],
    ids=["plain", "spreadsheet", "tabs", "timed", "durations", "near-names"],
)
def test_csv_is_read_as_people_save_it(tmp_path, text):
    assert counts(saved(tmp_path, text)) == TWO_PLAYERS


def test_a_file_with_no_player_column_is_one_player_and_other_files_are_passed_over(tmp_path):
    for player, rows in (("ana", "wolf,win\nbear,loss"), ("bo", "wolf,loss\nwolf,win")):
        (tmp_path / player).mkdir()
        saved(tmp_path / player, f"encounter,result\n{rows}")
    saved(tmp_path, "keys,en\nHELLO,Hello\n", "words.csv")
    saved(tmp_path, b"\0\5\xff", "._results.csv")
    saved(tmp_path, b"PK", "cy.zip")
    assert counts(tmp_path) == TWO_PLAYERS
    notes = " ".join(analyse([tmp_path]).notes)
    assert all(part in notes for part in ("cy.zip", "words.csv", "as one player each"))


def test_one_preset_can_be_picked(tmp_path):
    path = saved(tmp_path, "player,encounter,won,preset\na,wolf,1,Easy\nb,wolf,0,Hard\n")
    assert counts(path, preset="hard") == [("wolf", 1, 1, 0, 1)]
    with pytest.raises(UsageError, match="Did you mean Hard"):
        counts(path, preset="hrad")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("player,encounter,won\na,b,1\na,b,maybe\n", "results.csv: line 3: won must be win or"),
        ("player,encounter,won\n,b,1\n", "line 2: player is empty"),
        ("player,encounter,won,strength\na,b,1,-2\n", "strength must be a number above 0"),
        ("player,mood\na,3\n", "needs a header with a column named result"),
        ("player,encounter,won\n", "no fair result"),
        ("player,encounter,won\na,é,1\n".encode("cp1252"), "save it as CSV UTF-8"),
        (json.dumps({"format": 3, "player": "a"}), "newer Fairway"),
        ("encounter,won\n" + "".join(f"e{n},1\n" for n in range(5001)), "at most 5,000 encounters"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "bytes",
)
def test_a_file_that_cannot_be_used_names_the_cause(tmp_path, text, message):
    with pytest.raises(UsageError, match=message):
        counts(saved(tmp_path, text))


def test_an_empty_folder_and_a_missing_one_say_so(tmp_path):
    with pytest.raises(UsageError, match="holds no log"):
        counts(tmp_path)
    with pytest.raises(UsageError, match="no such file or folder"):
        counts(tmp_path / "missing")


def test_too_much_is_refused_before_any_row_is_read(tmp_path):
    # Reading would stop at the second line, with another message.
    path = saved(tmp_path, "player,encounter,won\n" + "a,b,?\n" * (sources.MAX_LINES + 1))
    with pytest.raises(UsageError, match="at most 2,000,000 results"):
        counts(path)
    with path.open("wb") as file:
        file.truncate(sources.MAX_BYTES + 1)
    with pytest.raises(UsageError, match="at most 1,000 MB"):
        counts(path)
