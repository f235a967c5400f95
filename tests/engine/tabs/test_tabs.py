"""The debugger's and the playtest's tabs, in one session of the editor, which is slow to start."""

import json
import tomllib
from pathlib import Path
from urllib.parse import unquote

import psutil
import pytest

from fairway_tools.simulate import main as simulate
from tests.engine.tabs.editor import open_editor
from tests.slow.test_packages import make_wheel
from tests.unit.playtest.playtesters import play, write_logs

SPIKE = "[b]Reef[/b]"
LEVELS = {"sloop": 0, "brig": 0, "chart": 0, SPIKE: 2.6, "frigate": 0, "fog": 0, "cove": 0}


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
    status = "Gale · policy band · aim 70% · quiet band 50 to 90% · steps -3 to +2"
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
    assert editor.text("Director/Status", "Max").startswith("Max · policy learning · aim 40%")
    assert editor.text("Director/Warning").count("Raise max_ease (now 1)") == 1
    general, navigation = editor.wait("Director/Skills")["rows"]
    assert (general[0], general[2], general[-1]) == ("Main", "-1 (×0.91)", "easiest")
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
    assert step[-1] == "Eased: too hard for this player"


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


@pytest.fixture(scope="module")
def logs(tmp_path_factory):
    return write_logs(tmp_path_factory.mktemp("logs") / "första", play(1, LEVELS))


def drop_on_playtest(editor, path):
    if "Playtest" not in editor.seen():
        editor.click("tab Playtest")
    editor.drop(editor.wait("Playtest")["at"], path)


def read_playtest(editor, logs):
    drop_on_playtest(editor, logs)
    editor.text("Playtest/Summary", "första: 40 players")


def test_a_dropped_folder_is_reported_and_stays_out_of_the_project(editor, logs):
    read_playtest(editor, logs)
    editor.click("tab Report")
    assert f"{SPIKE} is a spike" in editor.text("Playtest/Advice")
    losses = editor.wait("Playtest/Curve")["y"]
    assert losses.index(max(losses)) == list(LEVELS).index(SPIKE)
    editor.click("tab Encounters")
    rows = editor.wait("Playtest/Table")["rows"]
    assert [row[0] for row in rows[:4]] == ["Sloop", "Brig", "Chart", SPIKE]
    assert [row[0] for row in rows if "Spike" in row[-1]] == [SPIKE]
    assert not (editor.root / logs.name).exists()


