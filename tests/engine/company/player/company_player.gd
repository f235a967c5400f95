extends "eyes.gd"
## An automated player of the mowing game. It reads what the screens are given, and changes things
## only by pressing their buttons. Add it to the tree outside the current scene.

const DrivenJobs := preload("driven_jobs.gd")
const QuickMower := preload("quick_mower.gd")
const _LEVELS := ["relaxed", "normal", "hard"]
const _MOST_JOB_FRAMES := 3000

## The day screen, while a company is open.
var day: CompanyDay:
	get:
		return get_tree().current_scene as CompanyDay
var view: Dictionary:
	get:
		return day.backend.view
var jobs := DrivenJobs.new()
var reviews: Array[Dictionary] = []


## Opens the title. A headless window has no size of its own, so it is given one.
func launch() -> void:
	if DisplayServer.get_name() == "headless":
		get_window().size = Vector2i(1280, 720)
	Screens.go_to_title()
	await settle()


func open_slots() -> void:
	var leads_there := func(it: Button) -> bool: return it.get_meta("scene", "") == CompanyDay.SLOTS
	await press(find(leads_there, "Button"), "the title's entry")


## From the title to the first morning. `mix` is a preset's id, or the dials for Custom.
## An empty name takes the suggested one.
func found_company(company_name: String, mix: Variant, company_seed: int) -> void:
	await open_slots()
	await press_named("New")
	get_tree().current_scene.set("company_seed", company_seed)
	await enter_name(company_name)
	await press_named("Next")
	await choose_difficulty(mix)
	await press_named("Start")
	await begin_day()


func enter_name(company_name: String) -> void:
	if device != "gamepad":
		await type(company_name)
		return
	if company_name:
		await tap("accept")
		await press_named("Clear")
		for letter in company_name:
			await press_text("Space" if letter == " " else letter.to_upper())
		await press_named("Done")


func choose_difficulty(mix: Variant) -> void:
	var cards := named("Cards")
	await press(cards.get_child(_LEVELS.find(mix) if mix is String else -1) if cards else null)
	for dial: String in mix if mix is Dictionary else {}:
		var row := find(func(it: Label) -> bool: return it.text == dial.capitalize(), "Label")
		if not problems:
			await press(row.owner.get_node("%Levels").get_child(_LEVELS.find(mix[dial])))


## From the title into the company played last.
func continue_company() -> void:
	await open_slots()
	await press_named("Open")
	await begin_day()


func begin_day() -> void:
	if not day:
		give_up("the day screen did not open")
		return
	if day.job_runner != jobs:
		day.job_runner = jobs
		day.reviewed.connect(func(review: Dictionary) -> void: reviews.append(review))
	await press_named("Continue")


## `page` names the button that turns to a page of the room.
func go_to(topic: String, page := "") -> void:
	var tabs := day.get_node("%Tabs")
	if tabs.current != topic:
		await press(tabs.get_tab(topic))
	if page and not named(page).button_pressed:
		await press_named(page)


## Goes to a room and does an action there. `behind` is the id of the card that opens onto it.
func do(topic: String, action: Dictionary, behind: Variant = null, page := "") -> void:
	await go_to(topic, page)
	if behind != null:
		await press_card(behind)
	await press_card(action.id)


func buy(listing: Dictionary) -> void:
	await go_to("shop")
	var is_it := func(it: Control) -> bool:
		return (
			it.get("item") is CompanyViews.Listing
			and it.item.actions[0].id == listing.actions[0].id
		)
	await press(find(is_it, "Button"))
	await press_card(listing.actions[0].id)


func build(stage: Dictionary) -> void:
	await go_to("depot", "ShowBuilding")
	await press_card(stage.id)
	if stage.fork:
		await press_named("Yes")


## The call about this garden or showpiece, or {}.
func offer_of(lawn: String) -> Dictionary:
	var calls: Array = view.offers.filter(
		func(offer: Dictionary) -> bool: return offer.lawn == lawn
	)
	return calls[0] if calls else {}


func answer(offer: Dictionary) -> void:
	await go_to("phone")
	await press_card(offer.id)


## Takes the job of the call in front, and lets `driver` mow it. Stops at the review.
func mow(driver: MowDriver = QuickMower.new("typical")) -> void:
	jobs.driver = driver
	var before := reviews.size()
	await press_named("Take")
	for frame in _MOST_JOB_FRAMES:
		if reviews.size() > before or problems:
			await settle()
			return
		await settle(1)
	give_up("the job never ended")


## A whole job, from the phone back to the kitchen.
func work(offer: Dictionary, style := "typical") -> void:
	await answer(offer)
	await mow(QuickMower.new(style))
	await press_named("Continue")


func abandon_job() -> void:
	await tap("pause")
	await press_named("Quit")
	await press_named("Yes")
	await press_named("Continue")


func end_day() -> void:
	await press_named("EndDay")
	if named("Yes"):
		await press_named("Yes")
	await begin_day()


func quit_to_title() -> void:
	await tap("pause")
	await press_named("Quit")
