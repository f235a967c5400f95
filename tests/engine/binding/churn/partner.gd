extends Node
## GDScript's part: it keeps, calls and awaits Python's objects.

signal rang

var kept := []


func keep(thing: Object) -> Object:
	kept = kept.slice(-5) + [thing]
	return kept[0] if is_instance_valid(kept[0]) else null


func visit(critter: Node) -> void:
	rang.emit()
	await critter.call("nap")
