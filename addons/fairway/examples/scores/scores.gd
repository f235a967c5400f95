extends "res://addons/fairway/examples/duel/arena.gd"
## A score against a par. This champion is too tough to fell, so the damage dealt is the score.

var _last := ""

@onready var difficulty: FairwayDifficulty = $FairwayDifficulty


func _ready() -> void:
	difficulty.encounter_started.connect(_on_encounter_started)
	fight_over.connect(_on_fight_over)
	next_fight_wanted.connect(difficulty.begin_encounter.bind("bout"))
	difficulty.begin_encounter("bout")


func _on_encounter_started(encounter: Dictionary) -> void:
	var facts := [_last, encounter.par, encounter.step]
	$Note.text = "%sDeal %d damage before you fall. Step %d." % facts
	start_fight(1000.0, 14.0 * encounter.strength)


func _on_fight_over(_won: bool) -> void:
	var dealt := enemy_health.max_value - enemy_health.value
	difficulty.end_scored_encounter(dealt)
	_last = "You dealt %d. " % dealt
	%Prompt.text = _last + "Press to go again"
