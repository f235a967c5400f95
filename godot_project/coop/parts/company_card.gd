extends HBoxContainer
## The host's company: its name, its difficulty, the day and the cash.


func show_company(company: Dictionary, books: Dictionary) -> void:
	var levels: Array = company.dials.values()
	var is_preset := levels.count(levels[0]) == levels.size()
	%Picture.texture = CompanyArt.picture("presets/" + (levels[0] if is_preset else "custom"))
	%Name.text = company.name
	%Difficulty.text = tr(company.label)
	%Badge.show_step(company.adaptive, 0)
	%Day.text = tr("Day {day}").format({"day": books.day})
	%Cash.text = CompanyWords.money(books.cash)
