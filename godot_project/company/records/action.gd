class_name CompanyAction
extends CompanyRecord
## Something that the player can do, or why they cannot.

var id: String
var label := CompanyText.new()
var detail := CompanyText.new()
var price := CompanyPrice.new()
var hours: int
var available: bool
var why := CompanyText.new()
