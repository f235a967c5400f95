extends HBoxContainer
## One save: its name, day, cash and difficulty, or what is wrong with it.

signal chosen(slot: CompanyViews.Slot)
signal host_pressed(slot: CompanyViews.Slot)
signal delete_pressed(slot: CompanyViews.Slot)

var item: CompanyViews.Slot


func _ready() -> void:
	%Open.pressed.connect(func() -> void: chosen.emit(item))
	%Host.pressed.connect(func() -> void: host_pressed.emit(item))
	%Delete.pressed.connect(func() -> void: delete_pressed.emit(item))


func show_item(slot: CompanyViews.Slot) -> void:
	item = slot
	var damaged := not slot.problem.text.is_empty()
	%Icon.texture = CompanyArt.icon("bad" if damaged else "depot" if slot.depot else "job")
	%Name.text = slot.name if slot.slot else tr("Your saves cannot be read")
	%Delete.visible = not slot.slot.is_empty()
	CompanyWords.put(%Label, tr(slot.label))
	CompanyWords.put(%KeptJob, _how_far(slot.kept_job) if slot.kept_job and not damaged else "")
	CompanyWords.put(%Problem, slot.problem.said())
	%Restorable.visible = slot.can_restore and damaged
	%Host.visible = not damaged
	%Figures.visible = slot.day > 0
	%Day.text = tr("Day {day}").format({"day": slot.day})
	%Cash.text = CompanyWords.money(slot.cash)


func _how_far(job: CompanyViews.KeptJob) -> String:
	var figures := {"client": tr(job.client), "share": CompanyWords.percent(job.coverage)}
	return tr("Mowing for {client}: {share}% cut").format(figures)
