extends "bench.gd"
# Faults that released games have had, and others that physics brings. physics_3d_test.gd runs them in 3D.

const AT_LEAST := SteelyardScale.Rule.AT_LEAST
const Avatar := SteelyardScale.Avatar


func test_a_plate_does_not_stick_when_its_crate_is_destroyed_teleported_or_bagged() -> void:
	var scale := add_scale({target = 5})
	var ways: Array[Callable] = [
		func(crate: Node) -> void: crate.free(),
		func(crate: Node) -> void: crate.queue_free(),
		func(crate: Node) -> void: teleport(crate, 20.0),
		func(crate: Node) -> void: remove_child(crate),
		func(crate: Node) -> void: crate.process_mode = PROCESS_MODE_DISABLED,
		func(crate: Node) -> void: weight_of(crate).free(),
	]
	for take_away in ways:
		switches.clear()
		var crate: Variant = add_body(5)
		await settles_at(scale, 5)
		take_away.call(crate)
		await settles_at(scale, 0)
		if is_instance_valid(crate):
			crate.free()
		await physics_frames(20)
		check_eq(switches, ["on", "off"])


func test_one_of_two_leaves() -> void:
	var scale := add_scale({rule = AT_LEAST, target = 5})
	add_body(5, -2.0)
	var other: Variant = add_body(5, 5.0, 0.0, "CharacterBody")
	await settles_at(scale, 5)
	await walk(other, -4.0, 60)
	await settles_at(scale, 10)
	await walk(other, 4.0, 60)
	await settles_at(scale, 5)
	check_eq(readings, [5, 10, 5])
	check_eq(switches, ["on"])


func test_two_colliders_leave_one_at_a_time() -> void:
	var scale := add_scale({target = 8})
	add_body(3, -2.0)
	var double: Variant = add_body(5, 0.0, 0.0, "CharacterBody")
	add_box(double, Vector2.ONE, Vector2(2, 0.5))
	await settles_at(scale, 8)
	await walk(double, 4.0, 30)
	await settles_at(scale, 8)
	await walk(double, 4.0, 30)
	await settles_at(scale, 3)
	check_eq(readings, [8, 3])


func test_a_pallet_counts_once_with_its_crates() -> void:
	var scale := add_scale({target = 6})
	var pallet: Variant = add_body(1)
	var left: Variant = add_body(2, -1.5, 0.0, "StaticBody", pallet)
	var right: Variant = add_body(3, 1.5, 0.0, "StaticBody", pallet)
	await settles_at(scale, 6)
	var shares := scale.shares()
	check_eq(shares.size(), 3)
	check_eq([shares[weight_of(pallet)], shares[weight_of(left)], shares[weight_of(right)]], [1, 2, 3])
	right.position = point(9.0, 3.0)
	await settles_at(scale, 6)
	right.reparent(self)
	await settles_at(scale, 3)


func test_a_loose_crate_that_is_a_pallets_child_counts_only_where_it_lies() -> void:
	var scale := add_scale({target = 1})
	add_body(2, 9.0, 0.0, "RigidBody", add_body(1, 0.0, 0.0, "StaticBody"))
	await settles_at(scale, 1)


func test_a_crate_that_straddles_two_pans_counts_on_the_first() -> void:
	var right := add_scale({target = 4}, add_pan(2.0, 4.0))
	var left := add_scale({target = 4}, add_pan(-2.0, 4.0))
	var crate: Variant = add_body(4, -2.0, 0.0, "CharacterBody")
	await settles_at(left, 4)
	check(not SteelyardScales.entries()[0].entry.straddles)
	await walk(crate, 4.0, 30)
	await settles_at(left, 4)
	check_eq(right.view().settled.left, 0)
	check(SteelyardScales.entries()[0].entry.straddles)
	await walk(crate, 4.0, 30)
	await settles_at(right, 4)
	check_eq(left.view().settled.left, 0)


func test_a_rider_counts_only_where_the_avatar_does() -> void:
	var pan: Node = add_pan()
	var without := add_scale({target = 5}, pan)
	var with := add_scale({target = 75, avatar = Avatar.BODY}, pan)
	add_body(5)
	await walk(add_avatar(0.0, 1.5), 0.0, 20)
	await settles_at(with, 75)
	await settles_at(without, 5)


func test_a_held_crate_counts_only_as_the_avatars_load() -> void:
	var pan: Node = add_pan()
	var without := add_scale({target = 5}, pan)
	var body_only := add_scale({target = 5, avatar = Avatar.BODY}, pan)
	var with_load := add_scale({target = 5, avatar = Avatar.BODY_AND_LOAD}, pan)
	var avatar: Variant = add_avatar(0.0, 0.0)
	var crate: Variant = add_body(5, 1.5)
	weight_of(crate).holder = weight_of(avatar)
	await settles_at(with_load, 75)
	check_eq([without.view().settled.left, body_only.view().settled.left], [0, 70])
	# The avatar leaves the pan, and the crate that it holds is still inside it.
	teleport(avatar, 8.0)
	await settles_at(with_load, 0)
	weight_of(crate).holder = null
	await settles_at(without, 5)
	crate.freeze = true
	crate.reparent(avatar)
	await settles_at(without, 0)
	avatar.free()
	await settles_at(without, 0)


