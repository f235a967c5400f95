@tool
class_name PlanHouse
extends Marker2D
## The house in a [GardenPlan]. Its position is the doorstep, and it always faces down the screen.

const _FIRST_WINDOW_CM := 195
const _WINDOW_FROM_END_CM := 100

## How far the front wall runs to the left and to the right of the door.
@export_custom(PROPERTY_HINT_NONE, "suffix:cm") var reach := Vector2i(400, 400):
	set(value):
		reach = value
		queue_redraw()
## From the back of the roof to the doorstep. A mower cannot go there.
@export_range(400, 700, 1, "suffix:cm") var depth := 520:
	set(value):
		depth = value
		queue_redraw()
@export_range(130, 500, 1, "suffix:cm") var window_gap := 230:
	set(value):
		window_gap = value
		queue_redraw()


func shape(frame: PlanFrame) -> GardenShape:
	var half := Vector2i(frame.enlarge(reach.x + reach.y), frame.enlarge(depth)) / 2
	var foot := frame.place(position) - Vector2i(frame.enlarge(reach.x), 0)
	return GardenShape.new(&"house", foot + Vector2i(half.x, -half.y), half, 4)


## How far each window is to the right of the door.
func window_offsets() -> Array[int]:
	var offsets: Array[int] = []
	for side in 2:
		for out in range(_FIRST_WINDOW_CM, reach[side] - _WINDOW_FROM_END_CM + 1, window_gap):
			offsets.append(out if side else -out)
	return offsets


func _draw() -> void:
	var width := reach.x + reach.y
	draw_rect(Rect2(-reach.x, -depth, width, depth), Color("9a5238"))
	draw_rect(Rect2(-reach.x, -Garden.WALL_HEIGHT, width, Garden.WALL_HEIGHT), Color("f6e3b4"))
	draw_rect(Rect2(-44, -180, 88, 180), Color("4f9a94"))
	for x in window_offsets():
		var corner := Vector2(
			x - Garden.WINDOW_SIZE.x / 2, -Garden.WINDOW_SILL - Garden.WINDOW_SIZE.y
		)
		draw_rect(Rect2(corner, Garden.WINDOW_SIZE), Color("7fb4d0"))
