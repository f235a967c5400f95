class_name MowRecord
extends RefCounted
## A typed record that crosses to the company as a dictionary. Its variables are the keys, and their
## export hints are the limits.


## Takes every field from [param source]. Returns what is missing or out of range, or "".
func read(source: Dictionary, path := "") -> String:
	for field in _fields():
		var key: String = path + field.name
		if field.name not in source:
			return "'%s' is missing" % key
		var problem := _read_field(field, source[field.name], key)
		if problem:
			return problem
	return ""


func to_dictionary() -> Dictionary:
	var fields := {}
	for field in _fields():
		var value: Variant = get(field.name)
		if value is PackedStringArray:
			value = Array(value)
		fields[field.name] = value.to_dictionary() if value is MowRecord else value
	return fields


func _fields() -> Array[Dictionary]:
	return get_property_list().filter(
		func(field: Dictionary) -> bool: return field.usage & PROPERTY_USAGE_SCRIPT_VARIABLE
	)


func _read_field(field: Dictionary, value: Variant, key: String) -> String:
	if not _is_of_type(value, field.type):
		var wanted := type_string(TYPE_DICTIONARY if field.type == TYPE_OBJECT else field.type)
		return "'%s' must be of type %s, not %s" % [key, wanted, var_to_str(value)]
	if field.type == TYPE_OBJECT:
		return get(field.name).read(value, key + ".")
	var limits: PackedStringArray = field.hint_string.split(",")
	if field.hint == PROPERTY_HINT_RANGE:
		if not (value >= float(limits[0]) and value <= float(limits[1])):
			return "'%s' must be from %s to %s, not %s" % [key, limits[0], limits[1], value]
	elif field.hint == PROPERTY_HINT_ENUM and value not in limits:
		return "'%s' must be one of %s, not '%s'" % [key, ", ".join(limits), value]
	set(field.name, type_convert(value, field.type))
	return ""


## JSON has one kind of number and one kind of list.
func _is_of_type(value: Variant, type: Variant.Type) -> bool:
	match type:
		TYPE_OBJECT:
			return value is Dictionary
		TYPE_INT:
			return value is int or (value is float and value == floorf(value))
		TYPE_FLOAT:
			return value is int or value is float
		TYPE_PACKED_STRING_ARRAY:
			return value is Array or value is PackedStringArray
	return typeof(value) == type
