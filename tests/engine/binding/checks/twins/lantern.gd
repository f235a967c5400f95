extends Node

var seen: Array

@onready var flame: Node2D = $Flame
@onready var parts := get_child_count() + int(flame != null)


func _enter_tree() -> void:
	seen.append(["entered", flame != null, parts])


func _ready() -> void:
	seen.append(["ready", flame != null, parts])
