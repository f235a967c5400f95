extends "res://addons/fairway/examples/duel/arena.gd"
## A game that reloads its scene after every fight. The director's state is kept outside the
## scene and loaded as a checkpoint, so that the losses still add up.

## The tree outlives the scene. In your game the state may be in an autoload or a save file.
const SAVED := &"fairway_example_checkpoint"

@onready var difficulty: FairwayDifficulty = $FairwayDifficulty


func _ready() -> void:
	difficulty.encounter_started.connect(_on_encounter_started)
	fight_over.connect(_on_fight_over)
	next_fight_wanted.connect(_reload)
	if get_tree().has_meta(SAVED):
		difficulty.load_state(get_tree().get_meta(SAVED), false)  # false: the player was not away
	difficulty.begin_encounter()


func _on_encounter_started(encounter: Dictionary) -> void:
	$Note.text = (
		"The scene was loaded afresh for fight %d. Step %d." % [encounter.id, encounter.step]
	)
	start_fight(100.0 * encounter.strength, 14.0 * encounter.strength)


func _on_fight_over(won: bool) -> void:
	difficulty.end_encounter(won)
	get_tree().set_meta(SAVED, difficulty.save_state())  # after the result, or it would be lost


func _reload() -> void:
	get_tree().reload_current_scene()
