extends CompanyRoom
## The village noticeboard: the forecast and the calendar, the goals, and the week's contracts.

enum Sheet { CALENDAR, GOALS, CONTRACTS }

const _EVENT := preload("event_card.tscn")
const _GOAL := preload("goal_card.tscn")
const _CONTRACT := preload("contract_card.tscn")
const _STALL := "res://godot_project/clicker/stall.tscn"
const _SHEET_OF_TOPIC: Dictionary[String, Sheet] = {
	"goal": Sheet.GOALS, "contract": Sheet.CONTRACTS
}


func _ready() -> void:
	%Pages.turn_to(_SHEET_OF_TOPIC.get(day.backend.shown.hint.topic, Sheet.CALENDAR))
	%Fete.pressed.connect(_visit_the_stall)


func _show(view: CompanyView) -> void:
	%Season.text = tr("{season}, day {day} of {days}").format(
		{"season": tr(view.season.label), "day": view.season.day, "days": view.season.days}
	)
	%SeasonIcon.texture = CompanyArt.icon(view.season.id)
	%Outlook.text = tr(view.season.blurb) + " " + tr(view.weather.blurb)
	%Forecast.show_forecast(day.backend.shown)
	%Stall.visible = view.fete.open
	%Fete.visible = view.fete.open
	CardList.fill(%Events, _EVENT, view.calendar)
	for card in %Events.get_children():
		card.count_from(view.day)
	CardList.fill(%Goals, _GOAL, view.goals)
	%Afterwards.visible = view.ending.reached
	CardList.fill(%Ambitions, _GOAL, view.ending.ambitions if view.ending.reached else [])
	CardList.fill(%Contracts, _CONTRACT, view.contracts.list, day.backend.act.bind("paper"))
	var none := tr("None just now. Each week, clients offer a bonus for a few good visits.")
	var why := view.contracts.why.said() if not view.contracts.open else none
	CompanyWords.put(%NoContracts, "" if view.contracts.list else why)


func _visit_the_stall() -> void:
	var backend := day.backend
	var owned: Array[String] = []
	for prize in backend.shown.fete.prizes:
		if prize.owned:
			owned.append(prize.id)
	var stall: Overlay = load(_STALL).instantiate()
	stall.set("owned", owned)
	stall.connect("played", _on_stall_played)
	day.add_child(stall)


func _on_stall_played(result: Dictionary) -> void:
	day.backend.noticed.emit(day.backend.company.finish_stall(result).notices)
