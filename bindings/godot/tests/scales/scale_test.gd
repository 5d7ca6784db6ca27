extends "bench.gd"
# What does not depend on the dimension: settings, mistakes, and nodes that come and go.


func test_a_scale_comes_after_another() -> void:
	var first := add_scale({target = 1, latch = true})
	var second := add_scale({target = 2}, add_pan(8.0))
	second.after = [first]
	add_body(2, 8.0)
	await settles_at(second, 2)
	check(not second.is_on)
	add_body(1)
	await settles_at(first, 1)
	check(second.is_on)
	first.free()
	await physics_frames(2)
	check(not second.is_on)


func test_settings_change_while_the_game_runs_and_other_scales_keep_their_state() -> void:
	var latched := add_scale({target = 5, latch = true})
	var crate: Variant = add_body(5)
	await settles_at(latched, 5)
	weight_of(crate).weight = 6
	var other := add_scale({target = 7}, latched.left_pan())
	await settles_at(other, 6)
	other.target = 6
	await physics_frames(2)
	check(other.is_on and latched.is_on)
	check_eq(switches, ["on", "on"])


func test_a_latch_outlasts_leaving_the_tree_and_losing_its_pan() -> void:
	var pan: Node = add_pan()
	var scale := add_scale({target = 5, latch = true, pan = pan}, self)
	add_body(5)
	await settles_at(scale, 5)
	remove_child(scale)
	pan.free()
	await physics_frames(30)
	add_child(scale)
	scale.target = 6
	await settles_at(scale, 0)
	check_eq(switches, ["on"])


func test_references_to_other_nodes_survive_being_saved_as_a_scene() -> void:
	var level := Node2D.new()
	add_child(level)
	var first := add_scale({target = 1}, add_pan(0.0, 6.0, level))
	add_scale({target = 2, pan = add_pan(8.0, 6.0, level)}, level).after = [first]
	for node in level.find_children("*", "", true, false):
		node.owner = level
	var scene := PackedScene.new()
	scene.pack(level)
	level.free()
	level = scene.instantiate()
	add_child(level)
	var second: SteelyardScale = level.get_node(^"Scale")
	add_body(2, 8.0)
	await settles_at(second, 2)
	check(not second.is_on)
	add_body(1)
	await until(func() -> bool: return second.is_on, 60)


func test_a_listener_can_free_the_level() -> void:
	var pan: Node = add_pan()
	var first := add_scale({target = 5}, pan)
	var second := add_scale({target = 5}, pan)
	first.turned_on.connect(second.free)
	first.turned_on.connect(pan.queue_free)
	add_body(5)
	await physics_frames(60)
	check_eq(switches, ["on"])


func test_an_avatars_inventory_and_an_item_weigh() -> void:
	var ore := SteelyardItem.new()
	ore.name = "ore"
	ore.weight = 4
	var bag := SteelyardInventory.new()
	bag.catalog = SteelyardCatalog.new()
	bag.catalog.items = [ore]
	add_child(bag)
	var scale := add_scale({target = 1, avatar = SteelyardScale.Avatar.BODY_AND_LOAD})
	weight_of(add_avatar(0.0, 0.0)).inventory = bag
	var pile := weight_of(add_body(1, 2.0))
	pile.item = ore
	pile.count = 3
	await settles_at(scale, 82)
	bag.take("ore", 2)
	await settles_at(scale, 90)


func test_a_mistake_in_one_scale_leaves_the_others_working() -> void:
	expect_error("A balance needs another pan")
	expect_error("in a circle")
	expect_error("root_")
	var pan: Node = add_pan()
	add_scale({rule = SteelyardScale.Rule.BALANCE}, pan)
	var circular := add_scale({target = 5}, pan)
	circular.after = [circular]
	add_scale({target = 5, settle_time = -1.0}, pan)
	var sound := add_scale({target = 5}, pan)
	add_body(5)
	await settles_at(sound, 5)
	check_eq(switches, ["on"])


func test_a_weight_needs_a_body_of_its_own() -> void:
	expect_error("must be a child of a physics body")
	add_child(SteelyardWeight.new())
	expect_error("only one weight")
	var body: Node = add_body(5)
	body.add_child(SteelyardWeight.new())
	check_eq(weight_of(body).weight, 5)


