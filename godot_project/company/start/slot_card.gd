extends HBoxContainer
## One save: its name, day, cash and difficulty, or what is wrong with it.

signal chosen(slot: Dictionary)
signal host_pressed(slot: Dictionary)
signal delete_pressed(slot: Dictionary)

var item: Dictionary


func _ready() -> void:
	%Open.pressed.connect(func() -> void: chosen.emit(item))
	%Host.pressed.connect(func() -> void: host_pressed.emit(item))
	%Delete.pressed.connect(func() -> void: delete_pressed.emit(item))


func show_item(slot: Dictionary) -> void:
	item = slot
	var damaged: bool = not slot.problem.is_empty()
	%Icon.texture = CompanyArt.icon("bad" if damaged else "depot" if slot.depot else "job")
	%Name.text = slot.name
	CompanyWords.put(%Label, tr(slot.label))
	CompanyWords.put(%Problem, CompanyWords.say(slot.problem))
	%Restorable.visible = slot.can_restore and damaged
	%Host.visible = not damaged
	%Figures.visible = slot.day > 0
	%Day.text = tr("Day {day}").format({"day": slot.day})
	%Cash.text = CompanyWords.money(slot.cash)
