extends Control
## The saved companies: carry on with one, mend or delete it, or start another.

const _CARD := preload("start/slot_card.tscn")
const _DAY := "res://godot_project/company/day.tscn"
const _NEW_GAME := "res://godot_project/company/start/new_game.tscn"

@onready var _company: MowingCompany = $Backend.company


func _ready() -> void:
	%New.pressed.connect(Screens.go.bind(_NEW_GAME))
	%Back.pressed.connect(Screens.go_to_title)
	_list()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_cancel") and not Overlay.is_any_open():
		Sounds.play("back")
		Screens.go_to_title()


func _list() -> void:
	var slots: Array[CompanyViews.Slot] = $Backend.slots()
	CardList.fill(%Slots, _CARD, slots, _open)
	for card in %Slots.get_children():
		if not card.delete_pressed.is_connected(_delete):
			card.delete_pressed.connect(_delete)
			card.host_pressed.connect(_host)
	%Empty.visible = slots.is_empty()
	%New.theme_type_variation = &"PrimaryButton" if slots.is_empty() else &""
	CardList.focus(%New if slots.is_empty() else CardList.first_button(%Slots))


func _open(slot: CompanyViews.Slot) -> void:
	if slot.problem.text.is_empty():
		Screens.go(_DAY, {"slot": slot.slot})
		return
	var problem := slot.problem.said()
	if not slot.can_restore:
		Screens.tell(self, tr("This save cannot be opened"), problem)
		return
	var offer := tr("There is a good copy from day {day}. The damaged file will be kept beside it.")
	var text := problem + "\n\n" + offer.format({"day": slot.day})
	if await Screens.confirm(self, tr("Restore the last good copy?"), text, tr("Restore")):
		_report(CompanyReply.of(_company.restore_slot(slot.slot)))


func _host(slot: CompanyViews.Slot) -> void:
	Screens.go(_DAY, {"slot": slot.slot, "invites": true})


func _delete(slot: CompanyViews.Slot) -> void:
	var text := tr("“{name}” will be gone for good.").format({"name": slot.name})
	if await Screens.confirm(self, tr("Delete this company?"), text, tr("Delete"), true):
		_report(CompanyReply.of(_company.delete_slot(slot.slot)))


func _report(reply: CompanyReply) -> void:
	_list()
	if not reply.ok:
		Screens.tell(self, tr("That did not work"), reply.said())
