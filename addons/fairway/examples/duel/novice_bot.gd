extends "bot.gd"
## A player who is new to timing games.


func _init() -> void:
	slip = 0.2
