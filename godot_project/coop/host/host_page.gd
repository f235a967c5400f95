extends Overlay
## Starts hosting, then shows what friends need to join, and who has.

const Address := preload("../net/address.gd")
const Host := preload("../host.gd")
const JoinCode := preload("../net/join_code.gd")
const Protocol := preload("../net/protocol.gd")
const Remembered := preload("../remembered.gd")

const _MOST_OTHER_ADDRESSES := 2

var host: Host

var _last := Remembered.new()


func _ready() -> void:
	%Name.text = _last.name
	%Port.text = _last.port if _last.port else str(Protocol.DEFAULT_PORT)
	_list_networks(_last.bind)
	for field: LineEdit in [%Name, %Port]:
		field.text_submitted.connect(CardList.focus.bind(%Start).unbind(1))
	%Start.pressed.connect(_start)
	%Stop.pressed.connect(_stop)
	%Copy.pressed.connect(_copy)
	%Back.pressed.connect(close)
	%Done.pressed.connect(close)
	%Seats.remove_pressed.connect(_remove)
	host.changed.connect(_refresh)
	host.day.reviewed.connect(close.unbind(1))
	CompanyWords.put(%Problem, _last.take_problem())
	_refresh()
	first_focus = %Done if host.is_hosting() else %Start if _last.name else %Name


func _list_networks(chosen: String) -> void:
	var networks := {Address.EVERYWHERE: tr("Every network")}
	for ip in Address.of_this_computer():
		networks[ip] = tr("Only {address}").format({"address": ip})
	networks[Address.LOOPBACK] = tr("Only this computer")
	for bind: String in networks:
		%Network.add_item(networks[bind])
		%Network.set_item_metadata(-1, bind)
	# A network that has gone must not quietly widen into all of them.
	%Network.select(networks.keys().find(chosen if chosen in networks else Address.LOOPBACK))


func _refresh() -> void:
	var hosting := host.is_hosting()
	for part: Control in [%Setup, %Back, %Start]:
		part.visible = not hosting
	for part: Control in [%Open, %Done]:
		part.visible = hosting
	%Stop.visible = hosting and host.day.is_home()
	var company := CompanyViews.Founding.new().read(host.company())
	%Company.show_company(company, host.day.backend.shown)
	if not hosting:
		return
	%Address.text = host.addresses[0]
	var others := ", ".join(host.addresses.slice(1, 1 + _MOST_OTHER_ADDRESSES))
	var also := tr("or {address}").format({"address": others})
	CompanyWords.put(%OtherAddresses, also if others else "")
	%Code.text = JoinCode.shown(host.door.code)
	%Copy.text = tr("Copy")
	%Seats.show_crew(CrewMember.list_of(host.door.roster.seats()), 0, not host.day.is_home())
	if is_on_top() and not get_viewport().gui_get_focus_owner():
		CardList.focus(%Done)


func _start() -> void:
	var port := Address.parse_port(%Port.text)
	var bind: String = %Network.get_selected_metadata()
	if %Name.text.strip_edges().is_empty():
		_fault(%Name, tr("Give a name for the crew to know you by."))
	elif not port:
		_fault(%Port, tr("The port must be a number from 1024 to 65535."))
	elif host.start(%Name.text, bind, port) != OK:
		var busy := tr("Port {port} is busy. Close the program that has it, or choose another.")
		_fault(%Port, busy.format({"port": port}))
	else:
		_last.keep({"name": %Name.text, "port": str(port), "bind": bind})
		Sounds.play("success")
		%Problem.hide()
		CardList.focus(%Done)


func _fault(field: LineEdit, message: String) -> void:
	Sounds.play("error")
	CompanyWords.put(%Problem, message)
	CardList.focus(field)


func _stop() -> void:
	if host.door.roster.guests:
		var text := tr("Your guests will go back to their title screens.")
		if not await Screens.confirm(self, tr("Stop hosting?"), text, tr("Stop hosting"), true):
			return
	host.stop()
	CardList.focus(%Start)


func _remove(seat: int) -> void:
	var guest := host.door.roster.find("seat", seat)
	var heading := tr("Remove {name}?").format({"name": guest.name})
	var text := tr("The join code will change, so that they cannot come back with it.")
	if await Screens.confirm(self, heading, text, tr("Remove"), true):
		if guest in host.door.roster.guests:
			host.door.remove(guest)


func _copy() -> void:
	DisplayServer.clipboard_set("%s %s" % [%Address.text, %Code.text])
	%Copy.text = tr("Copied")
