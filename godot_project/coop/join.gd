extends Node
## Playing in a friend's company: the join page, then the lobby and the jobs.

const Protocol := preload("net/protocol.gd")
const Shift := preload("guest/shift.gd")
const Visit := preload("guest/visit.gd")

const _REVIEW := "res://godot_project/company/sheets/review.tscn"
const _DIALS := "res://godot_project/company/sheets/dial_tables.tscn"
const _MORNING := "res://godot_project/company/sheets/morning.tscn"
const _ENDING := "res://godot_project/company/sheets/ending.tscn"
const _STALL := "res://godot_project/clicker/stall.tscn"

var _sheet: Overlay
## The day that the books last showed.
var _day := 0

@onready var visit: Visit = $Visit
@onready var shift: Shift = $Shift


func _ready() -> void:
	visit.seated.connect(_enter_lobby)
	visit.ended.connect(_on_visit_ended)
	visit.job_news.connect(_on_job_news)
	visit.changed.connect(_notice_the_morning)
	shift.began.connect(_leave_lobby)
	shift.ended.connect(_enter_lobby)
	shift.dials_wanted.connect(_show_dials)
	%Lobby.dials_wanted.connect(_show_dials)
	%Lobby.news_wanted.connect(_show_news)
	%Lobby.stall_wanted.connect(_open_sheet.bind(_STALL, {"is_visitor": true}))
	%JoinPage.dials_wanted.connect(_show_dials)
	$Pause.explain = _show_dials


func _enter_lobby() -> void:
	_close_overlays()
	%JoinPage.hide()
	%Menus.show()
	%Lobby.enter()
	$Pause.enabled = true
	Sounds.play_music("kitchen", 0.8)


func _leave_lobby() -> void:
	_close_overlays()
	%Menus.hide()
	$Pause.enabled = false


func _close_overlays() -> void:
	_sheet = null
	get_tree().call_group(&"overlays", &"close")


func _on_visit_ended(message: String) -> void:
	if %JoinPage.visible:
		%JoinPage.show_problem(message)
	else:
		Screens.go_to_title.call_deferred(message)


func _on_job_news(kind: Protocol.Kind, fields: Dictionary) -> void:
	if kind == Protocol.Kind.REVIEW and not shift.scene:
		_open_sheet(_REVIEW, {"review": fields, "photo": shift.photo})
		if fields.finale:
			_sheet.closed.connect(_celebrate.bind(shift.photo))
		shift.photo = null


## Not if the review was swept away by the next job.
func _celebrate(photo: Image) -> void:
	if _sheet and visit.books:
		var picture := ImageTexture.create_from_image(photo) if photo else null
		_open_sheet(_ENDING, {"view": visit.books, "photo": picture, "is_visitor": true})
		_sheet.left.connect(Screens.go_to_title)


func _notice_the_morning() -> void:
	if visit.books and visit.books.day != _day:
		_day = visit.books.day
		if %Lobby.is_visible_in_tree() and not Overlay.is_any_open():
			_show_news()


func _show_news() -> void:
	_open_sheet(_MORNING, {"view": visit.books, "is_visitor": true})


func _show_dials() -> void:
	_open_sheet(_DIALS, {"mix": visit.company})


func _open_sheet(path: String, properties: Dictionary) -> void:
	var before := _sheet if is_instance_valid(_sheet) else null
	_sheet = null
	if before:
		before.close()
	_sheet = load(path).instantiate()
	_sheet.pauses_game = false
	for property: String in properties:
		_sheet.set(property, properties[property])
	add_child(_sheet)
