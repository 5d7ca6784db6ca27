@tool
@icon("../icons/room_2d.svg")
class_name SteelyardRoom2D
extends Node2D
## A top-down level that Steelyard can prove.
##
## Make it the root of a scene, give it [member tiles], and add a [SteelyardPlayer2D], a
## [SteelyardGoal2D] and other pieces below it. The Prove dock then checks that the level can be won
## and cannot trap the player. From a script, use [SteelyardProof].
## [br][br]A cell is a pair of the layer's own coordinates, and a direction is one of
## [constant Vector2i.UP], [constant Vector2i.RIGHT], [constant Vector2i.DOWN] and
## [constant Vector2i.LEFT].

const Ground := preload("ground.gd")

## The walls and floors. A tile that collides is a wall. A custom data layer named
## [code]steelyard[/code] can make it another kind: see [method ground_at].
@export var tiles: TileMapLayer:
	set(value):
		tiles = value
		update_configuration_warnings()
		propagate_call(&"queue_redraw")
## Whether the game lets the player start the level again at any time. Being stuck is then a warning
## and no fault.
@export var can_restart := false

@export_group("Expectations")
## Expressions that must be false in every state that can be reached, as in
## [code]player.has(idol) and not Plate[/code]. They name nodes and items.
@export var never := PackedStringArray()
## Expressions that every solution must make true at some point.
@export var requires := PackedStringArray()
## No solution may have fewer actions than this. Walking is no action.
@export_range(0, 100, 1, "or_greater") var min_actions := 0
## Whether each scale must have exactly one combination that can be reached.
@export var unique := false
## Being stuck is no softlock where one of these expressions holds.
@export var allow_stuck := PackedStringArray()
## Warnings that are not wanted, such as [code]dead_end[/code] or [code]skippable:Plate[/code].
@export var silence := PackedStringArray()

## The room's player, while it is in the tree.
var player: SteelyardPlayer2D

# The pieces are indexed by cell. One that is new or has moved is indexed at the next look-up.
var _by_cell: Dictionary[Vector2i, Array] = {}
var _listed: Dictionary[SteelyardPiece2D, Array] = {}
var _moved: Dictionary[SteelyardPiece2D, bool] = {}


func _get_configuration_warnings() -> PackedStringArray:
	return [] if tiles else ["Set Tiles to the TileMapLayer that has the walls."]


## The cell that holds a global position.
func cell_at(global: Vector2) -> Vector2i:
	return tiles.local_to_map(tiles.to_local(global))


## The global position of a cell's centre.
func center_of(cell: Vector2i) -> Vector2:
	return tiles.to_global(tiles.map_to_local(cell))


## What a cell's tile is: [code]floor[/code], [code]wall[/code], [code]pit[/code], [code]ice[/code],
## or [code]conveyor_[/code] or [code]one_way_[/code] with [code]north[/code], [code]east[/code],
## [code]south[/code] or [code]west[/code]. A cell with no tile is floor.
func ground_at(cell: Vector2i) -> String:
	return Ground.of(tiles.get_cell_tile_data(cell), tiles.tile_set)


## The pieces that are in the tree, apart from the player.
func pieces() -> Array[SteelyardPiece2D]:
	return _listed.keys()


## The pieces that cover a cell, apart from the player.
func pieces_at(cell: Vector2i) -> Array[SteelyardPiece2D]:
	for piece in _moved:
		_unlist(piece)
		_listed[piece] = piece._each_cell()
		for covered: Vector2i in _listed[piece]:
			_by_cell.get_or_add(covered, []).append(piece)
	_moved.clear()
	var found: Array[SteelyardPiece2D] = []
	for piece: SteelyardPiece2D in _by_cell.get(cell, []):
		if piece.covers(cell):
			found.append(piece)
	return found


## Whether a cell is a pit that no block has filled.
func is_pit(cell: Vector2i) -> bool:
	return ground_at(cell) == Ground.PIT or pieces_at(cell).any(
		func(piece: SteelyardPiece2D) -> bool: return piece is SteelyardPit2D
	)


## Whether a cell has a wall, a block or a closed door.
func is_solid(cell: Vector2i) -> bool:
	return ground_at(cell) == Ground.WALL or pieces_at(cell).any(
		func(piece: SteelyardPiece2D) -> bool: return piece.is_solid(cell)
	)


## Whether the player may step from a cell in a direction. Only walls, pits, blocks and doors stop a
## physics body by themselves, so ask this in a level that has one-way tiles.
func can_step(from: Vector2i, direction: Vector2i) -> bool:
	return can_shift(from, direction) and not is_pit(from + direction)


## Whether a thing may move from a cell in a direction. Unlike the player, it may go into a pit.
func can_shift(from: Vector2i, direction: Vector2i) -> bool:
	return not is_solid(from + direction) and lets_through(from, direction)


## Whether a move from a cell in a direction goes against no one-way tile.
func lets_through(from: Vector2i, direction: Vector2i) -> bool:
	var against := Ground.ONE_WAY + Ground.name_of(-direction)
	return ground_at(from) != against and ground_at(from + direction) != against


## Whether items can be put on a cell. A pit takes them, and a doorway only if it can be wedged.
func takes_items(cell: Vector2i) -> bool:
	return not is_solid(cell) and not pieces_at(cell).any(
		func(piece: SteelyardPiece2D) -> bool: return piece is SteelyardDoor2D and not piece.can_be_wedged
	)


## The direction in which the floor moves what has come onto a cell, or zero. On ice that is the
## [param momentum] with which it came. A character's script uses this to slide and to ride.
func drift_at(cell: Vector2i, momentum: Vector2i) -> Vector2i:
	var ground := ground_at(cell)
	if ground == Ground.ICE:
		return momentum
	return Ground.DIRECTIONS.get(ground.trim_prefix(Ground.CONVEYOR), Vector2i.ZERO)


func _note_position(piece: SteelyardPiece2D) -> void:
	if piece is SteelyardPlayer2D:
		player = piece
	else:
		_listed.get_or_add(piece, [])
		_moved[piece] = true


func _remove(piece: SteelyardPiece2D) -> void:
	_unlist(piece)
	_listed.erase(piece)
	_moved.erase(piece)
	if piece == player:
		player = null


func _unlist(piece: SteelyardPiece2D) -> void:
	for cell: Vector2i in _listed.get(piece, []):
		_by_cell[cell].erase(piece)
