extends TabbedPage
## The settings. Each applies, and is stored, as soon as it changes.


func _ready() -> void:
	super()
	%Defaults.pressed.connect(_restore_defaults)
	Settings.save_failed.connect(_show_problem)


func _restore_defaults() -> void:
	var warning := tr("Every setting and every control goes back to how it began.")
	if await Screens.confirm(self, tr("Restore defaults"), warning, tr("Restore"), true):
		for key: String in Settings.DEFAULTS:
			Settings.set_value(key, Settings.DEFAULTS[key])


func _show_problem(message: String) -> void:
	%Problem.text = message
	%Problem.show()
