extends HBoxContainer
## The host's company: its name, its difficulty, the day, its weather and the cash.


func show_company(company: CompanyViews.Founding, today: CompanyViews.Bulletin) -> void:
	var levels: Array = company.dials.values()
	var is_preset := levels.count(levels[0]) == levels.size()
	%Picture.texture = CompanyArt.picture("presets/" + (levels[0] if is_preset else "custom"))
	%Name.text = company.name
	%Difficulty.text = tr(company.label)
	%Badge.show_step(company.adaptive, 0)
	var words := {
		"day": today.day, "season": tr(today.season.label), "sky": tr(today.weather.label)
	}
	%Day.text = tr("Day {day} · {season} · {sky}").format(words)
	%Cash.text = CompanyWords.money(today.cash)
