extends Lines
## The company's story in five figures.


func show_stats(stats: Dictionary) -> void:
	var area := tr("{area} m²").format({"area": CompanyWords.grouped(roundi(stats.area_m2))})
	var lines := [
		_line("job", tr("Lawns mown"), str(stats.jobs)),
		_line("star", tr("Five-star reviews"), str(stats.five_stars)),
		_line("grass", tr("Grass cut"), area),
		_line("coin", tr("Earned"), CompanyWords.money(stats.earned)),
		_line("window", tr("Things broken"), str(stats.mishaps)),
	]
	show_lines(lines)


func _line(icon: String, text: String, figure: String) -> Dictionary:
	return {"icon": CompanyArt.icon(icon), "text": text, "figure": figure}
