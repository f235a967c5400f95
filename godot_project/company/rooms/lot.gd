extends CompanyRoom
## The depot: the next stage and how near it is, the apprentice, and the company's record.


func _ready() -> void:
	%Buy.chosen.connect(_buy)
	%Hire.chosen.connect(day.office.act.bind("success"))
	%Remember.pressed.connect(day.celebrate)


func _show(view: CompanyView) -> void:
	%Building.show_depot(view)
	_show_stages(view)
	var apprentice := view.apprentice
	%Helper.visible = apprentice.hired
	%Portrait.show_person("apprentice", "pleased" if apprentice.hired else "calm")
	%Name.text = tr(apprentice.name)
	%Status.text = apprentice.status.said()
	%Hire.visible = not apprentice.hired
	%Hire.show_item(apprentice.hire)
	%Mastered.show_lines(view.households.filter(_is_mastered).map(_mastered))
	%Record.show_stats(view.stats)


func _show_stages(view: CompanyView) -> void:
	var depot := view.depot
	var next := depot.next_stage()
	%Saving.visible = next != null
	%Owned.visible = next == null
	if next:
		%Next.text = tr("Next: {stage}").format({"stage": tr(next.label)})
		%Progress.value = depot.progress
		var sums := {
			"cash": CompanyWords.money(view.cash), "price": CompanyWords.money(depot.price)
		}
		%Saved.text = tr("{cash} of {price}").format(sums)
		%Buy.show_item(depot.buy)
	var since := tr("All yours since day {day}. The grass keeps growing.")
	%Since.text = since.format({"day": depot.bought_day})
	%Remember.visible = view.ending.reached
	%Stages.show_lines(depot.stages.map(_stage.bind(next)))


func _stage(stage: MoneyRecords.Stage, next: MoneyRecords.Stage) -> Lines.Line:
	var icon := "good" if stage.owned else "depot" if stage == next else "lock"
	var price := "" if stage.owned else CompanyWords.money(stage.price)
	return Lines.line(icon, tr(stage.label), price).noting(tr(stage.perk))


func _is_mastered(household: WorkRecords.Household) -> bool:
	return household.mastered


func _mastered(household: WorkRecords.Household) -> Lines.Line:
	var text := tr("Mastered: {client}").format({"client": tr(household.client)})
	return Lines.Line.new(CompanyArt.medal(household.medal), text)


func _buy(action: CompanyAction) -> void:
	var layer: Control = %Building.layer(day.office.shown.depot.next_stage().id)
	if day.office.act(action, "success") and layer:
		CompanyMotion.pop(layer, 0.1, 1.3)
		%Confetti.emitting = not Settings.is_motion_reduced()
