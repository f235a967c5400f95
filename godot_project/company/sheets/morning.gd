extends Overlay
## Sunrise, and the day's news so far.

const _SUNRISE_PX := 90.0

var view: CompanyView


func _ready() -> void:
	%Continue.pressed.connect(close)
	%Day.text = tr("Day {day}").format({"day": view.day})
	var lines: Array = view.news.map(Lines.from_notice)
	if view.tutorial and not view.depot.bought_day:
		var goal := tr("Mow lawns, pay the bills, and save {price} to buy the old depot.")
		var price := CompanyWords.money(view.depot.price)
		lines.append(Lines.line("depot", goal.format({"price": price})))
	lines.append(Lines.line("phone", _callers(view.offers.size())))
	%News.show_lines(lines)
	%Goal.visible = not view.tutorial and not view.depot.bought_day
	%Progress.value = view.depot.progress
	var share := floori(view.depot.progress * 100.0)
	%Saved.text = tr("{share}% of the depot").format({"share": share})
	if not Settings.is_motion_reduced():
		var rise := create_tween().tween_property(%Sun, "position:y", %Sun.position.y, 1.2)
		rise.from(%Sun.position.y + _SUNRISE_PX).set_trans(Tween.TRANS_CUBIC)
		rise.set_ease(Tween.EASE_OUT)
	Sounds.play("chime")


func _callers(count: int) -> String:
	if count == 0:
		return tr("The phone is quiet.")
	var callers := tr_n(
		"{count} client is on the phone.", "{count} clients are on the phone.", count
	)
	return callers.format({"count": count})
