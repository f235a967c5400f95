extends CompanyRoom
## The books: cash over time, where the money went, and the latest entries.

const _TOTAL := preload("total_row.tscn")


func _ready() -> void:
	%Chart.format_y = func(amount: float) -> String: return CompanyWords.money(roundi(amount))
	%Chart.y_span = Vector2(0, 100)
	%ShowEntries.toggled.connect(_turn_page)


func _show(view: CompanyView) -> void:
	var ledger := view.ledger
	var points := PackedVector2Array()
	for cash: int in ledger.cash_by_day:
		points.append(Vector2(ledger.first_day + points.size(), cash))
	%Chart.clear()
	%Chart.add_series(tr("Cash, day by day"), points, Palette.LEAF)
	var largest := 1
	for total in ledger.totals:
		largest = maxi(largest, absi(total.amount))
	CardList.fill(%Totals, _TOTAL, ledger.totals)
	for row in %Totals.get_children():
		row.scale_to(largest)
	_turn_page(%ShowEntries.button_pressed)


func _turn_page(to_entries: bool) -> void:
	%Summary.visible = not to_entries
	%Entries.show_lines(day.backend.shown.ledger.entries.map(_entry) if to_entries else [])


func _entry(entry: CompanyViews.Entry) -> Lines.Line:
	var terms := {"day": entry.day, "title": entry.title.said()}
	var text := tr("Day {day} · {title}").format(terms)
	return Lines.Line.new(null, text, CompanyWords.signed_money(entry.amount), entry.amount < 0)
