extends TabbedPage
## What Fairway is made with, and the licence of each part.

var _licences := Licences.collect()
## A line that was broken to fit a text file, and would be broken again to fit the pane.
var _wrapped_line := RegEx.create_from_string(r'(?m)^(?!©)(.{58,80})\r?\n *(?=[\w("])')


func _ready() -> void:
	super()
	var versions := {
		"game": ProjectSettings.get_setting("application/config/version"),
		"engine": "{major}.{minor}.{patch}".format(Engine.get_version_info()),
	}
	%Version.text = tr("Version {game}, on Godot {engine}").format(versions)
	for component in _licences:
		%Components.add_item(component)
	%Components.item_selected.connect(_show_licence)
	%Components.select(0)
	_show_licence(0)


func _show_licence(index: int) -> void:
	%Licence.text = _wrapped_line.sub(_licences.values()[index], "$1 ", true)
	%LicencePane.scroll_vertical = 0
