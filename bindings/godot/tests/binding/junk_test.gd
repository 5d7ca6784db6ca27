extends SteelyardTest
## Calls every method of the plain binding with arguments of all kinds. It passes by not crashing.

const ROUNDS := 40

var random := RandomNumberGenerator.new()
## Values by the type that a parameter has: a Variant.Type, or the name of a class.
var pools := {}
var everything := []
var succeeded := {}


func _add(value: Variant) -> void:
	var key: Variant = value.get_class() if is_instance_valid(value) else typeof(value)
	var pool: Array = pools.get_or_add(key, [])
	if pool.size() < 20:
		pool.append(value)
		everything.append(value)


func _fill_pools() -> void:
	var freed: Variant = Node.new()
	freed.free()
	var endless := []
	endless.append(endless)
	var room := Sy.load_room(repository_path("tests/fixtures/release-1/yard.toml"))
	var world := SyWorld.create(room)
	world.record()
	var catalog := SyCatalog.create([{name = "gem", weight = 7}])
	var values := [
		null, freed, self, true, false, 0, 0, 1, 1, 2, -1, Sy.NONE, Sy.NO_LIMIT, 1 << 32, 0.5, NAN, INF,
		"", "gem", "ada", "walk east", "plate", "fridge", "lodger", "hunger", &"gem", Vector2.ONE,
		{}, {item = "gem"}, {name = 5}, {7: 7}, [], [{}], [null], endless, Callable(), is_inside_tree,
		PackedByteArray(), world.save(), world.replay(), room.cook(), PackedInt32Array([0]),
		PackedStringArray(["ada"]), room, world, catalog, SyInventory.create(catalog),
		Sy.load_cast(repository_path("tests/fixtures/release-1/lodge.toml")),
	]
	for value: Variant in values:
		_add(value)


func _pick(values: Array) -> Variant:
	return values[random.randi() % values.size()]


func _argument(parameter: Dictionary) -> Variant:
	var key: Variant = String(parameter.class_name) if parameter.type == TYPE_OBJECT else parameter.type
	var is_apt: bool = key in pools and parameter.type != TYPE_NIL and random.randf() < 0.85
	return _pick(pools[key] if is_apt else everything)


func _try(type: String, method: Dictionary) -> void:
	var arguments: Array = method.args.map(_argument)
	arguments.resize(arguments.size() - random.randi_range(0, method.default_args.size()))
	var result: Variant
	if method.flags & METHOD_FLAG_STATIC:
		result = ClassDB.class_call_static.callv([type, method.name] + arguments)
	elif type in pools:
		result = _pick(pools[type]).callv(method.name, arguments)
	else:
		return
	if Sy.last_error() == null:
		succeeded[type + "." + method.name] = true
	if result is Object:
		_add(result)


func test_no_argument_crashes() -> void:
	random.seed = 1
	_fill_pools()
	var types := Array(ClassDB.get_class_list()).filter(
		func(type: String) -> bool: return ClassDB.class_get_api_type(type) == ClassDB.API_EXTENSION
	)
	for type: String in types.filter(ClassDB.can_instantiate):
		_add(ClassDB.instantiate(type))
	Engine.print_error_messages = false
	for turn in ROUNDS:
		for type: String in types:
			for method in ClassDB.class_get_method_list(type, true):
				# Searches and soaks take as long as they are told to.
				if not ["check", "soak", "hint"].any(func(word: String) -> bool: return word in method.name):
					_try(type, method)
	Engine.print_error_messages = true
	check(succeeded.size() > 300, "only %d methods were reached" % succeeded.size())
	for pool: Array in pools.get(TYPE_ARRAY):
		pool.clear()
