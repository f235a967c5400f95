class_name WorkRecords
## The phone and the neighbourhood.


class Temperament:
	extends CompanyRecord
	var label: String
	var blurb: String


class Haggle:
	extends CompanyAction
	var pay: int


class Offer:
	extends CompanyRecord
	var id: int
	var household: String
	var client: String
	var street: String
	var garden: String
	var temperament := Temperament.new()
	var line := CompanyText.new()
	var area_m2: float
	var price: int
	var rival_chance: float
	var haggled: bool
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


class Find:
	extends CompanyRecord
	var id: String
	var label: String
	var found: bool
