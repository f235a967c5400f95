@tool
extends EditorPlugin
## Keeps a JSON file of what the editor shows and where, by the words that a person would read.

var _folder: String = OS.get_environment("SPY_FOLDER")
var _seen: Dictionary
var _looks: int = 0


func _ready() -> void:
	var settings := EditorInterface.get_editor_settings()
	settings.set_setting("text_editor/appearance/caret/caret_blink", false)  # each blink redraws
	while EditorInterface.get_resource_filesystem().is_scanning():
		await get_tree().process_frame
	await get_tree().create_timer(0.5).timeout
	EditorInterface.open_scene_from_path("res://shop.tscn")
	EditorInterface.set_main_screen_editor("Script")
	var timer := Timer.new()
	timer.timeout.connect(_look)
	add_child(timer)
	timer.start(0.3)


func _look() -> void:
	_looks += 1
	_seen = {"looks": _looks, "playing": EditorInterface.is_playing_scene(), "messages": []}
	_look_in(get_tree().root)
	var draft := _folder.path_join("draft")
	FileAccess.open(draft, FileAccess.WRITE).store_string(JSON.stringify(_seen))
	DirAccess.rename_absolute(draft, _folder.path_join("seen.json"))


func _look_in(parent: Node) -> void:
	for node: Node in parent.get_children(true):
		if (node is Control or node is Window) and not node.visible:
			continue
		_note(node)
		_look_in(node)


func _note(node: Node) -> void:
	if node is Button:
		var label: String = node.text if node.text else node.tooltip_text
		_seen["button " + label] = {"at": _middle(node), "disabled": node.disabled}
	elif node is TabBar:
		for index: int in node.tab_count:
			var title: String = node.get_tab_title(index).get_slice(" (", 0)
			_seen["tab " + title] = {"at": _middle(node, node.get_tab_rect(index))}
	elif node is PopupMenu:
		for index: int in node.item_count:
			var down: float = (index + 0.5) / node.item_count
			var at := Vector2(node.position) + Vector2(node.size) * Vector2(0.5, down)
			_seen["item " + node.get_item_text(index)] = {"at": [at.x, at.y]}
	elif node is Tree and node.get_root():
		_note_rows(node)
	elif node is RichTextLabel:
		_seen.messages.append(node.get_parsed_text())
	elif node is EditorProperty and node.get_edited_object():
		_seen["value " + node.label] = str(node.get_edited_object().get(node.get_edited_property()))
	elif node is CodeEdit:
		_note_code(node)


func _note_rows(tree: Tree) -> void:
	var item := tree.get_root()
	while item:
		var column := tree.columns - 1 if item.get_text(tree.columns - 1) else 0
		var area := tree.get_item_area_rect(item, column)
		_seen["row " + item.get_text(column)] = {"at": _middle(tree, area)}
		item = item.get_next_visible()


func _note_code(page: CodeEdit) -> void:
	_seen.code = {
		"at": _middle(page),
		"text": page.text,
		"caret": page.get_caret_line() + 1,
		"stopped_at":
		Array(page.get_executing_lines()).map(func(line: int) -> int: return line + 1),
		"colours": page.syntax_highlighter.get_line_syntax_highlighting(0).values().map(str),
	}


func _middle(control: Control, area := Rect2(Vector2.ZERO, control.size)) -> Array[float]:
	var at := control.get_screen_position() + area.get_center()
	return [at.x, at.y]
