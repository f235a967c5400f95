extends "unit.gd"

var _arrows := 2


func _notification(what: int) -> void:
	if what in [NOTIFICATION_PARENTED, NOTIFICATION_PREDELETE]:
		heard.append("archer %d" % what)


func _get(property: StringName) -> Variant:
	return {"arrows": _arrows, "both": "archer"}.get(property)


func _set(property: StringName, value: Variant) -> bool:
	if property == "arrows":
		_arrows = value
	return property == "arrows"


func _get_property_list() -> Array[Dictionary]:
	return [{"name": "arrows", "type": TYPE_INT}]


func _validate_property(property: Dictionary) -> void:
	if property.name == "armour":
		property.hint_string = "checked"


func _property_can_revert(property: StringName) -> bool:
	return property == "arrows"


func _property_get_revert(property: StringName) -> Variant:
	return {"arrows": 2}.get(property)
