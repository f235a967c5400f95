extends Node
## Playing in a friend's company: the join page, then the lobby and the jobs.

const Protocol := preload("net/protocol.gd")
const Shift := preload("guest/shift.gd")
const Visit := preload("guest/visit.gd")

const _REVIEW := "res://godot_project/company/sheets/review.tscn"
const _DIALS := "res://godot_project/company/sheets/dial_tables.tscn"
const _MUSIC_LEVEL := 0.6

var _sheet: Overlay

@onready var visit: Visit = $Visit
@onready var shift: Shift = $Shift


func _ready() -> void:
	visit.seated.connect(_enter_lobby)
	visit.ended.connect(_on_visit_ended)
	visit.job_news.connect(_on_job_news)
	shift.began.connect(_leave_lobby)
	shift.ended.connect(_enter_lobby)
	shift.dials_wanted.connect(_show_dials)
	%Lobby.dials_wanted.connect(_show_dials)
	%JoinPage.dials_wanted.connect(_show_dials)
	$Pause.explain = _show_dials


func _enter_lobby() -> void:
	_close_overlays()
	%JoinPage.hide()
	%Menus.show()
	%Lobby.enter()
	$Pause.enabled = true
	Sounds.set_music_level(_MUSIC_LEVEL)


func _leave_lobby() -> void:
	_close_overlays()
	%Menus.hide()
	$Pause.enabled = false


func _close_overlays() -> void:
	get_tree().call_group(&"overlays", &"close")


func _on_visit_ended(message: String) -> void:
	if %JoinPage.visible:
		%JoinPage.show_problem(message)
	else:
		Screens.go_to_title.call_deferred(message)


func _on_job_news(kind: Protocol.Kind, fields: Dictionary) -> void:
	if kind == Protocol.Kind.REVIEW and not shift.scene:
		_open_sheet(_REVIEW, {"review": fields, "photo": shift.photo})
		shift.photo = null


func _show_dials() -> void:
	_open_sheet(_DIALS, {"described": {"label": visit.company.label, "tables": visit.company.tables}})


func _open_sheet(path: String, properties: Dictionary) -> void:
	if is_instance_valid(_sheet):
		_sheet.close()
	_sheet = load(path).instantiate()
	_sheet.pauses_game = false
	for property: String in properties:
		_sheet.set(property, properties[property])
	add_child(_sheet)
