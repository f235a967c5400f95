extends "../parts/focus_stop.gd"
## A showpiece lawn or the fête, and when it is.

var _event: CompanyViews.Event


func show_item(event: CompanyViews.Event) -> void:
	_event = event
	var is_fete := event.kind == "fete"
	%Picture.texture = CompanyArt.picture("props/stall") if is_fete else CompanyArt.garden(event.id)
	%Label.text = tr(event.label)
	%Blurb.text = tr(event.blurb)
	%Medal.texture = CompanyArt.medal(event.medal)


func count_from(today: int) -> void:
	%When.text = Lines.dates(_event, today)
	%When.theme_type_variation = &"GoodBadge" if _event.day <= today else &"Badge"