func test_a_latch_is_saved() -> void:
	var pan: Node = add_pan()
	var scale := add_scale({target = 8, latch = true}, pan)
	var crate: Variant = add_body(8)
	await settles_at(scale, 8)
	crate.free()
	await settles_at(scale, 0)
	var bytes := SteelyardScales.save()
	pan.free()

	scale = add_scale({target = 8, latch = true})
	await physics_frames(2)
	check(not scale.is_on, "A new scale does not inherit the latch of one that had its path.")
	scale.restored.connect(switches.append.bind("restored"))
	check_eq(SteelyardScales.restore(bytes), OK)
	check(scale.is_on)
	await settles_at(scale, 0)
	check_eq(switches, ["on", "restored"])
	SteelyardScales.reset()
	await physics_frames(2)
	check_eq(switches, ["on", "restored", "off"])


func test_an_output_holds_through_a_restore_into_a_new_scene() -> void:
	var pan: Node = add_pan()
	var scale := add_scale({target = 8, settle_time = 0.0}, pan)
	var crate: Variant = add_body(8)
	await settles_at(scale, 8)
	var bytes := SteelyardScales.save()
	pan.free()
	crate.free()
	scale = add_scale({target = 8, settle_time = 0.0})
	add_body(8)
	check_eq(SteelyardScales.restore(bytes), OK)
	await settles_at(scale, 8)
	check_eq(switches, ["on"])


func test_a_loaded_pan_is_never_taken_for_an_empty_one() -> void:
	for settle_time: float in [0.0, 0.25]:
		var level := new_node("Node")
		var trap := {target = 0, latch = true, settle_time = settle_time}
		var pan: Node = add_pan(0.0, 6.0, level)
		var scale := add_scale(trap, pan)
		var idol: Node = add_body(5, 0.0, 0.0, "RigidBody", level)
		var early := SteelyardScales.save(level)
		add_child(level)
		check(not scale.has_reading)
		await settles_at(scale, 5)
		await settles_at(add_scale(trap, pan), 5)
		var late_pan: Node = add_pan(8.0)
		remove_child(late_pan)
		var waiting := add_scale(trap.merged({pan = late_pan}), level)
		await physics_frames(30)
		check(not waiting.has_reading)
		add_body(3, 8.0, 0.0, "StaticBody", level)
		level.add_child(late_pan)
		await settles_at(waiting, 3)
		for bytes: PackedByteArray in [early, SteelyardScales.save(level)]:
			SteelyardScales.restore(bytes, level)
			await settles_at(scale, 5)
		SteelyardScales.reset()
		await settles_at(scale, 5)
		check_eq([scale.has_reading, switches], [true, []])
		idol.free()
		await settles_at(scale, 0)
		check_eq(switches, ["on", "on"])
		switches.clear()
		level.free()


func test_a_body_that_starts_just_above_a_pan_is_in_its_first_reading() -> void:
	var scale := add_scale({target = 0, latch = true})
	add_body(5, 0.0, 0.2)
	await settles_at(scale, 5)
	check_eq(switches, [])


func test_a_level_that_is_disabled_or_taken_out_keeps_its_outputs() -> void:
	var level := new_node("Node")
	add_child(level)
	var pan: Node = add_pan(0.0, 6.0, level)
	var scale := add_scale({target = 8, settle_time = 0.0}, pan)
	add_scale({target = 0, latch = true, settle_time = 0.0}, pan)
	add_body(3, 0.0, 0.0, "RigidBody", level)
	var crate: Node = add_body(5, 0.0, 1.0, "RigidBody", level)
	await physics_frames(120)
	for node: Node in [level, pan, scale]:
		node.process_mode = PROCESS_MODE_DISABLED
		await settles_at(scale, 8)
		node.process_mode = PROCESS_MODE_INHERIT
		await settles_at(scale, 8)
	remove_child(level)
	await physics_frames(30)
	add_child(level)
	await settles_at(scale, 8)
	check_eq([switches, readings], [["on"], [8, 8]])
	await physics_frames(120)
	crate.process_mode = PROCESS_MODE_DISABLED
	await settles_at(scale, 3)
	crate.process_mode = PROCESS_MODE_INHERIT
	await settles_at(scale, 8)
	check(scale.is_on)


func test_a_stack_counts_and_a_neighbour_does_not() -> void:
	var scale := add_scale({target = 7}, add_pan(0.0, 0.8))
	add_body(1)
	add_body(2, 0.0, 1.1)
	var top: Variant = add_body(4, 0.0, 2.2)
	add_body(100, 1.0)
	await settles_at(scale, 7)
	await physics_frames(240)
	check_eq(readings, [7], "It holds after the bodies have gone to sleep.")
	top.free()
	await settles_at(scale, 3)


