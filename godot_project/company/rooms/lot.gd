extends CompanyRoom
## The depot: the goal, and how near it is.


func _ready() -> void:
	%Buy.chosen.connect(_buy)
	%Remember.pressed.connect(_celebrate)


func _show(view: CompanyView) -> void:
	var depot := view.depot
	var owned: bool = depot.bought_day > 0
	%Building.show_depot(view.name if owned else "")
	%Heading.text = tr("Your depot") if owned else tr("The old depot is for sale")
	%Saving.visible = not owned
	%Owned.visible = owned
	%Progress.value = depot.progress
	var sums := {"cash": CompanyWords.money(view.cash), "price": CompanyWords.money(depot.price)}
	%Saved.text = tr("{cash} of {price}").format(sums)
	%Buy.show_item(depot.buy)
	%Since.text = tr("Yours since day {day}. The grass keeps growing.").format(
		{"day": depot.bought_day}
	)
	%Record.show_stats(view.stats)


func _buy(action: CompanyAction) -> void:
	if CompanyReply.of(day.office.company.act(action.id)).ok:
		_celebrate()


func _celebrate() -> void:
	day.open_sheet("ending", {"view": day.office.shown}).left.connect(day.leave)
