extends Control
## The title menu. Each entry names its scene in the metadata `scene`, or `page` for an overlay.

## Coming back, the focus returns to the entry that was taken.
static var _last_entry := ""


func _ready() -> void:
	var first: Button
	for entry: Button in find_children("*", "Button"):
		entry.pressed.connect(_take.bind(entry))
		if not first or entry.name == _last_entry:
			first = entry
	first.grab_focus()
	%Version.text = tr("Version {number}").format(
		{"number": ProjectSettings.get_setting("application/config/version")}
	)
	Sounds.play_music("title")
	var messages := Screens.take_messages()
	if not messages.is_empty():
		Screens.tell(self, tr("Before you go on"), "\n\n".join(messages))


func _take(entry: Button) -> void:
	if entry.has_meta("scene"):
		_last_entry = entry.name
		Screens.go(entry.get_meta("scene"))
	elif entry.has_meta("page"):
		add_child(load(entry.get_meta("page")).instantiate())
	else:
		get_tree().quit()
