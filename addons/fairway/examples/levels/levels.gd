extends "res://addons/fairway/examples/duel/arena.gd"
## A game's own levels. tuning.toml names four, and says what each means for the enemy.

@onready var difficulty: FairwayDifficulty = $FairwayDifficulty


func _ready() -> void:
	difficulty.encounter_started.connect(_on_encounter_started)
	fight_over.connect(difficulty.end_encounter)
	next_fight_wanted.connect(difficulty.begin_encounter)
	_start_on("knight")


func _unhandled_key_input(event: InputEvent) -> void:
	var presets := difficulty.get_presets()
	var number: int = event.keycode - KEY_1
	if event.is_pressed() and number >= 0 and number < presets.size():
		_start_on(presets[number].name)


## The dials are locked, so another level means another game.
func _start_on(preset: String) -> void:
	difficulty.new_game_on(preset)
	$Note.text = "%s. Keys 1 to 4 start a new game on another level." % difficulty.get_dials().label
	difficulty.begin_encounter()


func _on_encounter_started(encounter: Dictionary) -> void:
	var health: float = difficulty.get_dial("enemies", "health")
	var damage: float = difficulty.get_dial("enemies", "damage")
	start_fight(health * encounter.strength, damage * encounter.strength)
