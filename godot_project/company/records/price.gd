class_name CompanyPrice
extends CompanyRecord
## A sum in dollars, and what the difficulty did to it.

var amount: int
var dial := CompanyText.new()
