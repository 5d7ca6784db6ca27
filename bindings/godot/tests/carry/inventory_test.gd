extends SteelyardTest

var catalog := SteelyardCatalog.new()
var heard := []


func before_each() -> void:
	for settings: Dictionary in [
		{name = "ore", weight = 5},
		{name = "gem", weight = 7},
		{name = "arrow", max_stack = 20, tags = ["ammo"]},
		{name = "quiver", container_enabled = true, container_slots = 1, container_accepts = ["ammo"]},
		{name = "pack", weight = 5, bonus_capacity = 50},
		{name = "bow", is_two_handed = true, is_unique = true},
	]:
		catalog.items.append(made(SteelyardItem.new(), settings))
	catalog.find("bow").data = {durability = 50}


func made(object: Object, settings: Dictionary) -> Variant:
	for key: String in settings:
		object.set(key, settings[key])
	return object


func add_inventory(settings := {}) -> SteelyardInventory:
	var inventory: SteelyardInventory = made(SteelyardInventory.new(), settings)
	inventory.catalog = catalog
	inventory.burden_changed.connect(func(burden: Sy.Burden) -> void: heard.append(Sy.burden_name(burden)))
	add_child(inventory)
	return inventory


func test_a_load_slows_the_carrier_and_is_signalled_at_once() -> void:
	var bag := add_inventory()
	bag.contents_changed.connect(func(change: SyContentsChange) -> void: heard.append(change.count))
	bag.changed.connect(heard.append.bind("changed"))
	bag.take("ore", 24)
	check_eq(heard, [24, "burdened", "changed"])
	var pickup := bag.take("gem", 10)
	check_eq([pickup.moved, pickup.left, pickup.limit], [4, 6, Sy.LIMIT_WEIGHT])
	check_eq([bag.carried_weight, bag.total_capacity, bag.hard_limit], [148, 100, 150])
	check_near(bag.speed, 0.328, 0.00001)
	heard.clear()
	check_eq(bag.take("gem").moved, 0)
	check(not bag.put("gem", 5))
	await physics_frames(2)
	check_eq(heard, [])


func test_starting_items_are_no_change_and_must_fit() -> void:
	var bag := SteelyardInventory.new()
	bag.catalog = catalog
	bag.starting_items = {ore = 31}
	bag.changed.connect(heard.append.bind("changed"))
	expect_error("1 of the starting \"ore\" do not fit")
	add_child(bag)
	await physics_frames(2)
	check_eq([bag.count("ore"), heard], [30, []])


func test_pickups_find_their_container_and_can_be_arranged() -> void:
	var bag := add_inventory({slots = 6})
	var gems := bag.take("gem").stack
	var quiver := bag.take("quiver").stack
	bag.take("arrow", 25)
	check_eq(bag.stacks_in({stack = quiver})[0].count, 20)
	bag.move(gems, {position = 5})
	check(bag.swap(gems, quiver).ok)
	check_eq(bag.stacks_in()[-1].item, "quiver")
	bag.sort(Sy.SORT_ORDER_NAME)
	check_eq(bag.stacks_in().map(func(it: SyStackView) -> String: return it.item), ["arrow", "gem", "quiver"])


func test_gear_gives_its_bonus_and_takes_its_hands() -> void:
	var bag := add_inventory()
	bag.take("pack")
	bag.equipment = [
		made(SteelyardEquipmentSlot.new(), {name = "back", accepts = ["pack"]}),
		made(SteelyardEquipmentSlot.new(), {name = "left", is_hand = true}),
		made(SteelyardEquipmentSlot.new(), {name = "right", is_hand = true}),
	]
	bag.move("pack", {slot = "back"})
	check_eq(bag.total_capacity, 150)
	bag.take("bow", 1, {slot = "left"})
	check_eq(bag.preview("gem", 1, {slot = "right"}).limit, Sy.LIMIT_HANDS)


func test_data_goes_with_an_item_to_another_inventory() -> void:
	var bag := add_inventory()
	var chest := add_inventory({is_unlimited = true})
	var bow := bag.take_with_data("bow", {maker = "Ada"}).stack
	bag.set_data(bow, "durability", 49)
	bag.changed.connect(heard.append.bind("bag"))
	bow = chest.take_from(bag, bow).stack
	check_eq(chest.get_data(bow), {"durability": 49, "maker": "Ada"})
	check_eq(heard, ["bag"])
	chest.set_data(bow, "maker", null)
	check_eq(chest.get_data(bow).keys(), ["durability"])


