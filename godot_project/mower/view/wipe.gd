class_name Wipe
extends Node2D
## Shows the garden as it was, to the right of a line.

## Where the line is, from 0 at the left of the view to 1, where nothing is shown.
var share := 1.0:
	set(to):
		share = clampf(to, 0.0, 1.0)
		queue_redraw()
var before: GardenPicture


func _draw() -> void:
	if share >= 1.0:
		return
	var seen := get_canvas_transform().affine_inverse() * get_viewport_rect()
	var part := seen.grow_side(SIDE_LEFT, -seen.size.x * share).intersection(before.area)
	if part.has_area():
		draw_texture_rect_region(before.get_texture(), part, before.canvas_transform * part)
