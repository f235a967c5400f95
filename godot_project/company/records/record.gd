class_name CompanyRecord
extends RefCounted
## The base of the typed records that the screens read in place of MowingCompany's dictionaries.
##
## A record's variables are the keys that it needs; one that is missing or of another type is an
## error. Declare a record inside another as `var price := CompanyPrice.new()`, and a list as
## `Array[SomeRecord]`. Where the company sends `{}` for "none", the variable becomes null.

## Each record's variables and their types, by its script's instance id.
static var _declared: Dictionary[int, Dictionary] = {}


## Fills this record from `source`, and returns it.
func read(source: Dictionary) -> CompanyRecord:
	var fields := _fields()
	for key: String in fields:
		if not source.has(key):
			push_error("the company sent no '%s' among %s" % [key, source.keys()])
		elif not _take(key, fields[key], source[key]):
			push_error("the company sent a '%s' of the wrong type: %s" % [key, source[key]])
	return self


## What stands for `{}`.
func _when_absent() -> CompanyRecord:
	return null


func _take(key: String, type: int, value: Variant) -> bool:
	if type == TYPE_OBJECT and value is Dictionary:
		var inner: CompanyRecord = get(key)
		set(key, inner.read(value) if value else inner._when_absent())
	elif type == TYPE_ARRAY and value is Array:
		var list: Array = get(key)
		var kind: GDScript = list.get_typed_script()
		if kind:
			for entry: Dictionary in value:
				list.append(kind.new().read(entry))
		else:
			list.assign(value)
	elif type == typeof(value) or (type == TYPE_FLOAT and value is int):
		set(key, value)
	else:
		return false
	return true


func _fields() -> Dictionary:
	var id: int = get_script().get_instance_id()
	if id not in _declared:
		_declared[id] = {}
		for property in get_property_list():
			if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
				_declared[id][property.name] = property.type
	return _declared[id]
