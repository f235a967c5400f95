extends CompanyRoom
## The books: cash over time, where the money went, and the latest entries.

const _TOTAL := preload("total_row.tscn")


func _ready() -> void:
	%Chart.format_y = func(amount: float) -> String: return CompanyWords.money(roundi(amount))
	%Chart.y_span = Vector2(0, 100)
	%ShowEntries.toggled.connect(_turn_page)


func _show(view: Dictionary) -> void:
	var ledger: Dictionary = view.ledger
	var points := PackedVector2Array()
	for cash: int in ledger.cash_by_day:
		points.append(Vector2(ledger.first_day + points.size(), cash))
	%Chart.clear()
	%Chart.add_series(tr("Cash, day by day"), points, Palette.LEAF)
	var largest := 1
	for total: Dictionary in ledger.totals:
		largest = maxi(largest, absi(total.amount))
	var scaled := func(total: Dictionary) -> Dictionary: return total.merged({"of": largest})
	CardList.fill(%Totals, _TOTAL, ledger.totals.map(scaled))
	_turn_page(%ShowEntries.button_pressed)


func _turn_page(to_entries: bool) -> void:
	%Summary.visible = not to_entries
	%Entries.show_lines(day.office.view.ledger.entries.map(_entry) if to_entries else [])


func _entry(entry: Dictionary) -> Dictionary:
	var terms := {"day": entry.day, "title": CompanyWords.say(entry.title)}
	return {
		"text": tr("Day {day} · {title}").format(terms),
		"figure": CompanyWords.signed_money(entry.amount),
		"bad": entry.amount < 0,
	}
