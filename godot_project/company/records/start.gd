class_name StartRecords
## The saves, and the choices for a new company.


class Slot:
	extends CompanyRecord
	## Empty for the one entry that stands for a save folder that cannot be read.
	var slot: String
	var name: String
	var day: int
	var cash: int
	var label: String
	var depot: bool
	var problem := CompanyText.new()
	var can_restore: bool


class Row:
	extends CompanyRecord
	var label: String
	var value := CompanyText.new()


class Table:
	extends CompanyRecord
	var label: String
	var rows: Array[Row]


class Mix:
	extends CompanyRecord
	var label: String
	var tables: Array[Table]


class Setup:
	extends CompanyRecord
	var name_limit: int
	## In the order to offer them.
	var policies: Array[String]


static func slots_of(company: MowingCompany) -> Array[Slot]:
	var slots: Array[Slot] = []
	for slot: Dictionary in company.list_slots():
		slots.append(Slot.new().read(slot))
	return slots
