extends Container
## Keeps its panel no taller than what the panel's scrolling list holds, so the room shows below.

@onready var _inside: Control = $Board/Scroll/Margin


func _ready() -> void:
	_inside.minimum_size_changed.connect(queue_sort)


func _notification(what: int) -> void:
	if what == NOTIFICATION_SORT_CHILDREN:
		var wanted: float = $Board.get_combined_minimum_size().y + _inside.get_minimum_size().y
		fit_child_in_rect($Board, Rect2(0.0, 0.0, size.x, minf(size.y, wanted)))


func _get_minimum_size() -> Vector2:
	return $Board.get_combined_minimum_size()
