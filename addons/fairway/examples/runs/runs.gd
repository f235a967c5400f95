extends "res://addons/fairway/examples/duel/arena.gd"
## A roguelike. Its waves' names are made up as it goes, a loss ends the run, and the next run
## starts from what the last ones learnt of the player.

## The profile is kept on the tree under this name. In your game it would be a file under user://.
const PROFILE := &"fairway_example_profile"

var wave := 0

@onready var difficulty: FairwayDifficulty = $FairwayDifficulty


func _ready() -> void:
	difficulty.encounter_started.connect(_on_encounter_started)
	fight_over.connect(_on_fight_over)
	next_fight_wanted.connect(_begin_wave)
	difficulty.load_profile(get_tree().get_meta(PROFILE, ""))
	_begin_wave()


func _begin_wave() -> void:
	if wave == 0:
		difficulty.new_game_on("normal")
	wave += 1
	difficulty.begin_encounter("wave_%d" % wave)


func _on_encounter_started(encounter: Dictionary) -> void:
	$Note.text = "Wave %d of this run. Step %d." % [wave, encounter.step]
	start_fight((70.0 + 10.0 * wave) * encounter.strength, 14.0)


func _on_fight_over(won: bool) -> void:
	difficulty.end_encounter(won)
	if not won:
		wave = 0
		get_tree().set_meta(PROFILE, difficulty.save_profile())
