@tool
extends RefCounted
## Reads the player's inventory, and makes a thing of each item that the level uses.

const Draft := preload("draft.gd")
const Reading := preload("reading.gd")

const INVENTORY_PROPERTIES: PackedStringArray = [
	"catalog", "capacity", "is_unlimited", "hard_limit_percent", "min_speed_percent", "slots",
	"starting_items",
]
## Bonuses and hands need equipment, and a container's settings need container_enabled. Those two are named.
const ITEM_PROPERTIES: PackedStringArray = [
	"name", "title", "icon", "weight", "max_stack", "is_unique", "tags", "data", "is_two_handed",
	"bonus_capacity", "bonus_capacity_percent", "bonus_slots",
	"container_limit", "container_slots", "container_contents_percent", "container_accepts",
]
## The largest number that a room allows, and the most that a stack can weigh.
const NO_LIMIT := 1_000_000_000_000


## An item, and where the level has it.
class Thing:
	var item: SteelyardItem
	## The node and property that findings about it point at. A pickup is preferred.
	var node: Node
	var property: String
	var counts: Dictionary[String, int] = {}
	var holders: Dictionary[String, Node] = {}


var _scene: Reading
var _draft: Draft
var _inventory: SteelyardInventory
var _catalog: Dictionary[String, SteelyardItem] = {}
var _things: Dictionary[String, Thing] = {}


func _init(scene: Reading) -> void:
	_scene = scene
	_draft = scene.draft
	_inventory = scene.player.inventory
	if _inventory and _inventory.catalog:
		for item in _inventory.catalog.items:
			if item and _catalog.get_or_add(item.name, item) != item:
				_draft.error(_inventory, "catalog", "Its catalog has two items named '%s'" % item.name)


## Only items that the level uses get names, so that a large catalog takes none from nodes.
func want_names() -> void:
	var used: Array = _inventory.starting_items.keys() if _inventory else []
	for node in _scene.all_of(SteelyardPiece2D):
		for property: StringName in [&"item", &"key", &"cost"]:
			if node.get(property) is SteelyardItem:
				used.append(node.get(property).name)
	for name: String in used:
		_scene.names.want([name], name)


## The name of the thing for an item that a node's property refers to.
func thing_for(item: SteelyardItem, node: Node, property: String) -> String:
	var listed: SteelyardItem = _catalog.get(item.name)
	if _inventory == null:
		_draft.error(node, property, "The player has no inventory to carry '%s' in" % item.name)
	elif listed == null:
		_draft.error(node, property, "'%s' is not in the catalog of the player's inventory" % item.name)
	elif listed.weight != item.weight:
		var values := [item.name, item.weight, listed.weight]
		_draft.error(node, property, "'%s' weighs %d here, but %d in the player's catalog" % values)
	var name := _scene.names.of([item.name])
	var thing: Thing = _things.get_or_add(name, Thing.new())
	if thing.node == null or (node is SteelyardPickup2D and thing.node is not SteelyardPickup2D):
		thing.item = listed if listed else item
		thing.node = node
		thing.property = property
	return name


func add_pickup(pickup: SteelyardPickup2D, place: String) -> void:
	if pickup.item == null:
		_draft.error(pickup, "item", "Set Item to what lies here")
	else:
		_add(thing_for(pickup.item, pickup, "item"), place, pickup.count, pickup)


## Call this after every other use of an item has been read.
func read() -> void:
	if _inventory:
		_read_inventory()
	var kept: Dictionary[String, bool] = {}
	for item in _scene.player.keeps:
		if item:
			kept[item.name] = true
	for name in _things:
		_read_thing(name, _things[name], kept.has(_things[name].item.name))


func _add(name: String, place: String, count: int, holder: Node) -> void:
	var thing := _things[name]
	thing.counts[place] = thing.counts.get(place, 0) + count
	thing.holders[place] = holder


func _read_inventory() -> void:
	if not _draft.root.is_ancestor_of(_inventory):
		_draft.error(_scene.player, "inventory", "Its inventory must be a node of this scene")
		return
	_scene.modelled[_inventory] = true
	_scene.audit_properties(_inventory, SteelyardInventory, INVENTORY_PROPERTIES, _inventory)
	var capacity := NO_LIMIT if _inventory.is_unlimited else _inventory.capacity
	_draft.put("player.capacity", capacity, _inventory, "capacity")
	for property: String in ["hard_limit_percent", "min_speed_percent"]:
		_draft.put("player." + property, _inventory.get(property), _inventory, property)
	if _inventory.slots != 0:
		_draft.put("player.slots", _inventory.slots, _inventory, "slots")
	for name in _inventory.starting_items:
		if _catalog.has(name):
			var thing := thing_for(_catalog[name], _inventory, "starting_items")
			_add(thing, "player", _inventory.starting_items[name], _inventory)
		else:
			_draft.error(_inventory, "starting_items", "'%s' is not in its catalog" % name)


func _read_thing(name: String, thing: Thing, is_kept: bool) -> void:
	var table := "things." + name
	var item := thing.item
	_draft.items[name] = item
	_scene.audit_properties(item, SteelyardItem, ITEM_PROPERTIES, thing.node, thing.property)
	_draft.put(table + ".weight", item.weight, thing.node, thing.property)
	if item.is_unique or item.max_stack != 0:
		_draft.put(table + ".stack", 1 if item.is_unique else item.max_stack, thing.node, thing.property)
	if is_kept:
		_draft.put(table + ".keep", true, _scene.player, "keeps")
	for place in thing.counts:
		var property := "starting_items" if place == "player" else "position"
		_draft.put('%s.at."%s"' % [table, place], thing.counts[place], thing.holders[place], property)
		if place == "player":
			_draft.starting_items_line = _draft.entries.size()
