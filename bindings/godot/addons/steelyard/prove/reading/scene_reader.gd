@tool
extends RefCounted
## Makes the draft of a room from a scene. It changes nothing, and the scene need not be in a tree.

const Audit := preload("audit.gd")
const CarryReader := preload("carry_reader.gd")
const Draft := preload("draft.gd")
const Grid := preload("grid.gd")
const PieceReader := preload("piece_reader.gd")
const Reading := preload("reading.gd")
const ScaleReader := preload("scale_reader.gd")
const TileReader := preload("tile_reader.gd")

const PIT_TILES := "pit_tiles"

var draft: Draft

var _scene := Reading.new()


func _init(root: Node) -> void:
	draft = Draft.new(root)
	_scene.draft = draft
	_collect(root)


func read() -> void:
	if _find_frame():
		_read_room()


func _collect(node: Node) -> void:
	_scene.nodes.append(node)
	for child in node.get_children():
		_collect(child)


## Finds the room, its tiles and its player, without which nothing else can be read.
func _find_frame() -> bool:
	var room: SteelyardRoom2D = _the_only(SteelyardRoom2D, draft.root)
	if room == null:
		return false
	var player: SteelyardPlayer2D = _the_only(SteelyardPlayer2D, room)
	_the_only(SteelyardGoal2D, room)
	if room.tiles == null or room.tiles not in _scene.nodes:
		draft.error(room, "tiles", "Set Tiles to the TileMapLayer that has the walls")
		return false
	if not TileReader.is_usable(draft, room.tiles) or player == null:
		return false
	if player.get_parent() is not Node2D or player.get_parent().is_ancestor_of(room.tiles):
		draft.error(player, "", "It must be a child of the player's own body")
		return false
	draft.bounds = room.tiles.get_used_rect()
	draft.tiles = draft.path_of(room.tiles)
	_scene.room = room
	_scene.player = player
	_scene.body = player.get_parent() as PhysicsBody2D
	_scene.grid = Grid.new(draft, room.tiles)
	return true


func _the_only(type: Script, lacking: Node) -> Node:
	var found := _scene.all_of(type)
	if found.is_empty():
		draft.error(lacking, "", "The scene has no %s" % type.get_global_name())
		return null
	for other: Node in found.slice(1):
		var names := [type.get_global_name(), found[0].name]
		draft.error(other, "", "A scene can have only one %s, and %s is another" % names)
	return found[0]


func _read_room() -> void:
	var room := _scene.room
	var tiles := TileReader.new(draft, room.tiles, _scene.body)
	var carry := CarryReader.new(_scene)
	var pieces := PieceReader.new(_scene, carry)
	_name_everything(carry)

	draft.put("format", 1, room)
	draft.put("name", str(room.name), room)
	tiles.read(_scene.names.of(PIT_TILES))
	pieces.read()
	carry.read()
	ScaleReader.new(_scene).read()
	_read_expectations()

	tiles.audit_edges(pieces.starts, pieces.lasting_pits)
	for node: Node in [room, room.tiles, _scene.player.get_parent()]:
		_scene.modelled[node] = true
	Audit.new(_scene).run(_scene.nodes, _scene.player.get_parent())


func _name_everything(carry: CarryReader) -> void:
	var names := _scene.names
	names.want(PIT_TILES, PIT_TILES)
	carry.want_names()
	for node in _scene.nodes:
		if node is SteelyardPickup2D or node is SteelyardPlayer2D:
			continue
		if node is SteelyardPiece2D or node is SteelyardPan2D or node is SteelyardScale:
			names.want(node, node.name)
		if node is SteelyardSwitch2D:
			names.want(PieceReader.activation_of(node), "use_" + node.name)


func _read_expectations() -> void:
	var room := _scene.room
	draft.can_restart = room.can_restart
	if room.can_restart:
		draft.put("restart", true, room, "can_restart")
	for property: String in ["never", "requires", "allow_stuck", "silence"]:
		var texts: PackedStringArray = room.get(property)
		for index in texts.size():
			var text := _in_room_cells(texts[index], property)
			draft.put("expect.%s[%d]" % [property, index], text, room, property)
	if room.min_actions > 0:
		draft.put("expect.min_actions", room.min_actions, room, "min_actions")
	if room.unique:
		draft.put("expect.unique", true, room, "unique")


## An expression quotes a cell by the layer's coordinates, which may not be the room's.
func _in_room_cells(expression: String, property: String) -> String:
	var quoted := RegEx.create_from_string(r"""["']\s*([-+]?\d+)\s*,\s*([-+]?\d+)\s*["']""")
	var found := quoted.search_all(expression)
	found.reverse()
	for one in found:
		var cell := Vector2i(one.get_string(1).to_int(), one.get_string(2).to_int())
		if not draft.bounds.has_point(cell):
			draft.error(_scene.room, property, "The cell %s is outside the tiles" % one.get_string())
		var after := expression.substr(one.get_end())
		var parts := [expression.left(one.get_start()), draft.place_of(cell), after]
		expression = '%s"%s"%s' % parts
	return expression
