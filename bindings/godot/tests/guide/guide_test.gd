extends SteelyardTest
# Follows docs/godot.md. The scripts, the cast and the first scene's table are read from the page itself.

const CAST := "user://guide_cast.toml"
const ROOM := "user://guide_room.toml"
const CELLAR := "user://guide_cellar.tscn"
const TOWN := "user://guide_town.tscn"
const SAVE := "user://guide.save"


func _exit_tree() -> void:
	for path: String in [CAST, ROOM, CELLAR, TOWN, SAVE]:
		DirAccess.remove_absolute(path)


func page(file: String) -> String:
	return FileAccess.get_file_as_string(ProjectSettings.globalize_path("res://") + "../../docs/" + file)


func section(heading: String) -> String:
	return page("godot.md").get_slice("\n## %s\n" % heading, 1).get_slice("\n## ", 0)


func block(text: String, language: String) -> String:
	return text.get_slice("```%s\n" % language, 1).get_slice("```", 0)


func scripted(heading: String) -> Variant:
	var script := GDScript.new()
	script.source_code = block(section(heading), "gdscript")
	check_eq(script.reload(), OK)
	return script.new()


func toml_file(path: String, text: String) -> SteelyardFile:
	FileAccess.open(path, FileAccess.WRITE).store_string(text)
	return load(path)


func put(node: Node, node_name: String, parent: Node) -> Variant:
	node.name = node_name
	parent.add_child(node)
	return node


func new_node(type: String) -> Node:
	if type.ends_with(".tscn"):
		return load("res://addons/steelyard/parts/" + type).instantiate()
	return ClassDB.instantiate(type)


func value_of(text: String) -> Variant:
	if text.is_valid_int():
		return int(text)
	return Vector2(float(text.get_slice(",", 0)), float(text.get_slice(",", 1)))


func add_inventory(parent: Node) -> SteelyardInventory:
	var ore := SteelyardItem.new()
	ore.name = "ore"
	ore.weight = 5
	var inventory: SteelyardInventory = put(SteelyardInventory.new(), "Inventory", parent)
	inventory.catalog = SteelyardCatalog.new()
	inventory.catalog.items = [ore]
	return inventory


func test_every_script_on_the_page_is_run_here() -> void:
	check_eq(page("godot.md").count("```gdscript"), 6)


func test_a_scale_in_ten_minutes() -> void:
	var root: Node = scripted("A scale in ten minutes")
	var rows := RegEx.create_from_string(r"(?m)^\| `([\w/]+)` \|(?: `([\w.]+)`)? \| (.*) \|$")
	for row in rows.search_all(section("A scale in ten minutes")):
		var path := row.get_string(1)
		if row.get_string(2):
			put(new_node(row.get_string(2)), path, root)
		var node := root.get_node(path)
		for setting in row.get_string(3).split("; "):
			var property := setting.get_slice("`", 1)
			check(property in node, property)
			node.set(property, value_of(setting.get_slice("` ", 1)))
	add_child(root)
	await until(func() -> bool: return not root.get_node(^"Door").visible, 600)
	check_eq(root.get_node(^"Pan/Readout").text, "8 / 8")


func test_carrying() -> void:
	var character: Variant = scripted("Carrying")
	add_inventory(character)
	add_child(character)
	check_eq(character.mine(25), 0)
	Input.action_press(&"ui_right")
	await physics_frames(3)
	Input.action_release(&"ui_right")
	check_near(character.velocity.x, 300.0 * 0.65, 0.01)
	check_eq(character.mine(10), 5)


func test_a_shop() -> void:
	var shop: Variant = scripted("A shop")
	var stock := add_inventory(shop)
	var coin := SteelyardItem.new()
	coin.name = "coin"
	coin.weight = 0
	var catalog := SteelyardCatalog.new()
	catalog.items = [stock.catalog.items[0], coin]
	stock.catalog = catalog
	stock.starting_items = {ore = 2}
	add_child(shop)
	var buyer: SteelyardInventory = SteelyardInventory.new()
	buyer.catalog = catalog
	buyer.capacity = 4
	add_child(buyer)
	buyer.take("coin", 10)
	var answers := [shop.sell(buyer, "ore", 11), shop.sell(buyer, "ore", 3), shop.sell(buyer, "ore", 3)]
	stock.put("ore")
	answers.append(shop.sell(buyer, "ore", 3))
	check_eq(answers, ["You cannot afford it.", "Thank you.", "You cannot carry it.", "Sold out."])
	check_eq([buyer.count("coin"), buyer.count("ore")], [7, 1])


func test_worlds() -> void:
	var root: Node = scripted("Worlds")
	var world: SteelyardWorld = put(SteelyardWorld.new(), "World", root)
	world.file = toml_file(ROOM, block(page("rooms.md"), "toml"))
	add_child(root)
	await until(func() -> bool: return world.handle.get_status() == Sy.WORLD_STATUS_WON, 120)


func test_minds() -> void:
	var root := Node2D.new()
	var mesh := NavigationPolygon.new()
	mesh.vertices = [Vector2(-50, -50), Vector2(250, -50), Vector2(250, 50), Vector2(-50, 50)]
	mesh.add_polygon([0, 1, 2, 3])
	put(NavigationRegion2D.new(), "Region", root).navigation_polygon = mesh
	var fridge: Node2D = put(Node2D.new(), "Fridge", root)
	fridge.position.x = 200.0
	put(SteelyardSmartObject.new(), "Object", fridge).kind = "fridge"
	var body: Node2D = put(scripted("Minds"), "Body", root)
	put(NavigationAgent2D.new(), "Agent", body)
	put(SteelyardCharacter.new(), "Mind", body).template = "lodger"
	var label: Label = put(Label.new(), "Label", body)
	put(SteelyardMinds.new(), "Minds", root).file = toml_file(CAST, block(section("Minds"), "toml"))
	add_child(root)
	await until(func() -> bool: return body.get_node(^"Mind").task().stage == Sy.STAGE_PERFORMING, 600)
	check_eq(label.text, "fridge.snack, because of hunger")
	check_near(body.position.x, 200.0, 10.0)


func test_saving() -> void:
	for path: String in [CELLAR, TOWN]:
		var level := Node2D.new()
		var pan: Node = put(new_node("pan_2d.tscn"), "Pan", level)
		pan.owner = level
		level.set_editable_instance(pan, true)
		pan.get_node(^"Scale").latch = true
		var scene := PackedScene.new()
		scene.pack(level)
		check_eq(ResourceSaver.save(scene, path), OK)
		level.free()
	var game: Variant = scripted("Saving")
	var inventory := add_inventory(game)
	add_child(game)
	var is_on := func() -> bool: return game.level.get_node(^"Pan/Scale").is_on
	inventory.take("ore", 3)
	game.enter(CELLAR)
	var crate: Node2D = put(new_node("crate_2d.tscn"), "Crate", game.level)
	crate.position.y = -30
	await until(is_on, 120)
	game.enter(TOWN)
	await physics_frames(30)
	check(not is_on.call())
	game.save_game(SAVE)
	game.free()

	game = scripted("Saving")
	inventory = add_inventory(game)
	add_child(game)
	game.enter(CELLAR)
	game.load_game(SAVE)
	check_eq([inventory.count("ore"), game.level.scene_file_path], [3, TOWN])
	game.enter(CELLAR)
	await physics_frames(30)
	check(game.level.get_node(^"Pan/Scale").is_on)
