class_name CardButton
extends Button
## A button that grows to fit its child `Content`, and stands for one item of the view.

signal chosen(item: Variant)

var item: Variant


func _ready() -> void:
	$Content.minimum_size_changed.connect(_fit)
	pressed.connect(func() -> void: chosen.emit(item))
	_fit()


func show_item(shown: Variant) -> void:
	item = shown
	_show()


## Override this to fill the card from `item`.
func _show() -> void:
	pass


func _fit() -> void:
	custom_minimum_size.y = $Content.get_combined_minimum_size().y
