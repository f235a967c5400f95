class_name CompanyBulletin
extends CompanyRecord
## The part of the view that the morning and the ending show. Co-op guests are sent it too.


class Tool:
	extends CompanyRecord
	var id: String
	var owned: bool


var name: String
var label: String
var day: int
var tutorial: bool
var news: Array[CompanyNotice]
## Only counted.
var offers: Array
var season := VillageRecords.Season.new()
var weather := VillageRecords.Weather.new()
var forecast: Array[VillageRecords.Forecast]
var calendar: Array[VillageRecords.Event]
var goals: Array[VillageRecords.Goal]
var tools: Array[Tool]
var depot := MoneyRecords.Premises.new()
var stats := MoneyRecords.Stats.new()
var ending := VillageRecords.Ending.new()


func owns_tool(id: String) -> bool:
	return tools.any(func(kit: Tool) -> bool: return kit.id == id and kit.owned)
