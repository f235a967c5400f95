extends Node
## Plays two games to fixed records, and then a few rounds of the pacer at speed.

## W is a win, L a loss, U an unfair loss, H a held loss, R a return, and C a checkpoint.
const RECORD: String = "LLULLLLWWRWWHWWCWW"

@onready var _difficulty: FairwayDifficulty = $Difficulty
@onready var _waves: FairwayPacer = $Waves


func _ready() -> void:
	_difficulty.policy = "band"
	_difficulty.new_game_on("gale")
	for event: String in RECORD:
		if event == "R":
			_difficulty.resume()
		elif event == "C":
			_difficulty.load_state(_difficulty.save_state(), false)
		else:
			_difficulty.hold_step = event == "H"
			_play("", event == "W", event != "U")
	_difficulty.policy = "learning"
	_difficulty.warn_when_pinned = false  # in the log, which the test wants clean
	_difficulty.new_game_on("max")
	for index: int in 40:
		_play("chart", index % 5 < 2)
		_play(["sloop", "brig"][index % 2], false)
	_pace()


func _play(encounter: String, won: bool, fair: bool = true) -> void:
	_difficulty.begin_encounter(encounter)
	_difficulty.end_encounter(won, fair)


func _pace() -> void:
	await get_tree().create_timer(0.2).timeout  # past the first frames, which are long
	Engine.time_scale = 40
	while _waves.get_phase() == "build_up":
		await get_tree().create_timer(3).timeout
		_waves.add_stress(0.2)
	await _waves.build_up_started
	await _waves.rest_started
	await get_tree().create_timer(10).timeout
	_waves.stop()
	await get_tree().create_timer(10).timeout
	print("the voyage is over")
	get_tree().quit()
