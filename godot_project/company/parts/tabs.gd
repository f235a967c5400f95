extends HBoxContainer
## The row of rooms along the bottom, and the button that ends the day.

signal room_chosen(topic: String)
signal end_day_pressed

## The topics of hints that share a room with others.
const _ROOM_OF_TOPIC: Dictionary[String, String] = {
	"goal": "diary",
	"weather": "diary",
	"contract": "diary",
	"fete": "diary",
	"story": "clients",
	"tools": "shed",
}

var current := ""


func _ready() -> void:
	for tab: Button in %Rooms.get_children():
		tab.pressed.connect(_choose.bind(tab))
	%EndDay.pressed.connect(end_day_pressed.emit)


func show_view(view: CompanyView) -> void:
	var counts := {"phone": view.offers.size(), "bills": view.bills.size(), "shed": 0}
	for part: CompanyViews.Item in view.mower_in_use().parts + view.mower_in_use().care:
		counts.shed += int(part.needs_work)
	var next := get_tab(view.hint.topic)
	for tab: Button in %Rooms.get_children():
		tab.set_pressed_no_signal(tab.topic == current)
		tab.mark(counts.get(tab.topic, 0), tab == next and tab.topic != current)
	%EndDay.mark(0, view.hint.topic == %EndDay.topic)


## The button for a hint's topic; "End the day" for one that has no room.
func get_tab(topic: String) -> Button:
	for tab: Button in %Rooms.get_children():
		if tab.topic == _ROOM_OF_TOPIC.get(topic, topic):
			return tab
	return %EndDay


func beside_current(step: int) -> String:
	var index := posmod(get_tab(current).get_index() + step, %Rooms.get_child_count())
	return %Rooms.get_child(index).topic


func _choose(tab: Button) -> void:
	tab.set_pressed_no_signal(true)
	room_chosen.emit(tab.topic)
