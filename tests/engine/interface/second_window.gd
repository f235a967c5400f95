extends SceneTree
## Adds to a stored file and replaces a photo many times, while another process does the same.

const ROUNDS := 60


func _initialize() -> void:
	var side := OS.get_cmdline_user_args()[0]
	FileAccess.open("user://ready-" + side, FileAccess.WRITE).close()
	while not (
		FileAccess.file_exists("user://ready-a") and FileAccess.file_exists("user://ready-b")
	):
		OS.delay_msec(1)
	var file := StoredFile.new(
		"user://shared.json", 1, func(_keys: Array, _value: Variant) -> bool: return true
	)
	var photos := CompanyPhotos.new(ProjectSettings.globalize_path("user://photos"))
	var photo := Image.create_empty(64, 64, false, Image.FORMAT_RGB8)
	for number in ROUNDS:
		var key := "%s%d" % [side, number]
		if not file.update(func(stored: Dictionary) -> void: stored[key] = true):
			push_error(file.take_problem())
		if not (photos.keep("lawn", photo) and photos.find("lawn")):
			push_error("The photo is not whole.")
	quit()
