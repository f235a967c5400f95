extends TabbedPage
## The settings. Each applies, and is stored, as soon as it changes.

## Given the playtest folder's path, it shows it and returns an Error.
var show_folder: Callable = OS.shell_show_in_file_manager


func _ready() -> void:
	super()
	%Defaults.pressed.connect(_restore_defaults)
	%OpenFolder.pressed.connect(_open_folder)
	Settings.save_failed.connect(_show_problem)


func _restore_defaults() -> void:
	var warning := tr("Every setting and every control goes back to how it began.")
	if await Screens.confirm(self, tr("Restore defaults"), warning, tr("Restore"), true):
		for key: String in Settings.DEFAULTS:
			Settings.set_value(key, Settings.DEFAULTS[key])


## The path is shown too, for a desktop with no file manager.
func _open_folder() -> void:
	var folder := ProjectSettings.globalize_path($Difficulty.get_playtest_folder())
	%Folder.text = folder
	if DirAccess.make_dir_recursive_absolute(folder) != OK or show_folder.call(folder) != OK:
		_show_problem(tr("The folder could not be opened."))


func _show_problem(message: String) -> void:
	%Problem.text = message
	%Problem.show()
