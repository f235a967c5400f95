extends RefCounted
## What this player last typed to host or join, so that coming back takes two presses.

const Address := preload("net/address.gd")

const _PATH := "user://coop.json"
const _VERSION := 1
const _DEFAULTS := {"name": "", "address": "", "code": "", "port": "", "bind": Address.EVERYWHERE}


static func read() -> Dictionary:
	return StoredFile.new(_PATH, _VERSION).read(_is_valid).merged(_DEFAULTS)


## Failing to store these costs only some typing, so it stops nothing.
static func keep(values: Dictionary) -> void:
	StoredFile.new(_PATH, _VERSION).write(values.merged(read()))


static func _is_valid(stored: Dictionary) -> bool:
	return _DEFAULTS.keys().all(func(key: String) -> bool: return stored.get(key, "") is String)
