@tool
@icon("../icons/picker.svg")
class_name FairwayPicker
extends MarginContainer
## A new-game screen for any tuning: a card for each preset, Custom, the director's switch and a
## warning that the choice is final.
##
## Set [member difficulty] and connect [signal confirmed]. Every text is translated as it is shown.

## The player pressed Start. Unless [member starts_game] is off, the new game has begun.
signal confirmed(choice: FairwayChoice)
## The player pressed Back.
signal canceled
## The player changed the preset, a dial or the director.
signal choice_changed(choice: FairwayChoice)

const FairwayPage := preload("page.gd")
# Not preloaded: on a project's first start, scripts are read before pictures are imported.
const _PAGE := "res://addons/fairway/picker/page.tscn"

## The node whose tuning is shown.
@export var difficulty: FairwayDifficulty:
	set(value):
		difficulty = value
		update_configuration_warnings()
		refresh()
## Whether Start begins the game on [member difficulty]. Turn it off to do that yourself.
@export var starts_game := true
## Whether Custom is offered. It never is for a tuning without dials.
@export var offers_custom := true:
	set(value):
		offers_custom = value
		refresh()
## Whether the player may switch the director off.
@export var offers_director := true:
	set(value):
		offers_director = value
		refresh()
## The policies to choose from; the first starts chosen. Empty leaves the node's own.
@export var policies := PackedStringArray():
	set(value):
		policies = value
		refresh()

@export_group("Words")
## Empty hides it.
@export var title := "Choose your difficulty":
	set(value):
		title = value
		_show_choice()
## Empty hides it.
@export var warning := "This choice is final: it cannot be changed once the game has started.":
	set(value):
		warning = value
		_show_choice()
@export var start_text := "Start":
	set(value):
		start_text = value
		_show_choice()
## Empty hides the button.
@export var back_text := "":
	set(value):
		back_text = value
		_show_choice()
@export var custom_description := "Set each part of the game yourself.":
	set(value):
		custom_description = value
		refresh()
@export var adaptive_text := "The game eases after a run of losses, and toughens after wins.":
	set(value):
		adaptive_text = value
		_show_choice()
@export var fixed_text := "The game stays the same, however well or badly you do.":
	set(value):
		fixed_text = value
		_show_choice()
## By policy, in place of the picker's own words.
@export var policy_labels: Dictionary[String, String] = {}:
	set(value):
		policy_labels = value
		refresh()
## By policy, in place of the picker's own words.
@export var policy_descriptions: Dictionary[String, String] = {}:
	set(value):
		policy_descriptions = value
		refresh()

@export_group("Pictures")
## By preset. A card without one shows a gauge.
@export var preset_pictures: Dictionary[String, Texture2D] = {}:
	set(value):
		preset_pictures = value
		refresh()
@export var custom_picture: Texture2D:
	set(value):
		custom_picture = value
		refresh()
## By dial.
@export var dial_icons: Dictionary[String, Texture2D] = {}:
	set(value):
		dial_icons = value
		refresh()

var _page: FairwayPage = (load(_PAGE) as PackedScene).instantiate()
var _presets: Dictionary[String, Dictionary] = {}
var _dials: Array = []
## As the player set it, before any preset's own director settings.
var _wish := FairwayChoice.new()


func _init() -> void:
	add_child(_page)
	_page.preset_chosen.connect(select_preset)
	_page.dial_turned.connect(set_dial)
	_page.director_switched.connect(_set_adaptive)
	_page.policy_chosen.connect(_set_policy)
	_page.start_pressed.connect(confirm)
	_page.back_pressed.connect(canceled.emit)
	visibility_changed.connect(take_focus, CONNECT_DEFERRED)


func _ready() -> void:
	refresh()
	if Engine.is_editor_hint():
		get_tree().node_configuration_warning_changed.connect(_on_node_edited)
	elif not difficulty:
		_complain_unless_set.call_deferred()


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED:
		_show_choice()


