extends SteelyardTest

var world := SteelyardWorld.new()
var heard := []


func before_each() -> void:
	world.file = load("res://tests/world/vault.toml")
	world.door_changed.connect(func(door: String, is_open: bool) -> void: heard.append([door, is_open]))
	world.status_changed.connect(heard.append)
	world.refused.connect(func(command: Variant, reason: Sy.Reason) -> void: heard.append([command, reason]))
	add_child(world)


func test_it_ticks_on_the_physics_clock_and_stops_in_a_pause() -> void:
	await world.ticked
	await physics_frames(61)
	check_eq(world.handle.get_tick(), 11)
	get_tree().paused = true
	await physics_frames(30)
	get_tree().paused = false
	check_eq(world.handle.get_tick(), 11)
	world.ticks_per_second = 120.0
	await physics_frames(30)
	check_eq(world.handle.get_tick(), 71)


func test_commands_go_in_as_lines_and_by_id() -> void:
	var ingot := world.id_of(Sy.ID_KIND_THING, "ingot")
	var plate := world.id_of(Sy.ID_KIND_PLACE, "plate")
	world.submit("walk vault")
	world.submit({verb = Sy.VERB_TAKE, thing = ingot})
	await world.ticked
	world.submit({verb = Sy.VERB_PUT, thing = ingot, to = plate})
	await world.ticked
	world.submit("walk vault")
	await world.ticked
	check_eq(heard, [["walk vault", Sy.REASON_CLOSED], ["gate", true], Sy.WORLD_STATUS_WON])


func test_a_malformed_command_costs_the_others_nothing() -> void:
	expect_error("colour")
	world.submit({verb = Sy.VERB_TAKE, colour = 1})
	world.submit("take ingot")
	await world.ticked
	check_eq(world.handle.actor().load, 4)


func test_turns_and_saves() -> void:
	world.ticks_per_second = 0.0
	check(world.apply("take ingot").ok)
	var bytes := world.save()
	var saved_hash := world.handle.get_hash()
	world.apply("put ingot on plate")
	check_eq(heard, [["gate", true]])
	world.restored.connect(heard.append.bind("restored"))
	check_eq(world.restore(bytes), OK)
	expect_error("not restored")
	check_eq(world.restore(bytes.slice(1)), ERR_INVALID_DATA)
	await physics_frames(20)
	check_eq([heard, world.handle.get_hash()], [[["gate", true], "restored"], saved_hash])
