extends "bot.gd"
## A player who seldom misses the gold by much.


func _init() -> void:
	slip = 0.04
