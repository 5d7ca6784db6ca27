extends SteelyardTest
## The nodes do in a running game what the room does in a world.

const Ground := preload("res://addons/steelyard/prove/nodes/ground.gd")
const Hero := preload("res://addons/steelyard/prove/examples/hero.gd")
const Levels := preload("levels.gd")

## A pan hears of a body a step after it moves, and a door of its scale a step after that.
const FRAMES_TO_SETTLE := 4
const VERBS: PackedStringArray = ["walk", "walk", "walk", "push", "take %s from", "put %s on", "do"]


func run(level: SteelyardRoom2D) -> void:
	var hero := level.get_node("Hero")
	if hero.get_script() == null:
		hero.set_script(Hero)
		hero.player = hero.get_node("Player")
	add_child(level)
	await physics_frames(FRAMES_TO_SETTLE + 1)


## Gives one of a world's commands to the nodes, and returns whether they took it.
func perform(level: SteelyardRoom2D, command: String, frames := FRAMES_TO_SETTLE) -> bool:
	var words := command.split(" ")
	var direction: Vector2i = Ground.DIRECTIONS.get(words[-1], Vector2i.ZERO)
	var count := maxi(words[2].to_int(), 1) if words.size() > 2 else 1
	var player := level.player
	var hero: Hero = player.get_parent()
	var is_done := false
	match words[0]:
		"walk":
			is_done = hero.walk(direction)
		"push":
			is_done = player.push(direction)
		"do":
			is_done = player.use()
		"put":
			is_done = player.put(player.inventory.catalog.find(words[1]), direction, count)
		"take":
			for pickup in player.pickups_in_reach():
				if pickup.item.name == words[1] and pickup.covers(player.cell() + direction) and count > 0:
					var moved := player.take(pickup, count)
					count -= moved
					is_done = is_done or moved > 0
	if is_done:
		await physics_frames(frames)
		while hero.is_moving():
			await physics_frames(FRAMES_TO_SETTLE)
	return is_done


func state_of_nodes(level: SteelyardRoom2D) -> Dictionary:
	var state := {player = level.player.cell()}
	for item: String in ["apple", "brick"]:
		if level.player.inventory.count(item) > 0:
			state[item] = level.player.inventory.count(item)
	for piece in level.pieces():
		if piece is SteelyardThing2D:
			var thing: String = piece.item.name if piece is SteelyardPickup2D else piece.name
			var key := "%s %s" % [thing, piece.cells().position]
			state[key] = state.get(key, 0) + (piece.count if piece is SteelyardPickup2D else 1)
		elif piece is SteelyardSwitch2D:
			state[str(piece.name)] = piece.is_on
		elif piece is SteelyardGoal2D:
			state.is_won = piece.is_reached
	if level.has_node("Pan/Scale"):
		state.Scale = level.get_node("Pan/Scale").is_on
	return state


func state_of_world(world: SyWorld, proof: SteelyardProof) -> Dictionary:
	var is_won := world.status == Sy.WORLD_STATUS_WON
	var state := {player = proof._draft.cell_of(world.actor().place), is_won = is_won}
	for pile in world.piles():
		var key := pile.thing if pile.carrier else "%s %s" % [pile.thing, proof._draft.cell_of(pile.place)]
		state[key] = pile.count
	state.Scale = world.readout("Scale").is_on
	for lever in proof.room.vars():
		state[lever] = world.value(lever) != 0
	return state


func random_level(dice: RandomNumberGenerator) -> SteelyardRoom2D:
	var cells := Array("@XDDPOOBBBLLTtaab~--><NW......".split())
	var rows := PackedStringArray(["########"])
	for y in 5:
		var row := ""
		for x in 6:
			row += cells.pop_at(dice.randi() % cells.size())
		rows.append("#%s#" % row)
	rows.append("########")
	var level := Levels.make(self, "\n".join(rows), Vector2i(-3, -2))
	level.get_node("Hero/Inventory").capacity = 4
	level.get_node("Hero/Inventory").starting_items = {apple = 1} as Dictionary[String, int]
	var scale: SteelyardScale = level.get_node("Pan/Scale")
	scale.rule = [SteelyardScale.Rule.EQUALS, SteelyardScale.Rule.AT_LEAST][int(dice.randi() % 3 == 0)]
	scale.target = 2 if scale.rule == SteelyardScale.Rule.AT_LEAST else [0, 0, 2][dice.randi() % 3]
	scale.latch = dice.randi() % 2 == 0
	if dice.randi() % 3 != 0:
		level.get_node(["Apple", "Block"][dice.randi() % 2]).position = level.get_node("Pan").position
	level.get_node("Pit").fills = true
	level.get_node("Door").can_be_wedged = true
	level.get_node("Door").needs_mode = dice.randi() % 3
	level.get_node("Door2").needs = [level.get_node("Lever"), level.get_node("Lever2")] as Array[Node]
	level.get_node("Door2").needs_mode = dice.randi() % 3
	level.get_node("Lever").cost = level.get_node("Apple").item if dice.randi() % 2 else null
	level.get_node("Lever2").activation = SteelyardSwitch2D.Activation.STEP
	level.get_node("Lever2").latch = dice.randi() % 2 == 0
	if dice.randi() % 4 == 0:
		level.get_node("Goal").must_stand_here = false
		level.get_node("Goal").needs = [scale] as Array[Node]
		level.get_node("Goal").needs_mode = dice.randi() % 3
	else:
		level.get_node("Goal").item = level.get_node("Brick").item
	return level


