"""What the commands write, and what they leave alone."""

import io
from pathlib import Path

import pytest

from fairway_tools.cli import main

RESULTS = "player,encounter,result\nana,żółw,win\nbo,żółw,loss\n"
DIRECTOR = "simulate director --runs 1 --fights 10 --jobs 1 --player steady"
THEIRS = {
    "a.csv": RESULTS,
    "b.csv": RESULTS.replace("ana", "cy"),
    "log.jsonl": '{"format": 1, "player": "ana"}\n',
    "notes.html": "<!doctype html>\n<title>Fairway notes</title>",
    "mine.toml": 'format = 2\npresets.relaxed.label = "Łatwy"\n',
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in THEIRS.items():
        Path(name).write_text(text, "utf-8")


@pytest.mark.parametrize(
    "command",
    [
        "playtest --csv a.csv b.csv",
        "playtest --json log.jsonl b.csv",
        "playtest b.csv --report notes.html",
        f"{DIRECTOR} --csv a.csv",
        f"{DIRECTOR} --json mine.toml",
        "tune campaign --runs 1 --jobs 1 --out mine.toml",
    ],
)
def test_a_file_that_fairway_did_not_make_is_left_alone(command, capsys):
    assert main(command.split()) == 1
    assert "would be lost" in capsys.readouterr().err
    assert {path.name: path.read_text("utf-8") for path in Path().iterdir()} == THEIRS


@pytest.mark.parametrize("command", ["playtest a.csv", DIRECTOR])
def test_its_own_outputs_and_empty_files_are_replaced(command):
    Path("out.json").touch()
    arguments = f"{command} --json out.json --csv out.csv --report out.html".split()
    assert [main(arguments), main(arguments)] == [0, 0]


@pytest.mark.parametrize(
    ("command", "printed"),
    [("playtest a.csv", "żółw"), (DIRECTOR, "−"), ("check mine.toml", "Łatwy")],
)
def test_piped_output_is_utf_8_whatever_the_code_page(command, printed, monkeypatch):
    monkeypatch.setattr("sys.stdout", pipe := io.TextIOWrapper(io.BytesIO(), "cp1252"))
    assert main(command.split()) == 0
    pipe.flush()
    assert printed in pipe.buffer.getvalue().decode()
