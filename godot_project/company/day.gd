class_name CompanyDay
extends Node
## An open company: the rooms at home, and the round of call, job, review and morning.

## The review of a job is about to be shown.
signal reviewed(review: Dictionary)

const SLOTS := "res://godot_project/company/slots.tscn"

const _HOSTING := "res://godot_project/coop/host.tscn"
const _SHEETS := "res://godot_project/company/sheets/%s.tscn"
const _KEPT_JOB := "res://godot_project/company/start/kept_job.tscn"
const _FINALE := "fairway"

## The save to open. Set it before the scene enters the tree.
var slot := ""
## Whether to offer hosting as soon as the morning's news has been read.
var invites := false
var job_runner := JobRunner.new()
## While a kept job is being carried on, what MowingCompany.resume_job() gave.
var resumed: Dictionary = {}

var _room: CompanyRoom
var _hosting: Node

@onready var backend: CompanyBackend = $Backend
@onready var pause: Pause = $Pause


func _ready() -> void:
	var reply := CompanyReply.of(backend.company.open_company(slot))
	if not reply.ok:
		%Home.hide()
		await Screens.tell(self, tr("This save cannot be opened"), reply.said())
		Screens.go(SLOTS)
		return
	backend.changed.connect(_refresh)
	backend.noticed.connect(%Toasts.show_notices)
	%Toasts.visibility_changed.connect(_keep_the_roof_clear, CONNECT_DEFERRED)
	%Tabs.room_chosen.connect(_on_room_chosen)
	%Tabs.end_day_pressed.connect(_end_day)
	%Header.menu_pressed.connect(pause.open)
	%RetrySave.pressed.connect(_retry_save)
	pause.difficulty = backend.difficulty
	pause.quit_requested.connect(leave)
	_come_home()
	if backend.shown.kept_job:
		_show_kept_job()
	else:
		_show_morning()


func _exit_tree() -> void:
	get_tree().auto_accept_quit = true


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_CLOSE_REQUEST and not get_tree().auto_accept_quit:
		# Deferred, so that a job under way is noted first.
		_close_the_window.call_deferred()


func _unhandled_input(event: InputEvent) -> void:
	if not _room or Overlay.is_any_open():
		return
	if event.is_action_pressed("ui_page_up") or event.is_action_pressed("ui_page_down"):
		_on_room_chosen(%Tabs.beside_current(1 if event.is_action("ui_page_down") else -1))
	elif event.is_action_pressed("ui_cancel") and not event.is_action("pause"):
		CardList.focus(%Tabs.get_tab(%Tabs.current))


## Whether the player is in the rooms, and not out on a job.
func is_home() -> bool:
	return _room != null


## Closes the company and returns to the title, unless that would lose unsaved play.
func leave() -> void:
	if await _may_close():
		Screens.go_to_title()


## Opens one of the scenes in sheets/ over the day. `properties` are set on it first.
func open_sheet(sheet_name: String, properties: Dictionary) -> Overlay:
	var sheet: Overlay = load(_SHEETS % sheet_name).instantiate()
	for property: String in properties:
		sheet.set(property, properties[property])
	add_child(sheet)
	sheet.closed.connect(_keep_focus)
	return sheet


func take_job(offer_id: int) -> void:
	var job: Dictionary = backend.company.start_job(offer_id, job_runner.crew())
	if job:
		_go_out(job)


## Goes back to the job that was under way when the company was last closed.
func resume_job() -> void:
	resumed = backend.company.resume_job()
	_go_out(resumed.job)


## Ends that job without going back to it.
func abandon_kept_job() -> void:
	_settle_up(backend.company.resume_job().result, null)


## Shows the ending.
func celebrate() -> void:
	var photo := CompanyPhotos.new(backend.shown.photo_folder).find(_FINALE)
	var ending := open_sheet("ending", {"view": backend.shown, "photo": photo})
	ending.left.connect(leave)
	# It fills the screen, so nothing under it need be drawn.
	%Home.hide()
	ending.visibility_changed.connect(%Home.show)


func show_news() -> Overlay:
	return open_sheet("morning", {"view": backend.shown})


## Keeps a panel at the top of the column beside the rooms.
func pin(panel: Control) -> void:
	%Toasts.get_parent().add_child(panel)
	panel.get_parent().move_child(panel, 0)
	_keep_the_roof_clear()


## The hosting scene is made once, with this day as its `day`, and opened each time.
func invite_friends() -> void:
	if not is_instance_valid(_hosting):
		_hosting = load(_HOSTING).instantiate()
		_hosting.set("day", self)
		add_child(_hosting)
	_hosting.call("open")


func _go_out(job: Dictionary) -> void:
	# At once, so that its pictures are gone before the garden's are made.
	if _room:
		_room.free()
		_room = null
	%Toasts.clear()
	%Home.hide()
	# The renderer keeps what it last drew until it draws again.
	RenderingServer.force_draw(false)
	pause.enabled = false
	var runner := job_runner
	var result: Dictionary = await runner.run(self, job)
	if result:
		_settle_up.call_deferred(result, runner.photo)
		runner.photo = null


