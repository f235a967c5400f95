class_name CompanyViews
## Generated from the declarations in Python by `python3 run.py records`. Do not edit.

# Godot 4.6 leaks scripts at exit if this one is freed before its inner subclasses.
const _SELF := CompanyViews


class Notice:
	extends CompanyText
	@export_enum(
		"phone",
		"shed",
		"shop",
		"self",
		"bills",
		"depot",
		"day",
		"save",
		"goal",
		"story",
		"weather",
		"contract",
		"fete",
		"tools"
	)
	var topic: String = "phone"
	@export_enum("good", "bad", "info") var tone: String = "good"


class Weather:
	extends FairwayRecord
	var id: String
	var label: String
	var blurb: String


class Season:
	extends Weather
	@export_range(0, 1e+15) var day: int
	@export_range(0, 1e+15) var days: int


class Forecast:
	extends Weather
	@export_range(0, 1e+15) var day: int
	var season: String


## `last_day` is 0 for the finale, which waits.
class Event:
	extends FairwayRecord
	@export_enum("showpiece", "fete") var kind: String = "showpiece"
	@export_range(0, 1e+15) var day: int
	@export_range(0, 1e+15) var last_day: int
	var id: String
	var label: String
	var blurb: String
	var household: String
	var medal: String


class Prize:
	extends FairwayRecord
	var id: String
	var label: String
	var how: String
	var owned: bool


class Fete:
	extends FairwayRecord
	@export_range(0, 1e+15) var day: int
	@export_range(0, 1e+15) var last_day: int
	var open: bool
	var medal: String
	var prizes: Array[Prize]


class Ambition:
	extends FairwayRecord
	@export_range(0, 1e+15) var done: int
	@export_range(0, 1e+15) var needed: int
	var id: String
	var text := CompanyText.new()


class Reward:
	extends FairwayRecord
	var id: String
	var kind: String
	var label: String
	var colour: String


class Goal:
	extends Ambition
	var reward := Reward.new()


## A sum in dollars, and what a dial did to it.
class Price:
	extends FairwayRecord
	var amount: int
	var base: int
	var factor: float
	var dial := CompanyText.new()

	func _may_be_empty() -> Array:
		return ["dial"]


## Something that the player can do, or why they cannot.
class Action:
	extends FairwayRecord
	var id: String
	var label := CompanyText.new()
	var detail := CompanyText.new()
	var price := Price.new()
	var hours: int
	var available: bool
	var why := CompanyText.new()

	func _may_be_empty() -> Array:
		return ["why"]


## It is `open` when it wants nothing but money. `fork` names what building it gives up.
class Stage:
	extends FairwayRecord
	@export_range(0, 1) var saved: float
	@export_range(0, 1e+15) var day: int
	var id: String
	var label: String
	var perk: String
	var price: int
	var owned: bool
	var open: bool
	var passed_over: bool
	var fork := CompanyText.new()
	var buy := Action.new()

	func _may_be_empty() -> Array:
		return ["fork"]


## `stage` of the `plots` are built on. `next_stage` is the first that is open.  `price` and
## `progress` are that stage's, or the whole depot's once it is complete.
class Depot:
	extends FairwayRecord
	@export_range(0, 1) var progress: float
	@export_range(0, 1e+15) var bought_day: int
	@export_range(0, 1e+15) var stage: int
	@export_range(0, 1e+15) var plots: int
	var price: int
	var stages: Array[Stage]
	var next_stage := Stage.new()

	func _may_be_empty() -> Array:
		return ["next_stage"]


class Stats:
	extends FairwayRecord
	@export_range(0, 1e+15) var jobs: int
	@export_range(0, 1e+15) var wins: int
	@export_range(0, 1e+15) var five_stars: int
	@export_range(0, 1e+15) var mishaps: int
	@export_range(0, 1e+15) var area_m2: int
	var earned: int


class Guest:
	extends FairwayRecord
	var household: String
	var client: String
	var line := CompanyText.new()


class Ending:
	extends FairwayRecord
	@export_range(0, 1e+15) var day: int
	var reached: bool
	var guests: Array[Guest]
	var ambitions: Array[Ambition]


