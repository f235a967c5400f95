extends "company_player.gd"
## Runs a company day after day, with habits like those of the simulator's typical owner.

const _HAGGLES_ABOVE := 0.6
const _REPAIRS_BELOW := 0.28
const _DEFENDERS_AT := 0.4
const _MUSCLE_MARGIN := 0.03
const _LEAST_UPGRADE := 1.15
## The appeal of work that has been promised, which comes before any pay.
const _PROMISED := 1e6
const _NEW := 1e5
## A stage waits for a tool or mower that costs at most this many times as much.
const _WAITS_FOR := 1.2

var saw_the_ending := false


## Plays the open company's day up to, but not including, its end.
func play_day() -> void:
	await _sign_contracts()
	while view.jobs_left and not problems and await _find_work():
		await _take_best_offer()
	var body: Dictionary = view.body
	if body.can_gain and body.muscle - body.fade_per_day < body.marks[-1] + _MUSCLE_MARGIN:
		await _try("self", body.train)
	await _look_after_mower()
	if view.body.ears > _DEFENDERS_AT:
		await _try("self", view.body.defenders)
	await _try("depot", view.apprentice.hire, null, "ShowApprentice")
	await _look_after_tools()
	await _upgrade()
	var stage: Dictionary = view.depot.next_stage
	if stage and stage.buy.available and stage.price <= _spare_cash() and not _is_saving():
		await build(stage)


func mower() -> Dictionary:
	return view.mowers.filter(func(owned: Dictionary) -> bool: return owned.in_use)[0]


func best_offer() -> Dictionary:
	var best: Dictionary = view.offers[0]
	for offer: Dictionary in view.offers:
		if _appeal(offer) > _appeal(best):
			best = offer
	return best


func _find_work() -> bool:
	if mower().broken:
		await _look_after_mower()
	for action: Dictionary in mower().actions:
		if action.id.begins_with("patch"):
			await _try("shed", action, null, "ShowMower")
	if view.offers.is_empty():
		await _try("phone", view.demand.flyers)
	return view.offers.any(func(it: Dictionary) -> bool: return it.available and not it.seen_to)


func _take_best_offer() -> void:
	var best := best_offer()
	await answer(best)
	if best.haggles[0].available and best.haggles[0].chance >= _HAGGLES_ABOVE:
		await press_card(best.haggles[0].id)
	await mow(QuickMower.new("careful" if best.request else "typical"))
	await press_named("Continue")
	if reviews and reviews[-1].finale:
		saw_the_ending = sees("The fairway is mown!")
		await press_text("Keep mowing")


func _appeal(offer: Dictionary) -> float:
	if offer.seen_to:
		return 0.0
	if offer.showpiece or (offer.household == "grandma" and not offer.routine):
		return _PROMISED + offer.price
	return offer.price * (1.0 + offer.rival_chance) + (0.0 if offer.routine else _NEW)


func _sign_contracts() -> void:
	for index: int in view.contracts.list.size():
		var contract: Dictionary = view.contracts.list[index]
		if contract.due_day - view.day >= contract.visits:
			await _try("diary", contract.sign, null, "ShowContracts")


func _is_saving() -> bool:
	var wanted: Array = view.shop.new.filter(_is_an_upgrade)
	wanted += view.tools.filter(func(kit: Dictionary) -> bool: return kit.on_sale)
	var most: float = view.depot.price * _WAITS_FOR
	var comes_first := func(it: Dictionary) -> bool: return it.actions[0].price.amount <= most
	return view.depot.stage < view.depot.plots - 1 and wanted.any(comes_first)


func _look_after_tools() -> void:
	for index: int in view.tools.size():
		var kit: Dictionary = view.tools[index]
		if kit.owned and kit.condition >= _REPAIRS_BELOW:
			continue
		for action: Dictionary in kit.actions:
			if action.available and action.price.amount <= _spare_cash():
				await do("shed", action, kit.id, "ShowTools")
				break


func _spare_cash() -> int:
	var spare: int = view.cash
	for bill: Dictionary in view.bills:
		spare -= bill.owed
	return spare


func _look_after_mower() -> void:
	for index: int in mower().parts.size():
		var part: Dictionary = mower().parts[index]
		if part.condition < _REPAIRS_BELOW or part.state in ["bad", "broken"]:
			await _repair(part)
	for index: int in mower().care.size():
		if mower().care[index].condition <= 0.0:
			await _repair(mower().care[index])


func _repair(part: Dictionary) -> void:
	var at_home: bool = part.diy.available and part.diy.price.amount < part.desk.price.amount * 0.75
	await _try(
		"shed", part.diy if at_home or not part.desk.available else part.desk, part.id, "ShowMower"
	)


func _upgrade() -> void:
	var spare := _spare_cash()
	var wanted := {}
	for listing: Dictionary in view.shop.new:
		var deal: Dictionary = listing.actions[0]
		if _is_an_upgrade(listing) and deal.price.amount <= spare:
			wanted = listing if deal.available else wanted
	if wanted and view.depot.stage < view.depot.plots - 1:
		await buy(wanted)
		await _sell_the_spare()


func _is_an_upgrade(listing: Dictionary) -> bool:
	return listing.reach >= mower().reach * _LEAST_UPGRADE


## Grandma's mower comes first and cannot be sold; the one just bought comes last.
func _sell_the_spare() -> void:
	if view.mowers.size() < 3:
		return
	var sale: Dictionary = view.mowers[1].actions[-1]
	await go_to("shed", "ShowMower")
	while not card(sale.id) and not problems:
		await press_named("Other")
	await press_card(sale.id)
	await press_named("Yes")


func _try(topic: String, action: Dictionary, behind: Variant = null, page := "") -> void:
	if action.available:
		await do(topic, action, behind, page)
