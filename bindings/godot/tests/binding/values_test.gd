extends SteelyardTest
## How values cross the plain binding.

var bag: SyInventory


func before_each() -> void:
	bag = SyInventory.create(SyCatalog.create([{name = "gem", weight = 7}, {name = "épée 🗡", weight = 1}]))


func test_results_are_typed_and_outlive_their_handle() -> void:
	var pickup: SyPickup = bag.take("gem", 30)
	var stacks: Array[SyStackView] = bag.stacks()
	check_eq(bag.burden, Sy.BURDEN_BURDENED)
	check_near(bag.speed, 0.342)
	bag = null
	check_eq([pickup.moved, pickup.left, pickup.limit], [21, 9, Sy.LIMIT_WEIGHT])
	check_eq([stacks[0].item, stacks[0].count], ["gem", 21])


func test_an_untyped_call_gives_the_same() -> void:
	check_eq(bag.call(&"take", &"gem", 2.0).moved, 2)
	check_eq(bag.call(&"take", "gem").moved, 1)
	check_eq(bag.get(&"load"), 21)


func test_text_is_utf8() -> void:
	bag.take("épée 🗡")
	check_eq(bag.stacks()[0].item, "épée 🗡")


func test_what_is_absent_can_be_passed_back() -> void:
	bag.take("gem")
	var stack := bag.stacks()[0]
	check_eq([stack.in_slot, stack.in_stack], ["", Sy.NONE])
	check_eq(bag.slots_used({slot = stack.in_slot, stack = stack.in_stack}), 1)
	check_eq(bag.slots_used({slot = null}), 1)


func test_a_struct_starts_with_the_defaults_and_shares_its_parts() -> void:
	var rules := SyInventoryRules.new()
	check_eq([rules.capacity, rules.slots], [100, Sy.NO_LIMIT])
	rules.equipment.append({name = "back", accepts = ["pack"]})
	var item := SyItem.new()
	item.name = "pack"
	var bonus := SyBonus.new()
	item.bonus = bonus
	bonus.capacity = 50
	var hero := SyInventory.create(SyCatalog.create([item]), rules)
	hero.take("pack", 1, {slot = "back"})
	check_eq(hero.capacity, 150)


func test_a_struct_prints_and_becomes_a_dictionary() -> void:
	bag.take("gem", 2)
	check(str(bag.stacks()[0]).begins_with('SyStackView{ "id": '), str(bag.stacks()[0]))
	var item := SyItem.new()
	item.name = "pack"
	item.bonus = SyBonus.new()
	check_eq(item.to_dictionary().bonus, {"capacity": 0, "capacity_percent": 0, "slots": 0})
	check(SyCatalog.create([item.to_dictionary()]) != null)


func test_a_flag_can_be_false_or_absent() -> void:
	var entry := SyRoomEntry.new()
	check_eq(entry.flag, null)
	entry.flag = false
	check_eq(entry.flag, false)


func test_enums_have_words() -> void:
	check_eq(Sy.verdict_name(Sy.VERDICT_SOFTLOCK), "softlock")
	check_eq(ClassDB.class_call_static(&"Sy", &"verdict_name", -1), "")


func test_the_plugin_has_the_version_of_the_library() -> void:
	var plugin := ConfigFile.new()
	plugin.load("res://addons/steelyard/plugin.cfg")
	check_eq(plugin.get_value("plugin", "version"), Sy.version())


func test_nothing_leaks() -> void:
	var objects := Performance.get_monitor(Performance.OBJECT_COUNT)
	var memory := OS.get_static_memory_usage()
	for turn in 1000:
		bag.restore(bag.save())
		bag.take("gem", 1, null)
		bag.stacks()
		bag.breakdown()
		bag.call(&"stacks")
		SyCatalog.create([{name = "ore", tags = ["heavy"]}])
	check_eq(Performance.get_monitor(Performance.OBJECT_COUNT), objects)
	check(OS.get_static_memory_usage() - memory < 8000, "a leak would take 16 bytes a turn or more")
