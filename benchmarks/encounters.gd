extends SceneTree
## Prints what a begin/end pair costs among many named encounters, with both signals connected.

const PAIRS := 2000
const ROUNDS := 15
const TUNING := "user://encounters.toml"


func _initialize() -> void:
	for count: int in [10, 1000]:
		print("named %d pair %.1f us" % [count, _pair_cost(count)])
	quit()


func _pair_cost(count: int) -> float:
	var names: Array[String] = []
	var lines: PackedStringArray = ["format = 2", "[encounters]"]
	for index in count:
		names.append("room_%d" % index)
		lines.append('%s = { rating = %d, skill = "s%d" }' % [names[-1], index % 5 - 2, index % 3])
	FileAccess.open(TUNING, FileAccess.WRITE).store_string("\n".join(lines))
	var difficulty := FairwayDifficulty.new()
	difficulty.tuning_path = TUNING
	difficulty.policy = "learning"
	difficulty.warn_when_pinned = false
	difficulty.encounter_started.connect(_hear)
	difficulty.encounter_ended.connect(_hear)
	var costs: Array[float] = []
	for _round in ROUNDS:
		var start := Time.get_ticks_usec()
		for index in PAIRS:
			difficulty.begin_encounter(names[index % count])
			difficulty.end_encounter(index % 13 < 9)
		costs.append(float(Time.get_ticks_usec() - start) / PAIRS)
	difficulty.free()
	costs.sort()
	return costs[ROUNDS >> 1]


func _hear(_data: Dictionary) -> void:
	pass
