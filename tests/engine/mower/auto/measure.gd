extends SceneTree
## Mows a list of jobs with the automated mower and writes what happened.
##
## godot --headless -s res://tests/engine/mower/auto/measure.gd -- JOBS.json RESULTS.json
## JOBS.json is a list of {"job": {...}, "style": "typical"}.


func _init() -> void:
	var paths := OS.get_cmdline_user_args()
	var results := []
	for entry: Dictionary in JSON.parse_string(FileAccess.get_file_as_string(paths[0])):
		var sim := AutoMower.mow(entry.job, entry.style)
		results.append(sim.result(sim.finished))
	FileAccess.open(paths[1], FileAccess.WRITE).store_string(JSON.stringify(results))
	quit()
