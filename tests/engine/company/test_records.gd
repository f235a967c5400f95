extends EngineTest
## The typed records that the screens read.

const PRICE := {"amount": 13, "base": 10, "factor": 1.3, "dial": {}}


func test_a_record_takes_its_keys_and_ignores_others() -> void:
	var upcoming: CompanyViews.Upcoming = CompanyViews.Upcoming.new().read(
		{"day": 8, "household": PRICE, "tax": PRICE, "weather": "fine"}
	)
	check_eq([upcoming.day, upcoming.household.amount], [8, 13])
	check_eq(upcoming.household.dial.said(), "", "an absent text says nothing")


func test_only_a_record_declared_so_may_be_empty_and_it_is_then_null() -> void:
	var reward := {"id": "cap", "kind": "hat", "label": "Cap", "colour": ""}
	reward.merge({"owned": false, "worn": false, "wear": {}})
	check(CompanyViews.OwnedReward.new().read(reward).get("wear") == null)
	var upcoming := {"day": 8, "household": PRICE, "tax": {}}
	check_eq(CompanyViews.Upcoming.new().fill(upcoming), "'tax.amount' is missing")


func test_a_missing_key_is_an_error_at_any_depth() -> void:
	expect_error("'notices[].tone' is missing")
	CompanyReply.of({"ok": true, "notices": [{"text": "Hello", "args": {}, "topic": "day"}]})
	expect_error("'ok' is missing")
	check_eq(CompanyReply.of({"notices": []}).ok, false)


func test_a_value_of_another_type_is_an_error() -> void:
	expect_error("'amount' must be of type int")
	var price: CompanyViews.Price = CompanyViews.Price.new().read(
		PRICE.merged({"amount": "13"}, true)
	)
	check_eq(price.amount, 0)
	var verdict := {"percent": 50, "medal": "", "prizes": [3]}
	check_eq(StallViews.Verdict.new().fill(verdict), "'prizes[]' must be of type String, not 3")


func test_a_record_gives_back_the_dictionary_that_it_read() -> void:
	var job := JobOrder.plain({"tools": ["roller"], "greeting": {"text": "Hello"}})
	check_eq(JobOrder.new().read(job).to_dictionary(), job)
