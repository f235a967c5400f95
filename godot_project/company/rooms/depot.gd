extends CompanyRoom
## The depot: the next stage and how near it is, the apprentice, and the company's record.

enum Sheet { BUILDING, APPRENTICE, RECORD }


func _ready() -> void:
	%Buy.chosen.connect(_buy)
	%Hire.chosen.connect(day.backend.act.bind("success"))
	%Remember.pressed.connect(day.celebrate)
	var view := day.backend.shown
	if view.apprentice.hire.available and not view.depot.buy.available:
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
	var next := depot.next_stage
	%Saving.visible = next != null
	%Owned.visible = next == null
	if next:
		%Next.text = tr("Next: {stage}").format({"stage": tr(next.label)})
		# The button tells of the perk itself, once it can be pressed.
		CompanyWords.put(%Perk, "" if depot.buy.available else tr(next.perk))
		%Progress.value = depot.progress
		var sums := {
			"cash": CompanyWords.money(view.cash), "price": CompanyWords.money(depot.price)
		}
		%Saved.text = tr("{cash} of {price}").format(sums)
		%Buy.show_item(depot.buy)
	var since := tr("All yours since day {day}. The grass keeps growing.")
	%Since.text = since.format({"day": depot.bought_day})
	%Remember.visible = view.ending.reached
	var others := depot.stages.slice(depot.stage + 1) + depot.stages.slice(0, depot.stage)
	%Stages.show_lines(others.map(_stage))


func _stage(stage: CompanyViews.Stage) -> Lines.Line:
	var icon := "good" if stage.owned else "lock"
	var price := "" if stage.owned else CompanyWords.money(stage.price)
	return Lines.line(icon, tr(stage.label), price).noting(tr(stage.perk))


func _is_mastered(household: CompanyViews.Household) -> bool:
	return household.mastered


func _mastered(household: CompanyViews.Household) -> Lines.Line:
	var text := tr("Mastered: {client}").format({"client": tr(household.client)})
	return Lines.Line.new(CompanyArt.medal(household.medal), text)


func _buy(action: CompanyViews.Action) -> void:
	var layer: Control = %Building.layer(day.backend.shown.depot.next_stage.id)
	if day.backend.act(action, "success") and layer:
		CompanyMotion.pop(layer, 0.1, 1.3)
		%Confetti.emitting = not Settings.is_motion_reduced()
