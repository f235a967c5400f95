extends Node
## Plays the duel for `fairway tune game`: it watches the marker and presses the key, a little
## early or late, as a person does.

const FairwayDuel := preload("duel.tscn")

## The standard deviation of its timing, in seconds.
var slip := 0.09


func play(encounter: Dictionary) -> bool:
	var duel := FairwayDuel.instantiate()
	var difficulty: FairwayDifficulty = duel.get_node("FairwayDifficulty")
	difficulty.base_strength = encounter.strength
	add_child(duel)
	var results: Array[bool] = []
	duel.fight_over.connect(results.append)
	while results.is_empty():
		await _wait_for_the_gold(duel)
		_press(&"ui_accept")
	duel.queue_free()
	return results[0]


## Times the next pass from the moment that the marker turns at the meter's end.
func _wait_for_the_gold(duel: Node) -> void:
	var marker: Node2D = duel.get_node("%Marker")
	var meter: Control = duel.get_node("%Meter")
	while absf(marker.position.x / meter.size.x - 0.5) < 0.485:
		await get_tree().process_frame
	var half_sweep: float = 0.5 / duel.SWEEPS_PER_SECOND
	await get_tree().create_timer(maxf(randfn(half_sweep, slip), 0.05)).timeout


func _press(action: StringName) -> void:
	var event := InputEventAction.new()
	event.action = action
	event.pressed = true
	get_viewport().push_input(event)
