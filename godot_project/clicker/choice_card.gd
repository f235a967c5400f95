extends MarginContainer
## One of a few games on offer, with a line about it and perhaps a sketch.

@export var title := ""
@export var description := ""

@onready var button: Button = $Button
@onready var sketch: Control = %Sketch


func _ready() -> void:
	%Name.text = title
	%Description.text = description
	button.accessibility_name = tr(title)
