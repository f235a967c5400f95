class_name MetShowpieces
extends RefCounted
## The showpieces on which this player has set foot, as a co-op guest too, for Free mow to offer.

const _PATH := "user://showpieces.json"
const _VERSION := 1

var _file := StoredFile.new(_PATH, _VERSION, _accepts)


func ids() -> Array:
	return _file.read().keys()


## Failing to store it stops nothing, and a finished showpiece is in its company's save too.
func note(id: String) -> void:
	if id and id not in ids():
		_file.update(func(stored: Dictionary) -> void: stored[id] = true)


## What was wrong with the file, in words for the player, or "".
func take_problem() -> String:
	return _file.take_problem()


static func _accepts(_keys: Array, value: Variant) -> bool:
	return value is bool and value
