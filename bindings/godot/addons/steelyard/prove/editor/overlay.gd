@tool
extends RefCounted
## Draws findings and a trace over the 2D viewport. It changes no property of the scene.

const Draft := preload("../reading/draft.gd")
const Look := preload("look.gd")
const Pictures := preload("../nodes/pictures.gd")
const Playback := preload("../playback.gd")

## How much is left of a node while a trace shows it elsewhere.
const GHOST := Color(1, 1, 1, 0.15)

var picked: SteelyardFinding
var reason: SteelyardFinding
## The marks are drawn faintly once the scene has changed.
var is_outdated := false

var _proof: SteelyardProof
var _draft: Draft
var _scene: Node
var _playback: Playback
var _ghosts: Array[Node] = []

# These hold while it draws.
var _canvas: Control
var _view: Transform2D
var _cell_to_screen: Transform2D


func clear() -> void:
	show_playback(null)
	_proof = null
	picked = null
	reason = null
	is_outdated = false


func show_proof(proof: SteelyardProof, scene: Node) -> void:
	_proof = proof
	_draft = proof._draft
	_scene = scene


func show_playback(playback: Playback) -> void:
	if playback == _playback:
		return
	_playback = playback
	# The rendering server is told directly, so that the nodes keep their own values.
	for ghost: Variant in _ghosts:
		if is_instance_valid(ghost):
			RenderingServer.canvas_item_set_modulate(ghost.get_canvas_item(), ghost.modulate)
	_ghosts.clear()
	for path: NodePath in _draft.movable if playback else []:
		var node := _scene.get_node_or_null(path) as CanvasItem
		if node:
			_ghosts.append(node)
			RenderingServer.canvas_item_set_modulate(node.get_canvas_item(), node.modulate * GHOST)


## [param view] takes the scene's coordinates to the canvas's.
func draw(canvas: Control, view: Transform2D) -> void:
	if _proof == null or not is_instance_valid(_scene):
		return
	_canvas = canvas
	_view = view
	var tiles := _scene.get_node_or_null(_draft.tiles) as TileMapLayer
	if tiles == null or tiles.tile_set == null:
		return
	_cell_to_screen = view * tiles.global_transform.scaled_local(tiles.tile_set.tile_size)
	if _playback:
		_draw_trace()
	var taken: Dictionary[Vector2i, int] = {}
	for index in _proof.findings.size():
		var finding := _proof.findings[index]
		if finding.level != SteelyardFinding.Level.NOTE and (_playback == null or finding == picked):
			_draw_mark(finding, index + 1, taken)
	if reason:
		for rect in _rects_of(reason):
			_canvas.draw_rect(rect.grow(2), Look.color(&"accent_color"), false, Look.scaled(2))


func _screen_rect(cells: Rect2i) -> Rect2:
	return _cell_to_screen * Rect2(cells)


func _rect_of_place(place: String) -> Rect2:
	return _screen_rect(Rect2i(_draft.cell_of(place), Vector2i.ONE))


## Where a finding's node is on the screen. The room and its tiles are everywhere, so they have no place.
func _rects_of(finding: SteelyardFinding) -> Array[Rect2]:
	var rects: Array[Rect2] = []
	if finding.cells and finding.fatal < 0:
		rects.assign(finding.cells.map(_screen_rect))
	elif _draft.cells.has(finding.node):
		rects.assign(_draft.cells[finding.node].map(_screen_rect))
	else:
		var node := _scene.get_node_or_null(finding.node) as Node2D
		if node and node is not SteelyardRoom2D and node is not TileMapLayer:
			var size := _screen_rect(Rect2i(0, 0, 1, 1)).size
			rects.append(Rect2(_view * node.global_position - size / 2, size))
	return rects


## [param taken] counts the numbers that each spot already has, so that they stand side by side.
func _draw_mark(finding: SteelyardFinding, number: int, taken: Dictionary[Vector2i, int]) -> void:
	var color := Look.color_of(finding)
	color.a = 0.35 if is_outdated else 1.0
	var rects := _rects_of(finding)
	var screen := Rect2(Vector2.ZERO, _canvas.size)
	for rect in rects:
		if screen.intersects(rect):
			_canvas.draw_rect(rect, Color(color, color.a * 0.12))
			_canvas.draw_rect(rect, color, false, Look.scaled(4 if finding == picked else 2))
	if finding.fatal >= 0:
		var cross := _screen_rect(finding.cells[0])
		cross = cross.grow(-cross.size.x * 0.28)
		_canvas.draw_line(cross.position, cross.end, color, Look.scaled(4), true)
		var corners := [Vector2(cross.end.x, cross.position.y), Vector2(cross.position.x, cross.end.y)]
		_canvas.draw_line(corners[0], corners[1], color, Look.scaled(4), true)
	if rects:
		var spot := Vector2i(rects[0].position)
		var radius := Look.scaled(10)
		var center := rects[0].position + Vector2(taken.get(spot, 0) * radius * 2, 0)
		taken[spot] = taken.get(spot, 0) + 1
		_canvas.draw_circle(center, radius, color, true, -1, true)
		Pictures.text(_canvas, center, str(number), radius * 1.4, Pictures.INK)


