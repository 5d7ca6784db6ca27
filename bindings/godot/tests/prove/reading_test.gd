extends SteelyardTest
## Each node and tile reaches the room, and findings and errors point back at it.

const Levels := preload("levels.gd")
const Level := SteelyardFinding.Level


func verdict_of(level: Node) -> String:
	return SteelyardProof.check(level).verdict


func errors_of(level: Node) -> Array:
	var proof := SteelyardProof.check(level)
	check_eq([proof.verdict, proof.exit_status(), proof.to_toml()], ["error", 2, ""])
	return Levels.summary(proof, Level.ERROR)


func corridor(cells: String) -> SteelyardRoom2D:
	var wall := "#".repeat(cells.length() + 2)
	return Levels.make(self, "%s\n#%s#\n%s" % [wall, cells, wall])


func test_a_sound_level_is_ok_and_has_a_solution() -> void:
	var proof := SteelyardProof.check(Levels.make(self))
	check_eq([proof.verdict, proof.findings.size(), proof.exit_status()], ["ok", 0, 0])
	check_eq(proof.solution.message, "Solved in 4 actions")


func test_a_softlock_points_at_the_thing_and_the_fatal_cell() -> void:
	var level := Levels.make(self, Levels.VAULT.replace("#.....#", "#....O#"), Vector2i(-10, -20))
	var proof := SteelyardProof.check(level)
	check_eq([proof.verdict, proof.exit_status()], ["softlock", 1])
	var first := proof.findings[0]
	check(first.node in [^"Apple", ^"Brick"], first.where())
	check_eq(first.cells, [Rect2i(-5, -18, 1, 1)] as Array[Rect2i])
	var nodes := first.reasons.map(func(one: SteelyardFinding) -> NodePath: return one.node)
	check_eq(nodes, [^"Pan/Scale", ^"Door", ^"Goal"])
	check("-7,-16" in first.reasons[-1].message, first.reasons[-1].message)


func test_each_kind_of_tile() -> void:
	var verdicts := {
		"@.X": "ok", "@ X": "ok", "@#X": "unsolvable", "@~X": "unsolvable", "@>X": "ok", "@<X": "unsolvable",
		"@EX": "ok", "@WX": "unsolvable", ".W@X": "softlock", "@-X": "ok",
	}
	for cells: String in verdicts:
		check_eq(verdict_of(corridor(cells)), verdicts[cells], cells)
	var slope := "#####\n#@%s.#\n##X##\n#####"
	check_eq(verdict_of(Levels.make(self, slope % ".")), "ok")
	check_eq(verdict_of(Levels.make(self, slope % "-")), "unsolvable")


func test_a_block_fills_only_a_pit_that_fills() -> void:
	var level := corridor("@BOX")
	check_eq(verdict_of(level), "unsolvable")
	level.get_node("Pit").fills = true
	check_eq(verdict_of(level), "ok")


func test_a_fixture_covers_its_size() -> void:
	var level := Levels.make(self, "#####\n#@OX#\n#...#\n#####")
	check_eq(verdict_of(level), "ok")
	level.get_node("Pit").size = Vector2i(1, 2)
	level.get_node("Pit").position.y += 16
	check_eq(verdict_of(level), "unsolvable")


func test_the_inventory_limits_what_is_carried() -> void:
	var level := Levels.make(self)
	var inventory: SteelyardInventory = level.get_node("Hero/Inventory")
	inventory.capacity = 1
	check_eq(verdict_of(level), "unsolvable")
	inventory.hard_limit_percent = 300
	check_eq(verdict_of(level), "ok")
	inventory.hard_limit_percent = 100
	inventory.is_unlimited = true
	check_eq(verdict_of(level), "ok")


func test_slots_stacks_and_the_goals_item() -> void:
	var level := corridor("@aaX")
	var goal: SteelyardGoal2D = level.get_node("Goal")
	goal.item = level.get_node("Apple").item
	goal.count = 2
	level.get_node("Hero/Inventory").slots = 1
	check_eq(verdict_of(level), "ok")
	goal.item.max_stack = 1
	check_eq(verdict_of(level), "unsolvable")


func test_starting_items_count_and_must_fit() -> void:
	var level := corridor("@PDX")
	var inventory: SteelyardInventory = level.get_node("Hero/Inventory")
	inventory.starting_items = {brick = 2}
	check(SteelyardProof.check(level).solution != null)
	inventory.capacity = 2
	check_eq(errors_of(level), ["Hero/Inventory:starting_items"])


