extends CompanyRoom
## The neighbourhood, street by street, and the shelf of things found in its lawns.

const _STREET := preload("street_row.tscn")
const _FIND := preload("find_icon.tscn")


func _show(view: Dictionary) -> void:
	var demand: Dictionary = view.demand
	var streets := []
	for street: Dictionary in demand.streets:
		var lives_here := func(home: Dictionary) -> bool: return home.street == street.label
		var extras := {"households": view.households.filter(lives_here), "points": demand.points}
		streets.append(street.merged(extras))
	CardList.fill(%Streets, _STREET, streets)
	CardList.fill(%Finds, _FIND, view.finds)
	var calls := String.num(demand.calls_per_day, 1)
	%Demand.text = tr("About {calls} calls a day").format({"calls": calls})
