extends HBoxContainer
## The four seats, side by side.

signal remove_pressed(seat: int)

## Whether guests can be removed from here, which only the host may do.
@export var removable := false


func _ready() -> void:
	for card in get_children():
		card.remove_pressed.connect(remove_pressed.emit.bind(card.get_index()))


func show_crew(players: Array[CrewMember], own_seat: int, in_job: bool) -> void:
	var by_seat: Dictionary[int, CrewMember] = {}
	for player in players:
		by_seat[player.seat] = player
	for card in get_children():
		var seat := card.get_index()
		card.show_player(by_seat.get(seat), seat == own_seat, in_job, removable and seat > 0)
