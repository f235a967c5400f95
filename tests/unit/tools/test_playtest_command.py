import csv
import io
import json
from html.parser import HTMLParser

import pytest

from fairway import load_tuning
from fairway_tools.cli import main
from tests.unit.playtest.playtesters import LEVEL, play, write_csv

MARKUP = '<script>alert("x")</script>'
FORMULA = "=1+1 [red]"
TUNING = "format = 2\n[encounters]\nlevel-1 = { rating = 9 } # a guess\n"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FAIRWAY_CACHE", str(tmp_path / ".cache"))
    write_csv(tmp_path / "results.csv", play(0, {FORMULA: 0} | LEVEL | {MARKUP: 3, "end": 0}))
    (tmp_path / "tuning.toml").write_text(TUNING)
    return tmp_path


class Parsed(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.texts = set(), []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        self.texts.append(data)


def test_json_holds_each_encounter_by_name(folder, capsys):
    assert main(["playtest", ".", "--json"]) == 0
    encounters = json.loads(capsys.readouterr().out)["encounters"]
    spike = encounters[MARKUP]
    assert list(encounters) == [FORMULA, *LEVEL, MARKUP, "end"]
    assert spike.keys() >= {"attempts", "players", "win_rate", "rating", "stopped"}
    assert "spike" in spike["flags"]
    assert f"of {spike['attempts']} attempts" in spike["evidence"]["spike"]
    assert sum(each["stopped"] for each in encounters.values()) == 40


def test_names_stay_text_in_the_terminal_the_page_and_the_csv(folder, capsys):
    for _ in range(2):  # the second run finds the first one's CSV in the folder
        assert main(["playtest", ".", "--report", "page.html", "--csv", "out.csv"]) == 0
    assert FORMULA in capsys.readouterr().out
    page = Parsed((folder / "page.html").read_text("utf-8"))
    assert {"svg", "polyline", "rect", "table"} <= page.tags
    assert not {"script", "link", "img"} & page.tags
    assert MARKUP in page.texts
    rows = list(csv.DictReader((folder / "out.csv").read_text("utf-8").splitlines()))
    assert (rows[0]["encounter"], rows[0]["players"]) == (f"'{FORMULA}", "40")


def test_printed_csv_is_utf_8_and_what_was_left_out_is_still_said(folder, capsys, monkeypatch):
    (folder / "results.csv").write_text("encounter,result,mood\nZoë,win,glad\n", "utf-8")
    monkeypatch.setattr("sys.stdout", printed := io.TextIOWrapper(io.BytesIO(), "ascii"))
    assert main(["playtest", "results.csv", "--csv"]) == 0
    printed.flush()
    assert "Zoë" in printed.buffer.getvalue().decode()
    assert "mood" in capsys.readouterr().err


@pytest.mark.parametrize(("answer", "code"), [("n\n", 0), ("", 1), ("Y\n", 0)])
def test_ratings_are_shown_and_written_only_after_a_yes(folder, capsys, monkeypatch, answer, code):
    monkeypatch.setattr("sys.stdin", io.StringIO(answer))
    assert main(["playtest", "results.csv", "--tuning", "tuning.toml", "--apply"]) == code
    assert "+9" in capsys.readouterr().err
    assert ((folder / "tuning.toml").read_text() != TUNING) == (answer == "Y\n")
    assert "# a guess" in (folder / "tuning.toml").read_text()


def test_apply_can_start_a_tuning_file(folder):
    assert main(["playtest", ".", "--tuning", "new.toml", "--apply", "--yes"]) == 0
    assert load_tuning("new.toml").encounters[MARKUP].rating == pytest.approx(3, abs=0.6)


@pytest.mark.parametrize("given", [".", "results.csv"])
def test_an_output_never_replaces_the_results(folder, capsys, given):
    before = (folder / "results.csv").read_bytes()
    assert main(["playtest", given, "--csv", "results.csv"]) == 1
    assert "results.csv would be lost" in capsys.readouterr().err
    assert (folder / "results.csv").read_bytes() == before


def test_an_apply_is_shown_as_a_diff_and_undone_unless_the_file_was_edited_since(folder, capsys):
    file, apply = folder / "tuning.toml", "playtest results.csv --tuning tuning.toml --apply --yes"
    assert main(apply.split()) == 0
    assert "-level-1 = { rating = 9 }" in capsys.readouterr().err
    file.write_text((written := file.read_text()) + "# mine\n")
    assert main(["undo", "tuning.toml"]) == 1
    assert file.read_text() == written + "# mine\n"
    file.write_text(written)
    assert main(["undo", "tuning.toml"]) == 0
    assert file.read_text() == TUNING


def test_fail_on_gives_1_only_for_a_flag_that_is_raised(folder, capsys):
    assert main(["playtest", "results.csv", "--fail-on", "wall,too_easy"]) == 0
    assert main(["playtest", "results.csv", "--fail-on", "wall,spike", "--json"]) == 1
    assert f"{MARKUP} is a spike" in capsys.readouterr().err
    assert main(["playtest", "results.csv", "--fail-on", "harder"]) == 1
    assert "add --against" in capsys.readouterr().err
    with pytest.raises(SystemExit):
        main(["playtest", "results.csv", "--fail-on", "spik"])
    assert "Did you mean spike?" in capsys.readouterr().err


def test_a_gate_that_can_compare_nothing_does_not_pass(folder, capsys):
    write_csv(folder / "old.csv", play(0, {"other": 0}))
    assert main(["playtest", "results.csv", "--against", "old.csv", "--fail-on", "harder"]) == 1
    assert "nothing to go by" in capsys.readouterr().err
