@tool
extends PanelContainer
## The picker's controls. It shows what it is given, and says what the player did.
##
## `picker` is the FairwayPicker. Naming that type here would make a cycle, which Godot leaks.

signal preset_chosen(preset: String)
signal dial_turned(dial: String, level: String)
signal director_switched(adaptive: bool)
signal policy_chosen(policy: String)
signal start_pressed
signal back_pressed

const FairwayCard := preload("card.gd")
const FairwayDialRow := preload("dial_row.gd")
const FairwayLook := preload("look.gd")
const FairwayOptions := preload("options.gd")
const _CARD := preload("card.tscn")
const _DIAL_ROW := preload("dial_row.tscn")
const _POLICY_LABELS: Dictionary[String, String] = {
	"learning": "Gets to know you", "band": "Reacts quickly", "steady": "Waits to be sure"
}
const _POLICY_DESCRIPTIONS: Dictionary[String, String] = {
	"learning": "It learns how you play, and remembers between sittings.",
	"band": "It follows your last few results, and may change often.",
	"steady": "It changes only when your results leave little doubt.",
}
## In font sizes, so that the layout follows the theme.
const _CARD_WIDTH := 11.0
const _PAGE_WIDTH := 68.0

var _cards: Dictionary[String, FairwayCard] = {}
var _rows: Dictionary[String, FairwayDialRow] = {}
## On a low screen, what the chosen card would say goes under the cards, and all else shrinks.
var _is_tight := false
var _font_size := 0

@onready var _policy: FairwayOptions = %Policy


func _ready() -> void:
	%Director.toggled.connect(director_switched.emit)
	%Start.pressed.connect(start_pressed.emit)
	%Back.pressed.connect(back_pressed.emit)
	_policy.chosen.connect(policy_chosen.emit)
	%Scroll.resized.connect(_fit_columns, CONNECT_DEFERRED)
	sort_children.connect(_fit_width)
	get_parent().theme_changed.connect(_restyle, CONNECT_DEFERRED)
	get_parent().resized.connect(_fit_height, CONNECT_DEFERRED)
	get_viewport().size_changed.connect(_fit_height, CONNECT_DEFERRED)
	_restyle()


## Godot's own input map leaves out the gamepad's A and B, so the picker listens for them itself.
func _unhandled_input(event: InputEvent) -> void:
	var focused := get_viewport().gui_get_focus_owner() as Button
	if not (focused and is_ancestor_of(focused) and event.is_pressed()):
		return
	var pad: int = event.button_index if event is InputEventJoypadButton else JOY_BUTTON_INVALID
	if %Back.visible and (pad == JOY_BUTTON_B or event.is_action_pressed(&"ui_cancel")):
		accept_event()
		back_pressed.emit()
	elif pad == JOY_BUTTON_A and not event.is_action(&"ui_accept") and not focused.disabled:
		accept_event()
		if focused.toggle_mode:
			focused.button_pressed = not focused.button_pressed
		focused.pressed.emit()


## `presets` and `dials` are as the node's `get_presets()` and `get_dial_table()` give them.
func build(picker: Control, presets: Array, dials: Array) -> void:
	for old: Node in _cards.values() + _rows.values():
		old.get_parent().remove_child(old)
		old.queue_free()
	_cards.clear()
	_rows.clear()
	for index in presets.size():
		var preset: Dictionary = presets[index]
		var card := _add_card(preset.name, picker.preset_pictures.get(preset.name))
		card.show_preset(preset, dials, index, presets.size())
	if dials and picker.offers_custom:
		_add_card("", picker.custom_picture).show_custom(picker.custom_description)
	for dial: Dictionary in dials:
		var row: FairwayDialRow = _DIAL_ROW.instantiate()
		%Dials.add_child(row)
		row.show_dial(dial, presets, picker.dial_icons.get(dial.name))
		row.turned.connect(dial_turned.emit)
		_rows[dial.name] = row
	var labels: Dictionary[String, String] = {}
	for policy: String in picker.policies:
		var own: String = _POLICY_LABELS.get(policy, policy.capitalize())
		labels[policy] = picker.policy_labels.get(policy, own)
	_policy.offer(labels)
	_policy.visible = labels.size() > 1
	_chain_buttons()
	_fit_columns()


