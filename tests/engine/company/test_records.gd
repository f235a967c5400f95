extends EngineTest
## The typed records that the screens read.

const PRICE := {"amount": 13, "base": 10, "factor": 1.3, "dial": {}}


func test_a_record_takes_its_keys_and_ignores_others() -> void:
	var upcoming: MoneyRecords.Upcoming = MoneyRecords.Upcoming.new().read(
		{"day": 8, "household": PRICE, "tax": {}, "weather": "fine"}
	)
	check_eq([upcoming.day, upcoming.household.amount], [8, 13])
	check_eq(upcoming.household.dial.said(), "", "an absent text says nothing")
	check(upcoming.tax == null, "any other absent record is null")


func test_a_missing_key_is_an_error_at_any_depth() -> void:
	expect_error("the company sent no 'tone'")
	CompanyReply.of({"ok": true, "notices": [{"text": "Hello", "args": {}, "topic": "day"}]})
	expect_error("the company sent no 'ok'")
	check_eq(CompanyReply.of({"notices": []}).ok, false)


func test_a_value_of_another_type_is_an_error() -> void:
	expect_error("the company sent a 'amount' of the wrong type: 13")
	var price: CompanyPrice = CompanyPrice.new().read(PRICE.merged({"amount": "13"}, true))
	check_eq(price.amount, 0)
