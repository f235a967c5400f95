extends HBoxContainer
## A street and its households, or how near it is to hearing of the company.

signal chosen(household: CompanyViews.Household)

const _CLIENT := preload("client_card.tscn")

var _street: CompanyViews.Street


func show_item(street: CompanyViews.Street) -> void:
	_street = street
	%Name.text = tr(street.label)
	%Closed.visible = not street.open


func show_households(view: CompanyView) -> void:
	%Word.value = 1.0 if _street.open else view.demand.points / maxf(_street.opens_at, 1.0)
	var heard: bool = %Word.value >= 1.0
	%Reason.text = tr("Too far without a van") if heard else tr("Word is spreading")
	CardList.fill(%Households, _CLIENT, view.households.filter(_lives_here), chosen.emit)


func _lives_here(household: CompanyViews.Household) -> bool:
	return household.street == _street.label
