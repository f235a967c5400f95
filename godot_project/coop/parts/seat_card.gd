extends PanelContainer
## One seat: who has it, in the colour of their mower, and whether they are ready.

signal remove_pressed

const _EMPTY := preload("../art/empty_seat.svg")

@export var picture: Texture2D


func _ready() -> void:
	%Remove.pressed.connect(remove_pressed.emit)


## [param player] is null for an empty seat.
func show_player(player: CrewMember, is_you: bool, in_job: bool, removable: bool) -> void:
	%Picture.texture = picture if player else _EMPTY
	%Name.text = player.name if player else tr("Free seat")
	%Name.theme_type_variation = &"Subheading" if player else &"Caption"
	%You.visible = is_you
	%Remove.visible = removable and player != null
	%State.visible = player != null
	if not player:
		return
	if player.quiet:
		_show_state(tr("No signal"), &"BadBadge")
	elif player.seat == 0:
		_show_state(tr("Host"), &"Badge")
	elif player.ready:
		_show_state(tr("Mowing") if in_job else tr("Ready"), &"GoodBadge")
	else:
		_show_state(tr("Not ready"), &"KeyCap")


func _show_state(text: String, look: StringName) -> void:
	%State.text = text
	%State.theme_type_variation = look
