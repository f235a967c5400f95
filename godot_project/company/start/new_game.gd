extends Control
## A new company, in two pages: its name, then its difficulty.

const _DAY := "res://godot_project/company/day.tscn"

## The new company's seed. A negative one is picked at random.
var company_seed := -1

@onready var _company: MowingCompany = $Office.company


func _ready() -> void:
	var setup: Dictionary = _company.get_setup()
	var slots := StartRecords.slots_of(_company)
	var taken := slots.map(func(slot: StartRecords.Slot) -> String: return slot.name)
	%NamePage.prepare(setup.name_limit, taken)
	%DifficultyPage.prepare(setup, _company)
	%NamePage.done.connect(_turn_to.bind(%DifficultyPage))
	%NamePage.back.connect(_go_back)
	%DifficultyPage.done.connect(_found)
	%DifficultyPage.back.connect(_go_back)
	_turn_to(%NamePage)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_cancel") and not Overlay.is_any_open():
		Sounds.play("back")
		_go_back()


func _turn_to(page: Control) -> void:
	%NamePage.visible = page == %NamePage
	%DifficultyPage.visible = page == %DifficultyPage
	%DifficultyPage.show_name(%NamePage.company_name())
	page.take_focus()


func _go_back() -> void:
	if %NamePage.visible:
		Screens.go(CompanyDay.SLOTS)
	else:
		_turn_to(%NamePage)


func _found(dials: Dictionary, adaptive: bool, policy: String) -> void:
	var company_name: String = %NamePage.company_name()
	var reply := CompanyReply.of(
		_company.create_company(company_name, dials, adaptive, policy, company_seed)
	)
	if not reply.ok:
		Sounds.play("error")
		Screens.tell(self, tr("The company was not started"), reply.said())
		return
	var slot: String = $Office.shown.slot
	_company.close_company()
	Sounds.play("success")
	Screens.go(_DAY, {"slot": slot})
