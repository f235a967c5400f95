import json


def test_two_games_that_store_at_once_lose_nothing(godot):
    """Settings, the stall's records and co-op details are each a StoredFile."""
    script = "res://tests/engine/interface/second_window.gd"
    for game in [godot.start("--script", script, "--", side) for side in "ab"]:
        game.finish()
    stored = json.loads((godot.user_dir() / "shared.json").read_bytes())
    assert stored.keys() - {"version"} == {f"{side}{n}" for side in "ab" for n in range(60)}
