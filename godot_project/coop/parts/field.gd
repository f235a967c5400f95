extends LineEdit
## A line of text that a gamepad can fill in too: its accept button opens a board of letters.

const _BOARD := "res://godot_project/coop/parts/letter_board.tscn"

## The keys of that board.
@export var letters := ""
## Whether the board capitalises each word and lowers the rest, as for a name.
@export var is_name := false


func _gui_input(event: InputEvent) -> void:
	var from_gamepad := event is InputEventJoypadButton or event is InputEventJoypadMotion
	if from_gamepad and event.is_action_pressed("ui_accept"):
		accept_event()
		var board: Overlay = load(_BOARD).instantiate()
		board.set("field", self)
		owner.add_child(board)
	elif event.is_action_pressed("ui_down") or event.is_action_pressed("ui_up"):
		# A field being edited would keep these for its caret.
		accept_event()
		var next := find_valid_focus_neighbor(SIDE_TOP if event.is_action("ui_up") else SIDE_BOTTOM)
		if next:
			next.grab_focus()


## Sets the text as if it had been typed.
func write(typed: String) -> void:
	text = typed
	caret_column = text.length()
	text_changed.emit(text)
