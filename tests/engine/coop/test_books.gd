extends "coop_test.gd"
## What a guest is shown of the company.

const _MOST_BILLS := 1000


func test_a_guest_sees_all_of_52_bills() -> void:
	var guest := await _visit_a_company_with_bills(52)
	check_eq(guest.get_node("%Lobby").get_node("%Bills").get_child_count(), 52)
	check("Bill 51\n" in seen())


func test_a_longer_list_comes_a_part_at_a_time() -> void:
	await _visit_a_company_with_bills(70)
	check("Bill 59\n" in seen() and "Bill 60\n" not in seen())
	await choose("Show more (10 to go)")
	check("Bill 60\n" in words_on(focused()) and "Bill 69\n" in seen())


func test_bills_past_the_limit_are_counted() -> void:
	var guest := await _visit_a_company_with_bills(_MOST_BILLS + 7)
	check_eq(guest.visit.books.bills.size(), _MOST_BILLS)
	check_eq(guest.get_node("%Lobby").get_node("%Unsent").text, "The host's books hold 7 more.")


func test_the_phone_shows_the_price_that_the_crew_is_paid() -> void:
	await open_hosting_page()
	host.start("Hana", LOOPBACK, port)
	await choose("Back to work")
	var alone := day.backend.shown.offers[0].price
	var visit := await seat_unseen("Ada")
	visit.set_ready(true)
	await eventually(func() -> bool: return visit.books.offers[0].price > alone)
	var price := visit.books.offers[0].price
	check(CompanyWords.money(price) in seen() and "crew of 2" in seen(), seen())
	host.stop()
	check_eq(day.backend.shown.offers[0].price, alone)
	check_eq(day.backend.company.start_job(day.backend.shown.offers[0].id, 2).price, price)


func _visit_a_company_with_bills(count: int) -> Join:
	var bill := {
		"kind": "repair",
		"price": {"amount": 5, "base": 5, "factor": 1.0, "dial": "mishaps"},
		"owed": 5,
		"due_day": 17,
	}
	var bills := []
	for index in count:
		bills.append(
			bill.merged({"id": 1000 + index, "title": {"text": "Bill %d" % index, "args": {}}})
		)
	var save := FileAccess.get_file_as_string("user://companies/1.json")
	save = RegEx.create_from_string(r'"bills":\[.*?\],"invoices"').sub(
		save, '"bills":%s,"invoices"' % JSON.stringify(bills)
	)
	save = RegEx.create_from_string(r'"last_id":\d+').sub(save, '"last_id":5000')
	write_file("user://companies/1.json", save)
	await host_unseen()
	return await enter_lobby(host.door.code)
