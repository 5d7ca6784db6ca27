@tool
extends RefCounted
## Reads the map, with its pits, ice, conveyors and one-way cells, from a layer of tiles.

const Draft := preload("draft.gd")
const Grid := preload("grid.gd")
const Ground := preload("../nodes/ground.gd")

## The widest and highest map that a room can have.
const MOST_CELLS := 512
const WALL := ord("#")
const FLOOR := ord(".")
const PIT := ord("^")

var _draft: Draft
var _layer: TileMapLayer
## The player's body, or null in a game that moves the player without physics.
var _body: PhysicsBody2D
## One character for each cell, row by row.
var _map := PackedByteArray()
var _kinds: Dictionary[TileData, String] = {}
## What is wrong with each tile that has been seen, if anything.
var _findings: Dictionary[TileData, SteelyardFinding] = {}


func _init(draft: Draft, layer: TileMapLayer, body: PhysicsBody2D) -> void:
	_draft = draft
	_layer = layer
	_body = body


## Whether a layer is a grid of squares that a room can hold. If not, this reports why.
static func is_usable(draft: Draft, layer: TileMapLayer) -> bool:
	var size := layer.get_used_rect().size
	if layer.tile_set == null or size == Vector2i.ZERO:
		draft.error(layer, "tile_set", "It has no tiles")
	elif layer.tile_set.tile_shape != TileSet.TILE_SHAPE_SQUARE:
		draft.error(layer, "tile_set", "Isometric, hexagonal and half-offset tiles cannot be modelled")
	elif is_zero_approx(Grid.to_scene(layer).determinant()):
		draft.error(layer, "scale", "It is scaled to nothing")
	elif maxi(size.x, size.y) > MOST_CELLS:
		var sizes := [size.x, size.y, MOST_CELLS, MOST_CELLS]
		draft.error(layer, "", "It is %d × %d cells, and a room is at most %d × %d" % sizes)
	else:
		return true
	return false


## Names a layer that is not the room's, if it is more than a picture.
static func audit_other(draft: Draft, layer: TileMapLayer) -> void:
	if layer.tile_set == null or not layer.enabled:
		return
	var cells: Array[Rect2i] = []
	var is_picture: Dictionary[TileData, bool] = {}
	for cell in layer.get_used_cells():
		var tile := layer.get_cell_tile_data(cell)
		if tile and not is_picture.has(tile):
			var collides := layer.collision_enabled and Ground.collides(tile, layer.tile_set)
			is_picture[tile] = not collides and Ground.declared(tile) in ["", Ground.FLOOR]
		if (not is_picture[tile]) if tile else _is_scene(layer, cell):
			cells.append(Rect2i(cell, Vector2i.ONE))
	if cells:
		var message := "Only the room's own layer is modelled, and this one has tiles that collide, "
		message += "are scenes or have a kind. The first is at %d,%d"
		draft.gap(layer, "", message % [cells[0].position.x, cells[0].position.y])


## [param pits] is the name for all the pit tiles together.
func read(pits: String) -> void:
	_audit_layer()
	var bounds := _draft.bounds
	_map.resize(bounds.get_area())
	_map.fill(FLOOR)
	var special: Dictionary[String, Array] = {}
	var strays: SteelyardFinding = null
	var turned: SteelyardFinding = null
	var is_oblong := _layer.tile_set.tile_size.x != _layer.tile_set.tile_size.y
	for cell in _layer.get_used_cells():
		var tile := _layer.get_cell_tile_data(cell)
		if tile == null:
			strays = _noted(strays, cell, "A tile is a scene, or is missing from the tile set")
			continue
		var kind := _kind_of(tile, cell)
		if kind == Ground.FLOOR:
			continue
		if is_oblong and _layer.is_cell_transposed(cell) and Ground.collides(tile, _layer.tile_set):
			turned = _noted(turned, cell, "A tile that is not square is turned, so it does not fit its cell")
		if kind != Ground.WALL:
			special.get_or_add(kind, []).append(_draft.place_of(cell))
			if kind != Ground.PIT and _is_flipped(cell) and kind != Ground.ICE:
				turned = _noted(turned, cell, "A tile with a direction is flipped or turned")
		if kind == Ground.WALL or kind == Ground.PIT:
			_map[_index_of(cell)] = WALL if kind == Ground.WALL else PIT

	var rows := PackedStringArray()
	for y in bounds.size.y:
		rows.append(_map.slice(y * bounds.size.x, (y + 1) * bounds.size.x).get_string_from_ascii())
	_draft.put("map", "\n".join(rows).replace(char(PIT), char(FLOOR)) + "\n", _layer)
	for kind in special:
		var key := kind.replace(Ground.CONVEYOR, "conveyors.").replace(Ground.ONE_WAY, "one_way.")
		var places := PackedStringArray(special[kind])
		_draft.put("pits.%s.at" % pits if kind == Ground.PIT else key, places, _layer)