func test_a_bad_save_changes_nothing() -> void:
	var scale := add_scale({target = 5})
	var bytes := SteelyardScales.save()
	add_body(5)
	await settles_at(scale, 5)
	for index in bytes.size():
		var flipped := bytes.duplicate()
		flipped[index] ^= 1
		for damaged: PackedByteArray in [flipped, bytes.slice(0, index)]:
			expect_error("not restored")
			check_eq(SteelyardScales.restore(damaged), ERR_INVALID_DATA)
	await settles_at(scale, 5)
	check(scale.is_on)


# Every level has the same node names.
func new_level(file: String, x := 0.0) -> Node:
	var level := Node2D.new()
	level.name = "Level"
	level.scene_file_path = file
	add_scale({target = 5, latch = true}, add_pan(x, 6.0, level))
	return level


func latched_level(file: String, x := 0.0) -> Node:
	var level := new_level(file, x)
	add_child(level, true)
	var crate: Node = add_body(5, x)
	await settles_at(level.get_node(^"Pan/Scale"), 5)
	crate.free()
	return level


func test_a_level_is_saved_and_restored_apart_from_the_others() -> void:
	var cellar := await latched_level("res://cellar.tscn")
	var bytes := SteelyardScales.save(cellar)
	cellar.free()
	var tower := await latched_level("res://tower.tscn", 8.0)
	for is_early: bool in [true, false]:
		switches.clear()
		cellar = new_level("res://cellar.tscn")
		var scale: SteelyardScale = cellar.get_node(^"Pan/Scale")
		scale.restored.connect(switches.append.bind("restored"))
		if is_early:
			check_eq(SteelyardScales.restore(bytes, cellar), OK)
		add_child(cellar)
		if not is_early:
			check_eq(SteelyardScales.restore(bytes, cellar), OK)
		check(scale.is_on)
		await settles_at(scale, 0)
		check_eq([scale.is_on, tower.get_node(^"Pan/Scale").is_on, switches], [true, true, ["restored"]])
		cellar.free()


func test_a_save_keeps_the_scales_of_a_level_that_is_not_there() -> void:
	var level := await latched_level("res://cellar.tscn")
	var bytes := SteelyardScales.save()
	level.free()
	level = new_level("res://town.tscn")
	add_child(level)
	check_eq(SteelyardScales.restore(bytes), OK)
	await settles_at(level.get_node(^"Pan/Scale"), 0)
	check(not level.get_node(^"Pan/Scale").is_on)
	bytes = SteelyardScales.save()
	SteelyardScales.reset()
	check_eq(SteelyardScales.restore(bytes), OK)
	level.free()
	level = new_level("res://cellar.tscn")
	add_child(level)
	await settles_at(level.get_node(^"Pan/Scale"), 0)
	check(level.get_node(^"Pan/Scale").is_on)
	SteelyardScales.reset()


func test_no_time_passes_in_a_pause() -> void:
	var scale := add_scale({target = 5})
	add_body(5)
	await physics_frames(5)
	get_tree().paused = true
	await physics_frames(60)
	get_tree().paused = false
	check(not scale.is_on)
	await settles_at(scale, 5)


func test_the_displays_follow_the_scale_and_keep_its_secrets() -> void:
	var scale := add_scale({target = 8})
	var readout := SteelyardReadout.new()
	var readout_3d := SteelyardReadout3D.new()
	var overlay := SteelyardScaleOverlay.new()
	readout.source = scale
	readout_3d.source = scale
	for display: Node in [readout, readout_3d, overlay]:
		add_child(display)
	var crate: Variant = add_body(9)
	var plain := SteelyardReadout._Palette.PLAIN
	await settles_at(scale, 9)
	check_eq([readout.text, readout_3d.text], ["9 / 8", "9 / 8"])
	check(readout_3d.modulate != plain)
	weight_of(crate).is_hidden = true
	await settles_at(scale, 9)
	check_eq([readout.text, readout_3d.modulate], ["? / 8", plain])
	check_eq(scale.shares().values(), [null])
	check_eq(overlay.lines(), PackedStringArray(["Pan", "  Body: 9"]))
