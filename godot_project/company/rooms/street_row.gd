extends HBoxContainer
## A street and its households, or how near it is to hearing of the company.

const _CLIENT := preload("client_card.tscn")


func show_item(street: Dictionary) -> void:
	%Name.text = tr(street.label)
	%Closed.visible = not street.open
	%Word.value = 1.0 if street.open else street.points / float(street.opens_at)
	CardList.fill(%Households, _CLIENT, street.households)
