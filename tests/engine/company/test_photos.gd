extends "company_test.gd"
## The photo on the review, and the album.


func test_the_album_keeps_the_best_photo_and_not_the_latest() -> void:
	await _mow_for_grandma()
	await player.end_day()
	player.jobs.colour = Color.RED
	player.jobs.result.merge({"coverage": 0.95, "tufts": 0.3, "stripes": 0.0}, true)
	while not player.offer_of("grandma") and player.view.day < 12 and not player.problems:
		await player.play_day()
		await player.end_day()
	await player.answer(player.offer_of("grandma"))
	await player.mow()
	check(_colour_of(player.named("Photo")).r > 0.9, "the review shows today's")
	await player.press_named("Continue")
	await player.go_to("album")
	await player.press_card("grandma")
	check(_colour_of(player.named("Photo")).g > 0.9, "the album shows the best")
	check_eq(player.named("Medal").texture, CompanyArt.medal("gold"))


func test_a_lost_or_damaged_photo_costs_nothing_else() -> void:
	await _mow_for_grandma()
	var path: String = player.view.photo_folder.path_join("grandma.jpg")
	var whole := FileAccess.get_file_as_bytes(path)
	var padded := whole.slice(0, -2)
	padded.resize(CompanyPhotos.MAX_BYTES)
	for bytes: PackedByteArray in [
		whole.slice(0, 300), PackedByteArray(), padded + whole.slice(-2)
	]:
		FileAccess.open(path, FileAccess.WRITE).store_buffer(bytes)
		await _check_the_stand_in()
	DirAccess.remove_absolute(path)
	await _check_the_stand_in()


func test_photos_go_with_the_company() -> void:
	await _mow_for_grandma()
	var folder: String = player.view.photo_folder
	check_eq(Array(DirAccess.get_files_at(folder)), ["grandma.jpg"])
	await player.quit_to_title()
	await player.open_slots()
	await player.press_named("Delete")
	await player.press_named("Yes")
	check(not DirAccess.dir_exists_absolute(folder))


func test_a_large_and_noisy_photo_is_cut_down_to_the_cap() -> void:
	var random := RandomNumberGenerator.new()
	random.seed = 1
	var noise := PackedInt32Array()
	for word in 800 * 360 * 3 / 4:
		noise.append(random.randi())
	var photo := Image.create_from_data(800, 360, false, Image.FORMAT_RGB8, noise.to_byte_array())
	var folder := ProjectSettings.globalize_path(SAVES + "/noisy")
	check(CompanyPhotos.new(folder).keep("../lawn", photo))
	check_eq(CompanyPhotos.new(folder).find("../lawn").get_size(), Vector2(640, 288))
	var file := folder.path_join("../lawn".validate_filename() + ".jpg")
	check(FileAccess.get_size(file) <= CompanyPhotos.MAX_BYTES)


func _mow_for_grandma() -> void:
	await player.found_company("", "relaxed", 1)
	skip_the_mowing()
	await player.work(player.view.offers[0])


func _check_the_stand_in() -> void:
	await player.go_to("album")
	check_eq(player.card("grandma").picture, CompanyArt.garden("grandma"))
	check_eq(player.card("grandma").get_node("%Medal").texture, CompanyArt.medal("gold"))
	await player.go_to("phone")


func _colour_of(picture: TextureRect) -> Color:
	return picture.texture.get_image().get_pixel(10, 10)
