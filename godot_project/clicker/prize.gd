class_name ClickerPrize
extends StallViews.Prize
## One of FeteStall's prizes, and what wins it.

const _PICTURE := "res://godot_project/clicker/art/%s/%s.svg"


static func medal_picture(of_medal: String) -> Texture2D:
	return load(_PICTURE % ["medals", of_medal]) if of_medal else null


func picture() -> Texture2D:
	return load(_PICTURE % ["prizes", id])


func terms() -> String:
	var words := (
		tr("Hit {percent}%, with {streak} in a row") if percent else tr("Hit {streak} in a row")
	)
	return words.format({"percent": percent, "streak": streak})
