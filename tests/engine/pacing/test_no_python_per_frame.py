import re

from tests.engine.binding.probe_project import make_probe
from tests.engine.harness.processes import Godot

COUNT = """
extends SceneTree

var changes := 0

func _initialize() -> void:
	var probe := Probe.new()
	var pacer := FairwayPacer.new()
	pacer.rest_extra_seconds = 0
	pacer.intensity_changed.connect(func(_to: float) -> void: changes += 1)
	root.add_child(pacer)
	await process_frame
	probe.count_calls()
	var counted := probe.calls_counted()
	var cost_of_asking := probe.calls_counted() - counted
	counted = probe.calls_counted()
	var busy_frames := 0
	for frame in 60 * 95:
		await process_frame
		var before := counted
		counted = probe.calls_counted()
		busy_frames += int(counted - before > cost_of_asking)
	print("Python ran in %d frames, for %d changes" % [busy_frames, changes])
	probe.free()
	quit()
"""


def test_python_runs_only_in_the_frames_of_a_round_in_which_the_pace_changes(project, tmp_path):
    probe = make_probe(project, tmp_path / "probe")
    (probe.root / "count.gd").write_text(COUNT)
    with Godot(probe.command(), tmp_path / "home") as godot:
        log = godot.run("--fixed-fps", 60, "--script", "count.gd")
    busy_frames, changes = map(int, re.search(r"in (\d+) frames, for (\d+)", log).groups())
    assert changes == 10 + 1 + 1 + 1  # the stairs, the peak, the fade, and the next build-up
    assert busy_frames == changes
