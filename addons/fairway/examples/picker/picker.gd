extends "res://addons/fairway/examples/duel/arena.gd"
## A new-game screen. The FairwayPicker in the scene shows the tuning and starts the game.

@onready var difficulty: FairwayDifficulty = $FairwayDifficulty
@onready var picker: FairwayPicker = $FairwayPicker


func _ready() -> void:
	difficulty.encounter_started.connect(_on_encounter_started)
	fight_over.connect(difficulty.end_encounter)
	next_fight_wanted.connect(difficulty.begin_encounter)
	picker.confirmed.connect(_on_confirmed)
	set_process_input(false)  # the duel waits


func _on_confirmed(_choice: FairwayChoice) -> void:
	picker.hide()
	set_process_input(true)
	$Note.text = difficulty.get_dials().label
	difficulty.begin_encounter()


func _on_encounter_started(encounter: Dictionary) -> void:
	var health: float = difficulty.get_dial("armour", "health")
	var damage: float = difficulty.get_dial("blades", "damage")
	start_fight(health * encounter.strength, damage * encounter.strength)