## Neither of these may change anything.
func interrupt(level: SteelyardRoom2D, is_restore: bool) -> void:
	if is_restore:
		SteelyardScales.restore(SteelyardScales.save(level), level)
	else:
		level.process_mode = PROCESS_MODE_DISABLED
		await physics_frames(FRAMES_TO_SETTLE)
		level.process_mode = PROCESS_MODE_INHERIT
	await physics_frames(FRAMES_TO_SETTLE)


func test_random_play_matches_a_world() -> void:
	var seeds := OS.get_environment("STEELYARD_SEEDS").to_int()
	var played := 0
	for number: int in seeds if seeds > 0 else 20:
		var dice := RandomNumberGenerator.new()
		dice.seed = number
		var level := random_level(dice)
		var proof := SteelyardProof.start(level, {max_states = 1})
		if proof.room == null:
			# Its conveyors go round in a circle.
			continue
		var world := SyWorld.create(proof.room)
		await run(level)
		check_eq(state_of_nodes(level), state_of_world(world, proof), "seed %d, at the start" % number)
		for turn in 0 if world.status == Sy.WORLD_STATUS_WON else 120:
			if turn % 40 == 20:
				await interrupt(level, dice.randi() % 2 == 0)
			var verb: String = VERBS[dice.randi() % VERBS.size()]
			var command := "%s %s" % [verb, Ground.DIRECTIONS.keys()[dice.randi() % 4]]
			var item: String = ["apple", "brick"][dice.randi() % 2]
			command = "do use_Lever" if verb == "do" else command.replace("%s", item)
			var wanted := {is_done = world.apply(command).ok, state = state_of_world(world, proof)}
			var got := {is_done = await perform(level, command), state = state_of_nodes(level)}
			check_eq(got, wanted, "seed %d, turn %d: %s" % [number, turn, command])
			played += int(got.is_done)
			if got != wanted or wanted.state.is_won:
				break
		level.free()
	check(played > 200, "only %d commands were played" % played)


func test_the_examples_solution_wins_the_running_example() -> void:
	var level: SteelyardRoom2D = load("res://addons/steelyard/prove/examples/pit_mended.tscn").instantiate()
	var solution := SteelyardProof.check(level).solution.trace
	await run(level)
	for command in solution:
		check(await perform(level, command, 20), command)
	check(level.get_node("Won").visible)


func test_needs_wait_for_the_first_reading() -> void:
	for is_chained: bool in [false, true]:
		var level := Levels.make(self, "#######\n#@aPPX#\n#######")
		level.get_node("Apple").position = level.get_node("Pan").position
		var first: SteelyardScale = level.get_node("Pan/Scale")
		first.target = 2
		first.settle_time = 0.25
		var second: SteelyardScale = level.get_node("Pan2/Scale2")
		second.rule = SteelyardScale.Rule.EQUALS
		second.target = 0
		second.after = [first]
		var goal: SteelyardGoal2D = level.get_node("Goal")
		goal.must_stand_here = false
		goal.needs = [second if is_chained else first]
		goal.needs_mode = SteelyardMechanism2D.Mode.NONE
		await run(level)
		await physics_frames(40)
		check_eq([first.is_on, second.is_on, goal.is_reached], [true, true, false])
		await perform(level, "walk east")
		await perform(level, "take apple from east", 30)
		check(goal.is_reached)
		level.free()


func test_a_key_is_spent_on_its_door() -> void:
	var level := Levels.make(self, "######\n#@aDX#\n######")
	var door: SteelyardDoor2D = level.get_node("Door")
	door.key = level.get_node("Apple").item
	level.get_node("Hero/Player").keeps.append(door.key)
	await run(level)
	await perform(level, "walk east")
	check(not await perform(level, "do unlock_Door"))
	await perform(level, "take apple")
	check(not await perform(level, "put apple"))
	check(await perform(level, "do unlock_Door"))
	check_eq([door.is_open, level.player.inventory.count("apple")], [true, 0])


func test_bodies_stop_a_character_that_moves_freely() -> void:
	for cell: String in ["D", "O", "B", "a", "~"]:
		var level := Levels.make(self, "######\n#@%s.L#\n######" % cell)
		add_child(level)
		await physics_frames(2)
		var hero: CharacterBody2D = level.get_node("Hero")
		check_eq(hero.test_move(hero.global_transform, Vector2(64, 0)), cell != "a", cell)
		if cell == "D":
			level.get_node("Lever").is_on = true
			await physics_frames(2)
			check(not hero.test_move(hero.global_transform, Vector2(64, 0)))
			hero.position.x += 12
			level.get_node("Lever").is_on = false
			await physics_frames(2)
			check(level.get_node("Door").is_open, "it does not close on the player")
		level.free()


func test_the_examples_keys() -> void:
	var level := Levels.make(self, "######\n#@a.X#\n######")
	await run(level)
	var states := []
	for key: Key in [KEY_SPACE, KEY_RIGHT, KEY_BACKSPACE]:
		for is_pressed: bool in [true, false]:
			var event := InputEventKey.new()
			event.keycode = key
			event.pressed = is_pressed
			Input.parse_input_event(event)
			await physics_frames(3 if is_pressed else 15)
		states.append(state_of_nodes(level))
	check_eq(states[0], {player = Vector2i(1, 1), "apple" = 1, is_won = false})
	check_eq(states[2], {player = Vector2i(2, 1), "apple (3, 1)" = 1, is_won = false})
