extends "res://addons/fairway/examples/duel/arena.gd"
## Named encounters and a pool. The next foe is the one that suits this player best, and every
## fifth is a champion who is meant to win more often than not.

const POOL := ["farmhand", "bandit", "guard", "captain"]
const HEALTH := {"farmhand": 60, "bandit": 85, "guard": 105, "captain": 125, "champion": 145}

var fights := 0

@onready var difficulty: FairwayDifficulty = $FairwayDifficulty


func _ready() -> void:
	difficulty.encounter_started.connect(_on_encounter_started)
	fight_over.connect(difficulty.end_encounter)
	next_fight_wanted.connect(_begin_next)
	_begin_next()


func _begin_next() -> void:
	fights += 1
	difficulty.begin_encounter(difficulty.pick_encounter(POOL) if fights % 5 else "champion")


func _on_encounter_started(encounter: Dictionary) -> void:
	var facts := [encounter.name.capitalize(), 100 * encounter.win_chance, 100 * encounter.target]
	$Note.text = "%s: your chance is %.0f%%, and the aim is %.0f%%." % facts
	start_fight(HEALTH[encounter.name] * encounter.strength, 14.0)
