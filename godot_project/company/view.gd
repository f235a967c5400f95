class_name CompanyView
extends CompanyViews.OpenCompany
## An open company, as its screens see it.


func mower_in_use() -> CompanyViews.Mower:
	return mowers[mowers.find_custom(func(mower: CompanyViews.Mower) -> bool: return mower.in_use)]


## The offer with this id, or null once it has gone.
func offer(id: int) -> CompanyViews.Offer:
	for candidate in offers:
		if candidate.id == id:
			return candidate
	return null
