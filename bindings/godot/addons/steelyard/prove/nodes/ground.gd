@tool
extends RefCounted
## The kinds of tile, as a tile set's custom data spells them.

const DATA_LAYER := "steelyard"
const FLOOR := "floor"
const WALL := "wall"
const PIT := "pit"
const ICE := "ice"
const CONVEYOR := "conveyor_"
const ONE_WAY := "one_way_"
const DIRECTIONS: Dictionary[String, Vector2i] = {
	"north": Vector2i.UP, "east": Vector2i.RIGHT, "south": Vector2i.DOWN, "west": Vector2i.LEFT
}


static func kinds() -> PackedStringArray:
	var all: PackedStringArray = [FLOOR, WALL, PIT, ICE]
	for prefix: String in [CONVEYOR, ONE_WAY]:
		for direction in DIRECTIONS:
			all.append(prefix + direction)
	return all


static func name_of(direction: Vector2i) -> String:
	return str(DIRECTIONS.find_key(direction))


## What a tile's custom data says it is, or "".
static func declared(tile: TileData) -> String:
	if tile == null or not tile.has_custom_data(DATA_LAYER):
		return ""
	var value: Variant = tile.get_custom_data(DATA_LAYER)
	return "" if value == null else str(value)


static func collides(tile: TileData, tile_set: TileSet) -> bool:
	for layer in tile_set.get_physics_layers_count():
		if tile.get_collision_polygons_count(layer) > 0:
			return true
	return false


## A tile is what its data says. Otherwise it is a wall if it collides, and floor if not.
static func of(tile: TileData, tile_set: TileSet) -> String:
	var kind := declared(tile)
	if kind:
		return kind
	return WALL if tile and collides(tile, tile_set) else FLOOR
