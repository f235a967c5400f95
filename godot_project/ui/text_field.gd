extends LineEdit
## A line of text that a gamepad can fill in too: its accept button opens a board of letters.

const _BOARD := "res://godot_project/ui/letter_board.tscn"
const _ARROWS := {
	SIDE_LEFT: "ui_left", SIDE_TOP: "ui_up", SIDE_RIGHT: "ui_right", SIDE_BOTTOM: "ui_down"
}

## The keys of that board.
@export var letters := ""
## Whether the board capitalises each word and lowers the rest, as for a name.
@export var is_name := false


func _ready() -> void:
	# Reached by an arrow key, it would otherwise ignore typing until Enter was pressed.
	focus_entered.connect(edit)


func _gui_input(event: InputEvent) -> void:
	var from_gamepad := event is InputEventJoypadButton or event is InputEventJoypadMotion
	if from_gamepad and event.is_action_pressed("ui_accept"):
		accept_event()
		var board: Overlay = load(_BOARD).instantiate()
		board.set("field", self)
		owner.add_child(board)
		return
	# A field being edited would keep the arrows for its caret, even with nowhere left to go.
	var leaves := {
		SIDE_TOP: true,
		SIDE_BOTTOM: true,
		SIDE_LEFT: from_gamepad or (caret_column == 0 and not has_selection()),
		SIDE_RIGHT: from_gamepad or (caret_column == text.length() and not has_selection()),
	}
	for side: Side in leaves:
		if leaves[side] and event.is_action_pressed(_ARROWS[side], false, not from_gamepad):
			accept_event()
			FocusGuide.next(self, side).grab_focus()


## Sets the text as if it had been typed.
func write(typed: String) -> void:
	text = typed
	caret_column = text.length()
	text_changed.emit(text)
