extends "res://addons/fairway/examples/duel/arena.gd"
## Holding the step. The first fights are practice, so the director does not count them.

const PRACTICE_FIGHTS := 3

@onready var difficulty: FairwayDifficulty = $FairwayDifficulty


func _ready() -> void:
	difficulty.encounter_started.connect(_on_encounter_started)
	difficulty.encounter_ended.connect(_on_encounter_ended)
	fight_over.connect(difficulty.end_encounter)
	next_fight_wanted.connect(difficulty.begin_encounter)
	difficulty.hold_step = true
	difficulty.begin_encounter()


func _on_encounter_started(encounter: Dictionary) -> void:
	if difficulty.hold_step:
		$Note.text = "Practice %d of %d: it does not count." % [encounter.id, PRACTICE_FIGHTS]
	else:
		$Note.text = "Now results count. Step %d." % encounter.step
	start_fight(100.0 * encounter.strength, 14.0 * encounter.strength)


func _on_encounter_ended(result: Dictionary) -> void:
	difficulty.hold_step = result.id < PRACTICE_FIGHTS
