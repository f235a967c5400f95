class_name CompanyNotice
extends CompanyText
## A piece of news, or of advice.

## "good", "bad" or "info".
var tone: String
## What it is about, which may be a room.
var topic: String


static func list_of(notices: Array) -> Array[CompanyNotice]:
	var records: Array[CompanyNotice] = []
	for notice: Dictionary in notices:
		records.append(CompanyNotice.new().read(notice))
	return records
