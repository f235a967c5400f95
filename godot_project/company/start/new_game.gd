extends Control
## A new company, in two pages: its name, then its difficulty.

const _DAY := "res://godot_project/company/day.tscn"
const _TABLES := preload("../sheets/dial_tables.tscn")

## The new company's seed. A negative one is picked at random.
var company_seed := -1

@onready var _company: MowingCompany = $Backend.company
@onready var _picker: FairwayPicker = %Picker


func _ready() -> void:
	var setup: CompanyViews.Setup = CompanyViews.Setup.new().read(_company.get_setup())
	var slots: Array[CompanyViews.Slot] = $Backend.slots()
	var taken := slots.map(func(slot: CompanyViews.Slot) -> String: return slot.name)
	%NamePage.prepare(setup.name_limit, taken)
	%NamePage.done.connect(_turn_to.bind(_picker))
	%NamePage.back.connect(_go_back)
	_picker.policies = setup.policies
	_picker.add_button("What it changes").pressed.connect(_show_tables)
	_picker.confirmed.connect(_found)
	_picker.canceled.connect(_go_back)
	_turn_to(%NamePage)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_cancel") and not Overlay.is_any_open():
		Sounds.play("back")
		_go_back()


func _turn_to(page: Control) -> void:
	%NamePage.visible = page == %NamePage
	_picker.visible = page == _picker
	_picker.title = tr("How hard is life for {name}?").format({"name": %NamePage.company_name()})
	page.take_focus()


func _go_back() -> void:
	if %NamePage.visible:
		Screens.go(CompanyDay.SLOTS)
	else:
		_turn_to(%NamePage)


func _show_tables() -> void:
	var sheet := _TABLES.instantiate()
	sheet.mix = CompanyViews.Mix.new().read(_company.describe_dials(_picker.get_choice().dials))
	add_child(sheet)


func _found(choice: FairwayChoice) -> void:
	var named: String = %NamePage.company_name()
	var reply := CompanyReply.of(
		_company.create_company(named, choice.dials, choice.adaptive, choice.policy, company_seed)
	)
	if not reply.ok:
		Sounds.play("error")
		Screens.tell(self, tr("The company was not started"), reply.said())
		return
	var slot: String = $Backend.shown.slot
	_company.close_company()
	Sounds.play("success")
	Screens.go(_DAY, {"slot": slot})
