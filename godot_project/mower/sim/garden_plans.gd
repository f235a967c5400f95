class_name GardenPlans
extends RefCounted
## Finds the gardens. Each is a scene named by its id, so there is no list to add one to.

const FOLDER := "res://godot_project/mower/gardens"

const _SHOWPIECES := FOLDER + "/showpieces"


## The ids of the households' gardens, in their order.
static func households() -> Array[String]:
	return _in_order(FOLDER)


static func showpieces() -> Array[String]:
	return _in_order(_SHOWPIECES)


static func all() -> Array[String]:
	return households() + showpieces()


static func has(id: String) -> bool:
	return id in _ids(FOLDER) or is_showpiece(id)


static func is_showpiece(id: String) -> bool:
	return id in _ids(_SHOWPIECES)


static func label(id: String) -> String:
	return _read(id, &"label")


## The caller frees it.
static func open(id: String) -> GardenPlan:
	var folder := _SHOWPIECES if is_showpiece(id) else FOLDER
	return load(folder.path_join(id + ".tscn")).instantiate()


static func _ids(folder: String) -> Array[String]:
	var ids: Array[String] = []
	for file in ResourceLoader.list_directory(folder):
		if file.ends_with(".tscn"):
			ids.append(file.get_basename())
	return ids


static func _in_order(folder: String) -> Array[String]:
	var ids := _ids(folder)
	var places := {}
	for id in ids:
		places[id] = _read(id, &"order")
	ids.sort_custom(func(one: String, other: String) -> bool: return places[one] < places[other])
	return ids


static func _read(id: String, property: StringName) -> Variant:
	var plan := open(id)
	var value: Variant = plan.get(property)
	plan.free()
	return value
