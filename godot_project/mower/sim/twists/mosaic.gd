extends Twist
## The grass on the `mosaic` is matted: it only comes away on a second pass, from another side.


func progress() -> Vector2i:
	var matted := _grass.at_first[GrassGrid.Count.MATTED]
	return Vector2i(matted - _grass.counts[GrassGrid.Count.MATTED], matted)
