@tool
extends RefCounted
## A typed record that Python fills: each variable from the key of its name, which must be there.


func _init(fields: Dictionary) -> void:
	for property: Dictionary in (get_script() as Script).get_script_property_list():
		if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
			set(property.name, fields[property.name])