func test_a_key_that_is_kept_cannot_be_lost() -> void:
	var level := corridor("O@aDX")
	level.get_node("Door").key = level.get_node("Apple").item
	check_eq(verdict_of(level), "softlock")
	level.get_node("Hero/Player").keeps.append(level.get_node("Apple").item)
	check_eq(verdict_of(level), "ok")


func test_each_rule_of_a_scale() -> void:
	const Rule := SteelyardScale.Rule
	# The pan can have 2, 3 or 5 on it.
	for case: Array in [
		[Rule.EQUALS, 4, {}, false], [Rule.EQUALS, 4, {tolerance = 1}, true], [Rule.AT_LEAST, 4, {}, true],
		[Rule.AT_LEAST, 6, {tolerance = 1}, false], [Rule.BETWEEN, 4, {top = 4}, false],
		[Rule.BETWEEN, 4, {top = 5}, true], [Rule.REFERENCE, 4, {}, true],
		[Rule.EXACT_REFERENCE, 4, {}, false],
	]:
		var level := Levels.make(self)
		var scale: SteelyardScale = level.get_node("Pan/Scale")
		scale.rule = case[0]
		scale.target = case[1]
		for property: String in case[2]:
			scale.set(property, case[2][property])
		check_eq(verdict_of(level), "ok" if case[3] else "unsolvable", str(case))


func test_a_balance_and_a_sequence() -> void:
	var level := Levels.make(self, Levels.VAULT.replace("#.....#", "#P....#"))
	var scale: SteelyardScale = level.get_node("Pan/Scale")
	scale.after.append(level.get_node("Pan2/Scale2"))
	check_eq(verdict_of(level), "unsolvable")
	level.get_node("Pan2/Scale2").latch = true
	check_eq(verdict_of(level), "ok")
	scale.rule = SteelyardScale.Rule.BALANCE
	scale.right_pan = level.get_node("Pan2")
	check_eq(verdict_of(level), "unsolvable")
	scale.tolerance = 1
	check_eq(verdict_of(level), "ok")


func test_a_scale_that_weighs_the_player() -> void:
	var level := corridor("@PDX")
	var scale: SteelyardScale = level.get_node("Pan/Scale")
	scale.avatar = SteelyardScale.Avatar.BODY
	check_eq(errors_of(level), ["Pan/Scale:avatar"])
	var avatar := Levels.add_avatar(level, 5)
	check_eq(verdict_of(level), "ok")
	avatar.weight = 4
	check_eq(verdict_of(level), "unsolvable")


func test_the_modes_of_needs() -> void:
	var level := corridor("L@DXL")
	var door: SteelyardDoor2D = level.get_node("Door")
	door.needs.append(level.get_node("Lever2"))
	check_eq(verdict_of(level), "unsolvable")
	door.needs_mode = SteelyardMechanism2D.Mode.ANY
	check_eq(verdict_of(level), "ok")
	door.needs_mode = SteelyardMechanism2D.Mode.NONE
	check_eq(SteelyardProof.check(level).solution.message, "Solved in 0 actions")
	level.get_node("Lever2").is_on = true
	check_eq(verdict_of(level), "unsolvable")


func test_a_trigger_and_a_teleporter() -> void:
	var level := corridor("L@DX")
	var lever: SteelyardSwitch2D = level.get_node("Lever")
	lever.activation = SteelyardSwitch2D.Activation.STEP
	lever.latch = true
	check_eq(SteelyardProof.check(level).solution.message, "Solved in 0 actions")
	level.get_node("Door").needs_mode = SteelyardMechanism2D.Mode.NONE
	check_eq(verdict_of(level), "softlock")
	check_eq(verdict_of(corridor("@T#tX")), "ok")
	check_eq(verdict_of(corridor("t#T@X")), "softlock")


func test_expectations_point_at_their_property() -> void:
	var level := Levels.make(self, Levels.VAULT, Vector2i(-1, 4))
	level.never = ['player.at("0,6") and player.has(apple)']
	level.requires = ["player.has(apple) and player.has(brick)"]
	level.min_actions = 9
	var proof := SteelyardProof.check(level)
	check_eq(proof.verdict, "violated")
	check_eq(Levels.summary(proof, Level.FAULT), [".:never", ".:requires", ".:min_actions"])
	var playback := proof._playback_of(proof.findings[0])
	playback.seek(playback.commands.size())
	check_eq(playback.player_cell(), Vector2i(0, 6))


func test_a_restart_makes_a_softlock_a_warning() -> void:
	var level := corridor(".W@X")
	level.can_restart = true
	var proof := SteelyardProof.check(level)
	check_eq([proof.verdict, proof.exit_status(), proof.exit_status(true)], ["ok", 0, 1])
	level.silence = ["dead_end"]
	check_eq(SteelyardProof.check(level).exit_status(true), 0)


