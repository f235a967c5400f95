extends "res://addons/fairway/examples/duel/arena.gd"
## A progression curve. Enemies grow with the player's wins, and the director works on top of that.

var wins := 0

@onready var difficulty: FairwayDifficulty = $FairwayDifficulty


func _ready() -> void:
	difficulty.encounter_started.connect(_on_encounter_started)
	fight_over.connect(_on_fight_over)
	next_fight_wanted.connect(difficulty.begin_encounter)
	difficulty.begin_encounter()


func _on_encounter_started(encounter: Dictionary) -> void:
	var stage := difficulty.get_stage(encounter.strength)
	$Note.text = "Level %d: %s. Wins so far: %d." % [stage.level, stage.place, wins]
	start_fight(stage.health, 14.0)


func _on_fight_over(won: bool) -> void:
	difficulty.end_encounter(won)
	wins += int(won)
	difficulty.set_score(wins)
