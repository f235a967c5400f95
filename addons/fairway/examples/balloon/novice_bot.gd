extends "bot.gd"
## A player who has not flown before.


func _init() -> void:
	slip = 34.0
