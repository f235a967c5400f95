extends Control
## Asks where the host is, and shows their company and its difficulty before the player joins.

signal dials_wanted

const Address := preload("../net/address.gd")
const JoinCode := preload("../net/join_code.gd")
const Remembered := preload("../remembered.gd")
const Visit := preload("visit.gd")

@export var visit: Visit

var _last := Remembered.new()
var _tried: Dictionary[String, String] = {}


func _ready() -> void:
	%Name.text = _last.name
	%Address.text = _last.address
	%Code.text = _last.code
	for field: LineEdit in [%Name, %Address, %Code]:
		field.text_changed.connect(_start_over.unbind(1))
		field.text_submitted.connect(_go_on.unbind(1))
	%Address.text_changed.connect(_split_invitation)
	%Find.pressed.connect(_find)
	%Join.pressed.connect(_join)
	%Dials.pressed.connect(dials_wanted.emit)
	%Back.pressed.connect(Screens.go_to_title)
	visit.found.connect(_on_found)
	visit.changed.connect(_show_company)
	_show_step(%Help)
	CardList.focus(_first_gap())
	var problem := _last.take_problem()
	if problem:
		show_problem(problem)


func _unhandled_input(event: InputEvent) -> void:
	if visible and event.is_action_pressed("ui_cancel") and not Overlay.is_any_open():
		Sounds.play("back")
		Screens.go_to_title()


func show_problem(message: String) -> void:
	Sounds.play("error")
	%ProblemText.text = message
	_show_step(%Problem)
	if not get_viewport().gui_get_focus_owner():
		CardList.focus(%Find)


func _first_gap() -> Control:
	for field: LineEdit in [%Name, %Address, %Code]:
		if field.text.strip_edges().is_empty():
			return field
	return %Find


func _go_on() -> void:
	CardList.focus(_first_gap())
	if _first_gap() == %Find:
		_find()


## The host's Copy button gives the address and the code in one piece.
func _split_invitation(text: String) -> void:
	var parts := text.strip_edges().split(" ", false)
	if parts.size() == 2 and JoinCode.read(parts[1]).length() == JoinCode.LENGTH:
		%Address.write(parts[0])
		%Code.write(parts[1])


func _typed() -> Dictionary[String, String]:
	return {"name": %Name.text, "address": %Address.text, "code": %Code.text}


func _start_over() -> void:
	# A field reports a change at the end of the frame, which may be after Enter was pressed.
	if _typed() != _tried:
		_tried = {}
		visit.leave()
		_show_step(%Help)


func _find() -> void:
	_tried = _typed()
	var address := Address.parse(%Address.text)
	var code := JoinCode.read(%Code.text)
	if %Name.text.strip_edges().is_empty():
		_fault(%Name, tr("Give a name for the crew to know you by."))
	elif not address:
		_fault(%Address, tr("That is not an address. One looks like 192.168.1.20:24680."))
	elif code.length() != JoinCode.LENGTH:
		_fault(%Code, tr("A join code has six letters and digits, such as K7M-2QX."))
	else:
		_last.keep(_tried)
		_show_step(%Calling)
		visit.look_up(address, code, %Name.text)


func _fault(field: LineEdit, message: String) -> void:
	show_problem(message)
	CardList.focus(field)


func _on_found() -> void:
	Sounds.play("chime")
	_show_step(%Found)
	%Join.disabled = false
	CardList.focus(%Join)


func _join() -> void:
	%Join.disabled = true
	visit.join()


func _show_company() -> void:
	if visible and visit.seats:
		%Company.show_company(visit.company, visit.books)
		%Seats.show_crew(visit.seats, -1, visit.books.in_job)


func _show_step(step: Control) -> void:
	for other: Control in [%Help, %Calling, %Problem, %Found]:
		other.visible = other == step
	%Find.visible = step != %Found
	%Join.visible = step == %Found
	%Dials.visible = step == %Found
