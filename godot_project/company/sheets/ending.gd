extends Overlay
## The fairway is mown, and every household comes to the depot with a word to say.

## The player would rather stop here.
signal left

const _GUEST := preload("guest_button.tscn")

var view: CompanyViews.Bulletin
## Of the fairway, unless it is lost.
var photo: Texture2D
## Whether it is a co-op guest who sees it.
var is_visitor := false

var _speaker := -1


func _ready() -> void:
	%Building.show_depot(view)
	var story := tr(
		"{days} days ago you had a borrowed mower. Now the name over the door is yours."
	)
	%Story.text = story.format({"days": view.ending.day})
	%Label.text = tr(view.label)
	%Record.show_stats(view.stats)
	%Photo.texture = photo if photo else CompanyArt.garden("fairway")
	%Afterwards.visible = not is_visitor
	if is_visitor:
		%Leave.text = "Leave"
	CardList.fill(%Guests, _GUEST, view.ending.guests)
	for guest: Button in %Guests.get_children():
		for attention: Signal in [guest.focus_entered, guest.mouse_entered]:
			attention.connect(_let_speak.bind(guest.get_index()))
		CompanyMotion.pop(guest, 0.5 + 0.12 * guest.get_index())
	$Turns.timeout.connect(_next_speaker)
	_next_speaker()
	%Confetti.emitting = not Settings.is_motion_reduced()
	%Continue.pressed.connect(close)
	%Leave.pressed.connect(_leave)
	CompanyMotion.pop(%Banner, 0.2)
	Sounds.play("success")
	Sounds.play_music_until(closed, "finale")


## They speak in turn, unless the player is listening to one.
func _next_speaker() -> void:
	if view.ending.guests and (_speaker < 0 or not %Guests.get_child(_speaker).has_focus()):
		_let_speak((_speaker + 1) % view.ending.guests.size())


func _let_speak(index: int) -> void:
	_speaker = index
	var guest := view.ending.guests[index]
	for button: Button in %Guests.get_children():
		button.set_speaking(button.get_index() == index)
	%Client.text = tr(guest.client)
	%Quote.text = guest.line.quoted()
	$Turns.start()


func _leave() -> void:
	close()
	left.emit()
