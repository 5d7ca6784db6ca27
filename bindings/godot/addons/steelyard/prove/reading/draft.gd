@tool
extends RefCounted
## The keys of a room as they are read from a scene, with the node and property that each came from.
##
## It keeps paths and no nodes once the reading is over, so the scene may be closed during a check.

## A node in this group is taken to change nothing that the proof leaves out.
const SCENERY := &"steelyard_scenery"


## Where a key came from.
class Origin:
	var node: NodePath
	var property: String


## The scene's root. It is valid only while the scene is being read.
var root: Node
## The tiles' bounds. The room's own cells count from its top left.
var bounds: Rect2i
## The path of the room's layer of tiles.
var tiles: NodePath
## For [method Sy.build_room].
var entries: Array[Dictionary] = []
## Errors, and what could not be modelled.
var findings: Array[SteelyardFinding] = []
## What would be among the findings if its node were not marked as scenery.
var waived: Array[SteelyardFinding] = []
## The node that each of the room's names stands for.
var named: Dictionary[String, NodePath] = {}
## The item that each of the room's carried things stands for.
var items: Dictionary[String, SteelyardItem] = {}
## The cells that each node is on.
var cells: Dictionary[NodePath, Array] = {}
## The nodes that play can move or change, as opposed to walls and pans.
var movable: Array[NodePath] = []
## The number of an entry that gives the player something to start with, or 0.
var starting_items_line := 0
var can_restart := false

var _origins: Array[Origin] = []
# A count such as "1,200 actions" is no cell.
var _cell_pattern := RegEx.create_from_string(r"\b(\d+),(0|[1-9]\d*)\b(?!,\d| (?:action|state|move|value)s)")


func _init(scene_root: Node) -> void:
	root = scene_root


func path_of(node: Node) -> NodePath:
	return root.get_path_to(node)


## Sets a key to a text, a number, a flag or a list of texts.
func put(key: String, value: Variant, node: Node, property := "") -> void:
	var entry := {key = key}
	match typeof(value):
		TYPE_STRING:
			entry.text = value
		TYPE_INT:
			entry.number = value
		TYPE_BOOL:
			entry.flag = value
		TYPE_PACKED_STRING_ARRAY:
			entry.texts = value
	entries.append(entry)
	var origin := Origin.new()
	origin.node = path_of(node)
	origin.property = property
	_origins.append(origin)


## Reports something that keeps a room from being made.
func error(node: Node, property: String, message: String) -> SteelyardFinding:
	var finding := _finding(SteelyardFinding.Level.ERROR, "error", node, property, message)
	findings.append(finding)
	return finding


## Reports something that the room leaves out.
func gap(node: Node, property: String, message: String) -> SteelyardFinding:
	var finding := _finding(SteelyardFinding.Level.UNMODELLED, "unmodelled", node, property, message)
	(waived if node.is_in_group(SCENERY) else findings).append(finding)
	return finding


## Points a finding at the origin of an entry. Entries count from 1, as the library's lines do.
func locate(finding: SteelyardFinding, line: int) -> void:
	if line >= 1 and line <= _origins.size():
		finding.node = _origins[line - 1].node
		finding.property = _origins[line - 1].property


## The room's name for one of the layer's cells.
func place_of(cell: Vector2i) -> String:
	return "%d,%d" % [cell.x - bounds.position.x, cell.y - bounds.position.y]


func places_of(rects: Array[Rect2i]) -> PackedStringArray:
	var places := PackedStringArray()
	for rect in rects:
		for y in range(rect.position.y, rect.end.y):
			for x in range(rect.position.x, rect.end.x):
				places.append(place_of(Vector2i(x, y)))
	return places


## The layer's cell for one of the room's places.
func cell_of(place: String) -> Vector2i:
	return bounds.position + Vector2i(place.get_slice(",", 0).to_int(), place.get_slice(",", 1).to_int())


## Rewrites the cells in one of the library's sentences as the layer's own.
func in_layer_cells(text: String) -> String:
	var found := _cell_pattern.search_all(text)
	found.reverse()
	for place in found:
		var cell := cell_of(place.get_string())
		if bounds.has_point(cell):
			text = "%s%d,%d%s" % [text.left(place.get_start()), cell.x, cell.y, text.substr(place.get_end())]
	return text


func to_toml() -> String:
	var lines := PackedStringArray()
	lines.append("# Made from a Godot scene. The cell 0,0 is the layer's %s." % bounds.position)
	for finding in findings:
		lines.append("# Not modelled: %s: %s" % [finding.where(), finding.message])
	var values := {}
	for entry in entries:
		var value: Variant = entry.values()[1]
		if entry.key.ends_with("]"):
			values.get_or_add(entry.key.get_slice("[", 0), []).append(value)
		else:
			values[entry.key] = value
	for key: String in values:
		var written := '"""\n%s"""' % values[key] if key == "map" else JSON.stringify(values[key])
		lines.append("%s = %s" % [key, written])
	return "\n".join(lines) + "\n"


func _finding(
	level: SteelyardFinding.Level, rule: String, node: Node, property: String, message: String
) -> SteelyardFinding:
	var finding := SteelyardFinding.new()
	finding.level = level
	finding.rule = rule
	finding.node = path_of(node)
	finding.property = property
	finding.message = message
	return finding
