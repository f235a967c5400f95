extends CompanyRoom
## The neighbourhood, street by street. A portrait opens that client's page.

const _STREET := preload("street_row.tscn")


func _show(view: CompanyView) -> void:
	CardList.fill(%Streets, _STREET, view.demand.streets, _visit)
	for row in %Streets.get_children():
		row.show_households(view)
	var calls := String.num(view.demand.calls_per_day, 1)
	%Demand.text = tr("About {calls} calls a day").format({"calls": calls})


func _visit(household: CompanyViews.Household) -> void:
	day.open_sheet("client", {"view": day.backend.shown, "household": household})
