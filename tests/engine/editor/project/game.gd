extends Node
## Plays a fixed record: W a win, L a loss, U an unfair loss, R a return.

const RECORD: String = "LLULLLLWWRWWWWWW"

@onready var _difficulty: FairwayDifficulty = $Difficulty


func _ready() -> void:
	for event: String in RECORD:
		if event == "R":
			_difficulty.resume()
		else:
			_difficulty.begin_encounter()
			_difficulty.end_encounter(event == "W", event != "U")
