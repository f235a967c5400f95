@tool
extends Node
## Hears files that are dropped on its parent from the desktop.
##
## The editor copies into the project whatever is dropped on its window, and would import a
## playtest's CSV files as translations. So this takes the editor's place, and passes it the rest.

signal dropped(paths: PackedStringArray)

var _editors: Array[Callable] = []


func _enter_tree() -> void:
	if is_part_of_edited_scene():
		return
	var files_dropped := get_window().files_dropped
	for connection: Dictionary in files_dropped.get_connections():
		var handler: Callable = connection.callable
		if handler.get_object() and handler.get_object().is_class("EditorNode"):
			files_dropped.disconnect(handler)
			_editors.append(handler)
	files_dropped.connect(_on_files_dropped)


func _exit_tree() -> void:
	if is_part_of_edited_scene():
		return
	get_window().files_dropped.disconnect(_on_files_dropped)
	for handler: Callable in _editors:
		get_window().files_dropped.connect(handler)
	_editors.clear()


func _on_files_dropped(paths: PackedStringArray) -> void:
	var area: Control = get_parent()
	# The window hears no mouse movement during a drag from outside.
	var pointer := DisplayServer.mouse_get_position() - get_window().position
	if area.is_visible_in_tree() and area.get_global_rect().has_point(pointer):
		dropped.emit(paths)
		return
	for handler: Callable in _editors:
		handler.call(paths)