func _settle_up(result: Dictionary, photo: Image) -> void:
	resumed = {}
	var review: Dictionary = backend.company.finish_job(result)
	var record: CompanyViews.Review = CompanyViews.Review.new().read(review)
	var photos := CompanyPhotos.new(backend.shown.photo_folder)
	if photo and not record.abandoned and (record.best or not photos.find(record.lawn)):
		photos.keep(record.lawn, photo)
	_come_home()
	reviewed.emit(review)
	var sheet := open_sheet("review", {"review": review, "photo": photo})
	sheet.closed.connect(celebrate if record.finale else _point_the_way)


func _come_home() -> void:
	%Home.show()
	pause.enabled = true
	Sounds.play_music("kitchen", 0.8)
	_enter("phone")


func _on_room_chosen(topic: String) -> void:
	if topic != %Tabs.current:
		%Toasts.clear()
		_enter(topic)
	_focus_room()


func _enter(topic: String) -> void:
	_close_room()
	Heap.give_back()
	%Tabs.current = topic
	_room = load(%Tabs.get_tab(topic).room).instantiate()
	_room.day = self
	%Room.add_child(_room)
	_keep_the_roof_clear()
	_refresh()


## In the depot, the column's panels gather under the building, and a toast takes Grandma's place.
func _keep_the_roof_clear() -> void:
	var in_the_depot: bool = %Tabs.current == "depot"
	%Gap.get_parent().move_child(%Gap, 0 if in_the_depot else -2)
	%Hint.visible = not (in_the_depot and %Toasts.visible)


func _close_room() -> void:
	if _room:
		%Room.remove_child(_room)
		_room.queue_free()
		_room = null


func _refresh() -> void:
	var view := backend.shown
	get_tree().auto_accept_quit = view.save_problem.text.is_empty()
	if not _room:
		return
	%Header.show_view(view, backend.difficulty.get_status())
	%Tabs.show_view(view)
	%Hint.show_hint(view.hint)
	%SaveProblem.visible = not view.save_problem.text.is_empty()
	%SaveProblemText.text = view.save_problem.said()
	_room.refresh(view)
	_keep_focus.call_deferred()


## What had the focus may be gone: a paid bill, an offer that a rival took.
func _keep_focus() -> void:
	if _room and is_inside_tree() and not Overlay.is_any_open():
		if not get_viewport().gui_get_focus_owner():
			_point_the_way()


## Puts the focus on the way to what the hint suggests.
func _point_the_way() -> void:
	var tab: Button = %Tabs.get_tab(backend.shown.hint.topic)
	if tab.topic == %Tabs.current:
		_focus_room()
	else:
		CardList.focus(tab)


func _focus_room() -> void:
	var first := _room.first_focus()
	CardList.focus(first if first else %Tabs.get_tab(%Tabs.current))


func _end_day() -> void:
	var view := backend.shown
	var question := tr("You still have the strength for a job, and somebody is on the phone.")
	var needs_you := func(offer: CompanyViews.Offer) -> bool:
		return offer.available and not offer.seen_to.text
	if view.offers.any(needs_you):
		if not await Screens.confirm(self, tr("End the day now?"), question, tr("End the day")):
			return
	var reply := CompanyReply.of(backend.company.act(view.end_day.id))
	if not reply.ok:
		%Toasts.show_lines(reply.notices.map(Lines.from_notice))
		return
	%Toasts.clear()
	_enter("phone")
	_show_morning()


func _show_morning() -> void:
	var morning := show_news()
	morning.closed.connect(_point_the_way)
	if invites:
		invites = false
		morning.closed.connect(invite_friends)
	if not backend.shown.offers.is_empty():
		morning.closed.connect(Sounds.play.bind("phone", 1.0, -6.0))


func _show_kept_job() -> void:
	var page: Overlay = load(_KEPT_JOB).instantiate()
	page.set("day", self)
	add_child(page)
	if invites:
		invites = false
		# The page must have the focus first, to be given it back.
		invite_friends.call_deferred()


func _retry_save() -> void:
	if CompanyReply.of(backend.company.save()).ok:
		Sounds.play("success")
		%Toasts.show_lines([Lines.line("good", tr("Saved."))])
	else:
		Sounds.play("error")


func _close_the_window() -> void:
	if await _may_close():
		get_tree().quit()


func _may_close() -> bool:
	var reply := CompanyReply.of(backend.company.close_company())
	if reply.ok:
		return true
	var loss := tr("If you leave now, what you did since the last good save is lost.")
	var text := reply.said() + "\n\n" + loss
	if not await Screens.confirm(self, tr("The game is not saved"), text, tr("Leave"), true):
		return false
	return CompanyReply.of(backend.company.close_company(true)).ok
