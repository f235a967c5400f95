@tool
extends EditorDebuggerPlugin
## Gives each debugging session a Director tab, and passes it the game's messages.

const FairwayTab := preload("director_tab.gd")
const TAB: PackedScene = preload("director_tab.tscn")
const PREFIX: String = "fairway"

var _tabs: Dictionary[int, FairwayTab] = {}


func _has_capture(capture: String) -> bool:
	return capture == PREFIX


func _capture(message: String, data: Array, session_id: int) -> bool:
	_tabs[session_id].receive(message.get_slice(":", 1), data[0], data[1], data[2], data[3])
	return true


func _setup_session(session_id: int) -> void:
	var tab: FairwayTab = TAB.instantiate()
	var session: EditorDebuggerSession = get_session(session_id)
	_tabs[session_id] = tab
	session.add_session_tab(tab)
	session.started.connect(tab.clear)
