class_name MoneyRecords
## Bills, the books and the depot.


class Bill:
	extends CompanyRecord
	var id: int
	var kind: String
	var title := CompanyText.new()
	var price := CompanyPrice.new()
	var owed: int
	var notice: int
	var status := CompanyText.new()
	var actions: Array[CompanyAction]


class Upcoming:
	extends CompanyRecord
	var day: int
	var household := CompanyPrice.new()
	var tax := CompanyPrice.new()


class Invoice:
	extends CompanyRecord
	var client: String
	var amount: int
	var due_day: int


class Total:
	extends CompanyRecord
	var label: String
	var amount: int
	var dial_effect: int


class Entry:
	extends CompanyRecord
	var day: int
	var title := CompanyText.new()
	var amount: int


class Ledger:
	extends CompanyRecord
	var totals: Array[Total]
	var cash_by_day: Array[int]
	var first_day: int
	var entries: Array[Entry]


class Stage:
	extends CompanyRecord
	var id: String
	var label: String
	var perk: String
	var price: int
	var owned: bool


class Premises:
	extends CompanyRecord
	var progress: float
	var bought_day: int
	## How many of the stages are owned.
	var stage: int
	var stages: Array[Stage]

	## Null once they are all owned.
	func next_stage() -> Stage:
		return stages[stage] if stage < stages.size() else null


class Depot:
	extends Premises
	var price: int
	var buy := CompanyAction.new()


class Stats:
	extends CompanyRecord
	var jobs: int
	var five_stars: int
	var mishaps: int
	var area_m2: float
	var earned: int