func test_a_pile_counts_in_full_without_flicker() -> void:
	var scale := add_scale({target = 20}, add_pan(0.0, 6.0))
	for row in 4:
		for column in 5:
			add_body(1, column * 1.05 - 2.0 + (row % 2) * 0.2, row * 1.01)
	await settles_at(scale, 20)
	await physics_frames(120)
	check_eq(readings, [20])


func test_balls_that_lean_on_each_other_count() -> void:
	var scale := add_scale({target = 7})
	var fixed := [add_body(1, -0.8, 0.0, "StaticBody"), add_body(2, 0.8, 0.0, "StaticBody")]
	for ball: Variant in fixed + [add_body(4, 0.0, 1.0)]:
		var shape: Variant = ClassDB.instantiate("SphereShape3D" if is_3d else "CircleShape2D")
		shape.radius = point(0.5, 0.0).x
		ball.get_child(0).shape = shape
	await settles_at(scale, 7)


func test_a_plank_with_no_weight_passes_on_more_bodies_than_one_query_gives() -> void:
	var scale := add_scale({target = 20})
	add_body(0, 0.0, 0.0, "StaticBody", self, 30.0)
	for index in 20:
		add_body(1, index * 1.2 - 12.0, 1.0)
	await settles_at(scale, 20)


func test_a_bouncing_crate_switches_the_scale_once() -> void:
	var scale := add_scale({target = 5})
	var crate: Variant = add_body(5, 0.0, 3.0)
	crate.lock_rotation = true
	crate.physics_material_override = PhysicsMaterial.new()
	crate.physics_material_override.bounce = 0.6
	var landings := []
	scale.left_pan().connect(&"body_entered", func(body: Node) -> void: landings.append(body == crate))
	await settles_at(scale, 5)
	check(landings.count(true) > 1)
	check_eq(switches, ["on"])


func test_a_crate_that_slides_across_is_not_read_unless_the_wait_runs_out() -> void:
	var pan: Node = add_pan()
	var patient := add_scale({target = 5}, pan)
	var hasty := add_scale({target = 5, longest_wait = 0.5}, pan)
	await walk(add_body(5, -2.0, 0.0, "CharacterBody"), 2.0, 90)
	check_eq([patient.is_on, hasty.is_on], [false, true])


func test_a_crate_is_at_rest_on_a_pan_that_moves() -> void:
	var lift: Variant = add_body(50, 0.0, 0.0, "AnimatableBody", self, 6.0)
	var pan: Variant = add_pan(0.0, 4.0, lift)
	pan.position = point(0.0, 0.98)
	var scale := add_scale({target = 5}, pan)
	add_body(5, 0.0, 1.0)
	for step in 120:
		await physics_frames(1)
		lift.position = point(0.0, step * 0.01)
	check(scale.is_on)


func test_the_avatar_is_asked_to_step_off() -> void:
	var scale := add_scale({target = 5, avatar = Avatar.STEPS_OFF})
	scale.step_off_changed.connect(switches.append)
	var avatar: Variant = add_avatar(2.0, 0.0)
	add_body(5)
	await physics_frames(60)
	check_eq(switches, [true])
	await walk(avatar, 4.0, 40)
	await settles_at(scale, 5)
	check_eq(switches, [true, false, "on"])


func test_a_balance_compares_two_pans() -> void:
	var scale := add_scale({rule = SteelyardScale.Rule.BALANCE, right_pan = add_pan(8.0)})
	add_body(5)
	var right: Variant = add_body(3, 8.0)
	await settles_at(scale, 5)
	check(scale.view().settled.tilt > 0.0 and not scale.is_on)
	weight_of(right).weight = 5
	await settles_at(scale, 5)
	check(scale.is_on)
	check_eq(scale.shares()[weight_of(right)], -5)


func test_a_pan_refuses_other_kinds_and_fills_its_slots() -> void:
	var pan: Variant = add_pan()
	pan.accepts = 2
	pan.slots = 1
	var refused := []
	pan.refused.connect(refused.append)
	var scale := add_scale({target = 3}, pan)
	var wrong: Variant = add_body(5)
	var right: Variant = add_body(3, 9.0)
	var spare: Variant = add_body(3, 12.0)
	weight_of(right).kinds = 2
	weight_of(spare).kinds = 2
	check_eq(pan.objection(weight_of(wrong)), Sy.PAN_REFUSAL_NOT_ACCEPTED)
	check_eq(pan.objection(weight_of(right)), Sy.PAN_REFUSAL_NONE)
	check_eq(pan.next_free_slot(), 0)
	teleport(right, 0.0, 1.1)
	await settles_at(scale, 3)
	check_eq(refused, [wrong])
	check_eq(pan.next_free_slot(), -1)
	check_eq(pan.objection(weight_of(spare)), Sy.PAN_REFUSAL_FULL)
