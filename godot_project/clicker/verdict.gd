class_name ClickerVerdict
extends RefCounted
## What FeteStall makes of a run so far.

## Hits among hits, missed targets and stray clicks.
var percent: int
## "bronze", "silver", "gold" or "".
var medal: String
var prizes: Array[String] = []


func _init(stall: FeteStall, tally: ClickerTally) -> void:
	var verdict := stall.judge(tally.hits, tally.misses, tally.strays, tally.best_streak)
	percent = verdict.percent
	medal = verdict.medal
	prizes.assign(verdict.prizes)
