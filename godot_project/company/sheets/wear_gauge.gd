extends HBoxContainer
## How much of a part is left after a job.


func show_item(wear: CompanyViews.Wear) -> void:
	%Icon.texture = CompanyArt.icon(wear.id)
	%Left.text = tr("{share}%").format({"share": CompanyWords.percent(wear.after)})
	var change := {"part": tr(wear.label), "before": CompanyWords.percent(wear.before)}
	tooltip_text = tr("{part}: {before}% before this job").format(change)
