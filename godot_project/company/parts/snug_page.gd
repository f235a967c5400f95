extends Page
## A page as tall as what its scrolling pane holds, as far as the window allows.

const _SLACK_PX := 16.0


func _ready() -> void:
	var inside: Control = %Pane.get_child(0)
	inside.minimum_size_changed.connect(_fit.bind(inside))
	get_child(0).minimum_size_changed.connect(_fit.bind(inside))
	_fit.call_deferred(inside)


func _fit(inside: Control) -> void:
	var around: float = get_child(0).get_combined_minimum_size().y
	page_size.y = around + inside.get_combined_minimum_size().y + _SLACK_PX