## `fixed` holds the director's settings that the chosen preset decides.
func show_choice(picker: Control, choice: FairwayChoice, fixed: Dictionary) -> void:
	var is_custom := not choice.preset and not _rows.is_empty()
	for preset in _cards:
		_cards[preset].show_state(preset == choice.preset, is_custom)
	for dial in _rows:
		_rows[dial].show_level(choice.dials[dial])
	%DialPanel.visible = is_custom
	%About.text = "" if is_custom or not _cards else _cards[choice.preset].get_about()
	%About.visible = _is_tight and %About.text != ""
	%DirectorPanel.visible = picker.offers_director and not _cards.is_empty()
	_show_director(picker, choice, fixed)
	%Summary.text = _mix() if is_custom else _cards[choice.preset].get_title() if _cards else ""
	%Start.disabled = _cards.is_empty()
	var texts := {
		%Title: picker.title,
		%Warning: picker.warning,
		%Back: picker.back_text,
		%Start: picker.start_text,
	}
	for control: Control in texts:
		control.text = texts[control]
		control.visible = texts[control] != ""
	%Lock.visible = %Warning.visible


func add_button(text: String) -> Button:
	var button := Button.new()
	button.text = text
	button.theme_type_variation = &"FairwayPickerButton"
	button.size_flags_vertical = SIZE_SHRINK_CENTER
	%Buttons.add_child(button)
	%Buttons.move_child(button, %Gap.get_index())
	_chain_buttons()
	return button


func focus_chosen_card() -> void:
	for card: FairwayCard in _cards.values():
		if card.button_pressed:
			card.grab_focus()


func _add_card(preset: String, picture: Texture2D) -> FairwayCard:
	var card: FairwayCard = _CARD.instantiate()
	%Cards.add_child(card)
	card.set_picture(picture)
	card.pressed.connect(preset_chosen.emit.bind(preset))
	_cards[preset] = card
	return card


func _show_director(picker: Control, choice: FairwayChoice, fixed: Dictionary) -> void:
	%Director.set_pressed_no_signal(choice.adaptive)
	%Director.disabled = fixed.has("adaptive")
	_policy.show_chosen(choice.policy, choice.adaptive and not fixed.has("policy"))
	var sentences := [atr(picker.adaptive_text if choice.adaptive else picker.fixed_text)]
	if choice.adaptive:
		var aim := atr("It aims for you to win {percent}% of the time.")
		sentences.append(aim.format({"percent": roundi(choice.target * 100)}))
	if choice.adaptive and _policy.visible:
		var own: String = _POLICY_DESCRIPTIONS.get(choice.policy, "")
		sentences.append(atr(picker.policy_descriptions.get(choice.policy, own)))
	if %Director.disabled:
		sentences.append(atr("This level decides that."))
	%DirectorText.text = " ".join(sentences)


func _mix() -> String:
	var parts := _rows.values().map(func(row: FairwayDialRow) -> String: return row.get_setting())
	return atr("Custom: {mix}").format({"mix": " · ".join(parts)})


## Left and right go through every button in reading order. Godot's nearest neighbour can miss some.
func _chain_buttons() -> void:
	var buttons := find_children("*", "Button", true, false)
	for index in buttons.size() - 1:
		buttons[index].focus_neighbor_right = buttons[index].get_path_to(buttons[index + 1])
		buttons[index + 1].focus_neighbor_left = buttons[index + 1].get_path_to(buttons[index])


func _restyle() -> void:
	if is_inside_tree():
		_is_tight = FairwayLook.is_tight(get_parent())
		_font_size = FairwayLook.font_size_for(get_parent())
		theme = FairwayLook.under(get_parent())
		if _is_tight:
			theme = FairwayLook.tightened(self, _font_size)
		%Lock.self_modulate = %Warning.get_theme_color(&"font_color")
		%Lock.custom_minimum_size = Vector2.ONE * (22 if _is_tight else 34)
		%About.visible = _is_tight and %About.text != ""
		%Foot.vertical = not _is_tight
		_fit_columns()


func _fit_height() -> void:
	if not is_inside_tree():
		return
	var picker: Control = get_parent()
	if _is_tight != FairwayLook.is_tight(picker) or _font_size != FairwayLook.font_size_for(picker):
		_restyle()


## On a wide screen the page keeps a readable width, in the middle. Only its place is changed: a
## minimum size would keep it from shrinking again.
func _fit_width() -> void:
	var room: Rect2 = %Page.get_rect()
	var spare := maxf(0.0, room.size.x - _PAGE_WIDTH * get_theme_default_font_size()) / 2.0
	fit_child_in_rect(%Page, room.grow_individual(-spare, 0.0, -spare, 0.0))


## As few rows as fit, evenly filled.
func _fit_columns() -> void:
	var fitting := maxi(1, int(%Scroll.size.x / (_CARD_WIDTH * get_theme_default_font_size())))
	var rows := maxi(1, ceili(_cards.size() / float(fitting)))
	%Cards.columns = maxi(1, ceili(_cards.size() / float(rows)))
	for card: FairwayCard in _cards.values():
		card.set_room(rows == 1, _is_tight)
	for row: FairwayDialRow in _rows.values():
		row.set_tight(_is_tight)
