class_name CompanyRoom
extends MarginContainer
## A place at home: its scenery, behind everything, and its cards on the right of the day screen.

const DEAL := preload("../parts/deal_button.tscn")
const TILE := preload("../parts/tile.tscn")

## Whether a power cut darkens it.
@export var on_the_mains := false

var day: CompanyDay


func refresh(view: CompanyView) -> void:
	%Scenery.show_day(view, on_the_mains and view.power_off)
	_show(view)


## Where the focus goes on entering, or null if there is nothing to press.
func first_focus() -> Control:
	return %Pages.first_focus() if has_node("%Pages") else CardList.first_button(self)


## Override this to fill the room.
func _show(_view: CompanyView) -> void:
	pass


## Puts on or takes off what can be worn, and tells of anything else.
func _choose_tile(thing: Tile.Item) -> void:
	if thing.action:
		day.backend.act(thing.action, "chime")
		return
	var properties := {
		"picture": thing.picture if thing.owned else CompanyArt.icon("lock"),
		"heading": thing.label if thing.owned else tr("Not yours yet"),
		"text": thing.how,
	}
	day.open_sheet("deals", properties)
