extends "res://addons/fairway/examples/duel/arena.gd"
## A step for each skill. Losing to the quick fencer eases the fencer, and leaves the brute alone.

var fights := 0

@onready var difficulty: FairwayDifficulty = $FairwayDifficulty


func _ready() -> void:
	difficulty.encounter_started.connect(_on_encounter_started)
	fight_over.connect(difficulty.end_encounter)
	next_fight_wanted.connect(_begin_next)
	_begin_next()


func _begin_next() -> void:
	fights += 1
	difficulty.begin_encounter("brute" if fights % 2 else "fencer")


func _on_encounter_started(encounter: Dictionary) -> void:
	var steps := [difficulty.get_status("stamina").step, difficulty.get_status("precision").step]
	$Note.text = (
		"%s. " % encounter.name.capitalize() + "Stamina step %d, precision step %d." % steps
	)
	if encounter.skill == "stamina":
		start_fight(200.0 * encounter.strength, 6.0)
	else:
		start_fight(55.0 * encounter.strength, 40.0)
