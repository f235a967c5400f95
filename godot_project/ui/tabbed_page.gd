class_name TabbedPage
extends Overlay
## An overlay with %Tabs and a %Back button. Page Up and Down, or the shoulder buttons, turn tabs.

@onready var tabs: TabContainer = %Tabs


func _ready() -> void:
	first_focus = tabs.get_tab_bar()
	%Back.pressed.connect(close)


func _input(event: InputEvent) -> void:
	if not is_on_top():
		return
	var forward := event.is_action_pressed("ui_page_down")
	if forward or event.is_action_pressed("ui_page_up"):
		get_viewport().set_input_as_handled()
		if tabs.select_next_available() if forward else tabs.select_previous_available():
			Sounds.play("click")
		first_focus.grab_focus()
