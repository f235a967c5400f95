extends HBoxContainer
## Binds one setting to a switch, a slider or a list, whichever suits its value.

@export var key := ""
@export var label := ""
@export var hint := ""
## With these the setting is a list. They name `values`, or else the setting's CHOICES.
@export var options: PackedStringArray = []
@export var values: Array = []

var _widget: Control


func _ready() -> void:
	%Label.text = label
	%Hint.text = hint
	%Hint.visible = not hint.is_empty()
	if not options.is_empty():
		_widget = %List
		values = Settings.CHOICES.get(key, values)
		for option in options:
			%List.add_item(option)
		%List.item_selected.connect(func(index: int) -> void: _store(values[index]))
	elif Settings.get_value(key) is bool:
		_widget = %Switch
		%Switch.toggled.connect(_store)
	else:
		_widget = %Slider
		%Slider.max_value = Settings.get_range(key)[1]
		%Slider.value_changed.connect(_on_slid)
		%Percent.show()
	_widget.show()
	_widget.accessibility_name = tr(label)
	Settings.changed.connect(_refresh.unbind(2))
	_refresh()


func _refresh() -> void:
	var value: Variant = Settings.get_value(key)
	if _widget == %List:
		%List.select(values.find(value))
	elif _widget == %Switch:
		%Switch.set_pressed_no_signal(value)
	else:
		%Slider.set_value_no_signal(value)
		%Percent.text = tr("{percent}%").format({"percent": roundi(value * 100.0)})


func _store(value: Variant) -> void:
	Settings.set_value(key, value)


func _on_slid(value: float) -> void:
	_store(value)
	Sounds.play("tick" if key == "volume_effects" else "click")
