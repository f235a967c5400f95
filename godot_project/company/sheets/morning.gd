extends Overlay
## Sunrise over the depot, the weather, the day's news so far, and how the goals stand.

var view: CompanyViews.Bulletin
## Whether it is a co-op guest who reads it.
var is_visitor := false


func _ready() -> void:
	%Continue.pressed.connect(close)
	if is_visitor:
		%Continue.text = "Close"
	%Building.show_depot(view)
	%Day.text = tr("Day {day}").format({"day": view.day})
	%Dawn.propagate_call("show_sky", [view.season.id, view.weather.id])
	%Forecast.show_forecast(view)
	var lines: Array = view.news.map(Lines.from_notice)
	if view.tutorial:
		lines.append(Lines.line("depot", tr("Mow lawns, and do up the old depot bit by bit.")))
	lines.append_array(view.calendar.filter(_is_near).map(_event))
	lines.append(Lines.line("phone", _callers(view.offer_count)))
	%News.show_lines(lines)
	%Goals.show_lines([] if view.tutorial else view.goals.map(_goal))
	%Aims.visible = %Goals.visible
	var next := view.depot.next_stage
	%Goal.visible = next != null and not view.tutorial
	if next:
		%Progress.value = view.depot.progress
		var saved := {"stage": tr(next.label), "share": floori(view.depot.progress * 100.0)}
		%Saved.text = tr("{stage}: {share}% saved").format(saved)
	CompanyMotion.pop(%Day, 0.1)
	Sounds.play("chime")


## On its first day the news tells of it, and of the waiting finale every day.
func _is_near(event: CompanyViews.Event) -> bool:
	var is_soon := event.day != view.day and event.day <= view.day + view.forecast.size()
	return is_soon and event.last_day > 0


func _event(event: CompanyViews.Event) -> Lines.Line:
	return Lines.line(event.kind, tr(event.label), Lines.dates(event, view.day))


func _goal(goal: CompanyViews.Goal) -> Lines.Line:
	var count := CompanyWords.out_of(goal.done, goal.needed)
	var line := Lines.Line.new(CompanyArt.reward(goal.reward), goal.text.said(), count)
	line.tint = CompanyArt.tint(goal.reward)
	return line


func _callers(count: int) -> String:
	if count == 0:
		return tr("The phone is quiet.")
	var callers := tr_n(
		"{count} client is on the phone.", "{count} clients are on the phone.", count
	)
	return callers.format({"count": count})