func test_a_trade_is_all_or_none() -> void:
	var bag := add_inventory({capacity = 10})
	var shop := add_inventory({is_unlimited = true})
	bag.take("ore", 2)
	shop.take("gem", 1000)
	check(not bag.trade(shop, {"ore": 1}, {"gem": 2}).ok)
	check(bag.trade(shop, {"ore": 2}, {"gem": 2}).ok)
	check_eq([bag.count("gem"), shop.count("ore"), shop.speed], [2, 2, 1.0])


func test_crafting_is_all_or_none() -> void:
	var bag := add_inventory({capacity = 10})
	bag.take("ore", 2)
	check_eq(bag.craft({ore = 1}, {gem = 1}, 3).reason, "not_carried")
	check_eq(bag.craft({ore = 1}, {gem = 9}).reason, "weight")
	check(bag.craft({ore = 2}, {gem = 1}).ok)
	check_eq([bag.count("ore"), bag.count("gem")], [0, 1])


func test_a_refusal_is_a_result_with_a_reason() -> void:
	var bag := add_inventory({capacity = 10})
	var shop := add_inventory({is_unlimited = true})
	bag.take("ore", 2)
	shop.take("gem", 5)
	shop.take("bow", 2)
	var outline := func(it: SteelyardTransfer) -> Array: return [it.ok, it.reason, it.is_theirs, it.moved]
	check_eq(outline.call(bag.trade(shop, {ore = 3}, {gem = 1})), [false, "not_carried", false, 0])
	check_eq(outline.call(bag.trade(shop, {ore = 1}, {pack = 1})), [false, "not_carried", true, 0])
	check_eq(outline.call(bag.trade(shop, {ore = 1}, {bow = 3})), [false, "not_carried", true, 0])
	check_eq(outline.call(bag.trade(shop, {ore = 3}, {bow = 1})), [false, "not_carried", false, 0])
	check_eq(outline.call(bag.trade(shop, {ore = 1}, {gem = 5})), [false, "weight", false, 0])
	check_eq(outline.call(bag.take_from(shop, "pack")), [false, "not_carried", true, 0])
	check_eq(outline.call(bag.take_from(shop, "gem")), [false, "weight", false, 0])
	check_eq(outline.call(bag.move("gem", {})), [false, "not_carried", false, 0])
	check_eq(outline.call(bag.swap(998, 999)), [false, "not_carried", false, 0])
	var quiver := bag.take("quiver").stack
	check_eq(outline.call(bag.move(quiver, {stack = quiver})), [false, "inside_itself", false, 0])
	check_eq([bag.count("ore"), shop.count("gem"), shop.count("bow")], [2, 5, 2])
	check_eq(outline.call(bag.take_from(shop, "bow", 3)), [true, "", false, 2])
	check_eq(outline.call(shop.take_from(bag, "ore", 3)), [true, "", false, 2])


func test_a_name_stands_for_any_of_its_stacks_that_are_alike() -> void:
	var bag := add_inventory()
	var shop := add_inventory()
	bag.equipment = [made(SteelyardEquipmentSlot.new(), {name = "back"})]
	bag.take("ore", 2)
	shop.take("bow", 6)
	shop.take("quiver", 2)
	check(bag.trade(shop, {ore = 1}, {bow = 2, quiver = 1}).ok)
	check_eq(bag.take_from(shop, "bow", 3).moved, 3)
	check(bag.move("bow", {slot = "back"}).ok)
	check(bag.move("bow", {}).ok)
	check_eq(bag.stacks_in({slot = "back"}), [])
	bag.move("bow", {slot = "back"})
	check(not bag.put("bow", 6))
	check(bag.put("bow", 4))
	check_eq([bag.count("bow"), bag.stacks_in({slot = "back"}).size(), shop.count("bow")], [1, 1, 1])


