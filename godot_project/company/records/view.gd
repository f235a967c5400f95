class_name CompanyView
extends CompanyRecord
## An open company, as its screens see it. docs/contributors/company-node.md explains each field.

var slot: String
var name: String
var adaptive: bool
var photo_folder: String
var assists: Dictionary
var day: int
var hour: int
var cash: int
var crew: int
var jobs_left: int
var hours_left: int
var power_off: bool
var hint := CompanyNotice.new()
var save_problem := CompanyText.new()
var end_day := CompanyAction.new()

var offers: Array[WorkRecords.Offer]
var demand := WorkRecords.Demand.new()
var households: Array[WorkRecords.Household]
var finds: Array[WorkRecords.Find]
var contracts := WorkRecords.Contracts.new()
var apprentice := WorkRecords.Apprentice.new()

var season := VillageRecords.Season.new()
var weather := VillageRecords.Weather.new()
var forecast: Array[VillageRecords.Forecast]
var calendar: Array[VillageRecords.Event]
var fete := VillageRecords.Fete.new()
var goals: Array[VillageRecords.Goal]
var rewards: Array[VillageRecords.Belonging]
var album: Array[VillageRecords.AlbumPage]
var ending := VillageRecords.Ending.new()

var mowers: Array[GearRecords.Mower]
var tools: Array[GearRecords.Tool]
var paint: String
var hat: String
var shop := GearRecords.Shop.new()
var body := GearRecords.Body.new()

## There may be hundreds, so each becomes a MoneyRecords.Bill only on the page that shows it.
var bills: Array
var upcoming := MoneyRecords.Upcoming.new()
var invoices: Array[MoneyRecords.Invoice]
var ledger := MoneyRecords.Ledger.new()
var depot := MoneyRecords.Depot.new()
var stats := MoneyRecords.Stats.new()


func mower_in_use() -> GearRecords.Mower:
	return mowers[mowers.find_custom(func(mower: GearRecords.Mower) -> bool: return mower.in_use)]


## The offer with this id, or null once it has gone.
func offer(id: int) -> WorkRecords.Offer:
	for candidate in offers:
		if candidate.id == id:
			return candidate
	return null
