@tool
extends RefCounted
## The editor's own colours and sizes, for the tabs.


static func color(name: StringName) -> Color:
	return EditorInterface.get_editor_theme().get_color(name, &"Editor")


static func icon(name: StringName) -> Texture2D:
	return EditorInterface.get_editor_theme().get_icon(name, &"EditorIcons")


static func scaled(pixels: float) -> int:
	return roundi(pixels * EditorInterface.get_editor_scale())


## `widths` has each column's heading and least width; the one named `wide` takes what is left.
static func set_columns(tree: Tree, widths: Dictionary[String, int], wide: String) -> void:
	tree.columns = widths.size()
	for column: int in widths.size():
		var heading: String = widths.keys()[column]
		tree.set_column_title(column, heading)
		tree.set_column_title_alignment(column, HORIZONTAL_ALIGNMENT_LEFT)
		tree.set_column_expand(column, heading == wide)
		tree.set_column_clip_content(column, true)
		tree.set_column_custom_minimum_width(column, scaled(widths[heading]))


static func fill(item: TreeItem, texts: Array) -> void:
	for column: int in texts.size():
		item.set_text(column, texts[column])


static func percent(share: float) -> String:
	return "%d%%" % roundi(share * 100)
