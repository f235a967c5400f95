@tool
extends RefCounted
## Decides how much of the picker's own theme shows through the game's.

const _OWN := "res://addons/fairway/picker/theme.tres"
const _GAUGE := "FairwayPickerGauge"
## The size that the picker's own theme was drawn for.
const _FONT_SIZE := 16.0


## The picker's theme, less each type that the game's themes have. Where the game styles its
## buttons, the picker takes the game's colours and boxes, and keeps only its own sizes.
static func under(picker: Control) -> Theme:
	var games := _themes_over(picker)
	var has_look := games.any(func(t: Theme) -> bool: return t.has_stylebox(&"normal", &"Button"))
	var scale := picker.get_theme_default_font_size() / _FONT_SIZE
	var own: Theme = load(_OWN)
	var look := Theme.new()
	for type in own.get_type_list():
		var has_base := func(game: Theme) -> bool: return game.get_type_variation_base(type) != &""
		if games.any(has_base):
			continue
		if type != _GAUGE:
			look.set_type_variation(type, own.get_type_variation_base(type))
		if games.any(func(game: Theme) -> bool: return type in game.get_type_list()):
			continue
		for item in own.get_font_size_list(type):
			look.set_font_size(item, type, roundi(own.get_font_size(item, type) * scale))
		var kinds := [Theme.DATA_TYPE_CONSTANT]
		if not has_look or type == _GAUGE:
			kinds += [Theme.DATA_TYPE_COLOR, Theme.DATA_TYPE_STYLEBOX, Theme.DATA_TYPE_ICON]
		for kind: Theme.DataType in kinds:
			for item in own.get_theme_item_list(kind, type):
				look.set_theme_item(kind, item, type, own.get_theme_item(kind, item, type))
	return look


static func _themes_over(picker: Control) -> Array[Theme]:
	var themes: Array[Theme] = [ThemeDB.get_project_theme()]
	var node: Node = picker
	while node is Control or node is Window:
		themes.append(node.theme)
		node = node.get_parent()
	return themes.filter(func(theme: Theme) -> bool: return theme != null)
