extends HBoxContainer
## One heading of the ledger as a bar, with what the difficulty did to it.

var _amount := 0


func show_item(total: CompanyViews.Total) -> void:
	%Label.text = tr(total.label)
	_amount = total.amount
	%Bar.theme_type_variation = &"DangerBar" if total.amount < 0 else &""
	%Amount.text = CompanyWords.signed_money(total.amount)
	%Amount.theme_type_variation = &"BadLabel" if total.amount < 0 else &"GoodLabel"
	var effect := tr("Difficulty: {amount}")
	var amount := CompanyWords.signed_money(total.dial_effect)
	%Dials.text = effect.format({"amount": amount}) if total.dial_effect else ""


## `largest` is the sum that fills a bar.
func scale_to(largest: int) -> void:
	%Bar.value = absf(_amount) / largest
