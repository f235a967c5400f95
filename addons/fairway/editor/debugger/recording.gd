@tool
extends RefCounted
## What one game's director has done since that game was started or loaded.

## As many as `fairway simulate director` replays. Older ones are dropped.
const MOST_RESULTS: int = 100_000

var title: String
var status: Dictionary
var results: Array[Dictionary] = []
var has_returned: bool = false


func add(result: Dictionary) -> void:
	result.returned = has_returned
	has_returned = false
	results.append(result)
	if results.size() > MOST_RESULTS:
		results.pop_front()


func quiet_band() -> Vector2:
	return Vector2(status.target - status.tolerance, status.target + status.tolerance).clampf(0, 1)


func explain(result: Dictionary) -> String:
	var band: Vector2 = quiet_band() * 100
	var reasons: Dictionary = {
		"eased": "Eased: the average fell below %d%%" % roundi(band.x),
		"toughened": "Toughened: the average rose above %d%%" % roundi(band.y),
		"settling": "Settling: fewer than %d results so far" % status.min_results,
		"on_target": "Holds: inside the quiet band",
		"unsure": "Holds: outside the band, but it may be luck",
		"at_floor": "Holds: already at the easiest step",
		"at_ceiling": "Holds: already at the hardest step",
		"unfair": "Ignored: not a fair result",
		"not_adaptive": "Ignored: the director is off",
	}
	var reason: String = reasons.get(result.reason, result.reason)
	return "Player returned. " + reason if result.returned else reason
