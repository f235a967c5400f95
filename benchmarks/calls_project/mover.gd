extends Node2D

var velocity := Vector2(30, 40)


func _process(delta: float) -> void:
	position += velocity * delta


func add(first: float, second: float) -> float:
	return first + second


func shuffle(times: int) -> void:
	for turn in times:
		var place := position
		position = place
