@tool
class_name FairwayRecord
extends RefCounted
## The base of the typed records that stand for Python's dictionaries. It is Fairway's own, and may
## change.
##
## A record's variables are its keys, and their export hints are its limits. Other keys are ignored.

## Each record's variables, by its script's instance id.
static var _declared: Dictionary[int, Array] = {}


## Fills this record from [param source] and returns it. Whatever does not fit is an error.
func read(source: Dictionary) -> FairwayRecord:
	var problem := fill(source)
	if problem:
		push_error("A record cannot be read: %s." % problem)
	return self


## Fills this record, and returns what is missing, mistyped or out of range, or "".
func fill(source: Dictionary, path := "") -> String:
	for field: Dictionary in _fields():
		var problem := ""
		if source.has(field.key):
			problem = _take(field, source[field.key], path + field.key)
		elif field.key not in _may_be_missing():
			problem = "'%s' is missing" % (path + field.key)
		if problem:
			return problem
	return ""


func to_dictionary() -> Dictionary:
	var values := {}
	for field: Dictionary in _fields():
		values[field.key] = _plain(get(field.name))
	return values


## The keys that may be left out.
func _may_be_missing() -> Array:
	return []


## The keys for which {} may come in place of a record.
func _may_be_empty() -> Array:
	return []


## What such a {} becomes.
func _when_empty() -> FairwayRecord:
	return null


func _take(field: Dictionary, value: Variant, key: String) -> String:
	if not _is_of_type(value, field.type):
		return _mistyped(key, field.type, value)
	if field.type == TYPE_ARRAY:
		return _take_items(get(field.name), value, key)
	if field.type == TYPE_OBJECT:
		var inner: FairwayRecord = get(field.name)
		if not value.is_empty() or field.key not in _may_be_empty():
			return inner.fill(value, key + ".")
		set(field.name, inner._when_empty())
		return ""
	var problem := _past_limits(field, value, key)
	if not problem:
		set(field.name, value)
	return problem


func _take_items(list: Array, items: Array, key: String) -> String:
	var type := list.get_typed_builtin()
	list.clear()
	for item: Variant in items:
		if list.is_typed() and not _is_of_type(item, type):
			return _mistyped(key + "[]", type, item)
		if type != TYPE_OBJECT:
			list.append(item)
			continue
		list.append(list.get_typed_script().new())
		var problem: String = list[-1].fill(item, key + "[].")
		if problem:
			return problem
	return ""


func _fields() -> Array:
	var id: int = get_script().get_instance_id()
	if id not in _declared:
		_declared[id] = []
		for field in get_property_list():
			if field.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
				# An underscore follows a key that no variable may be called, such as `new`.
				_declared[id].append(field.merged({"key": field.name.trim_suffix("_")}))
	return _declared[id]


static func _past_limits(field: Dictionary, value: Variant, key: String) -> String:
	var limits: PackedStringArray = field.hint_string.split(",")
	if field.hint == PROPERTY_HINT_RANGE:
		if not (value >= float(limits[0]) and value <= float(limits[1])):
			return "'%s' must be from %s to %s, not %s" % [key, limits[0], limits[1], value]
	elif field.hint == PROPERTY_HINT_ENUM and value not in limits:
		return "'%s' must be one of %s, not '%s'" % [key, ", ".join(limits), value]
	return ""


## JSON has one kind of number and one kind of list.
static func _is_of_type(value: Variant, type: int) -> bool:
	match type:
		TYPE_OBJECT:
			return value is Dictionary
		TYPE_INT:
			return value is int or (value is float and value == floorf(value))
		TYPE_FLOAT:
			return value is int or value is float
		TYPE_ARRAY:
			return value is Array or value is PackedStringArray
	return typeof(value) == type


static func _mistyped(key: String, type: int, value: Variant) -> String:
	var wanted := type_string(TYPE_DICTIONARY if type == TYPE_OBJECT else type)
	return "'%s' must be of type %s, not %s" % [key, wanted, var_to_str(value)]


static func _plain(value: Variant) -> Variant:
	if value is FairwayRecord:
		return value.to_dictionary()
	if value is Array:
		return value.map(_plain)
	return {} if value == null else value
