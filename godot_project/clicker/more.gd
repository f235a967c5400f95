extends Overlay
## The finer choices: the curve by its name, and how the director judges.

const _CARD := preload("choice_card.tscn")
const _POLICIES := {
	"learning": "Learns how well you play, and remembers it next time.",
	"band": "Answers a run of wins or losses within six waves.",
	"steady": "Waits for clear evidence, so luck seldom moves it.",
	"off": "Your wins and losses change nothing.",
}

var records: ClickerRecords
## Its game is replaced.
var scratch: FairwayDifficulty


func _ready() -> void:
	var group := ButtonGroup.new()
	for curve: Dictionary in scratch.get_curves():
		var card := _CARD.instantiate()
		card.title = curve.label
		card.description = curve.description
		%Curves.add_child(card)
		card.sketch.show_curve(curve.name, scratch)
		card.button.button_group = group
		_offer(card.button, "curve", curve.name)
	for button: Button in %Policies.get_children():
		_offer(button, "policy", ClickerRecords.POLICIES[button.get_index()])
	%Forget.pressed.connect(_forget)
	%Done.pressed.connect(close)
	_refresh()


func _offer(button: Button, choice: String, value: String) -> void:
	button.button_pressed = records.get(choice) == value
	button.pressed.connect(_choose.bind(choice, value))


func _choose(choice: String, value: String) -> void:
	records.set(choice, value)
	_refresh()


func _refresh() -> void:
	%PolicyHint.text = _POLICIES[records.policy]
	%Forget.visible = records.has_director()


func _forget() -> void:
	records.forget_director()
	%Done.grab_focus()
	_refresh()
