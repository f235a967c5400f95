extends "res://addons/fairway/examples/duel/arena.gd"

@onready var difficulty: FairwayDifficulty = $FairwayDifficulty


func _ready() -> void:
	difficulty.encounter_started.connect(_on_encounter_started)
	fight_over.connect(difficulty.end_encounter)
	next_fight_wanted.connect(difficulty.begin_encounter)
	difficulty.new_game({})
	difficulty.begin_encounter()


func _on_encounter_started(encounter: Dictionary) -> void:
	start_fight(100.0 * encounter.strength, 14.0 * encounter.strength)
