extends Overlay
## The depot opens, and the whole neighbourhood comes.

## The player would rather stop here.
signal left

const _PORTRAIT := preload("../parts/portrait.tscn")
const _GUEST_SIZE := Vector2(84, 84)

var view: CompanyView


func _ready() -> void:
	%Building.show_depot(view.name)
	var story := tr(
		"{days} days ago you had a borrowed mower. Now the name over the door is yours."
	)
	%Story.text = story.format({"days": view.depot.bought_day})
	%Label.text = tr(view.label)
	%Grandma.show_person("grandma", "pleased")
	%Record.show_stats(view.stats)
	for household in view.households:
		var guest: Portrait = _PORTRAIT.instantiate()
		guest.custom_minimum_size = _GUEST_SIZE
		%Guests.add_child(guest)
		guest.show_person(household.id, "pleased")
		CompanyMotion.pop(guest, 0.5 + 0.12 * guest.get_index())
	%Confetti.emitting = not Settings.is_motion_reduced()
	%Continue.pressed.connect(close)
	%Leave.pressed.connect(_leave)
	CompanyMotion.pop(%Banner, 0.2)
	Sounds.play("success")
	Sounds.set_music_level(1.0)


func _leave() -> void:
	close()
	left.emit()
