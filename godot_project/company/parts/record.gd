extends Lines
## The company's story in five figures.


func show_stats(stats: CompanyViews.Stats) -> void:
	var lines := [
		line("job", tr("Lawns mown"), str(stats.jobs)),
		line("star", tr("Five-star reviews"), str(stats.five_stars)),
		line("grass", tr("Grass cut"), CompanyWords.area(stats.area_m2)),
		line("coin", tr("Earned"), CompanyWords.money(stats.earned)),
		line("window", tr("Things broken"), str(stats.mishaps)),
	]
	show_lines(lines)
