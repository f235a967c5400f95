extends SceneTree
## Plays 100,000 encounters with both signals connected; prints their cost and the memory growth.

const COUNT := 100_000

var _heard := 0


func _initialize() -> void:
	var difficulty := FairwayDifficulty.new()
	difficulty.encounter_started.connect(_hear)
	difficulty.encounter_ended.connect(_hear)
	_play(difficulty, 1000)
	_heard = 0
	var memory := _resident_kb()
	var start := Time.get_ticks_usec()
	_play(difficulty, COUNT)
	var cost := float(Time.get_ticks_usec() - start) / COUNT
	print("signals %d, growth %d kB, pair %.1f us" % [_heard, _resident_kb() - memory, cost])
	difficulty.free()
	quit()


func _play(difficulty: FairwayDifficulty, count: int) -> void:
	for index in count:
		difficulty.begin_encounter()
		difficulty.end_encounter(index % 40 < 28, true)


func _hear(_data: Dictionary) -> void:
	_heard += 1


func _resident_kb() -> int:
	var status := FileAccess.open("/proc/self/status", FileAccess.READ)
	var line := status.get_line()
	while not line.begins_with("VmRSS"):
		line = status.get_line()
	return line.to_int()
