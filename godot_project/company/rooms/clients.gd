extends CompanyRoom
## The neighbourhood, street by street, and the shelf of things found in its lawns.

const _STREET := preload("street_row.tscn")
const _FIND := preload("find_icon.tscn")


func _show(view: CompanyView) -> void:
	CardList.fill(%Streets, _STREET, view.demand.streets)
	for row in %Streets.get_children():
		row.show_households(view)
	CardList.fill(%Finds, _FIND, view.finds)
	var calls := String.num(view.demand.calls_per_day, 1)
	%Demand.text = tr("About {calls} calls a day").format({"calls": calls})
