extends SceneTree
## The empty tree that `fairway pytest` runs in. It keeps the errors that Godot logs.

var has_started := false

var _errors := ErrorLog.new()


func _init() -> void:
	OS.add_logger(_errors)


func _initialize() -> void:
	await process_frame
	await process_frame
	if not has_started:
		printerr("The project's Fairway add-on did not start pytest. Update the add-on.")
		quit()


func _finalize() -> void:
	OS.remove_logger(_errors)


func take_errors() -> PackedStringArray:
	return _errors.take()


class ErrorLog:
	extends Logger

	var _lines := PackedStringArray()
	var _lock := Mutex.new()

	func take() -> PackedStringArray:
		_lock.lock()
		var taken := _lines
		_lines = PackedStringArray()
		_lock.unlock()
		return taken

	func _log_error(
		_function: String,
		file: String,
		line: int,
		code: String,
		rationale: String,
		_editor_notify: bool,
		error_type: int,
		_script_backtraces: Array[ScriptBacktrace]
	) -> void:
		if error_type != ERROR_TYPE_WARNING:
			_lock.lock()
			_lines.append("%s (%s:%d)" % [rationale if rationale else code, file, line])
			_lock.unlock()
