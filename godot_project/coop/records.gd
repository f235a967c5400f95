extends RefCounted
## What a guest is shown of the company, as typed records. net/company_shapes.gd has their bytes.


## What was fixed when the company was founded.
class Company:
	extends CompanyRecord
	var name: String
	var label: String
	## Each dial's level.
	var dials: Dictionary
	var adaptive: bool
	## These two are passed on as they came, to the job and to the sheet of dials.
	var assists: Dictionary
	var tables: Array


class Named:
	extends CompanyRecord
	var id: String
	var label: String


## How things stand, at a glance.
class Today:
	extends CompanyRecord
	var day: int
	var cash: int
	var in_job: bool
	var season := Named.new()
	var weather := Named.new()


class Bill:
	extends CompanyRecord
	var id: int
	var kind: String
	var title := CompanyText.new()
	var status := CompanyText.new()
	var owed: int


class Offer:
	extends CompanyRecord
	var id: int
	var household: String
	var client: String
	var street: String
	## A showpiece's name, or "".
	var title: String
	var price: int


class Books:
	extends Today
	var bills: Array[Bill]
	## More than there are [member bills], if some were too many to send.
	var bill_count: int
	var offers: Array[Offer]
	var fete_is_on: bool
	var bulletin := CompanyBulletin.new()


class Player:
	extends CompanyRecord
	var seat: int
	var name: String
	var ready: bool
	## Whether their game has stopped answering.
	var quiet: bool


static func players(seats: Array) -> Array[Player]:
	var records: Array[Player] = []
	for seat: Dictionary in seats:
		records.append(Player.new().read(seat))
	return records
