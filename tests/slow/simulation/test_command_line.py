import csv
import json
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from fairway_tools.simulate import main

SAMPLE = str(Path(__file__).parents[2] / "samples/results/format-1.csv")
CLICKER = ["clicker", "--curve", "earned", "--runs", "2", "--minutes", "2", "--jobs", "1"]
DIRECTOR = ["director", "--runs", "4", "--fights", "60", "--jobs", "1"]


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def output(capsys):
    def run(*arguments):
        assert main(list(arguments)) == 0
        return capsys.readouterr().out

    return run


def test_results_follow_the_seed_and_not_the_number_of_cores(output):
    command = [sys.executable, "-m", "fairway_tools", "simulate", *DIRECTOR, "--csv", "--jobs", "2"]
    shared = subprocess.run(command, capture_output=True, text=True, check=True)
    assert (shared.stdout, shared.stderr) == (output(*DIRECTOR, "--csv"), "")
    assert output(*DIRECTOR, "--csv", "--seed", "4") != shared.stdout


def test_files_are_written_even_if_the_summary_is_not_read():
    command = [sys.executable, "-m", "fairway_tools", "simulate", *DIRECTOR, "--json", "r.json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        process.stdout.close()
    assert json.loads(Path("r.json").read_text())["runs"] == 4


def test_a_narrow_terminal_splits_a_table_and_no_figure(output, monkeypatch):
    Path("same.toml").write_text("")
    pairs = re.compile(r"[\d.%]+ → [\d.%]+")
    wide = output(*DIRECTOR, "--against", "same.toml")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("COLUMNS", "50")
    narrow = re.sub(r"\x1b\[[\d;]*m", "", output(*DIRECTOR, "--against", "same.toml"))
    assert max(map(len, narrow.splitlines())) <= 50
    assert sorted(pairs.findall(narrow)) == sorted(pairs.findall(wide)) != []


def test_several_values_of_a_setting_are_compared(output):
    found = json.loads(output(*DIRECTOR, "--policy", "Band", "--tolerance", "0.05", "1", "--json"))
    tight, loose = (found["players"]["random"][f"band tolerance={t}"] for t in (0.05, 1.0))
    assert tight["changes"] > loose["changes"] == 0
    assert found["flags"] == ["band tolerance=1.0 never eases."]


def test_a_replay_reports_each_change(output):
    found = json.loads(output("director", "--replay", SAMPLE, "--json"))
    assert (found["results"], found["counted"], found["won"]) == (16, 15, 8)
    assert found["directors"]["band"]["changes"] == [
        {"encounter": 7, "step": 0, "reason": "eased"},
        {"encounter": 15, "step": 1, "reason": "toughened"},
    ]
    assert re.search(r"band +7 +eased +0", output("director", "--replay", SAMPLE))


def test_two_tunings_meet_the_same_luck(output):
    Path("same.toml").write_text("")
    Path("strict.toml").write_text("wave.hits_to_win = 6")
    same = json.loads(output(*CLICKER, "--against", "same.toml", "--json"))
    assert same["against"]["curves"] == same["curves"]
    summary = output(*CLICKER, "--against", "strict.toml")
    assert "shipped tuning → strict.toml" in summary
    shipped, strict = re.search(r"^ 9 .* (\d+)% → (\d+)% *$", summary, re.MULTILINE).groups()
    assert int(strict) < int(shipped)


def test_a_designers_names_stay_text_and_the_report_stands_alone(output):
    name = "=<b>$x^$[red]芝"
    Path("t.toml").write_text(
        f'[curves."{name}"]\nlabel = "x"\nthresholds = [0, 5]\nsize_px.values = [80, 30]', "utf-8"
    )
    files = ["--report", "r.html", "--csv", "r.csv", "--json", "r.json"]
    tunings = ["--tuning", "t.toml", "--against", "t.toml"]
    assert name in output(*CLICKER, "--curve", name, *tunings, *files)
    assert name in json.loads(Path("r.json").read_text())["curves"]
    rows = list(csv.DictReader(Path("r.csv").read_text("utf-8").splitlines()))
    assert {(row["tuning"], row["curve"]) for row in rows} == {("t.toml", f"'{name}")}
    page = Path("r.html").read_text("utf-8")
    assert "&lt;b&gt;" in page
    assert not re.search(r'<b>|<script|<link|src="(?!data:)', page)
    first, second = re.findall(r"<svg viewBox.*?</svg>", page, re.DOTALL)
    assert first == second
    assert "expert" in "".join(ElementTree.fromstring(first).itertext())


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("director --target 70", "--target: must be a number from 0.01 to 0.99, not 70.0"),
        ("director --policy calm", "--policy: must be one of learning, band, steady"),
        ("director --alpha .1 .2 .3 .4 --max-ease 1 2 3 4", "at most 24 combinations"),
        ("director --replay none.csv", "none.csv: there is no such file"),
        ("director --replay bad.toml", "bad.toml: needs a header"),
        ("director --json --csv", "both use the standard output"),
        ("director --replay bad.toml --csv bad.toml", "give --csv its own file"),
        ("clicker --report none/r.html", "there is no folder none"),
        ("clicker --json .", "is a folder"),
        ("clicker --curve clasic", "Did you mean classic?"),
        ("clicker --against bad.toml", "bad.toml: wave.spawns: must be a whole number from 1"),
    ],
)
def test_bad_input_gets_a_plain_message_and_loses_nothing(capsys, arguments, message):
    Path("bad.toml").write_text("wave.spawns = 0")
    assert main(arguments.split()) == 1
    assert message in capsys.readouterr().err
    assert Path("bad.toml").read_text() == "wave.spawns = 0"


@pytest.mark.parametrize("runs", ["0", "100001", "many"])
def test_a_number_of_runs_out_of_range_is_refused(capsys, runs):
    with pytest.raises(SystemExit):
        main(["clicker", "--runs", runs])
    assert "must be a whole number from 1 to 100000" in capsys.readouterr().err