## How things stand today: all that the morning and the ending show.
class Bulletin:
	extends FairwayRecord
	@export_range(0, 1e+15) var day: int
	@export_range(0, 1e+15) var offer_count: int
	@export_range(0, 1e+15) var bill_count: int
	var name: String
	var label: String
	var cash: int
	var in_job: bool
	var tutorial: bool
	var news: Array[Notice]
	var season := Season.new()
	var weather := Weather.new()
	var forecast: Array[Forecast]
	var calendar: Array[Event]
	var fete := Fete.new()
	var goals: Array[Goal]
	var tools_owned: Array[String]
	var depot := Depot.new()
	var stats := Stats.new()
	var ending := Ending.new()


class BriefBill:
	extends FairwayRecord
	@export_range(0, 1e+15) var id: int
	var kind: String
	var title := CompanyText.new()
	var owed: int
	var status := CompanyText.new()


## `notice` is the rung of the ladder: 0 for none, up to 4 when the power is off.
class Bill:
	extends BriefBill
	var price := Price.new()
	var next_payment: int
	var due_day: int
	var in_instalments: bool
	var notice: int
	var actions: Array[Action]


## `title` is a showpiece's name, or empty.
class BriefOffer:
	extends FairwayRecord
	@export_range(0, 1e+15) var id: int
	var household: String
	var client: String
	var street: String
	var title: String
	var price: int
	var rush: bool
	var routine: bool


class Temperament:
	extends FairwayRecord
	var id: String
	var label: String
	var blurb: String


class Pattern:
	extends FairwayRecord
	var id: String
	var label: String
	var bonus: int


## It is not `ready` while the tool for it is lacking.
class Extra:
	extends FairwayRecord
	var id: String
	var text := CompanyText.new()
	var pay: int
	var ready: bool


class Haggle:
	extends Action
	var chance: float
	var pay: int


## `seen_to` says who will mow a routine call if it is left until the day ends.  `rush_pay` is the
## part of the price that a late finish loses.
class Offer:
	extends BriefOffer
	@export_range(0, 1e+15) var last_day: int
	@export_range(0, 1) var grass: float
	var seen_to := CompanyText.new()
	var first_visit: bool
	var rush_pay: int
	var garden: String
	var lawn: String
	var showpiece: String
	var turns: int
	var temperament := Temperament.new()
	var line := CompanyText.new()
	var request := CompanyText.new()
	var area_m2: int
	var standards := JobViews.Standards.new()
	var hopes: Array[CompanyText]
	var pattern := Pattern.new()
	var extras: Array[Extra]
	var ride_on: bool
	var contract: bool
	var booked: bool
	var rival_chance: float
	var haggled: bool
	var tips: bool
	var haggles: Array[Haggle]
	var actions: Array[Action]
	var available: bool
	var why := CompanyText.new()

	func _may_be_empty() -> Array:
		return super() + ["seen_to", "request", "pattern", "why"]


class Street:
	extends FairwayRecord
	var label: String
	var open: bool
	var opens_at: float


class Demand:
	extends FairwayRecord
	var points: float
	var calls_per_day: float
	var streets: Array[Street]
	var flyers := Action.new()


class Contract:
	extends FairwayRecord
	@export_range(0, 1e+15) var id: int
	@export_range(0, 1e+15) var done: int
	@export_range(0, 5) var stars: int
	var household: String
	var client: String
	var text := CompanyText.new()
	var visits: int
	var bonus: int
	var due_day: int
	var signed: bool
	var sign := Action.new()


class Contracts:
	extends FairwayRecord
	var open: bool
	var why := CompanyText.new()
	var list: Array[Contract]

	func _may_be_empty() -> Array:
		return ["why"]


class Apprentice:
	extends FairwayRecord
	@export_range(0, 1e+15) var jobs: int
	var name: String
	var hired: bool
	var status := CompanyText.new()
	var hire := Action.new()


class Request:
	extends FairwayRecord
	var text := CompanyText.new()
	var done: bool


class Keepsake:
	extends FairwayRecord
	var id: String
	var label: String
	var owned: bool


