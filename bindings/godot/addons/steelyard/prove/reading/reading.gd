@tool
extends RefCounted
## What the readers of one scene share.
##
## They read only stored properties and call no node's methods, since a game's own subclass of a node does
## not run in the editor.

const Draft := preload("draft.gd")
const Grid := preload("grid.gd")
const Names := preload("names.gd")

var draft: Draft
var grid: Grid
var names := Names.new()
## Every node of the scene, in the tree's order.
var nodes: Array[Node] = []
var room: SteelyardRoom2D
var player: SteelyardPlayer2D
## The player's parent, unless that is no physics body.
var body: PhysicsBody2D
## The nodes that the room is made from.
var modelled: Dictionary[Node, bool] = {}
## The nodes that the room takes only a position from.
var anchors: Dictionary[Node, bool] = {}

var _defaults: Dictionary[Script, Dictionary] = {}


func all_of(type: Script) -> Array[Node]:
	return nodes.filter(func(node: Node) -> bool: return is_instance_of(node, type))


## Gives a node's name in the room, and notes it for traces.
func declare(node: Node) -> String:
	draft.named[names.of(node)] = draft.path_of(node)
	return names.of(node)


## Names each property of a class that is off its default and is not among the known ones. So a property
## that is added later is reported until a reader is taught it.
func audit_properties(
	object: Object, type: GDScript, known: PackedStringArray, node: Node, via := ""
) -> void:
	if not _defaults.has(type):
		_defaults[type] = _defaults_of(type)
	for property: String in _defaults[type]:
		if property not in known and object.get(property) != _defaults[type][property]:
			var whose := "Its item's" if via else "Its"
			draft.gap(node, via if via else property, "%s %s cannot be modelled" % [whose, property])


static func _defaults_of(type: GDScript) -> Dictionary:
	const STORED := PROPERTY_USAGE_STORAGE | PROPERTY_USAGE_SCRIPT_VARIABLE
	var fresh: Object = type.new()
	var defaults := {}
	for property in type.get_script_property_list():
		if property.usage & STORED == STORED:
			defaults[property.name] = fresh.get(property.name)
	if fresh is Node:
		fresh.free()
	return defaults
