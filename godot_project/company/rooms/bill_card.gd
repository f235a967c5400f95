extends PanelContainer
## A bill, what the dial did to it, and the three ways to settle it.

signal chosen(action: CompanyViews.Action)

const _DEAL := preload("../parts/deal_button.tscn")


func _ready() -> void:
	%Actions.child_entered_tree.connect(func(deal: DealButton) -> void: deal.tells_of_dial = false)


func show_item(bill: CompanyViews.Bill) -> void:
	%Icon.texture = CompanyArt.icon(bill.kind)
	%Title.text = bill.title.said()
	CompanyWords.put(%Dial, bill.price.dial.said())
	%Status.text = bill.status.said()
	%Status.theme_type_variation = &"BadBadge" if bill.notice else &"Badge"
	theme_type_variation = &"Notice" if bill.notice else &"Inset"
	%Owed.text = CompanyWords.money(bill.owed)
	CardList.fill(%Actions, _DEAL, bill.actions, chosen.emit)
