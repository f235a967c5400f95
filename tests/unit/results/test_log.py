import json
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from fairway.playtest.analysis import analyse
from fairway.results.log import Ended, PlaytestLog

START = {
    "encounter": "wolf",
    "preset": "normal",
    "target": 0.7,
    "strength": 1 / 1.1,
    "step": -1,
    "step_size": 0.1,
    "limit": "",
    "own_strength": 0.8,
    "par": 1200,
    "version": "1.2",
    "tuning": "a3f9c1",
}
END = {"seconds": 12.345, "won": True, "fair": True, "margin": 0.25, "score": 1300}


def fight(log):
    log.end(log.begin(**START), **END)


def lines(folder, event=None):
    texts = (path.read_bytes() for path in sorted(folder.glob("*.jsonl")))
    every = [json.loads(line) for text in texts for line in text.splitlines()]
    return [line for line in every if event in (None, line["event"])]


def test_nothing_is_written_until_an_encounter_begins(tmp_path):
    PlaytestLog(tmp_path / "logs")
    assert not list(tmp_path.iterdir())


def test_the_lines_hold_the_encounter_and_nothing_about_the_machine(tmp_path):
    fight(PlaytestLog(tmp_path))
    began, ended = lines(tmp_path)
    assert began.keys() - START.keys() == {"format", "event", "player", "session", "number", "time"}
    assert {key: began[key] for key in START} == START | {"strength": 0.909091}
    assert ended == began | END | {"event": "ended", "seconds": 12.35, "time": ended["time"]}
    assert ended["time"].endswith("Z")


def test_a_player_keeps_a_random_id_between_sessions(tmp_path):
    for folder in "aab":
        PlaytestLog(tmp_path / folder).begin(**START)
    first, second, other = lines(tmp_path / "a") + lines(tmp_path / "b")
    assert first["player"] == second["player"] != other["player"]
    assert first["session"] != second["session"]


def test_the_folder_stays_under_its_cap_by_dropping_the_oldest_and_counts_them(tmp_path):
    (collected := tmp_path / "playtest-0123456789ab-0001.jsonl").write_text("")
    log = PlaytestLog(tmp_path, max_bytes=40_000)
    for _ in range(300):
        fight(log)
        assert sum(path.stat().st_size for path in tmp_path.glob("*.jsonl")) <= 40_000
    numbers = [line["number"] for line in lines(tmp_path, "ended")]
    assert numbers == list(range(301 - len(numbers), 301))
    assert len(numbers) > 50
    assert sum(line["results"] for line in lines(tmp_path, "dropped")) == 300 - len(numbers)
    assert collected.exists()


def test_runs_that_log_side_by_side_are_one_player_and_account_for_every_result(tmp_path):
    together = Barrier(8)

    def run(_):
        log = PlaytestLog(tmp_path, max_bytes=200_000)
        together.wait()
        for _ in range(30):
            fight(log)

    with ThreadPoolExecutor(8) as runs:
        list(runs.map(run, range(8)))
    assert len({line["player"] for line in lines(tmp_path)}) == 1
    assert len(lines(tmp_path, "ended")) == 240


def test_a_line_cut_short_at_any_byte_does_not_spoil_the_next(tmp_path):
    fight(PlaytestLog(tmp_path))
    (path,) = tmp_path.glob("*.jsonl")
    whole = path.read_bytes()
    for cut in range(len(whole)):
        path.write_bytes(whole[:cut])
        fight(PlaytestLog(tmp_path))
        (new,) = set(tmp_path.glob("*.jsonl")) - {path}
        assert Ended.model_validate_json(new.read_bytes().splitlines()[-1]).won
        new.unlink()


def test_named_players_are_told_apart_and_a_zip_holds_all_of_this_machine_s_logs(tmp_path):
    log = PlaytestLog(folder := tmp_path / "logs")
    assert log.zipped() is None
    for player in "", "novice", "expert", "novice":
        log.end(log.begin(**START, player=player), **END)
    (folder / "playtest-0123456789ab-0001.jsonl").write_text("someone else's")
    name, content = log.zipped()
    (tmp_path / name).write_bytes(content)
    report = analyse([tmp_path / name])
    assert (report.players, report.results, report.notes) == (3, 4, [])