class Household:
	extends FairwayRecord
	@export_range(0, 1e+15) var jobs: int
	@export_range(0, 5) var stars: int
	var id: String
	var client: String
	var street: String
	var garden: String
	var temperament: String
	var blurb: String
	var open: bool
	var medal: String
	var mastered: bool
	var hopes: Array[CompanyText]
	var chapter: int
	var chapters: int
	var story: Array[CompanyText]
	var request := Request.new()
	var keepsake := Keepsake.new()

	func _may_be_empty() -> Array:
		return ["request"]


class Model:
	extends JobViews.MowerSpecification
	var blurb: String
	var reach: float


## A part, or an item of care. Its `state` is good, worn, bad or broken.
class Item:
	extends FairwayRecord
	var id: String
	var label: String
	var condition: float
	var state: String
	var needs_work: bool
	var note := CompanyText.new()
	var diy := Action.new()
	var desk := Action.new()


class Mower:
	extends Model
	@export_range(0, 1e+15) var id: int
	var in_use: bool
	var broken: bool
	var status := CompanyText.new()
	var fault := CompanyText.new()
	var parts: Array[Item]
	var care: Array[Item]
	var actions: Array[Action]

	func _may_be_empty() -> Array:
		return super() + ["fault"]


class Tool:
	extends FairwayRecord
	var id: String
	var label: String
	var blurb: String
	var owned: bool
	var on_sale: bool
	var condition: float
	var state: String
	var note := CompanyText.new()
	var actions: Array[Action]


class Listing:
	extends Model
	@export_range(0, 1e+15) var id: int
	var condition: float
	var fault := CompanyText.new()
	var actions: Array[Action]

	func _may_be_empty() -> Array:
		return super() + ["fault"]


class Shop:
	extends FairwayRecord
	var new_: Array[Listing]  # gdlint: ignore=class-variable-name
	var used: Array[Listing]
	var restock_day: int


class Body:
	extends FairwayRecord
	var muscle: float
	var marks: Array[float]
	var jobs_tomorrow: int
	var fade_per_day: float
	var can_gain: bool
	var train := Action.new()
	var ears: float
	var ears_fill: bool
	var missed_calls: float
	var has_defenders: bool
	var defenders := Action.new()


class Upcoming:
	extends FairwayRecord
	@export_range(0, 1e+15) var day: int
	var household := Price.new()
	var tax := Price.new()


class Invoice:
	extends FairwayRecord
	var client: String
	var amount: int
	var due_day: int


class Total:
	extends FairwayRecord
	var id: String
	var label: String
	var amount: int
	var dial_effect: int


class Entry:
	extends FairwayRecord
	@export_range(0, 1e+15) var day: int
	var category: String
	var title := CompanyText.new()
	var amount: int


class Ledger:
	extends FairwayRecord
	var totals: Array[Total]
	var cash_by_day: Array[int]
	var first_day: int
	var entries: Array[Entry]


class OwnedReward:
	extends Reward
	var owned: bool
	var worn: bool
	var wear := Action.new()

	func _may_be_empty() -> Array:
		return super() + ["wear"]


class AlbumPage:
	extends FairwayRecord
	@export_enum("garden", "showpiece") var kind: String = "garden"
	@export_range(0, 5) var stars: int
	@export_range(0, 1e+15) var day: int
	var id: String
	var label: String
	var garden: String
	var household: String
	var medal: String
	var mown: bool


class Find:
	extends FairwayRecord
	var id: String
	var label: String
	var found: bool


class Choice:
	extends FairwayRecord
	var id: String
	var label: String


class Row:
	extends Choice
	var value := CompanyText.new()


class Table:
	extends Choice
	var level: String
	var rows: Array[Row]


class Director:
	extends FairwayRecord
	var adaptive: bool
	var policy: String
	var step: int
	var state: String
	var status := CompanyText.new()
	var last_change := CompanyText.new()

	func _may_be_empty() -> Array:
		return ["last_change"]


class Difficulty:
	extends FairwayRecord
	var tables: Array[Table]
	var director := Director.new()


