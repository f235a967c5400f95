extends CompanyRoom
## What is owed, what is coming, and who still has to pay.

const _BILL := preload("bill_card.tscn")


func _show(view: Dictionary) -> void:
	CardList.fill(%Bills, _BILL, view.bills, day.office.act)
	%Clear.visible = view.bills.is_empty()
	%Candle.visible = view.power_off
	var upcoming: Dictionary = view.upcoming
	%Coming.text = tr("Coming on day {day}").format({"day": upcoming.day})
	var lines := [
		_cost("household", tr("Rent and power"), upcoming.household),
		_cost("tax", tr("Tax on your takings so far"), upcoming.tax),
	]
	%Upcoming.show_lines(lines)
	%Owed.visible = not view.invoices.is_empty()
	%Invoices.show_lines(view.invoices.map(_invoice))


func _cost(icon: String, text: String, price: Dictionary) -> Dictionary:
	return {
		"icon": CompanyArt.icon(icon),
		"text": text,
		"note": CompanyWords.say(price.dial) if price.amount else "",
		"figure": CompanyWords.money(price.amount),
		"bad": true,
	}


func _invoice(invoice: Dictionary) -> Dictionary:
	var terms := {"client": tr(invoice.client), "day": invoice.due_day}
	return {
		"icon": CompanyArt.icon("clock"),
		"text": tr("{client} promises to pay on day {day}").format(terms),
		"figure": CompanyWords.money(invoice.amount),
	}
