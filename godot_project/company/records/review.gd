class_name ReviewRecord
extends CompanyRecord
## What the player is told after a job.


class Standard:
	extends CompanyRecord
	var text := CompanyText.new()
	var met: bool
	var stars: int


class Find:
	extends CompanyRecord
	var id: String
	var label: String
	var reward: int


class Mishap:
	extends CompanyRecord
	var kind: String
	var title := CompanyText.new()
	var price := CompanyPrice.new()
	var forgiven: bool
	var paid: bool


class Wear:
	extends CompanyRecord
	var id: String
	var label: String
	var before: float
	var after: float


class Bonus:
	extends CompanyRecord
	var id: String
	var text := CompanyText.new()
	var score: float
	var pay: int


class Keepsake:
	extends CompanyRecord
	var id: String
	var label: String


class MetGoal:
	extends CompanyRecord
	var text := CompanyText.new()
	var reward := VillageRecords.Reward.new()


var lawn: String
var garden: String
var best: bool
var finale: bool
var medal: String
var bonuses: Array[Bonus]
var story := CompanyText.new()
var request := WorkRecords.Request.new()
var keepsake := Keepsake.new()
var goals: Array[MetGoal]
var client: String
var household: String
var abandoned: bool
var stars: int
var won: bool
var quote := CompanyText.new()
var lines: Array[Standard]
var pay: int
var tip := CompanyPrice.new()
var paid_day: int
var late: bool
var find := Find.new()
var mishaps: Array[Mishap]
var wear: Array[Wear]
var notices: Array[CompanyNotice]
