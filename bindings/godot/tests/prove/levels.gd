extends RefCounted
## Builds levels for the tests from a picture.
##
## Tiles: "#" wall, "~" pit, "-" ice, "^>v<" conveyors, "NESW" one-way, " " none, and otherwise floor.
## Nodes: "@" Hero, "X" Goal, "D" Door, "P" Pan with its Scale, "O" Pit, "B" Block, "L" Lever,
## "T" Teleporter, "t" its Exit, and "a" and "b" pickups of apple (2) and brick (3). Later ones of a name
## are numbered from 2. Every door needs the first scale, which wants at least 5, or else the first lever.

const TILE_SET := preload("res://addons/steelyard/prove/examples/tiles.tres")
const TILES := ".#~-^>v<NESW"
const VAULT := """
#######
#@ab.P#
#.....#
###D###
###X###
#######"""


## The level is freed with its [param keeper], and is in no tree.
static func make(keeper: Node, picture := VAULT, corner := Vector2i.ZERO) -> SteelyardRoom2D:
	var room := SteelyardRoom2D.new()
	room.name = "Level"
	room.tiles = add(room, TileMapLayer.new(), "Tiles")
	room.tiles.tile_set = TILE_SET
	var catalog := SteelyardCatalog.new()
	catalog.items = [item("apple", 2), item("brick", 3)]
	var counts := {}
	var rows := picture.trim_prefix("\n").split("\n")
	for y in rows.size():
		for x in rows[y].length():
			var letter := rows[y][x]
			var cell := corner + Vector2i(x, y)
			if letter != " ":
				room.tiles.set_cell(cell, 0, tile_of(letter))
			if letter in "@XDPOBLTtab":
				counts[letter] = counts.get(letter, 0) + 1
				var suffix := str(counts[letter]) if counts[letter] > 1 else ""
				_add_node(room, letter, suffix, catalog).position = room.tiles.map_to_local(cell)
	var source := room.get_node_or_null("Pan/Scale" if counts.has("P") else "Lever")
	for node in room.get_children():
		if node is SteelyardDoor2D and source:
			node.needs = [source] as Array[Node]
		elif node is SteelyardTeleporter2D:
			node.destination = room.get_node_or_null("Exit")
	var id := room.get_instance_id()
	keeper.tree_exited.connect(func() -> void:
		if is_instance_id_valid(id) and instance_from_id(id).get_parent() == null:
			instance_from_id(id).free()
	)
	return room


static func tile_of(letter: String) -> Vector2i:
	var index := maxi(TILES.find(letter), 0)
	return Vector2i(index % 4, index >> 2)


## Gives a level a tile set that a test may change, and returns one of its tiles.
static func own_tile(room: SteelyardRoom2D, letter: String) -> TileData:
	if room.tiles.tile_set == TILE_SET:
		var path := TILE_SET.resource_path
		room.tiles.tile_set = ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)
	return (room.tiles.tile_set.get_source(0) as TileSetAtlasSource).get_tile_data(tile_of(letter), 0)


static func item(name: String, weight: int) -> SteelyardItem:
	var made := SteelyardItem.new()
	made.name = name
	made.weight = weight
	return made


static func add(parent: Node, node: Node, name: String) -> Node:
	node.name = name
	parent.add_child(node)
	return node


static func add_shape(parent: Node, size: Vector2) -> CollisionShape2D:
	var shape: CollisionShape2D = add(parent, CollisionShape2D.new(), "Shape")
	shape.shape = RectangleShape2D.new()
	shape.shape.size = size
	return shape


## Gives the player a weight.
static func add_avatar(room: SteelyardRoom2D, weight: int) -> SteelyardWeight:
	var avatar: SteelyardWeight = add(room.get_node("Hero"), SteelyardWeight.new(), "Weight")
	avatar.weight = weight
	avatar.is_avatar = true
	return avatar


## Where each finding of one level is.
static func summary(proof: SteelyardProof, level: SteelyardFinding.Level) -> Array:
	var found := proof.findings.filter(func(one: SteelyardFinding) -> bool: return one.level == level)
	return found.map(func(one: SteelyardFinding) -> String: return one.where())


static func _add_node(room: Node, letter: String, suffix: String, catalog: SteelyardCatalog) -> Node2D:
	match letter:
		"@":
			var hero := add(room, CharacterBody2D.new(), "Hero" + suffix)
			add_shape(hero, Vector2(24, 24))
			var player: SteelyardPlayer2D = add(hero, SteelyardPlayer2D.new(), "Player")
			player.inventory = add(hero, SteelyardInventory.new(), "Inventory")
			player.inventory.catalog = catalog
			return hero
		"P":
			var pan := add(room, SteelyardPan2D.new(), "Pan" + suffix)
			add_shape(pan, Vector2(28, 28))
			var scale: SteelyardScale = add(pan, SteelyardScale.new(), "Scale" + suffix)
			scale.rule = SteelyardScale.Rule.AT_LEAST
			scale.target = 5
			scale.settle_time = 0
			return pan
		"a", "b":
			var pickup := SteelyardPickup2D.new()
			pickup.item = catalog.items["ab".find(letter)]
			return add(room, pickup, pickup.item.name.capitalize() + suffix)
	var kind: Array = {
		X = [SteelyardGoal2D, "Goal"], D = [SteelyardDoor2D, "Door"], O = [SteelyardPit2D, "Pit"],
		B = [SteelyardBlock2D, "Block"], L = [SteelyardSwitch2D, "Lever"],
		T = [SteelyardTeleporter2D, "Teleporter"], t = [Marker2D, "Exit"],
	}[letter]
	return add(room, kind[0].new(), kind[1] + suffix)
