extends HBoxContainer
## Grandma, saying what to do next.


func _ready() -> void:
	$Portrait.show_person("grandma")


func show_hint(hint: CompanyViews.Notice) -> void:
	var advice := hint.said()
	if advice != %Text.text:
		%Text.text = advice
		CompanyMotion.pop($Bubble, 0.0, 0.9)
