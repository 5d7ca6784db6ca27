extends SteelyardTest
## Failures are values, and no argument can crash the engine.

var catalog := SyCatalog.create([{name = "gem", weight = 7}])
var bag := SyInventory.create(catalog)


func test_a_mistake_is_logged_and_can_be_read() -> void:
	expect_error("SyInventory.take: ")
	check_eq(bag.take("ghost"), null)
	check_eq(Sy.last_error().status, Sy.STATUS_UNKNOWN_NAME)
	check("ghost" in Sy.last_error().message)
	bag.take("gem")
	check_eq(Sy.last_error(), null)


func test_bad_data_is_not_logged() -> void:
	check_eq(bag.restore(PackedByteArray([1, 2, 3])), Sy.STATUS_BAD_BYTES)
	check_eq(Sy.parse_room("format = 1\nareas = ["), null)
	var diagnostic := Sy.last_error().diagnostics[0]
	check_eq([diagnostic.file, diagnostic.line], ["room.toml", 2])


func test_a_failed_list_is_empty_and_typed() -> void:
	expect_error("SyInventory.advance")
	var events: Array[SyCarryEvent] = bag.advance(-1)
	check_eq(events, [])


func test_a_failed_id_is_no_id() -> void:
	var minds := SyMinds.create(Sy.load_cast(repository_path("tests/fixtures/release-1/lodge.toml")))
	expect_error("SyMinds.add_character")
	check_eq(minds.add_character("ghost", 0, 0), Sy.NO_ID)


func test_a_bad_value_is_named_by_its_path() -> void:
	var cases := {
		"items[0].weight must be a whole number, not 1.5": [{name = "a", weight = 1.5}],
		"items[0] has the key 'wieght', which SyItem lacks": [{name = "a", wieght = 1}],
		"items[1].tags[0] must be a String, not 3": [{name = "a"}, {name = "b", tags = [3]}],
		"items[0].bonus must be a Dictionary or a SyBonus, not SyItem": [{name = "a", bonus = SyItem.new()}],
		"items[0] must be a Dictionary or a SyItem, not null": [null],
	}
	for message: String in cases:
		expect_error(message)
		check_eq(SyCatalog.create(cases[message]), null)
		check_eq(Sy.last_error().message, message)


func test_a_number_is_never_cut_short() -> void:
	expect_error("pans[0].slots must be from -2147483648 to 2147483647, not 4294967297")
	check_eq(SyScaleSet.create({pans = [{name = "plate", slots = (1 << 32) + 1}]}), null)


func test_a_long_message_ends_at_a_whole_character() -> void:
	expect_error("has the key")
	SyCatalog.create([{"é".repeat(1000): 1}])
	check(Sy.last_error().message.ends_with("é"))


func test_a_field_keeps_its_value_when_given_a_wrong_one() -> void:
	var item := SyItem.new()
	item.weight = 3
	expect_error("SyItem.weight must be a whole number, not String")
	item.set(&"weight", "heavy")
	check_eq(item.weight, 3)


func test_a_handle_must_be_of_its_class() -> void:
	var freed: Variant = Node.new()
	freed.free()
	for wrong: Variant in [null, catalog, self, freed, 7]:
		expect_error("other must be a SyInventory")
		bag.call(&"take_from", wrong, {item = "gem"})
		check_eq(Sy.last_error().status, Sy.STATUS_BAD_HANDLE)
	expect_error("catalog must be a SyCatalog, not null")
	check_eq(SyInventory.create(null), null)


func test_a_handle_cannot_be_made_empty() -> void:
	check(not ClassDB.can_instantiate(&"SyWorld"))
	check(not ClassDB.can_instantiate(&"SyPickup"))
