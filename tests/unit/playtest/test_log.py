import json

from fairway.playtest.log import Entry, PlaytestLog

FIGHT = {
    "encounter": "wolf",
    "seconds": 12.345,
    "preset": "normal",
    "strength": 1 / 1.1,
    "step": -1,
    "step_size": 0.1,
    "limit": "",
    "won": True,
    "fair": True,
    "margin": 0.25,
}


def lines(folder):
    return [
        line for path in sorted(folder.glob("*.jsonl")) for line in path.read_bytes().splitlines()
    ]


def test_nothing_is_written_until_an_encounter_ends(tmp_path):
    PlaytestLog(tmp_path / "logs")
    assert not list(tmp_path.iterdir())


def test_a_line_holds_the_encounter_and_nothing_about_the_machine(tmp_path):
    PlaytestLog(tmp_path).record(**FIGHT)
    (line,) = map(json.loads, lines(tmp_path))
    assert line.keys() - FIGHT.keys() == {"format", "player", "session", "number", "time"}
    assert {key: line[key] for key in FIGHT} == FIGHT | {"seconds": 12.35, "strength": 0.909091}
    assert line["time"].endswith("Z")


def test_a_player_keeps_a_random_id_between_sessions(tmp_path):
    for folder in "aab":
        PlaytestLog(tmp_path / folder).record(**FIGHT)
    first, second, other = map(json.loads, lines(tmp_path / "a") + lines(tmp_path / "b"))
    assert first["player"] == second["player"] != other["player"]
    assert first["session"] != second["session"]


def test_the_folder_stays_under_its_cap_by_dropping_the_oldest(tmp_path):
    (collected := tmp_path / "playtest-0123456789ab-0001.jsonl").write_text("")
    log = PlaytestLog(tmp_path, max_bytes=20_000)
    for _ in range(300):
        log.record(**FIGHT)
        assert sum(path.stat().st_size for path in tmp_path.glob("*.jsonl")) <= 20_000
    numbers = [json.loads(line)["number"] for line in lines(tmp_path)]
    assert numbers == list(range(301 - len(numbers), 301))
    assert len(numbers) > 50
    assert collected.exists()


def test_a_line_cut_short_at_any_byte_does_not_spoil_the_next(tmp_path):
    PlaytestLog(tmp_path).record(**FIGHT)
    (path,) = tmp_path.glob("*.jsonl")
    whole = path.read_bytes()
    for cut in range(len(whole)):
        path.write_bytes(whole[:cut])
        PlaytestLog(tmp_path).record(**FIGHT | {"encounter": "bear"})
        assert Entry.model_validate_json(lines(tmp_path)[-1]).encounter == "bear"
