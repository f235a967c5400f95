@tool
extends RefCounted
## What one pacer has done lately.

const FairwayRecords := preload("../records.gd")
const SECONDS_KEPT: float = 240.0
const PHASES_KEPT: int = 200

var samples: Array[FairwayRecords.FairwayPaceRecord] = []
## The first sample of each phase.
var starts: Array[FairwayRecords.FairwayPaceRecord] = []


func add(sample: FairwayRecords.FairwayPaceRecord) -> void:
	if starts.is_empty() or starts[-1].phase != sample.phase:
		starts.append(sample)
		if starts.size() > PHASES_KEPT:
			starts.pop_front()
	samples.append(sample)
	while samples[0].seconds < sample.seconds - SECONDS_KEPT:
		samples.pop_front()


## When the phase at this index of `starts` began, and when it ended or was last heard of.
func span(index: int) -> Vector2:
	var last := starts[index + 1] if index + 1 < starts.size() else samples[-1]
	return Vector2(starts[index].seconds, last.seconds)


## Why the phase at this index of `starts` began.
func explain(index: int) -> String:
	var before := starts[index - 1].phase if index else ""
	match starts[index].phase:
		"build_up":
			return "Rest over" if before == "rest" else "Started"
		"peak":
			return "Full stress" if starts[index].stress > 0.999 else "Time was up"
		"fade":
			return "Full stress" if before == "rest" else "Peak over"
		"rest":
			return "Calm again"
	return "stop()"
