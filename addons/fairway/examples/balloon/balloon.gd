extends Control
## A game of ten levels: hold Space or the mouse button to climb, and fly through every gap.

const FairwayFlight := preload("flight.gd")
const FairwayLevels := preload("levels.gd")
const FairwayView := preload("view.gd")

var flight: FairwayFlight

var _level := 0
var _is_waiting := true

@onready var difficulty: FairwayDifficulty = $FairwayDifficulty
@onready var _view: FairwayView = $View


func _ready() -> void:
	difficulty.encounter_started.connect(_on_encounter_started)
	difficulty.new_game({})
	_begin_level("Hold Space or the mouse button to climb. Let go to sink.")


func _physics_process(delta: float) -> void:
	_view.is_burning = (
		Input.is_action_pressed(&"ui_accept") or Input.is_mouse_button_pressed(MOUSE_BUTTON_LEFT)
	)
	if not (_is_waiting or flight.is_over):
		flight.advance(delta, _view.is_burning)
		if flight.is_over:
			_show_result()


func _input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	var clicked := click != null and click.pressed and click.button_index == MOUSE_BUTTON_LEFT
	if _is_waiting and (clicked or event.is_action_pressed(&"ui_accept")):
		_is_waiting = false
		%Prompt.hide()


func _on_encounter_started(encounter: Dictionary) -> void:
	var squeeze: float = difficulty.get_dial("weather", "squeeze")
	flight = FairwayFlight.new(FairwayLevels.LEVELS[encounter.name], encounter.strength * squeeze)
	flight.ended.connect(difficulty.end_encounter)


func _begin_level(prompt: String) -> void:
	var level: Dictionary = difficulty.get_encounters()[_level]
	difficulty.begin_encounter(level.name)
	_view.show_flight(flight, FairwayLevels.COLORS[level.name])
	%Level.text = "%d. %s" % [_level + 1, level.label]
	%Prompt.text = prompt
	_is_waiting = true


func _show_result() -> void:
	var is_last := _level == FairwayLevels.LEVELS.size() - 1
	var words := "Bump!"
	if flight.is_won():
		words = "Over the summit! You have flown all ten." if is_last else "Through!"
		_level = 0 if is_last else _level + 1
	%Prompt.text = words
	%Prompt.show()
	$Pause.start(3.0 if is_last and flight.is_won() else 1.0)


func _on_pause_timeout() -> void:
	_begin_level("Press to take off")
