extends "bot.gd"
## A player with a steady eye.


func _init() -> void:
	slip = 26.0
