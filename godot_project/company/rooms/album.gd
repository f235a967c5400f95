extends CompanyRoom
## The parlour: each lawn's best photo and medal, and everything won, given or found.
## The photo with the focus hangs over the fire.

const _PHOTO := preload("photo_card.tscn")
const _MEDALS: Array[String] = ["gold", "silver", "bronze"]


func _ready() -> void:
	%Photos.child_entered_tree.connect(_watch)


func _show(view: CompanyView) -> void:
	var pages := view.album.filter(_is_mown) + view.album.filter(_is_not_mown)
	CardList.fill(%Photos, _PHOTO, pages, _enlarge)
	var photos := CompanyPhotos.new(view.photo_folder)
	for card in %Photos.get_children():
		card.show_photo(photos.find(card.item.id) if card.item.mown else null)
	_hang(%Photos.get_child(0))
	var medals := view.album.map(func(page: CompanyViews.AlbumPage) -> String: return page.medal)
	for index in _MEDALS.size():
		%Mantel.get_child(index).get_node("Count").text = str(medals.count(_MEDALS[index]))
	CardList.fill(%Keepsakes, TILE, _keepsakes(view), _choose_tile)
	CardList.fill(%Things, TILE, Tile.of_rewards(view, "kitchen") + _prizes(view), _choose_tile)
	CardList.fill(%Finds, TILE, view.finds.map(_find), _choose_tile)


func _is_mown(page: CompanyViews.AlbumPage) -> bool:
	return page.mown


func _is_not_mown(page: CompanyViews.AlbumPage) -> bool:
	return not page.mown


func _watch(card: CardButton) -> void:
	card.focus_entered.connect(_hang.bind(card))
	card.mouse_entered.connect(_hang.bind(card))


func _hang(card: CardButton) -> void:
	if card.item.mown:
		%Framed.texture = card.picture


func _enlarge(page: CompanyViews.AlbumPage) -> void:
	for card in %Photos.get_children():
		if card.item == page:
			day.open_sheet("photo", {"page": page, "picture": card.picture})


func _keepsakes(view: CompanyView) -> Array[Tile.Item]:
	var items: Array[Tile.Item] = []
	for household in view.households:
		var gift := household.keepsake
		if gift:
			var how := tr("A gift from {client}.").format({"client": tr(household.client)})
			var picture := CompanyArt.keepsake(gift.id)
			items.append(Tile.Item.new(gift.id, picture, tr(gift.label), gift.owned, how))
	return items


func _prizes(view: CompanyView) -> Array[Tile.Item]:
	var items: Array[Tile.Item] = []
	for prize in view.fete.prizes:
		var how := tr("From the stall at the village fête.") + "\n" + tr(prize.how)
		var picture := CompanyArt.prize(prize.id)
		items.append(Tile.Item.new(prize.id, picture, tr(prize.label), prize.owned, how))
	return items


func _find(find: CompanyViews.Find) -> Tile.Item:
	var how := tr("Somebody lost it in a lawn.")
	return Tile.Item.new(find.id, CompanyArt.find(find.id), tr(find.label), find.found, how)