func test_errors_of_the_room_point_at_the_node_and_property() -> void:
	var level := Levels.make(self)
	level.get_node("Pan/Scale").rule = SteelyardScale.Rule.BETWEEN
	level.get_node("Apple").position = Vector2(16, 16)
	level.never = ["Scael"]
	var errors := errors_of(level)
	check(".:never" in errors and "Apple:position" in errors, str(errors))
	check(errors.any(func(where: String) -> bool: return where.begins_with("Pan/Scale")), str(errors))


func test_errors_of_the_scene() -> void:
	var cases := {
		".:tiles": func(level: Node) -> void: level.tiles = null,
		".": func(level: Node) -> void: level.get_node("Goal").free(),
		"Other": func(level: Node) -> void: Levels.add(level, level.get_node("Goal").duplicate(), "Other"),
		"Apple:item": func(level: Node) -> void: level.get_node("Apple").item = Levels.item("apple", 9),
		"Brick:item": func(level: Node) -> void: level.get_node("Brick").item = Levels.item("stone", 3),
		"Door:needs": func(level: Node) -> void: level.get_node("Door").needs.append(level.get_node("Pan")),
		"Door:position": func(level: Node) -> void: level.get_node("Door").position.x += 3200,
		"Pan": func(level: Node) -> void: level.get_node("Pan/Shape").disabled = true,
		"Pan/Scale:pan": func(level: Node) -> void: level.get_node("Pan/Scale").pan = level,
		"Goal:must_stand_here": func(level: Node) -> void: level.get_node("Goal").must_stand_here = false,
		"Tiles": func(level: Node) -> void: level.tiles.set_cell(Vector2i(512, 0), 0, Vector2i.ZERO),
		"Tiles:tile_set": func(level: Node) -> void:
			Levels.own_tile(level, ".").set_custom_data("steelyard", "lava"),
	}
	for where: String in cases:
		var level := Levels.make(self)
		cases[where].call(level)
		check_eq(errors_of(level), [where])


func test_a_reading_that_breaks_off_is_an_error() -> void:
	var level := corridor("L@DX")
	level.get_node("Lever").free()
	expect_error("freed")
	check("." in errors_of(level))


func test_only_square_tiles_make_a_room() -> void:
	for shape: int in [
		TileSet.TILE_SHAPE_ISOMETRIC, TileSet.TILE_SHAPE_HALF_OFFSET_SQUARE, TileSet.TILE_SHAPE_HEXAGON
	]:
		var level := Levels.make(self)
		Levels.own_tile(level, ".")
		level.tiles.tile_set.tile_shape = shape as TileSet.TileShape
		level.tiles.add_to_group(&"steelyard_scenery")
		check_eq(errors_of(level), ["Tiles:tile_set"])


func test_any_names_will_do_and_a_shared_one_means_no_node() -> void:
	var level := corridor("LP@DX")
	level.get_node("Goal").name = "player"
	level.get_node("Door").name = "2 portes à côté"
	level.get_node("Lever").name = "Scale"
	check_eq(verdict_of(level), "unsolvable")
	level.never = ["Scale"]
	check_eq(errors_of(level), [".:never"])


func test_the_whole_level_may_be_moved_and_scaled() -> void:
	var level := Levels.make(self)
	level.transform = Transform2D(0.3, Vector2(3, 3), 0, Vector2(7, 9))
	check_eq(verdict_of(level), "ok")


func test_the_toml_is_the_same_room() -> void:
	var level := Levels.make(self, "########\n#@abBP~#\n#L-T>tE#\n#O#D####\n###X####\n########")
	level.never = ['player.at("1,1") and Scale', "Lever"]
	level.get_node("Pan/Scale").rule = SteelyardScale.Rule.BETWEEN
	level.get_node("Pan/Scale").top = 7
	var proof := SteelyardProof.start(level)
	check_eq(Sy.parse_room(proof.to_toml()).fingerprint, proof.room.fingerprint)


func test_a_large_level_is_read_in_full() -> void:
	var rows := PackedStringArray(["#".repeat(130), "#@" + ".".repeat(127) + "#"])
	for row in 60:
		rows.append_array(["#.%s#" % "#".repeat(127), "#.%s#" % "..L.~-.".repeat(19).left(127)])
	rows.append_array(["#X%s" % "#".repeat(128), "#".repeat(130)])
	var proof := SteelyardProof.start(Levels.make(self, "\n".join(rows)))
	check_eq([proof.room.width, proof.room.height, proof.room.vars().size()], [130, 124, 1080])
