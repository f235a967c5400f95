extends SceneTree


func _initialize() -> void:
	var probe := Probe.new()
	probe.name = "Näme"
	root.add_child(probe)
	await process_frame
	var text := "Ünï 日本語 🌱"
	var values := [
		null,
		true,
		-(1 << 62),
		0.1,
		"",
		text,
		[],
		{},
		[1, [2.5, {"k": [text]}]],
		{1: 2, text: null},
		PackedByteArray([0, 255])
	]
	for value: Variant in values:
		var back: Variant = probe.call("echo", value)
		print(
			"round trip ",
			typeof(back) == typeof(value) and back == value and probe.echo(value) == value
		)
	probe.heard.connect(func(heard: String) -> void: print("signal says ", heard))
	print("returned ", probe.shout(text), " ", probe.shout("a", 3), " ", probe.length(text))
	print("default ", probe.greeting)
	probe.greeting = text
	print("property ", probe.get("greeting"))
	var plain := Node.new()
	plain.name = "Plain"
	print("objects ", probe.name_of(plain), " ", probe.echo(probe) == probe)
	plain.free()
	probe.notification(12345)
	print("notified ", probe.get_last_notification())
	print("class ", ClassDB.get_parent_class("Probe"), " ", ClassDB.can_instantiate("Probe"))
	quit()
