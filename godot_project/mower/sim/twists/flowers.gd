extends Twist
## Each `drift` of wild flowers is to be left standing. The score is gone once half are cut.


func progress() -> Vector2i:
	var sown := _grass.at_first[GrassGrid.Count.FLOWERS]
	return Vector2i(_grass.counts[GrassGrid.Count.FLOWERS] * 2 - sown, sown)
