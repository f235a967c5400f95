class_name GearRecords
## The shed, the dealer's and the owner's own body.

## The theme's bar for each state of wear.
const BARS: Dictionary[String, StringName] = {
	"worn": &"WarningBar", "bad": &"DangerBar", "broken": &"DangerBar"
}


class Part:
	extends CompanyRecord
	var id: String
	var label: String
	var condition: float
	var state: String
	var note := CompanyText.new()
	var diy := CompanyAction.new()
	var desk := CompanyAction.new()

	func needs_work() -> bool:
		return state in ["bad", "broken"]


class Tool:
	extends CompanyRecord
	var id: String
	var label: String
	var blurb: String
	var owned: bool
	var condition: float
	var state: String
	var note := CompanyText.new()
	var actions: Array[CompanyAction]


class Model:
	extends CompanyRecord
	var id: int
	var model: String
	var name: String
	var blurb: String
	var deck_m: float
	var pace_mps: float
	var power: float
	var bag_l: float
	var fault := CompanyText.new()
	var actions: Array[CompanyAction]


class Mower:
	extends Model
	var in_use: bool
	var broken: bool
	var status := CompanyText.new()
	var parts: Array[Part]
	var care: Array[Part]


class Listing:
	extends Model
	var condition: float


class Shop:
	extends CompanyRecord
	var used: Array[Listing]
	var restock_day: int
	## The company's key for these is `new`, which no variable may be called.
	var unused: Array[Listing]

	func read(source: Dictionary) -> CompanyRecord:
		return super(source.merged({"unused": source["new"]}))


class Body:
	extends CompanyRecord
	var muscle: float
	var marks: Array[float]
	var jobs_tomorrow: int
	var fade_per_day: float
	var can_gain: bool
	var train := CompanyAction.new()
	var ears: float
	var ears_fill: bool
	var missed_calls: float
	var has_defenders: bool
	var defenders := CompanyAction.new()