class Company:
	extends Bulletin
	var dials: Dictionary
	var adaptive: bool
	var assists: Dictionary
	var bills: Array[Bill]
	var paint: String
	var hat: String
	var hour: int
	var crew: int
	var jobs_left: int
	var jobs_today: int
	var hours_left: int
	var hours_today: int
	var power_off: bool
	var hint := Notice.new()
	var offers: Array[Offer]
	var demand := Demand.new()
	var contracts := Contracts.new()
	var apprentice := Apprentice.new()
	var households: Array[Household]
	var mowers: Array[Mower]
	var tools: Array[Tool]
	var shop := Shop.new()
	var body := Body.new()
	var upcoming := Upcoming.new()
	var invoices: Array[Invoice]
	var ledger := Ledger.new()
	var rewards: Array[OwnedReward]
	var album: Array[AlbumPage]
	var finds: Array[Find]
	var difficulty := Difficulty.new()
	var end_day := Action.new()


## A job that was stopped part-way.
class KeptJob:
	extends FairwayRecord
	@export_range(0, 1) var coverage: float
	@export_range(0, 1e+15) var crew: int
	var client: String
	var household: String
	var title: String
	var can_finish: bool


class OpenCompany:
	extends Company
	var slot: String
	var photo_folder: String
	var save_problem := CompanyText.new()
	var kept_job := KeptJob.new()

	func _may_be_empty() -> Array:
		return super() + ["save_problem", "kept_job"]


class Line:
	extends FairwayRecord
	@export_range(0, 5) var stars: int
	var id: String
	var text := CompanyText.new()
	var met: bool


class Bonus:
	extends FairwayRecord
	@export_range(0, 1) var score: float
	var id: String
	var text := CompanyText.new()
	var pay: int


class Gift:
	extends FairwayRecord
	var id: String
	var label: String


class Found:
	extends Gift
	var reward: int


class Mishap:
	extends FairwayRecord
	var kind: String
	var title := CompanyText.new()
	var price := Price.new()
	var forgiven: bool
	var paid: bool


class Wear:
	extends FairwayRecord
	@export_range(0, 1) var before: float
	@export_range(0, 1) var after: float
	var id: String
	var label: String


class MetGoal:
	extends FairwayRecord
	var text := CompanyText.new()
	var reward := Reward.new()


class Review:
	extends FairwayRecord
	@export_range(0, 5) var stars: int
	@export_range(0, 1e+15) var paid_day: int
	var client: String
	var household: String
	var garden: String
	var lawn: String
	var showpiece: String
	var title: String
	var pattern: String
	var abandoned: bool
	var won: bool
	var quote := CompanyText.new()
	var lines: Array[Line]
	var pay: int
	var tip := Price.new()
	var bonuses: Array[Bonus]
	var late: bool
	var find := Found.new()
	var mishaps: Array[Mishap]
	var wear: Array[Wear]
	var medal: String
	var new_medal: bool
	var best: bool
	var story := CompanyText.new()
	var request := Request.new()
	var keepsake := Gift.new()
	var goals: Array[MetGoal]
	var finale: bool
	var notices: Array[Notice]

	func _may_be_empty() -> Array:
		return ["find", "story", "request", "keepsake"]


## What came of a command.
class Reply:
	extends FairwayRecord
	var ok: bool
	var notices: Array[Notice]


## `slot` is empty in the one entry that stands for a folder that cannot be read.
class Slot:
	extends FairwayRecord
	var slot: String
	var name: String
	var day: int
	var cash: int
	var label: String
	var depot: bool
	var kept_job := KeptJob.new()
	var saved_at: float
	var problem := CompanyText.new()
	var can_restore: bool

	func _may_be_empty() -> Array:
		return ["kept_job", "problem"]


class Card:
	extends Choice
	var description: String


class Preset:
	extends Card
	var dials: Dictionary


class Dial:
	extends Card
	var levels: Array[Choice]


class Setup:
	extends FairwayRecord
	var presets: Array[Preset]
	var dials: Array[Dial]
	var policies: Array[String]
	var name_limit: int


class Mix:
	extends FairwayRecord
	var label: String
	var tables: Array[Table]


## What was fixed when the company was founded. A guest is sent it once.
class Founding:
	extends Mix
	var name: String
	var dials: Dictionary
	var adaptive: bool
	var assists: Dictionary


## A guest is sent it after every change. `bill_count` tells of bills too many to send.
class Books:
	extends Bulletin
	var offers: Array[BriefOffer]
	var bills: Array[BriefBill]
