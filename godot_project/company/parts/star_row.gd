class_name StarRow
extends HBoxContainer
## Five stars, some of them filled.

const _BEAT_SECONDS := 0.2


func show_stars(count: int, star_size: float) -> void:
	accessibility_name = tr("{stars} of 5 stars").format({"stars": count})
	for star: TextureRect in get_children():
		star.custom_minimum_size = Vector2.ONE * star_size
		star.texture = CompanyArt.icon("star" if star.get_index() < count else "star_empty")


## Brings the filled stars in one by one, on a rising note.
func count_in(count: int) -> void:
	for index in count:
		var delay := _BEAT_SECONDS * (index + 1)
		CompanyMotion.pop(get_child(index), delay, 2.0)
		var note := Sounds.play.bind("tick", 1.0 + 0.12 * index)
		create_tween().tween_callback(note).set_delay(delay)
