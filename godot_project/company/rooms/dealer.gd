extends CompanyRoom
## Mowers for sale, new and used. The one with the focus stands on the plinth.

const _LISTING := preload("listing_card.tscn")


func _ready() -> void:
	for shelf: Node in [%New, %Used]:
		shelf.child_entered_tree.connect(_watch)


func _show(view: CompanyView) -> void:
	CardList.fill(%New, _LISTING, view.shop.new_, _look_at)
	CardList.fill(%Used, _LISTING, view.shop.used, _look_at)
	%Restock.text = tr("Different ones on day {day}").format({"day": view.shop.restock_day})
	var focused := get_viewport().gui_get_focus_owner()
	if focused is CardButton and is_ancestor_of(focused):
		_put_on_plinth(focused)


func _watch(card: CardButton) -> void:
	card.focus_entered.connect(_put_on_plinth.bind(card))
	card.mouse_entered.connect(_put_on_plinth.bind(card))


func _put_on_plinth(card: CardButton) -> void:
	var picture := CompanyArt.mower(card.item.model)
	if %Mower.texture != picture:
		%Mower.texture = picture
		CompanyMotion.pop(%Mower, 0.0, 0.85)


func _look_at(listing: CompanyViews.Listing) -> void:
	var figures := {
		"deck": roundi(listing.deck_m * 100.0),
		"pace": String.num(listing.pace_mps, 2),
		"power": CompanyWords.percent(listing.power),
		"bag": roundi(listing.bag_l),
	}
	var specification := tr("{deck} cm deck · {pace} m/s · {power}% power · {bag} L bag")
	var text := [tr(listing.blurb), specification.format(figures), listing.fault.said()]
	var properties := {
		"picture": CompanyArt.mower(listing.model),
		"heading": tr(listing.name),
		"text": "\n".join(text).strip_edges(),
		"deals": listing.actions,
	}
	day.open_sheet("deals", properties).chosen.connect(day.backend.act)
