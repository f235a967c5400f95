@tool
extends EditorPlugin
## Keeps a JSON file of what Fairway's tabs show and where, so that a test can click on them.
##
## A test cannot drag from a file manager, so a list of paths in the file `drop` is dropped.

const TABS: Array[String] = ["Director", "Pacing", "Playtest", "Bots", "Packages"]

var _folder: String = OS.get_environment("SPY_FOLDER")
var _bars: Array[Node]
var _tabs: Array[Node]
var _looks: int = 0


func _ready() -> void:
	while EditorInterface.get_resource_filesystem().is_scanning():
		await get_tree().process_frame
	await get_tree().create_timer(0.5).timeout
	EditorInterface.open_scene_from_path("res://game.tscn")
	EditorInterface.set_main_screen_editor("2D")
	_bars = get_tree().root.find_children("*", "TabBar", true, false)
	for tab_name: String in TABS:
		_tabs += get_tree().root.find_children(tab_name, "VBoxContainer", true, false)
	var timer := Timer.new()
	timer.timeout.connect(_look)
	add_child(timer)
	timer.start(0.15)


func _look() -> void:
	var drop := _folder.path_join("drop")
	if FileAccess.file_exists(drop):
		var paths := FileAccess.get_file_as_string(drop).split("\n")
		DirAccess.remove_absolute(drop)
		get_window().files_dropped.emit(paths)
	_looks += 1
	var seen: Dictionary = {"looks": _looks, "playing": EditorInterface.is_playing_scene()}
	for bar: Variant in _bars.filter(is_instance_valid):
		for index: int in bar.tab_count if bar.is_visible_in_tree() else 0:
			var title: String = bar.get_tab_title(index).get_slice(" (", 0)
			seen["tab " + title] = {"at": _middle(bar, bar.get_tab_rect(index))}
	for tab: Control in _tabs:
		if not tab.is_visible_in_tree():
			continue
		seen[tab.name] = _describe(tab)
		for node: Node in tab.find_children("*", "", true, false):
			var is_named := node.unique_name_in_owner or node is OptionButton
			if node is Control and is_named and node.is_visible_in_tree():
				seen["%s/%s" % [tab.name, node.name]] = _describe(node)
			elif node is FileDialog and node.visible:
				seen["%s/%s" % [tab.name, node.name]] = _describe_dialog(node)
	var scene := EditorInterface.get_edited_scene_root()
	if scene:
		var node: FairwayDifficulty = scene.get_node("Difficulty")
		seen.node = {"tuning_path": node.tuning_path, "base_strength": node.base_strength}
	FileAccess.open(_folder.path_join("draft"), FileAccess.WRITE).store_string(JSON.stringify(seen))
	DirAccess.rename_absolute(_folder.path_join("draft"), _folder.path_join("seen.json"))


func _describe(control: Control) -> Dictionary:
	var seen: Dictionary = {"at": _middle(control, Rect2(Vector2.ZERO, control.size))}
	for property: String in ["text", "disabled", "value", "item_count"]:
		if property in control:
			seen[property] = control.get(property)
	if control is OptionButton:
		var list := (control as OptionButton).get_popup()
		seen.is_open = list.visible
		seen.list = [list.position.x, list.position.y, list.size.x, list.size.y]
	if control is RichTextLabel:
		seen.text = (control as RichTextLabel).get_parsed_text()
	if control is FairwayLineChart:
		var points := Array((control as FairwayLineChart).get_points(0))
		seen.y = points.map(func(point: Vector2) -> float: return point.y)
	var tree := control as Tree
	if tree and tree.get_root():
		seen.rows = []
		seen.rows_at = []
		for item: TreeItem in tree.get_root().get_children():
			seen.rows.append(range(tree.columns).map(item.get_text))
			seen.rows_at.append(_middle(tree, tree.get_item_area_rect(item, 0)))
	return seen


func _describe_dialog(dialog: FileDialog) -> Dictionary:
	var seen := _describe(dialog.get_line_edit())
	seen.rows_at = {}
	for list: ItemList in dialog.find_children("*", "ItemList", true, false):
		for index: int in list.item_count:
			seen.rows_at[list.get_item_text(index)] = _middle(list, list.get_item_rect(index))
	return seen


func _middle(control: Control, area: Rect2) -> Array[float]:
	var at := control.get_screen_position() + area.get_center()
	return [at.x, at.y]
