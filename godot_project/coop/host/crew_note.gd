extends CardButton
## Beside the rooms while hosting: the code, and who is ready. Pressing it opens the hosting page.

const Host := preload("../host.gd")
const JoinCode := preload("../net/join_code.gd")

var host: Host


func _ready() -> void:
	super()
	pressed.connect(host.open)
	host.changed.connect(_show)
	_show()


func _show() -> void:
	var roster := host.door.roster
	%Code.text = tr("Code {code}").format({"code": JoinCode.shown(host.door.code)})
	var counts := {"ready": roster.crew_size(), "all": roster.guests.size() + 1}
	var crew := tr("{ready} of {all} ready").format(counts)
	%Crew.text = crew if roster.guests else tr("Nobody has joined yet")
	if host.door.is_down():
		%Crew.text = tr("No network. Trying again…")
	for face: TextureRect in %Faces.get_children():
		var guest := roster.find("seat", face.get_index() + 1)
		face.visible = guest != null
		face.modulate.a = 1.0 if guest and guest.ready and not guest.quiet else 0.4
