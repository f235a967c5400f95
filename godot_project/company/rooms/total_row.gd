extends HBoxContainer
## One heading of the ledger as a bar, out of the largest (`of`), with what the dials did to it.


func show_item(total: Dictionary) -> void:
	%Label.text = tr(total.label)
	%Bar.value = absf(total.amount) / total.of
	%Bar.theme_type_variation = &"DangerBar" if total.amount < 0 else &""
	%Amount.text = CompanyWords.signed_money(total.amount)
	%Amount.theme_type_variation = &"BadLabel" if total.amount < 0 else &"GoodLabel"
	var effect := tr("Dials gave {amount}") if total.dial_effect > 0 else tr("Dials took {amount}")
	var amount := CompanyWords.money(absi(total.dial_effect))
	%Dials.text = effect.format({"amount": amount}) if total.dial_effect else ""
