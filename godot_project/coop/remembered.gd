extends RefCounted
## What this player last typed to host or join, so that coming back takes two presses.

const Address := preload("net/address.gd")

const _PATH := "user://coop.json"
const _VERSION := 1
const _FIELDS: Array[String] = ["name", "address", "code", "port", "bind"]

var name := ""
var address := ""
var code := ""
var port := ""
var bind := Address.EVERYWHERE

var _file := StoredFile.new(_PATH, _VERSION, _accepts)


func _init() -> void:
	var stored := _file.read()
	for field: String in stored:
		set(field, stored[field])


## Failing to store these costs only some typing, so it stops nothing.
func keep(values: Dictionary[String, String]) -> void:
	_file.update(func(stored: Dictionary) -> void: stored.merge(values, true))


## What was wrong with the file, in words for the player, or "".
func take_problem() -> String:
	return _file.take_problem()


static func _accepts(keys: Array, value: Variant) -> bool:
	return keys[0] in _FIELDS and value is String
