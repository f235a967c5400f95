extends Control
## Choosing a go at the stall: one of two games, and its length. The rest is under More.

const _CLICKER := "res://godot_project/clicker/clicker.tscn"
const _MORE := preload("more.tscn")
## The curve and the policy of each card.
const _GAMES := [["earned", "learning"], ["classic", "off"]]

var _records := ClickerRecords.new()

@onready var _difficulty: FairwayDifficulty = $Difficulty


func _ready() -> void:
	for card in %Games.get_children():
		card.button.pressed.connect(_choose_game.bindv(_GAMES[card.get_index()]))
	for button: Button in %Lengths.get_children():
		var minutes := ClickerRecords.LENGTHS[button.get_index()]
		button.button_pressed = _records.minutes == minutes
		button.pressed.connect(_choose_length.bind(minutes))
	%Shelf.show_prizes($Stall, _records.get_prizes())
	%Play.pressed.connect(_play)
	%Back.pressed.connect(Screens.go_to_title)
	%More.pressed.connect(_open_more)
	%Play.grab_focus()
	Sounds.play_music("title")
	_refresh()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_cancel"):
		Sounds.play("back")
		Screens.go_to_title()


func _choose_game(curve: String, policy: String) -> void:
	_records.curve = curve
	_records.policy = policy
	_refresh()


func _choose_length(minutes: int) -> void:
	_records.minutes = minutes
	_refresh()


func _open_more() -> void:
	var more := _MORE.instantiate()
	more.records = _records
	more.scratch = _difficulty
	more.closed.connect(_refresh)
	add_child(more)


func _refresh() -> void:
	_records.prepare(_difficulty)
	%AdaptiveBadge.show_status(_difficulty.get_status())
	var game := _GAMES.find([_records.curve, _records.policy])
	for card in %Games.get_children():
		card.button.set_pressed_no_signal(card.get_index() == game)
	%OwnMix.text = tr("Your own mix, from More.") if game < 0 else ""
	var best := {"pointer": _records.get_best(false), "arrows": _records.get_best(true)}
	if _records.is_practice():
		%LengthHint.text = tr("No clock, no prizes, and nothing is recorded.")
	elif best.pointer + best.arrows == 0:
		%LengthHint.text = tr("No best score yet.")
	else:
		%LengthHint.text = tr("Best: {pointer} with the mouse, {arrows} with arrows.").format(best)
	var problem := _records.take_problem()
	if problem:
		Screens.tell(self, tr("Your best scores"), problem)


func _play() -> void:
	_records.keep_choices()
	Screens.go(_CLICKER, {"records": _records})
