extends Control
## The presets, the three dials under Custom, and the director.

signal done(dials: Dictionary, adaptive: bool, policy: String)
signal back

const _PRESET := preload("preset_card.tscn")
const _DIAL := preload("dial_row.tscn")
const _TABLES := preload("../sheets/dial_tables.tscn")
const _CUSTOM := {
	"id": "custom",
	"label": "Custom",  # translate
	"level": "Your own mix",  # translate
	"description": "Set Money, Machine and Mishaps one by one.",  # translate
}

var _dials: Dictionary = {}
var _company: MowingCompany
var _policies: Array[StartRecords.Policy]


func _ready() -> void:
	%Director.toggled.connect(_describe.unbind(1))
	%Policy.item_selected.connect(_describe.unbind(1))
	%Details.pressed.connect(_show_tables)
	%Back.pressed.connect(back.emit)
	%Start.pressed.connect(func() -> void: done.emit(_dials, %Director.button_pressed, _policy()))


func prepare(setup: Dictionary, company: MowingCompany) -> void:
	_company = company
	_policies = StartRecords.Setup.new().read(setup).policy_cards
	for policy in _policies:
		%Policy.add_item(policy.label)
	var dial: Dictionary = setup.dials[0]
	for preset: Dictionary in setup.presets:
		for level: Dictionary in dial.levels:
			if level.id == preset.dials[dial.id]:
				preset.level = level.label
	CardList.fill(%Presets, _PRESET, setup.presets + [_CUSTOM], _choose_preset)
	CardList.fill(%Dials, _DIAL, setup.dials, _turn_dial)
	_choose_preset(setup.presets[1])


func show_name(company_name: String) -> void:
	%Heading.text = tr("How hard is life for {name}?").format({"name": company_name})


func take_focus() -> void:
	for card: Button in %Presets.get_children():
		if card.button_pressed:
			CardList.focus(card)


func _choose_preset(preset: Dictionary) -> void:
	_dials = preset.get("dials", _dials).duplicate()
	%Dials.visible = preset == _CUSTOM
	for card: Button in %Presets.get_children():
		card.set_pressed_no_signal(card.item == preset)
		card.set_compact(%Dials.visible)
	_describe()


func _turn_dial(setting: Dictionary) -> void:
	_dials.merge(setting, true)
	_describe()


func _describe() -> void:
	for row in %Dials.get_children():
		row.show_level(_dials[row.item.id])
	var adaptive: bool = %Director.button_pressed
	%Policy.disabled = not adaptive
	var on := tr("Clients ask less after poor reviews, and more after glowing ones.")
	var off := tr("Clients ask the same of you, however well or badly you do.")
	%DirectorText.text = on + " " + tr(_policies[%Policy.selected].description) if adaptive else off
	%Mix.text = tr(_company.describe_dials(_dials).label)


func _policy() -> String:
	return _policies[%Policy.selected].id


func _show_tables() -> void:
	var sheet := _TABLES.instantiate()
	sheet.described = _company.describe_dials(_dials)
	add_child(sheet)
