"""The debugger's and the playtest's tabs, in one session of the editor, which is slow to start."""

import json

import pytest

from fairway_tools.simulate import main as simulate
from tests.engine.tabs.editor import open_editor


@pytest.fixture(scope="module")
def session(project, tmp_path_factory):
    with open_editor(project, tmp_path_factory.mktemp("tabs")) as opened:
        yield opened


@pytest.fixture
def editor(session):
    yield session
    session.process.check_log()


@pytest.fixture(scope="module")
def played(session):
    session.desktop.key("F5")
    session.process.wait_for("^the voyage is over")
    session.wait("playing", lambda playing: not playing)


def show_game(editor, number):
    editor.show("Debugger", "Director")
    editor.pick("Director/Games", number - 1)
    editor.text("Director/Games", f"{number}. Difficulty")
    editor.settle()


def test_the_director_tab_gives_each_results_reason(editor, played):
    show_game(editor, 1)
    status = "Gale · policy band · target 70% · quiet band 50 to 90% · steps -3 to +2"
    assert editor.text("Director/Status", "Gale") == status
    why = {int(row[0]): row[-1] for row in editor.wait("Director/Log")["rows"]}
    assert why[3] == "Ignored: not a fair result"
    assert why[7] == "Eased: the average fell below 50%"
    assert why[10].startswith("Player returned. Settling")
    assert why[12] == "Ignored: hold_step is on"
    assert why[15].startswith("Checkpoint. Settling")
    assert why[16] == "Toughened: the average rose above 90%"
    assert "Director/Warning" not in editor.seen()


def test_the_saved_results_replay_to_the_same_steps(editor, played, tmp_path, capsys):
    show_game(editor, 1)
    editor.click("Director/Save")
    editor.choose_file("Director/Dialog", tmp_path / "a.csv")
    editor.text("Director/Saved", "Saved a.csv")
    assert simulate(["director", "--replay", str(tmp_path / "a.csv"), "--json"]) == 0
    changes = json.loads(capsys.readouterr().out)["directors"]["band"]["changes"]
    assert [(change["encounter"], change["step"]) for change in changes] == [(7, -1), (16, 0)]


def test_the_director_tab_shows_each_skill_and_one_warning_in_the_games_words(editor, played):
    show_game(editor, 2)
    assert editor.text("Director/Status", "Max").startswith("Max · policy learning · target 40%")
    assert editor.text("Director/Warning").count("Raise max_ease (now 1)") == 1
    general, navigation = editor.wait("Director/Skills")["rows"]
    assert (general[0], general[2], general[-1]) == ("General", "-1 (×0.91)", "easiest")
    assert (navigation[0], navigation[2]) == ("Navigation", "0 (×1.00)")
    for row, skill in enumerate([general, navigation]):
        estimate, uncertainty = map(float, skill[1].split(" ± "))
        assert 0.2 < uncertainty < 1
        editor.click("Director/Skills", row)
        last = pytest.approx(estimate, abs=0.006)
        editor.wait("Director/Measure", lambda chart, last=last: chart["y"][-1] == last)
    editor.click("Director/StepsOnly")
    (step,) = editor.wait("Director/Log", lambda log: len(log["rows"]) < 80)["rows"]
    editor.click("Director/StepsOnly")
    assert (step[1], step[-2]) == ("Sloop", "-1")
    assert step[-1] == "Eased: the estimate says that the game is too hard"


def test_the_pacing_tab_traces_each_phase(editor, played):
    editor.show("Debugger", "Pacing")
    rows = editor.wait("Pacing/Phases", lambda phases: phases.get("rows"))["rows"]
    assert [(phase, why) for _, phase, _, why in reversed(rows)] == [
        ("Build-up", "Started"),
        ("Peak", "Full stress"),
        ("Fade", "Peak over"),
        ("Rest", "Calm again"),
        ("Build-up", "Rest over"),
        ("Peak", "Time was up"),
        ("Fade", "Peak over"),
        ("Rest", "Calm again"),
        ("Stopped", "stop()"),
    ]
    assert editor.text("Pacing/Pacers") == "1. Waves"
    assert {0, 1} < set(editor.wait("Pacing/Chart")["y"])
