"""Three days through the real screens, then the same company in a new process."""

import json
import re

SCENE = "res://tests/engine/company/player/three_days.tscn"
LABEL = "Custom: Money Hard · Machine Relaxed · Mishaps Normal"
# Where a stone flies is luck. The first of these breaks a window, unless the gardens change.
SEEDS = (1, 2, 3, 4, 5)


def visit(godot, player, *arguments):
    log = godot.run("--fixed-fps", 60, SCENE, "--", *arguments, player=player)
    return json.loads(re.search(r"^seen: (.*)$", log, re.MULTILINE)[1])


def test_a_custom_game_with_a_broken_window_and_a_service_reloads_the_same(godot):
    for seed in SEEDS:
        played = visit(godot, f"seed-{seed}", seed)
        if played["windows"]:
            break
    print(f"seed {seed}")
    view = played["view"]
    totals = {total["id"]: total["amount"] for total in view["ledger"]["totals"]}
    assert played["windows"] >= 1
    assert played["services"] >= 1
    assert totals["upkeep"] < 0
    assert (view["name"], view["day"], view["label"]) == ("Three Days", 4, LABEL)
    assert view["stats"]["jobs"] >= 4

    reloaded = visit(godot, f"seed-{seed}")

    # Loading is a return, which sends the director back to settling at the same step.
    assert reloaded["view"]["difficulty"]["director"].pop("state") == "settling"
    del view["difficulty"]["director"]["state"]
    assert reloaded["view"] == view
    assert {"Three Days", LABEL, "Day 4", f"${view['cash']}"} <= set(reloaded["slot"])
