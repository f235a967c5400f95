class_name CompanyRoom
extends MarginContainer
## A place at home: its scenery, behind everything, and its cards on the right of the day screen.

const DEAL := preload("../parts/deal_button.tscn")

## Whether a power cut darkens it.
@export var on_the_mains := false

var day: CompanyDay


func refresh(view: CompanyView) -> void:
	%Scenery.light(view.hour, on_the_mains and view.power_off)
	_show(view)


## Where the focus goes on entering, or null if there is nothing to press.
func first_focus() -> Control:
	return CardList.first_button(self)


## Override this to fill the room.
func _show(_view: CompanyView) -> void:
	pass
