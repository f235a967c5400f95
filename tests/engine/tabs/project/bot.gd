extends Node
## Wins 7 in 10 at strength 2. It takes a long time over the kraken.


func play(encounter: Dictionary) -> bool:
	if encounter.name == "kraken":
		OS.delay_msec(2000)
	return randf() < 1 / (1 + pow(encounter.strength / 2, 8) * 3 / 7)
