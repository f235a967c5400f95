@tool
class_name PlanZone
extends ReferenceRect
## A named part of the lawn, which chimes when it is finished. Where two overlap, the later wins.

@export var label := "":
	set(value):
		label = value
		queue_redraw()


func box(frame: PlanFrame) -> Rect2i:
	return Rect2i(frame.place(position), Vector2i.ZERO).expand(frame.place(position + size))


func _draw() -> void:
	GardenPlan.write_on(self, label, Vector2(size.x / 2.0, size.y - 30.0))
