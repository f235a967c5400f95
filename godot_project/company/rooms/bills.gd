extends CompanyRoom
## What is owed, what is coming, and who still has to pay.

const _BILL := preload("bill_card.tscn")


func _ready() -> void:
	%Pager.turned.connect(func() -> void: _show(day.backend.shown))


func first_focus() -> Control:
	var deal := CardList.first_button(%Bills)
	return deal if deal else super()


func _show(view: CompanyView) -> void:
	CardList.fill(%Bills, _BILL, %Pager.page_of(view.bills), day.backend.act)
	%Clear.visible = view.bills.is_empty()
	%Candle.visible = view.power_off
	%Coming.text = tr("Coming on day {day}").format({"day": view.upcoming.day})
	var lines := [
		_cost("household", tr("Rent and power"), view.upcoming.household),
		_cost("tax", tr("Tax on your takings so far"), view.upcoming.tax),
	]
	%Upcoming.show_lines(lines)
	%Owed.visible = not view.invoices.is_empty()
	%Invoices.show_lines(view.invoices.map(_invoice))


func _cost(icon: String, text: String, price: CompanyViews.Price) -> Lines.Line:
	var line := Lines.line(icon, text, CompanyWords.money(price.amount), true)
	return line.noting(price.dial.said() if price.amount else "")


func _invoice(invoice: CompanyViews.Invoice) -> Lines.Line:
	var terms := {"client": tr(invoice.client), "day": invoice.due_day}
	var promise := tr("{client} promises to pay on day {day}").format(terms)
	return Lines.line("clock", promise, CompanyWords.money(invoice.amount))
