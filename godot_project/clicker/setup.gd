extends Control
## Choosing a game of the clicker: the curve, the director and the length of the run.

const _CLICKER := "res://godot_project/clicker/clicker.tscn"
const _CARD := preload("res://godot_project/clicker/curve_card.tscn")
const _POLICIES := {
	"band": "Answers a run of wins or losses within six waves.",
	"steady": "Waits for clear evidence, so luck seldom moves it.",
	"off": "No director: the curve alone sets the pace.",
}

var _records := ClickerRecords.new()

@onready var _difficulty: FairwayDifficulty = $Difficulty


func _ready() -> void:
	_add_curves()
	for button: Button in %Policies.get_children():
		_offer(button, "policy", ClickerRecords.POLICIES[button.get_index()])
	for button: Button in %Lengths.get_children():
		_offer(button, "minutes", ClickerRecords.LENGTHS[button.get_index()])
	%Play.pressed.connect(_play)
	%Back.pressed.connect(Screens.go_to_title)
	%Forget.pressed.connect(_forget_director)
	%Play.grab_focus()
	Sounds.set_music_level(1.0)
	_refresh()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_cancel"):
		Sounds.play("back")
		Screens.go_to_title()


func _add_curves() -> void:
	var group := ButtonGroup.new()
	for curve: Dictionary in _difficulty.get_curves():
		_difficulty.curve = curve.name
		_difficulty.new_game({})
		var card := _CARD.instantiate()
		%Curves.add_child(card)
		card.show_curve(curve, _difficulty)
		card.button.button_group = group
		_offer(card.button, "curve", curve.name)


func _offer(button: Button, choice: String, value: Variant) -> void:
	button.button_pressed = _records.get(choice) == value
	button.pressed.connect(_choose.bind(choice, value))


func _choose(choice: String, value: Variant) -> void:
	_records.set(choice, value)
	_refresh()


func _refresh() -> void:
	_records.prepare(_difficulty)
	var status := _difficulty.get_status()
	%AdaptiveBadge.show_status(status)
	%Forget.visible = status.step != 0
	%PolicyHint.text = _POLICIES[_records.policy]
	var best := {"pointer": _records.get_best(false), "arrows": _records.get_best(true)}
	if _records.is_practice():
		%LengthHint.text = tr("No clock, and nothing is recorded.")
	elif best.pointer + best.arrows == 0:
		%LengthHint.text = tr("No best score yet.")
	else:
		%LengthHint.text = tr("Best: {pointer} with the mouse, {arrows} with arrows.").format(best)
	var problem := _records.take_problem()
	if problem:
		Screens.tell(self, tr("Clicker records"), problem)


func _forget_director() -> void:
	_records.forget_director()
	%Play.grab_focus()
	_refresh()


func _play() -> void:
	_records.keep_choices()
	Screens.go(_CLICKER, {"records": _records})
