extends HBoxContainer
## One dial, with a button for each of its three levels.

## Carries {dial id: level id}.
signal chosen(setting: Dictionary)

const _ICONS := {"money": "coin", "machine": "engine", "mishaps": "window"}

var item: Dictionary


func _ready() -> void:
	for button: Button in %Levels.get_children():
		button.pressed.connect(_choose.bind(button.get_index()))


func show_item(dial: Dictionary) -> void:
	item = dial
	%Icon.texture = CompanyArt.icon(_ICONS.get(dial.id, "dial"))
	%Label.text = tr(dial.label)
	%Description.text = tr(dial.description)
	for button: Button in %Levels.get_children():
		button.text = dial.levels[button.get_index()].label


func show_level(level: String) -> void:
	for button: Button in %Levels.get_children():
		button.set_pressed_no_signal(item.levels[button.get_index()].id == level)


func _choose(index: int) -> void:
	chosen.emit({item.id: item.levels[index].id})
