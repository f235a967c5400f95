@tool
class_name Page
extends Container
## Centres its child at a preferred size, shrinking it to fit a smaller canvas.

const _MARGIN := 18.0

@export var page_size := Vector2(1000, 620):
	set(value):
		page_size = value
		queue_sort()


func _notification(what: int) -> void:
	if what != NOTIFICATION_SORT_CHILDREN:
		return
	for child: Control in get_children():
		var fitted := page_size.min(size - Vector2.ONE * _MARGIN * 2.0)
		fitted = fitted.max(child.get_combined_minimum_size())
		fit_child_in_rect(child, Rect2(((size - fitted) / 2.0).round(), fitted))
