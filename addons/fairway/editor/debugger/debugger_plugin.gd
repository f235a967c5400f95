@tool
extends EditorDebuggerPlugin
## Gives each debugging session its Director and Pacing tabs, and passes them the game's records.

const FairwayRecords := preload("../records.gd")
const FairwayDirectorTab := preload("director_tab.gd")
const FairwayPacingTab := preload("pacing_tab.gd")
const DIRECTOR_TAB: PackedScene = preload("director_tab.tscn")
const PACING_TAB: PackedScene = preload("pacing_tab.tscn")
const PREFIX: String = "fairway"
## After Stack Trace and Errors. At the end they would be scrolled out of sight on most screens.
const PLACE: int = 2

var _directors: Dictionary[int, FairwayDirectorTab] = {}
var _pacers: Dictionary[int, FairwayPacingTab] = {}


func _has_capture(capture: String) -> bool:
	return capture == PREFIX


func _capture(message: String, data: Array, session_id: int) -> bool:
	match message.get_slice(":", 1):
		"game":
			var game: FairwayRecords.FairwayGameRecord = (
				FairwayRecords.FairwayGameRecord.new().read(data[0])
			)
			_directors[session_id].receive_game(game, data.slice(1).map(_skill))
		"result":
			var result: FairwayRecords.FairwayResultRecord = (
				FairwayRecords.FairwayResultRecord.new().read(data[0])
			)
			_directors[session_id].receive_result(result, _skill(data[1]))
		"pace":
			_pacers[session_id].receive(FairwayRecords.FairwayPaceRecord.new().read(data[0]))
		_:
			return false
	return true


func _setup_session(session_id: int) -> void:
	var session: EditorDebuggerSession = get_session(session_id)
	_directors[session_id] = DIRECTOR_TAB.instantiate()
	_pacers[session_id] = PACING_TAB.instantiate()
	for tab: Control in [_pacers[session_id], _directors[session_id]]:
		session.add_session_tab(tab)
		tab.get_parent().move_child(tab, PLACE)
		session.started.connect(Callable(tab, &"clear"))


func _skill(fields: Dictionary) -> FairwayRecords.FairwaySkillRecord:
	return FairwayRecords.FairwaySkillRecord.new().read(fields)
