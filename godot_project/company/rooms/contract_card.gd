extends PanelContainer
## A week's contract: on offer, or signed and under way.

signal chosen(action: CompanyViews.Action)


func _ready() -> void:
	%Sign.chosen.connect(chosen.emit)


func show_item(contract: CompanyViews.Contract) -> void:
	%Portrait.show_person(contract.household)
	%Client.text = tr(contract.client)
	%Text.text = contract.text.said()
	%Bonus.text = CompanyWords.signed_money(contract.bonus)
	%Sign.visible = not contract.signed
	%Sign.show_item(contract.sign)
	%Signed.visible = contract.signed
	%Progress.value = contract.done / float(contract.visits)
	%Count.text = CompanyWords.out_of(contract.done, contract.visits)
