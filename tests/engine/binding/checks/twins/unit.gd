extends Node

var heard: Array
var rank := 1
var _armour := 1


func _notification(what: int) -> void:
	if what in [NOTIFICATION_PARENTED, NOTIFICATION_PREDELETE]:
		heard.append("unit %d" % what)


func _get(property: StringName) -> Variant:
	return {"armour": _armour, "both": "unit", "rank": -1}.get(property)


func _set(property: StringName, value: Variant) -> bool:
	if property == "armour":
		_armour = value
	return property in ["armour", "rank"]


func _get_property_list() -> Array[Dictionary]:
	return [{"name": "armour", "type": TYPE_INT}]


func _property_can_revert(property: StringName) -> bool:
	return property == "armour"


func _property_get_revert(property: StringName) -> Variant:
	return {"armour": 1}.get(property)
