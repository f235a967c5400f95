@tool
class_name PlanBox
extends Marker2D
## A box or a circle in a [GardenPlan], centred on its position.

@export var kind := &"bed":
	set(value):
		kind = value
		queue_redraw()
@export_custom(PROPERTY_HINT_NONE, "suffix:cm") var size := Vector2i(100, 100):
	set(value):
		size = value
		queue_redraw()
## The radius of its corners. Half its size, or more, makes a circle.
@export_range(0, 999, 1, "suffix:cm") var corner := 0:
	set(value):
		corner = value
		queue_redraw()
## Whether it stays this size when the garden is enlarged for a crew, as a tree should. Leave this
## off for anything that stands against something else, or a gap too narrow to mow will open.
@export var keeps_size := false
## Its paint, blooms or leaves. Left transparent, it takes the garden's own.
@export var tint := Color.TRANSPARENT


func shape(frame: PlanFrame) -> GardenShape:
	var sizing := PlanFrame.new() if keeps_size else frame
	var half := Vector2i(sizing.enlarge(size.x), sizing.enlarge(size.y)) / 2
	var made := GardenShape.new(kind, frame.place(position), half, sizing.enlarge(corner))
	made.tint = tint
	return made


func _draw() -> void:
	var style := StyleBoxFlat.new()
	style.bg_color = GardenKinds.colour(kind)
	style.set_corner_radius_all(corner)
	draw_style_box(style, Rect2(-size / 2, size))
	GardenPlan.write_on(self, name, Vector2.ZERO)


func _validate_property(property: Dictionary) -> void:
	GardenKinds.offer(property)