def test_a_file_dropped_elsewhere_is_still_copied_by_the_editor(editor, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    editor.drop(editor.wait("tab Inspector")["at"], tmp_path / "notes.txt")
    editor.desktop.wait_until((editor.root / "notes.txt").exists, "the copy")


def test_a_chosen_file_that_is_no_playtest_is_explained_and_the_report_stays(editor, logs):
    read_playtest(editor, logs)
    (logs.parent / "list.csv").write_text("eggs,milk\n1,2\n")
    editor.click("Playtest/Choose")
    editor.choose_file("Playtest/Dialog", logs.parent / "list.csv")
    assert "column" in editor.text("Playtest/Problem", "list.csv: ")
    editor.click("Playtest/Page")
    editor.desktop.wait_until((editor.spy / "opened").exists, "the browser")
    editor.settle()
    opened = unquote((editor.spy / "opened").read_text()).removeprefix("file://")
    assert f"{SPIKE} is a spike" in Path(opened).read_text("utf-8")


def test_columns_that_are_not_understood_are_offered_to_choose_from(editor, tmp_path):
    rows = (f"{n},{level},{int(n > level)},{n % 2}\n" for n in range(1, 9) for level in (2, 4, 6))
    (tmp_path / "study.csv").write_text("SubNo,Round,OK,Again\n" + "".join(rows))
    drop_on_playtest(editor, tmp_path / "study.csv")
    editor.text("Playtest/Problem", "Choose its columns")
    guess = [editor.text(f"Playtest/{role}") for role in ("Player", "Encounter", "Result")]
    assert guess == ["SubNo", "Round", "OK"]
    editor.click("Playtest/Read")
    editor.text("Playtest/Summary", "8 players made 24 attempts at 3 encounters, and won 50%")
    editor.click("Playtest/ShowColumns")
    editor.pick("Playtest/and", 4)
    editor.click("Playtest/Read")
    editor.text("Playtest/Summary", "at 6 encounters")


def test_builds_are_compared_and_scores_are_drawn(editor, tmp_path):
    def build(seed, version, ratings):
        for line in play(seed, ratings, players=60):
            scored = {"par": 100, "score": line["seconds"] + (100 if line["won"] else 20)}
            yield line | scored | {"version": version, "session": version, "tuning": f"t{seed}"}

    write_logs(
        tmp_path / "builds", [*build(1, "1.0", LEVELS), *build(2, "1.1", LEVELS | {"fog": 2.6})]
    )
    drop_on_playtest(editor, tmp_path / "builds")
    editor.text("Playtest/Summary", "builds: 60 players")
    editor.click("tab Scores")
    assert editor.wait("Playtest/ScoreTable")["rows"][0][:3] == ["Sloop", "100", "high"]
    editor.click("tab Builds")
    assert [row[0] for row in editor.wait("Playtest/BuildTable")["rows"]] == ["1.1+t2", "1.0+t1"]
    editor.pick("Playtest/Against", 3)
    editor.text("Playtest/Comparison", "fog has become harder")


def test_ratings_are_shown_then_written_and_undone(editor, logs):
    file = editor.root / "voyage.toml"
    before = b"# Mine.\n" + file.read_bytes()
    file.write_bytes(before)
    read_playtest(editor, logs)
    editor.click("tab Balance")
    editor.text("Playtest/Outcome", "will change")
    rows = editor.wait("Playtest/Changes")["rows"]
    shown = {row[0]: float(row[2].split("→")[1]) for row in rows}
    assert '- sloop = { label = "Sloop", rating = -2 }' in editor.text("Playtest/Diff")
    assert shown[SPIKE] > 1.5
    assert file.read_bytes() == before

    editor.click("Playtest/Apply")
    editor.text("Playtest/Outcome", "are written")
    after = file.read_bytes()
    written = tomllib.loads(after.decode())["encounters"]
    assert {name: written[name]["rating"] for name in shown} == shown
    assert after.startswith(b"# Mine.\n")

    editor.click("Playtest/Undo")
    editor.text("Playtest/Outcome", "will change")
    assert file.read_bytes() == before
    editor.desktop.key("ctrl+z")
    editor.text("Playtest/Outcome", "are written")
    assert file.read_bytes() == after

    file.write_bytes(after + b"# Changed in a text editor.\n")
    editor.wait("Playtest/Undo", lambda undo: undo["disabled"])
    editor.desktop.key("ctrl+z")
    editor.text("Playtest/Problem", "was changed outside")
    assert file.read_bytes().endswith(b"text editor.\n")


def bots_running(editor):
    """The editor never collects the browser that it opened, which lingers as a zombie."""
    children = psutil.Process(editor.process.popen.pid).children()
    return [child for child in children if child.name() != "xdg-open"]


def tune(editor, encounter, task=0):
    if "Bots" not in editor.seen():
        editor.click("tab Bots")
    if editor.wait("Bots/Run")["disabled"]:
        editor.click("Bots/Add")
        editor.click("Bots/Dialog", "bot.gd")
        editor.desktop.key("Return")
    editor.pick("Bots/Task", task)
    editor.click("Bots/Encounter")
    editor.desktop.key("ctrl+a")
    editor.desktop.type(encounter)
    if task == 3:
        editor.click("Bots/Sweep")
        editor.desktop.type("sea.swell")
    editor.click("Bots/Run")


def test_tuning_shows_progress_and_stop_ends_the_bots(editor):
    tune(editor, "kraken")
    editor.text("Bots/Doing", "bot.gd: ")
    editor.wait("Bots/Progress", lambda bar: bar["value"] > 0)
    assert len(bots_running(editor)) == 2
    editor.click("Bots/Stop")
    editor.text("Bots/Problem", "Stopped")
    editor.desktop.wait_until(lambda: not bots_running(editor), "the bots to end")


def test_the_bots_settings_reach_the_node_and_can_be_undone(editor):
    tune(editor, "brig")
    editor.text("Bots/Findings", "bot.gd wins 70% at strength")
    editor.click("Bots/Apply")
    editor.wait("node", lambda node: node["base_strength"] == pytest.approx(2, rel=0.1))
    editor.desktop.key("ctrl+z")
    editor.wait("node", lambda node: node["base_strength"] == 1)


def test_the_bots_strengths_reach_the_tuning_and_can_be_undone(editor, tmp_path):
    before = (file := editor.root / "voyage.toml").read_bytes()
    tune(editor, "brig", task=1)
    editor.text("Bots/Findings", "The whole run, with the new strengths")
    editor.click("Bots/Apply")
    editor.text("Bots/Apply", "voyage.toml has these strengths")
    brig = tomllib.loads(file.read_text("utf-8"))["encounters"]["brig"]
    assert brig["strength"] == pytest.approx(2, rel=0.1)
    editor.click("Bots/Undo")
    editor.text("Bots/Apply", "Apply to voyage.toml")
    assert file.read_bytes() == before

    editor.click("Bots/Save")
    editor.choose_file("Bots/SaveDialog", log := tmp_path / "bots.jsonl")
    editor.desktop.wait_until(lambda: log.exists() and log.read_text(), "the playtest")
    assert json.loads(log.read_text().partition("\n")[0])["encounter"] == "brig"


def test_a_sweep_is_shown_and_a_misspelt_encounter_is_named(editor):
    tune(editor, "brig", task=3)
    editor.text("Bots/Findings", "No value of sea.swell is surely harder")
    tune(editor, "brgi")
    editor.text("Bots/Problem", "Did you mean brig")


def test_the_packages_tab_lists_a_package_and_installs_it(editor, tmp_path):
    (editor.root / "pyproject.toml").write_text("[tool.uv]\nno-index = true\n")
    editor.click("tab Packages")
    editor.click("Packages/Wanted")
    editor.desktop.type("absent")
    editor.click("Packages/Install")
    editor.wait("Packages/Problem", lambda label: "absent" in label["text"], timeout=120)
    editor.click("Packages/Wanted")
    editor.desktop.key("ctrl+a")
    editor.desktop.type(str(make_wheel(tmp_path, "greeting")))
    editor.click("Packages/Install")
    editor.text("Packages/Status", "The packages add")
    ((name, version, _, goes_to),) = editor.wait("Packages/List")["rows"]
    assert (name, version, goes_to) == ("greeting", "1.0", "every export")
    listed = tomllib.loads((editor.root / "pyproject.toml").read_text())["project"]["dependencies"]
    assert [requirement.split()[0] for requirement in listed] == ["greeting"]
    assert any(editor.root.glob(".fairway/**/site-packages/greeting.py"))


def test_closing_the_editor_ends_the_bots(editor):
    tune(editor, "kraken")
    editor.text("Bots/Doing", "bot.gd: ")
    bots = bots_running(editor)
    editor.desktop.key("ctrl+q")
    editor.process.finish()
    assert [bot.is_running() for bot in bots] == [False, False]
