extends EngineTest
## A FairwayDifficulty in the tree, with a record of what it has signalled.

var node: FairwayDifficulty
var started: Array[Dictionary] = []
var ended: Array[Dictionary] = []
var changes: Array[Array] = []


func before_each() -> void:
	node = add(FairwayDifficulty.new())
	node.warn_when_pinned = false
	node.encounter_started.connect(started.append)
	node.encounter_ended.connect(ended.append)
	node.difficulty_changed.connect(
		func(step: int, reason: String) -> void: changes.append([step, reason])
	)


## Plays one encounter for each W or L, and returns the step after the last.
func play(results: String) -> int:
	for result in results:
		node.begin_encounter()
		node.end_encounter(result == "W")
	return ended[-1].step


func next_strength() -> float:
	node.begin_encounter()
	node.end_encounter(false, false)
	return started[-1].strength
