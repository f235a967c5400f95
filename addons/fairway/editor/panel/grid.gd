@tool
extends Tree
## A table of the tuning. Python gives its rows; a cell with a `key` can be edited.

signal cell_typed(key: Array, text: String)

const FairwayRecords := preload("../records.gd")

## How many times wider the first column is than the others.
@export var first_column_ratio: int = 1
## In px. With many columns the table scrolls sideways rather than go below this.
@export var min_column_width: int = 0


func _init() -> void:
	allow_reselect = true  # so that a first click selects, and only a second edits
	item_edited.connect(_on_item_edited)


## Reuses its items, so that the selection and the scroll position survive an edit.
func show_grid(grid: FairwayRecords.FairwayGrid) -> void:
	if columns != grid.headings.size():
		clear()
		columns = grid.headings.size()
	set_column_expand_ratio(0, first_column_ratio)
	for column: int in columns:
		var least: float = min_column_width * (first_column_ratio if column == 0 else 1)
		set_column_custom_minimum_width(column, roundi(least * EditorInterface.get_editor_scale()))
		set_column_title(column, grid.headings[column])
		set_column_title_alignment(column, HORIZONTAL_ALIGNMENT_LEFT)
	var root: TreeItem = get_root() if get_root() else create_item()
	while root.get_child_count() > grid.rows.size():
		root.get_child(-1).free()
	for index: int in grid.rows.size():
		var item: TreeItem = (
			root.get_child(index) if index < root.get_child_count() else root.create_child()
		)
		var row: Array = grid.rows[index]
		for column: int in columns:
			var cell := FairwayRecords.FairwayCell.new()
			_fill(
				item,
				column,
				cell.read(row[column]) if column < row.size() else cell,
				row.size() == 1
			)


## The key of the selected cell, or else of its row's first; empty if there is none.
func get_selected_key() -> Array:
	var item: TreeItem = get_selected()
	if not item:
		return []
	var key: Array = item.get_metadata(get_selected_column()).key
	return key if key else item.get_metadata(0).key


func _fill(item: TreeItem, column: int, cell: FairwayRecords.FairwayCell, is_heading: bool) -> void:
	var choices: Array = cell.choices
	item.set_cell_mode(column, TreeItem.CELL_MODE_RANGE if choices else TreeItem.CELL_MODE_STRING)
	item.set_metadata(column, cell)
	item.set_editable(column, not cell.key.is_empty())
	if choices:
		# Tree splits the list at commas and colons, so those are shown as look-alikes.
		var shown: Array = choices.map(
			func(choice: String) -> String: return choice.replace(",", "‚").replace(":", "∶")
		)
		item.set_text(column, ",".join(shown))
		item.set_range(column, choices.find(cell.text))
	else:
		item.set_text(column, cell.text)
	var is_changed: bool = not cell.shipped.is_empty()
	var weight: StringName = &"bold" if is_heading or is_changed else &"main"
	item.set_custom_font(column, get_theme_font(weight, &"EditorFonts"))
	item.set_suffix(column, cell.suffix)
	item.set_tooltip_text(
		column, "In the starters: %s" % cell.shipped if is_changed else cell.tooltip
	)
	item.clear_custom_color(column)
	item.clear_custom_bg_color(column)
	if is_changed:
		item.set_custom_color(column, get_theme_color(&"accent_color", &"Editor"))
	elif cell.is_warning:
		item.set_custom_color(column, get_theme_color(&"warning_color", &"Editor"))
	elif cell.is_unset:
		item.set_custom_color(column, get_theme_color(&"font_placeholder_color", &"Editor"))
	if is_heading:
		item.set_custom_bg_color(column, get_theme_color(&"prop_subsection", &"Editor"))
	# A number cut short would mislead, so it widens its column.
	var is_whole: bool = not cell.key.is_empty() and cell.text.is_valid_float()
	item.set_text_overrun_behavior(
		column, TextServer.OVERRUN_NO_TRIMMING if is_whole else TextServer.OVERRUN_TRIM_ELLIPSIS
	)
	item.set_icon(column, _swatch(cell.text) if cell.is_color else null)


func _swatch(html: String) -> Texture2D:
	var side: int = get_theme_font_size(&"font_size")
	var image := Image.create_empty(side, side, false, Image.FORMAT_RGB8)
	image.fill(Color.html(html))
	return ImageTexture.create_from_image(image)


func _on_item_edited() -> void:
	var item: TreeItem = get_edited()
	var column: int = get_edited_column()
	var cell: FairwayRecords.FairwayCell = item.get_metadata(column)
	var choices: Array = cell.choices
	var text: String = choices[int(item.get_range(column))] if choices else item.get_text(column)
	if text != cell.text:
		cell_typed.emit(cell.key, text)
