class_name WorkRecords
## The phone and the neighbourhood.


class Temperament:
	extends CompanyRecord
	var label: String
	var blurb: String


class Haggle:
	extends CompanyAction
	var pay: int


class Pattern:
	extends CompanyRecord
	var id: String
	var label: String
	var bonus: int


class Extra:
	extends CompanyRecord
	var id: String
	var text := CompanyText.new()
	var pay: int
	## False while the tool for it is lacking.
	var ready: bool


class Offer:
	extends CompanyRecord
	var id: int
	var household: String
	var client: String
	var street: String
	var garden: String
	var temperament := Temperament.new()
	var line := CompanyText.new()
	var showpiece: String
	var title: String
	var last_day: int
	var turns: int
	var request := CompanyText.new()
	var hopes: Array[CompanyText]
	var pattern := Pattern.new()
	var extras: Array[Extra]
	var ride_on: bool
	var contract: bool
	var booked: bool
	var actions: Array[CompanyAction]
	var area_m2: float
	var price: int
	var rival_chance: float
	var tips: bool
	var haggles: Array[Haggle]
	var available: bool
	var why := CompanyText.new()


class Street:
	extends CompanyRecord
	var label: String
	var open: bool
	var opens_at: float


class Demand:
	extends CompanyRecord
	var points: float
	var calls_per_day: float
	var streets: Array[Street]
	var flyers := CompanyAction.new()


class Request:
	extends CompanyRecord
	var text := CompanyText.new()
	var done: bool


class Keepsake:
	extends CompanyRecord
	var id: String
	var label: String
	var owned: bool


class Household:
	extends CompanyRecord
	var id: String
	var client: String
	var street: String
	var garden: String
	var temperament: String
	var blurb: String
	var open: bool
	var jobs: int
	var stars: int
	var medal: String
	var mastered: bool
	var hopes: Array[CompanyText]
	var chapter: int
	var chapters: int
	var story: Array[CompanyText]
	var request := Request.new()
	var keepsake := Keepsake.new()

	func mood() -> String:
		return "pleased" if stars == 5 else "cross" if stars in [1, 2] else "calm"


class Contract:
	extends CompanyRecord
	var household: String
	var client: String
	var text := CompanyText.new()
	var visits: int
	var done: int
	var bonus: int
	var signed: bool
	var sign := CompanyAction.new()


class Contracts:
	extends CompanyRecord
	var open: bool
	var why := CompanyText.new()
	var list: Array[Contract]


class Apprentice:
	extends CompanyRecord
	var name: String
	var hired: bool
	var status := CompanyText.new()
	var hire := CompanyAction.new()


class Find:
	extends CompanyRecord
	var id: String
	var label: String
	var found: bool
