@tool
extends RefCounted
## Finds the cells that nodes are on, and names those that are not squarely on any.
##
## The scene need not be in a tree, so global transforms are not used.

const Draft := preload("draft.gd")

## How far from the grid an edge may be, as a share of a cell.
const SLACK := 1.0 / 16

var _draft: Draft
var _cell_size: Vector2
var _scene_to_layer: Transform2D


func _init(draft: Draft, tiles: TileMapLayer) -> void:
	_draft = draft
	_cell_size = tiles.tile_set.tile_size
	_scene_to_layer = to_scene(tiles).affine_inverse()


## What a node's global transform is in a running scene.
static func to_scene(node: Node) -> Transform2D:
	var item := node as CanvasItem
	if item == null:
		return Transform2D.IDENTITY
	return item.get_transform() if item.top_level else to_scene(item.get_parent()) * item.get_transform()


## The cells of a piece, whose position is their centre.
func cells_of(node: Node2D, size: Vector2i) -> Rect2i:
	var to_layer := _to_layer(node)
	var corner := to_layer.origin / _cell_size - Vector2(size) / 2
	var rect := Rect2i(Vector2i((corner + Vector2(0.5, 0.5)).floor()), size)
	var miss := Vector2(rect.position) - corner
	if not _is_upright(to_layer):
		_draft.gap(node, "rotation", "It is rotated, skewed or mirrored against the tiles")
	elif not to_layer.get_scale().is_equal_approx(Vector2.ONE):
		_draft.gap(node, "scale", "It is scaled against the tiles. Scale its art instead")
	elif maxf(absf(miss.x), absf(miss.y)) > SLACK:
		var move := (miss * _cell_size).snappedf(0.001)
		_draft.gap(node, "position", "It is off the grid. Move it by %s" % move).correction = move
	return _recorded(node, rect)


## The cell that holds a node's position.
func cell_under(node: Node2D) -> Vector2i:
	return Vector2i(position_of(node).floor())


## A node's position, in cells.
func position_of(node: Node2D) -> Vector2:
	return _to_layer(node).origin / _cell_size


## The cells whose centres a collision shape covers. It is to touch no others.
func cells_under(shape: CollisionShape2D) -> Rect2i:
	var box := box_of(shape)
	var first := Vector2i((box.position - Vector2(0.5, 0.5)).ceil())
	var rect := Rect2i(first, Vector2i((box.end + Vector2(0.5, 0.5)).floor()) - first)
	if not rect.has_area():
		_draft.error(shape, "position", "It covers the centre of no cell")
		return Rect2i()
	var is_round := shape.shape is CircleShape2D or shape.shape is CapsuleShape2D
	if not _is_upright(_to_layer(shape)):
		_draft.gap(shape, "rotation", "It is rotated, skewed or mirrored against the tiles")
	elif shape.shape is not RectangleShape2D and not (is_round and rect.get_area() == 1):
		_draft.gap(shape, "shape", "Only a rectangle, or a round shape in one cell, can be modelled")
	elif not Rect2(rect).grow(SLACK).encloses(box):
		_draft.gap(shape, "position", "It is off the grid: it reaches into cells that it does not cover")
	return _recorded(shape, rect)


## The bounds of a collision shape, in cells.
func box_of(shape: CollisionShape2D) -> Rect2:
	var box := _to_layer(shape) * shape.shape.get_rect()
	return Rect2(box.position / _cell_size, box.size / _cell_size)


func _to_layer(node: Node2D) -> Transform2D:
	return _scene_to_layer * to_scene(node)


static func _is_upright(transform: Transform2D) -> bool:
	return (
		transform.x.normalized().is_equal_approx(Vector2.RIGHT)
		and transform.y.normalized().is_equal_approx(Vector2.DOWN)
	)


## Gives an empty rectangle for one that is not within the tiles.
func _recorded(node: Node, rect: Rect2i) -> Rect2i:
	_draft.cells[_draft.path_of(node)] = [rect]
	if _draft.bounds.encloses(rect):
		return rect
	_draft.error(node, "position", "It is outside the tiles")
	return Rect2i()
