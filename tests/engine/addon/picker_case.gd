extends EngineTest
## What the picker's tests share.

const SEVEN := "res://tests/samples/tuning/seven_levels.toml"
const TWO := "res://tests/samples/tuning/two_levels.toml"

var node: FairwayDifficulty
var picker: FairwayPicker
var screen: SubViewport
var confirmed: Array[FairwayChoice] = []


func after_each() -> void:
	InputMap.load_from_project_settings()
	TranslationServer.set_locale("en")


## A viewport of its own keeps the game's focus guide out of it.
func open(path: String, size := Vector2i(1152, 648)) -> void:
	node = add(FairwayDifficulty.new())
	node.tuning_path = path
	screen = add(SubViewport.new())
	screen.size = size
	screen.notify_mouse_entered()
	picker = FairwayPicker.new()
	picker.difficulty = node
	picker.policies = ["learning", "band", "steady"]
	picker.confirmed.connect(confirmed.append)
	picker.set_anchors_preset(Control.PRESET_FULL_RECT)
	screen.add_child(picker)
	await frames(4)


func shown(type: String) -> Array:
	var is_shown := func(control: Control) -> bool: return control.is_visible_in_tree()
	return picker.find_children("*", type, true, false).filter(is_shown)


func texts() -> Array:
	return shown("Label").map(func(label: Label) -> String: return label.atr(label.text))


func cards() -> Array:
	return (
		shown("Button")
		. map(func(b: Button) -> String: return b.accessibility_name)
		. filter(func(title: String) -> bool: return title != "")
	)


func button(words: String) -> Button:
	for found: Button in shown("Button"):
		if words == (found.text if found.text else found.accessibility_name):
			return found
	return null


func click(words: String) -> void:
	button(words).grab_focus()  # scrolls it into view
	await frames(2)
	for is_down: bool in [true, false]:
		var event := InputEventMouseButton.new()
		event.button_index = MOUSE_BUTTON_LEFT
		event.position = button(words).get_global_rect().get_center()
		event.pressed = is_down
		screen.push_input(event)
	await frames(4)


func pad(index: JoyButton) -> void:
	for is_down: bool in [true, false]:
		var event := InputEventJoypadButton.new()
		event.button_index = index
		event.pressed = is_down
		screen.push_input(event)
	await frames(3)