func _get_configuration_warnings() -> PackedStringArray:
	return [] if difficulty else [&"Set Difficulty to the FairwayDifficulty whose levels to show."]


## Reads the node's tuning and settings again, and goes back to the default preset.
func refresh() -> void:
	if not is_node_ready():
		return
	_presets.clear()
	_dials.clear()
	_wish = FairwayChoice.new()
	for preset: Dictionary in difficulty.get_presets() if difficulty else []:
		_presets[preset.name] = preset
		if preset.is_default:
			_wish.preset = preset.name
	if _presets:
		var is_set := func(dial: Dictionary) -> bool: return not dial.follows
		_dials = difficulty.get_dial_table().filter(is_set)
		_wish.adaptive = difficulty.adaptive
		_wish.policy = policies[0] if policies else difficulty.policy
		_set_every_dial(_wish.preset)
	_page.build(self, _presets.values(), _dials)
	_show_choice()
	take_focus.call_deferred()


## What Start would begin now.
func get_choice() -> FairwayChoice:
	var choice := FairwayChoice.new()
	choice.preset = _wish.preset
	choice.dials = _wish.dials.duplicate()
	choice.adaptive = _preset_director().get("adaptive", _wish.adaptive)
	choice.policy = _preset_director().get("policy", _wish.policy)
	if _wish.preset:
		choice.target = _presets[_wish.preset].target
	elif _presets:
		choice.target = difficulty.get_target_for(_wish.dials)
	return choice


## Chooses a preset, or Custom for "". Custom starts from the dials as they stand.
func select_preset(preset: String) -> void:
	if preset not in _presets and (preset or not _dials):
		push_error("FairwayPicker: there is no preset '%s' among %s" % [preset, _presets.keys()])
		return
	_wish.preset = preset
	if preset:
		_set_every_dial(preset)
	_announce()


## Sets one dial, which chooses Custom.
func set_dial(dial: String, level: String) -> void:
	if dial not in _wish.dials or level not in _presets:
		var known := [dial, level, _wish.dials.keys(), _presets.keys()]
		push_error(
			"FairwayPicker: cannot set '%s' to '%s'; the dials are %s, the levels %s" % known
		)
		return
	_wish.preset = ""
	_wish.dials[dial] = level
	_announce()


## Does what the Start button does.
func confirm() -> void:
	if _presets and (not starts_game or _start_game()):
		confirmed.emit(get_choice())


## Adds a button of your own beside Back.
func add_button(text: String) -> Button:
	return _page.add_button(text)


## Puts the focus on the chosen card. The picker does this whenever it comes into view.
func take_focus() -> void:
	if is_inside_tree() and is_visible_in_tree() and not Engine.is_editor_hint():
		_page.focus_chosen_card()


func _start_game() -> bool:
	difficulty.adaptive = _wish.adaptive
	difficulty.policy = _wish.policy
	if _wish.preset:
		return difficulty.new_game_on(_wish.preset)
	return difficulty.new_game(_wish.dials)


func _set_every_dial(level: String) -> void:
	for dial: Dictionary in _dials:
		_wish.dials[dial.name] = level


func _set_adaptive(adaptive: bool) -> void:
	_wish.adaptive = adaptive
	_announce()


func _set_policy(policy: String) -> void:
	_wish.policy = policy
	_announce()


func _preset_director() -> Dictionary:
	return _presets[_wish.preset].director if _wish.preset else {}


func _announce() -> void:
	_show_choice()
	choice_changed.emit(get_choice())


func _show_choice() -> void:
	if is_node_ready():
		_page.show_choice(self, get_choice(), _preset_director())


func _complain_unless_set() -> void:
	if not difficulty:
		push_error("FairwayPicker: set `difficulty` to a FairwayDifficulty node")


func _on_node_edited(node: Node) -> void:
	if node == difficulty:
		refresh()
