extends Button
## A guest at the ending.


func show_item(guest: VillageRecords.Guest) -> void:
	$Portrait.show_person(guest.household, "pleased")
	accessibility_name = tr(guest.client)
