extends CompanyRoom
## The depot: the stages to choose from, the apprentice, and the company's record.

enum Sheet { BUILDING, APPRENTICE, RECORD }

const _STAGE := preload("stage_card.tscn")


func _ready() -> void:
	%Hire.chosen.connect(day.backend.act.bind("success"))
	%Remember.pressed.connect(day.celebrate)
	if day.backend.shown.apprentice.hire.available:
		%Pages.turn_to(Sheet.APPRENTICE)


func _show(view: CompanyView) -> void:
	%Building.show_depot(day.backend.shown)
	_show_stages(view)
	var apprentice := view.apprentice
	%Helper.visible = apprentice.hired
	%Portrait.show_person("apprentice", "pleased" if apprentice.hired else "calm")
	%Name.text = tr(apprentice.name)
	%Status.text = apprentice.status.said() if apprentice.hired else tr("Keen to learn the trade.")
	%Hire.visible = not apprentice.hired
	%Hire.show_item(apprentice.hire)
	%Mastered.show_lines(view.households.filter(_is_mastered).map(_mastered))
	%Record.show_stats(view.stats)


func _show_stages(view: CompanyView) -> void:
	var depot := view.depot
	var choices: Array[CompanyViews.Stage] = []
	var later: Array[Lines.Line] = []
	var built: Array[Lines.Line] = []
	for stage in depot.stages:
		if stage.open:
			choices.append(stage)
		elif stage.owned:
			built.append(Lines.line("good", tr(stage.label)).noting(tr(stage.perk)))
		elif not stage.passed_over:
			later.append(_for_later(stage))
	CardList.fill(%Choices, _STAGE, choices, _buy)
	%Stages.show_lines(later + built)
	var next := tr("{built} of {plots} built. What next?")
	%Next.text = next.format({"built": depot.stage, "plots": depot.plots})
	%Next.visible = not choices.is_empty()
	%Owned.visible = choices.is_empty()
	var since := tr("All yours since day {day}. The grass keeps growing.")
	%Since.text = since.format({"day": depot.bought_day})
	%Remember.visible = view.ending.reached


func _for_later(stage: CompanyViews.Stage) -> Lines.Line:
	var line := Lines.line("lock", tr(stage.label), CompanyWords.money(stage.price))
	var needs := "%s %s" % [stage.buy.why.said(), stage.fork.said()]
	return line.noting(tr(stage.perk) + "\n" + needs.strip_edges())


func _is_mastered(household: CompanyViews.Household) -> bool:
	return household.mastered


func _mastered(household: CompanyViews.Household) -> Lines.Line:
	var text := tr("Mastered: {client}").format({"client": tr(household.client)})
	return Lines.Line.new(CompanyArt.medal(household.medal), text)


func _buy(stage: CompanyViews.Stage) -> void:
	if stage.fork.text:
		var warning := tr("There is room for only one of the two, and the choice is final.")
		var text := "%s\n\n%s" % [stage.fork.said(), warning]
		if not await Screens.confirm(day, stage.buy.label.said(), text, tr("Buy"), true):
			return
	var layer: Control = %Building.layer(stage.id)
	if day.backend.act(stage.buy, "success") and layer:
		CompanyMotion.pop(layer, 0.1, 1.3)
		%Confetti.emitting = not Settings.is_motion_reduced()
