@tool
extends RefCounted
## Decides how much of the picker's own theme shows through the game's.

const _OWN := "res://addons/fairway/picker/theme.tres"
const _GAUGE := "FairwayPickerGauge"
## The size that the picker's own theme was drawn for.
const _FONT_SIZE := 16.0
## Under this height, in font sizes, the picker is tight. Its text then shrinks, down to a floor.
const _ROOMY_HEIGHT := 34.0
const _TIGHT_HEIGHT := 30.0
const _SMALLEST_FONT := 12
const _TIGHT_SPACING := 0.4


static func is_tight(picker: Control) -> bool:
	var font_size := maxf(picker.get_theme_default_font_size(), _FONT_SIZE)
	return _height_of(picker) < _ROOMY_HEIGHT * font_size


static func font_size_for(picker: Control) -> int:
	var usual := picker.get_theme_default_font_size()
	return mini(usual, maxi(int(_height_of(picker) / _TIGHT_HEIGHT), _SMALLEST_FONT))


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


## Shrinks the text and spacing that `page` has now, whether they are the picker's or the game's.
static func tightened(page: Control, font_size: int) -> Theme:
	var own: Theme = load(_OWN)
	var look: Theme = page.theme.duplicate()
	var scale := font_size / float(page.get_theme_default_font_size())
	look.default_font_size = font_size
	for type in own.get_type_list():
		# Large text gives up more than small.
		var size := page.get_theme_font_size(&"font_size", type) * scale
		look.set_font_size(&"font_size", type, roundi((size + font_size) / 2.0 - 0.01))
		for item in own.get_constant_list(type):
			look.set_constant(
				item, type, ceili(page.get_theme_constant(item, type) * _TIGHT_SPACING)
			)
		for item in own.get_stylebox_list(type):
			var box: StyleBox = page.get_theme_stylebox(item, type).duplicate()
			for side: Side in [SIDE_LEFT, SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM]:
				box.set_content_margin(side, ceilf(box.get_margin(side) * _TIGHT_SPACING))
			look.set_stylebox(item, type, box)
	return look


## A picker that is too large for its window has only the window's height to show itself in.
static func _height_of(picker: Control) -> float:
	var window := picker.get_viewport_rect().size.y
	return picker.size.y if Engine.is_editor_hint() else minf(picker.size.y, window)


static func _themes_over(picker: Control) -> Array[Theme]:
	var themes: Array[Theme] = [ThemeDB.get_project_theme()]
	var node: Node = picker
	while node is Control or node is Window:
		themes.append(node.theme)
		node = node.get_parent()
	return themes.filter(func(theme: Theme) -> bool: return theme != null)
