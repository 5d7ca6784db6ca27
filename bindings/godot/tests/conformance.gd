extends SceneTree
## The conformance script's interpreter in GDScript. Each request is the method of that name after "_do_".

var _items := []
var _bag: SyInventory
var _scales: SyScaleSet
var _world: SyWorld
var _saved := PackedByteArray()


func _initialize() -> void:
	var line := OS.read_string_from_stdin()
	while line:
		var words := Array(line.split(" "))
		var request: String = words.pop_front()
		var number_or_word := func(word: String) -> Variant: return type_convert(
			word, TYPE_INT if word.is_valid_int() else TYPE_STRING
		)
		print(callv("_do_" + request, words.map(number_or_word)))
		line = OS.read_string_from_stdin()
	quit()


func _outcome(is_ok: bool) -> String:
	return "ok" if is_ok else "refused"


func _parts(fraction: float) -> int:
	return roundi(fraction * 10_000)


func _bag_state() -> String:
	var values := [_bag.load, _bag.hard_limit, Sy.burden_name(_bag.burden), _parts(_bag.speed)]
	return "load %d of %d, %s, speed %d" % values


func _state(world: SyWorld) -> String:
	return "tick %d, hash %s" % [world.tick, world.hash]


func _do_item(item: String, weight: int) -> String:
	var items := _items + [{name = item, weight = weight}]
	if SyCatalog.create(items) == null:
		return "refused"
	_items = items
	return "ok"


func _do_bag(capacity: int, limit_percent: int) -> String:
	var rules := SyInventoryRules.new()
	rules.capacity = capacity
	rules.hard_limit_percent = limit_percent
	_bag = SyInventory.create(SyCatalog.create(_items), rules)
	return _bag_state()


func _do_take(item: String, count: int) -> String:
	var pickup := _bag.take(item, count)
	var outcome := "moved %d, left %d" % [pickup.moved, pickup.left] if pickup else "refused"
	return "%s, %s" % [outcome, _bag_state()]


func _do_put(item: String, count: int) -> String:
	return "%s, %s" % [_outcome(_bag.put(item, count) == Sy.STATUS_OK), _bag_state()]


func _do_capacity(capacity: int) -> String:
	_bag.set_capacity(capacity)
	return _bag_state()


func _do_scale(target: int) -> String:
	var scale := {name = "gauge", pan = "plate", target = target}
	_scales = SyScaleSet.create({pans = [{name = "plate"}], scales = [scale]})
	return _outcome(_scales != null)


func _do_drop(entity: int, weight: int) -> String:
	_scales.describe(entity, {weight = weight})
	return _outcome(_scales.touch(entity, 0, "plate"))


func _do_moving(entity: int, flag: int) -> String:
	return _outcome(_scales.set_moving(entity, flag != 0))


func _do_advance(time: int) -> String:
	var events := _scales.advance(time).size()
	var view := _scales.view("gauge")
	var values := [
		events, view.live.text, view.settled.text, "on" if view.is_on else "off", view.settled.state_hash
	]
	return "%d events, live %s, settled %s, %s, hash %s" % values


func _do_world(path: String, world_seed: int) -> String:
	_world = SyWorld.create(Sy.load_room(SteelyardTest.repository_path(path)), world_seed)
	return _state(_world)


func _do_apply(...words: Array) -> String:
	return "%s, %s" % [_outcome(_world.apply(" ".join(words)).ok), _state(_world)]


func _do_step(ticks: int) -> String:
	var events := 0
	for tick in ticks:
		_world.step()
		events += _world.events().size()
	return "%d events, %s" % [events, _state(_world)]


func _do_positions() -> String:
	var positions := _world.positions()
	var cells := PackedStringArray()
	for actor in positions.x.size():
		cells.append("%d,%d" % [positions.x[actor], positions.y[actor]])
	return " ".join(cells)


func _do_why(actor: String) -> String:
	var candidates := _world.why(actor).candidates
	var best := candidates[0]
	var values := [best.offer, best.object, _parts(best.score), best.gains[0].need, candidates.size()]
	return "%s at %s scores %d for %s, of %d" % values


func _do_choose(index: int) -> String:
	var command := _world.prompts()[0].options[index].command
	return "%s, %s" % [command, _do_apply(command)]


func _do_save() -> String:
	_saved = _world.save()
	var sum := 0
	for byte in _saved:
		sum = (sum * 31 + byte) % 1_000_003
	return "%d bytes, sum %d" % [_saved.size(), sum]


func _do_load(cut: int) -> String:
	var status := _world.restore(_saved.slice(0, _saved.size() - cut))
	return "%s, %s" % [_outcome(status == Sy.STATUS_OK), _state(_world)]


func _do_check() -> String:
	var result := Sy.check(_world.room())
	var values := [Sy.verdict_name(result.verdict), result.solution.actions, result.states]
	return "%s, solved in %d, %d states" % values


func _walking_time(character: int, from_x: int, from_y: int, to_x: int, to_y: int) -> int:
	return Sy.NONE if to_x == 0 else character + absi(to_x - from_x) + 7 * absi(to_y - from_y)


func _do_minds(path: String, kind: String, template: String, ticks: int) -> String:
	var minds := SyMinds.create(Sy.load_cast(SteelyardTest.repository_path(path)), {}, _walking_time)
	for x in 3:
		minds.place(kind, 4 * x, 9 - x)
		minds.add_character(template, x, 0)
	var walks := 0
	for tick in ticks:
		for event in minds.step():
			if event.kind == Sy.GAME_EVENT_KIND_WALK_WANTED and minds.arrive(event.actor_id):
				walks += 1
	return "%d walks, hash %s" % [walks, minds.hash]


func _do_session(first: String, second: String, frames: int) -> String:
	var peers: Array[SySession] = []
	for peer in 2:
		peers.append(SySession.create(_world, {"actors": [first, second], "self": peer}))
	for frame in 2 * frames:
		var peer := frame % 2
		peers[peer].submit("walk east" if frame % 6 < 3 else "walk south")
		peers[peer].advance()
		peers[1 - peer].receive(peer, peers[peer].packet_for(1 - peer))
	return _state(peers[1].confirmed_world())


func _do_carry(thing_name: String, place_name: String) -> String:
	var room := _world.room()
	var thing := room.id_of(Sy.ID_KIND_THING, thing_name)
	var place := room.id_of(Sy.ID_KIND_PLACE, place_name)
	_world.apply_command({verb = Sy.VERB_TAKE, thing = thing})
	_world.step_commands([{verb = Sy.VERB_PUT, thing = thing, to = place}])
	return "%d lying, %s" % [_world.count_lying(place, thing), _state(_world)]


func _do_route(size: int, x: int, y: int) -> String:
	var grid := SyRouteGrid.create(size, size, Sy.GRID_STEPS_EIGHT)
	grid.edit([x], [y], [0])
	var route := grid.route(0, 0, size - 1, size - 1)
	var cells := PackedStringArray()
	for corner in route.corners:
		cells.append("%d,%d" % [corner.x, corner.y])
	return "%s costs %d" % [" ".join(cells), _parts(route.cost)]