## A room has walls all round it and a scene does not, so this names a way off the tiles.
## [param pits] are further cells that can never be crossed.
func audit_edges(starts: Array[Vector2i], pits: Array[Rect2i]) -> void:
	var open := _map.duplicate()
	for pit in pits:
		for y in range(pit.position.y, pit.end.y):
			for x in range(pit.position.x, pit.end.x):
				open[_index_of(Vector2i(x, y))] = PIT
	var size := _draft.bounds.size
	var queue := PackedInt32Array(starts.map(_index_of))
	var next := 0
	while next < queue.size():
		var index := queue[next]
		next += 1
		if open[index] != FLOOR:
			continue
		open[index] = WALL
		@warning_ignore("integer_division")
		var at := Vector2i(index % size.x, index / size.x)
		if at.x == 0 or at.y == 0 or at.x == size.x - 1 or at.y == size.y - 1:
			_noted(null, at + _draft.bounds.position, "The walls leave a way off the tiles")
			return
		queue.append_array([index - 1, index + 1, index - size.x, index + size.x])


static func _is_scene(layer: TileMapLayer, cell: Vector2i) -> bool:
	var source := layer.get_cell_source_id(cell)
	return layer.tile_set.has_source(source) and layer.tile_set.get_source(source) is not TileSetAtlasSource


func _is_flipped(cell: Vector2i) -> bool:
	return _layer.is_cell_flipped_h(cell) or _layer.is_cell_flipped_v(cell) or _layer.is_cell_transposed(cell)


func _index_of(cell: Vector2i) -> int:
	var offset := cell - _draft.bounds.position
	return offset.y * _draft.bounds.size.x + offset.x


## Adds a cell to a gap, which is reported with its first cell.
func _noted(gap: SteelyardFinding, cell: Vector2i, message: String) -> SteelyardFinding:
	if gap == null:
		gap = _draft.gap(_layer, "", "%s (at %d,%d)" % [message, cell.x, cell.y])
	gap.cells.append(Rect2i(cell, Vector2i.ONE))
	return gap


func _audit_layer() -> void:
	if not _layer.enabled:
		_draft.gap(_layer, "enabled", "It is disabled, so its walls are not there")
	elif _body and not _layer.collision_enabled:
		_draft.gap(_layer, "collision_enabled", "Its collisions are off, so its walls do not stop the player")
	for index in _layer.tile_set.get_custom_data_layers_count():
		var name := _layer.tile_set.get_custom_data_layer_name(index)
		if name != Ground.DATA_LAYER and name.to_lower().similarity(Ground.DATA_LAYER) > 0.7:
			var message := "The custom data layer '%s' is not read; did you mean '%s'?"
			_draft.gap(_layer, "tile_set", message % [name, Ground.DATA_LAYER])


func _kind_of(tile: TileData, cell: Vector2i) -> String:
	if not _kinds.has(tile):
		var kind := Ground.of(tile, _layer.tile_set)
		if kind not in Ground.kinds():
			var message := "The tile at %d,%d is of the unknown kind '%s'. The kinds are %s"
			var kinds := ", ".join(Ground.kinds())
			_findings[tile] = _draft.error(_layer, "tile_set", message % [cell.x, cell.y, kind, kinds])
			kind = Ground.FLOOR
		elif _objection_to(tile, kind):
			_findings[tile] = _noted(null, cell, _objection_to(tile, kind))
			_findings[tile].cells.clear()
		_kinds[tile] = kind
	if _findings.has(tile):
		_findings[tile].cells.append(Rect2i(cell, Vector2i.ONE))
	return _kinds[tile]


## Why a tile's collision polygons do not do what its kind does in a room, or "".
func _objection_to(tile: TileData, kind: String) -> String:
	var tile_set := _layer.tile_set
	var cell := Rect2(-Vector2(tile_set.tile_size) / 2, tile_set.tile_size)
	var slack := Grid.SLACK * minf(cell.size.x, cell.size.y)
	var in_the_way: Array[PackedVector2Array] = []
	for layer in tile_set.get_physics_layers_count():
		if _body and not _body.collision_mask & tile_set.get_physics_layer_collision_layer(layer):
			continue
		for index in tile.get_collision_polygons_count(layer):
			var points := tile.get_collision_polygon_points(layer, index)
			if tile.is_collision_polygon_one_way(layer, index):
				return "A tile's one-way collision is not modelled. Give it a one_way kind and no polygon"
			if tile.get_constant_linear_velocity(layer) or tile.get_constant_angular_velocity(layer):
				return "A tile's constant velocity is not modelled. Give it a conveyor kind and no polygon"
			if not Array(points).all(cell.grow(slack + 0.001).has_point):
				return "A tile's collision polygon reaches outside its cell"
			in_the_way.append(points)

	var is_filled := _fill(in_the_way, cell.grow(-slack))
	if kind != Ground.WALL and kind != Ground.PIT:
		var may_collide := kind == Ground.FLOOR and not is_filled
		return "A tile of the kind '%s' collides" % kind if in_the_way and not may_collide else ""
	if _body and in_the_way.is_empty():
		return "A %s tile has no collision in the player's mask, so it does not stop the player" % kind
	if not is_filled and not Ground.declared(tile):
		return "A tile's collision covers only part of its cell. Give it the kind 'wall' or 'floor'"
	return ""


static func _fill(polygons: Array[PackedVector2Array], rect: Rect2) -> bool:
	var left: Array[PackedVector2Array] = [PackedVector2Array([
		rect.position, Vector2(rect.end.x, rect.position.y), rect.end, Vector2(rect.position.x, rect.end.y)
	])]
	for polygon in polygons:
		var still_left: Array[PackedVector2Array] = []
		for part in left:
			still_left.append_array(Geometry2D.clip_polygons(part, polygon))
		left = still_left
	return left.is_empty()