func test_a_name_whose_stacks_differ_is_an_error() -> void:
	var bag := add_inventory()
	var shop := add_inventory()
	bag.take("quiver", 2)
	bag.take("arrow")
	bag.take("bow")
	var worn := bag.take_with_data("bow", {durability = 1}).stack
	var before := bag.save()
	for item: String in ["bow", "quiver"]:
		for _call in 4:
			expect_error("name the stack")
		check_eq(bag.trade(shop, {item: 1}, {}), null)
		check_eq(shop.take_from(bag, item), null)
		check_eq(bag.move(item, {position = 7}), null)
		check(not bag.put(item))
	check_eq(bag.save(), before)
	check(bag.put(worn))
	expect_error("the stack is gone")
	bag.set_data(worn, "durability", 2)
	expect_error("1 or more")
	check_eq(bag.take("ore", 0), null)


func test_a_modifier_runs_out_on_the_physics_clock() -> void:
	var bag := add_inventory()
	bag.modifier_ended.connect(heard.append)
	bag.set_modifier("potion", {capacity_percent = 20}, 1.0)
	bag.take("ore", 22)
	await physics_frames(58)
	check_eq(heard, [])
	await physics_frames(4)
	check_eq(heard.size(), 2)
	check("potion" in heard and "burdened" in heard)


func test_a_listener_that_changes_the_inventory_hears_events_in_order() -> void:
	var bag := add_inventory()
	var put_back := func(_change: SyContentsChange) -> void: bag.put("ore", 24)
	bag.contents_changed.connect(put_back, CONNECT_ONE_SHOT)
	bag.take("ore", 24)
	check_eq(heard, ["burdened", "light"])


func test_settings_change_while_the_game_runs() -> void:
	var bag := add_inventory()
	bag.take("ore", 24)
	bag.hard_limit_percent = 120
	bag.capacity = 200
	check_eq([heard, bag.count("ore")], [["burdened", "full", "light"], 24])


func test_a_save_restores_contents_and_capacity() -> void:
	var bag := add_inventory()
	bag.capacity = 60
	bag.take("ore", 15)
	var other := add_inventory()
	heard.clear()
	other.changed.connect(heard.append.bind("changed"))
	check_eq(other.restore(bag.save()), OK)
	expect_error("not restored")
	check_eq(other.restore(PackedByteArray([1, 2, 3])), ERR_INVALID_DATA)
	await physics_frames(2)
	check_eq([other.capacity, other.speed, heard], [60, bag.speed, ["changed"]])


func test_mistakes_are_named() -> void:
	expect_error("rock")
	check_eq(add_inventory().take("rock"), null)
	expect_error("needs a catalog")
	var bare := SteelyardInventory.new()
	add_child(bare)
	check_eq(bare.speed, 1.0)
	expect_error("not running")
	check_eq(bare.take("ore"), null)
	bare.catalog = catalog
	check_eq(bare.take("ore").moved, 1)


func test_stamina_drains_recovers_and_is_saved() -> void:
	var bag := add_inventory()
	var stamina: SteelyardStamina = made(SteelyardStamina.new(), {inventory = bag, maximum = 10})
	stamina.exhausted.connect(heard.append.bind("exhausted"))
	stamina.recovered.connect(heard.append.bind("recovered"))
	add_child(stamina)
	stamina.is_moving = true
	await physics_frames(30)
	check_near(stamina.level, 5.0, 0.2)
	await physics_frames(35)
	check_eq([heard, stamina.speed], [["exhausted"], 0.5])
	var bytes := stamina.save()
	stamina.is_moving = false
	await physics_frames(10)
	check_eq([heard, stamina.speed], [["exhausted", "recovered"], 1.0])
	check_eq(stamina.restore(bytes), OK)
	stamina.exhausted_speed_percent = 40
	check_eq([stamina.is_exhausted, stamina.speed], [true, 0.4])


func test_the_load_bar_gives_the_figures() -> void:
	var bag := add_inventory()
	var bar: SteelyardLoadBar = made(SteelyardLoadBar.new(), {inventory = bag, units_per_shown = 10})
	add_child(bar)
	bag.take("ore", 25)
	await physics_frames(2)
	check_eq([bar.filled_in(bar.load_text), bar.filled_in(bar.speed_text)], ["Load 12.5 / 10", "Speed 65%"])
