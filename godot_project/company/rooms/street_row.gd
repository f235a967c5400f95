extends HBoxContainer
## A street and its households, or how near it is to hearing of the company.

const _CLIENT := preload("client_card.tscn")

var _street: WorkRecords.Street


func show_item(street: WorkRecords.Street) -> void:
	_street = street
	%Name.text = tr(street.label)
	%Closed.visible = not street.open


func show_households(view: CompanyView) -> void:
	%Word.value = 1.0 if _street.open else view.demand.points / _street.opens_at
	CardList.fill(%Households, _CLIENT, view.households.filter(_lives_here))


func _lives_here(household: WorkRecords.Household) -> bool:
	return household.street == _street.label
