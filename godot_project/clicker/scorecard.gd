class_name ClickerScorecard
extends RefCounted
## What happened in one run, for the read-outs and the results.

var seconds := 0.0
var score := 0
var hits := 0
var misses := 0
var strays := 0
var streak := 0
var best_streak := 0
var waves := 0
var waves_won := 0
var used_arrows := false
## Each is a line of (seconds, value).
var scores := PackedVector2Array()
var levels := PackedVector2Array()
var steps := PackedVector2Array()

var _reactions: Array[float] = []


func add_hit(reaction_seconds: float) -> void:
	_reactions.append(reaction_seconds)
	hits += 1
	streak += 1
	best_streak = maxi(best_streak, streak)


func add_miss() -> void:
	misses += 1
	streak = 0


func add_wave(won: bool) -> void:
	waves += 1
	waves_won += int(won)


## Adds a point to each line of the chart.
func mark(level: int, step: int) -> void:
	scores.append(Vector2(seconds, score))
	levels.append(Vector2(seconds, level))
	steps.append(Vector2(seconds, step))


## The median time from a target's appearing to its being hit; NAN if none was.
func get_reaction_ms() -> float:
	if _reactions.is_empty():
		return NAN
	_reactions.sort()
	var last := _reactions.size() - 1
	return (_reactions[floori(last / 2.0)] + _reactions[ceili(last / 2.0)]) * 500.0


## What the stall makes of the run so far.
func judged_by(stall: FeteStall) -> StallViews.Verdict:
	return StallViews.Verdict.new().read(stall.judge(hits, misses, strays, best_streak))


static func clock(time: float) -> String:
	return "%d:%02d" % [floori(time / 60.0), int(time) % 60]
