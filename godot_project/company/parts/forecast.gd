extends HBoxContainer
## Today's weather and the next three days'.


func show_forecast(view: CompanyViews.Bulletin) -> void:
	_write(0, tr("Today"), view.weather)
	for ahead in view.forecast.size():
		var forecast := view.forecast[ahead]
		var later := tr("Day {day}").format({"day": forecast.day})
		_write(ahead + 1, later if ahead else tr("Tomorrow"), forecast)


func _write(index: int, when: String, weather: CompanyViews.Weather) -> void:
	var column := get_child(index)
	column.get_node("Icon").texture = CompanyArt.weather(weather.id)
	column.get_node("Words/When").text = when
	column.get_node("Words/What").text = tr(weather.label)
	column.tooltip_text = tr(weather.blurb)