func _draw_trace() -> void:
	var world := _playback.world
	var path := PackedVector2Array()
	for cell in _playback.path():
		path.append(_cell_to_screen * (Vector2(cell) + Vector2(0.5, 0.5)))
	for name in _draft.named:
		_draw_fixture(name, _scene.get_node_or_null(_draft.named[name]))
	for index in range(1, path.size()):
		_canvas.draw_line(path[index - 1], path[index], Color(Pictures.BLUE, 0.7), Look.scaled(3), true)
		_canvas.draw_circle(path[index - 1], Look.scaled(4), Pictures.BLUE, true, -1, true)

	var carried := PackedStringArray()
	var lying: Dictionary[String, Array] = {}
	for pile in world.piles():
		if pile.carrier:
			carried.append("%d %s" % [pile.count, pile.thing])
		else:
			lying.get_or_add(pile.place, []).append(pile)
	for place in lying:
		_draw_piles(_rect_of_place(place), lying[place])
	var player := _screen_rect(Rect2i(_playback.player_cell(), Vector2i.ONE))
	Pictures.player(_canvas, player)
	for name in _draft.named:
		if _scene.get_node_or_null(_draft.named[name]) is SteelyardScale:
			var readout := world.readout(name)
			var pan := _screen_rect(_draft.cells[_draft.named[name]][0])
			_draw_label(pan, readout.text, Pictures.GREEN if readout.is_on else Color.WHITE)
	if carried:
		_draw_label(player, ", ".join(carried), Pictures.GOLD)


## Several piles share their cell as a grid.
func _draw_piles(cell: Rect2, piles: Array) -> void:
	var columns := ceilf(sqrt(piles.size()))
	var rows := ceilf(piles.size() / columns)
	for index in piles.size():
		var pile: SyPile = piles[index]
		var spot := Vector2((fmod(index, columns) + 0.5) / columns, (floorf(index / columns) + 0.5) / rows)
		var size := cell.size * minf(1.6 / columns, 1)
		var rect := Rect2(cell.position + cell.size * spot - size / 2, size)
		if _draft.items.has(pile.thing):
			Pictures.pickup(_canvas, rect, _draft.items[pile.thing].icon, pile.each, pile.count)
		else:
			Pictures.block(_canvas, rect, pile.each)


func _draw_fixture(name: String, node: Node) -> void:
	if node is not SteelyardFixture2D:
		return
	var world := _playback.world
	var cells: Rect2i = _draft.cells[_draft.named[name]][0]
	if node is SteelyardSwitch2D:
		var is_lever: bool = node.activation == SteelyardSwitch2D.Activation.USE
		Pictures.switch(_canvas, _screen_rect(cells), world.value(name) != 0, is_lever)
	elif node is SteelyardDoor2D:
		for place in _draft.places_of([cells]):
			var is_held := world.piles(place) or world.actor().place == place
			var is_open := world.is_open(name) or is_held
			Pictures.door(_canvas, _rect_of_place(place), is_open, node.key != null)
	elif node is SteelyardPit2D:
		for place in _draft.places_of([cells]):
			if not world.is_pit(place):
				Pictures.filled_pit(_canvas, _rect_of_place(place))


func _draw_label(under: Rect2, text: String, color: Color) -> void:
	var font := Look.bold()
	var height := Look.scaled(13)
	var size := font.get_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, -1, height)
	var box := Rect2(Vector2(under.get_center().x - size.x / 2, under.position.y - size.y), size)
	_canvas.draw_rect(box.grow_individual(5, 1, 5, 1), Color(Pictures.INK, 0.9))
	var start := box.position + Vector2(0, font.get_ascent(height))
	_canvas.draw_string(font, start, text, HORIZONTAL_ALIGNMENT_LEFT, -1, height, color)
