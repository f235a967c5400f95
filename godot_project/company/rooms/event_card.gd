extends "../parts/focus_stop.gd"
## A showpiece lawn or the fête, and when it is.

var _event: VillageRecords.Event


func show_item(event: VillageRecords.Event) -> void:
	_event = event
	var is_fete := event.kind == "fete"
	%Picture.texture = CompanyArt.picture("props/stall") if is_fete else CompanyArt.garden(event.id)
	%Label.text = tr(event.label)
	%Blurb.text = tr(event.blurb)
	%Medal.texture = CompanyArt.medal(event.medal)


func count_from(today: int) -> void:
	var is_on := _event.day <= today
	var days := {"first": _event.day, "last": _event.last_day}
	var when := tr("On until day {last}") if is_on else tr("Days {first} to {last}")
	%When.text = when.format(days) if _event.last_day else tr("Waiting for you")
	%When.theme_type_variation = &"GoodBadge" if is_on else &"Badge"
