@tool
extends RefCounted
## Reads pans and scales, and names any setting under which physics would weigh other things than the room.

const Draft := preload("draft.gd")
const Reading := preload("reading.gd")

const PAN_PROPERTIES: PackedStringArray = ["accepts", "slots", "up_direction", "rest_speed", "contact_margin"]
const SCALE_PROPERTIES: PackedStringArray = [
	"pan", "right_pan", "rule", "target", "top", "tolerance", "min_total", "hysteresis", "latch", "after",
	"counts", "avatar", "settle_time", "longest_wait", "full_tilt", "hides_weights",
]
const AVATAR_PROPERTIES: PackedStringArray = ["weight", "kinds", "is_hidden", "is_avatar", "inventory"]
## The kinds of every block and pickup.
const THING_KINDS := 1

var _scene: Reading
var _draft: Draft
## The player's own weight, if it has one.
var _avatar: SteelyardWeight
## A node for each physics layer that things are on.
var _things_by_layer: Dictionary[int, Node] = {}
var _has_blocks := false


func _init(scene: Reading) -> void:
	_scene = scene
	_draft = scene.draft


func read() -> void:
	_read_avatar()
	if _scene.player.inventory:
		_things_by_layer[_scene.player.drop_layer] = _scene.player
	for thing: SteelyardThing2D in _scene.all_of(SteelyardThing2D):
		_things_by_layer[thing.collision_layer] = thing
		_has_blocks = _has_blocks or thing is SteelyardBlock2D
	for pan: SteelyardPan2D in _scene.all_of(SteelyardPan2D):
		_read_pan(pan)
	for scale: SteelyardScale in _scene.all_of(SteelyardScale):
		_read_scale(scale)


func _read_avatar() -> void:
	for child in _scene.body.get_children() if _scene.body else []:
		if child is SteelyardWeight:
			_avatar = child
			break
	if _avatar == null:
		return
	_scene.modelled[_avatar] = true
	_scene.audit_properties(_avatar, SteelyardWeight, AVATAR_PROPERTIES, _avatar)
	if not _avatar.is_avatar:
		_draft.gap(_avatar, "is_avatar", "It is no avatar, so every scale counts the player as a thing")
	_draft.put("player.weight", _avatar.weight, _avatar, "weight")


func _read_pan(pan: SteelyardPan2D) -> void:
	_scene.modelled[pan] = true
	_scene.audit_properties(pan, SteelyardPan2D, PAN_PROPERTIES, pan)
	var rects: Array[Rect2i] = []
	for child in pan.get_children():
		if child is CollisionPolygon2D and not child.disabled:
			_draft.gap(child, "", "A pan's polygon is not modelled. Use rectangles")
		elif child is CollisionShape2D:
			_scene.modelled[child] = true
			if child.shape and not child.disabled:
				rects.append(_scene.grid.cells_under(child))
	_draft.cells[_draft.path_of(pan)] = rects
	if rects.is_empty():
		_draft.error(pan, "", "It needs a CollisionShape2D on its cells")
	var places: Dictionary[String, bool] = {}
	for place in _draft.places_of(rects):
		places[place] = true
	_draft.put("pans.%s.at" % _scene.declare(pan), PackedStringArray(places.keys()), pan)

	if not pan.monitoring:
		_draft.gap(pan, "monitoring", "It is not monitoring, so it weighs nothing")
	if not pan.accepts & THING_KINDS:
		_draft.gap(pan, "accepts", "It refuses the first kind, which blocks and pickups are of")
	for layer in _things_by_layer:
		if not pan.collision_mask & layer:
			var thing := _things_by_layer[layer]
			var what := "what the player puts down" if thing == _scene.player else str(thing.name)
			_draft.gap(pan, "collision_mask", "Its mask has no layer of %s, so it cannot weigh that" % what)


func _read_scale(scale: SteelyardScale) -> void:
	_scene.modelled[scale] = true
	_scene.audit_properties(scale, SteelyardScale, SCALE_PROPERTIES, scale)
	var table := "scales." + _scene.declare(scale)
	var is_balance := scale.rule == SteelyardScale.Rule.BALANCE
	var pans: Dictionary[String, Node] = {pan = scale.pan if scale.pan else scale.get_parent()}
	if is_balance:
		pans.right_pan = scale.right_pan
	var rects := []
	for property in pans:
		var pan := pans[property] as SteelyardPan2D
		if pan == null or not _scene.names.has(pan):
			_draft.error(scale, property, "Its %s must be a SteelyardPan2D of this scene" % property)
			return
		rects.append_array(_draft.cells[_draft.path_of(pan)])
		var key := ("left" if property == "pan" else "right") if is_balance else "pan"
		_draft.put("%s.%s" % [table, key], _scene.names.of(pan), scale, "" if property == "pan" else property)
	_draft.cells[_draft.path_of(scale)] = rects

	_read_rule(scale, table)
	_read_after(scale, table)
	if scale.hysteresis != 0 and not scale.latch:
		_draft.put(table + ".hysteresis", scale.hysteresis, scale, "hysteresis")
	if scale.latch:
		_draft.put(table + ".latch", true, scale, "latch")
	if scale.hides_weights:
		_draft.put(table + ".hidden", true, scale, "hides_weights")
	if not scale.counts & THING_KINDS:
		_draft.gap(scale, "counts", "It passes over the first kind, which blocks and pickups are of")
	if scale.avatar != SteelyardScale.Avatar.IGNORED:
		_read_avatar_rule(scale, table, pans.values())


func _read_rule(scale: SteelyardScale, table: String) -> void:
	var has_tolerance := true
	match scale.rule:
		SteelyardScale.Rule.EQUALS:
			_draft.put(table + ".equals", scale.target, scale, "target")
		SteelyardScale.Rule.AT_LEAST:
			_draft.put(table + ".at_least", scale.target, scale, "target")
			has_tolerance = false
		SteelyardScale.Rule.BETWEEN:
			_draft.put(table + ".between[0]", scale.target, scale, "target")
			_draft.put(table + ".between[1]", scale.top, scale, "top")
			has_tolerance = false
		SteelyardScale.Rule.BALANCE:
			_draft.put(table + ".min_total", scale.min_total, scale, "min_total")
		SteelyardScale.Rule.REFERENCE:
			_draft.put(table + ".reference", scale.target, scale, "target")
			has_tolerance = false
		SteelyardScale.Rule.EXACT_REFERENCE:
			_draft.put(table + ".reference", scale.target, scale, "target")
			_draft.put(table + ".exact", true, scale, "rule")
		_:
			_draft.error(scale, "rule", "Its rule is unknown")
	if has_tolerance and scale.tolerance != 0:
		_draft.put(table + ".tolerance", scale.tolerance, scale, "tolerance")


func _read_after(scale: SteelyardScale, table: String) -> void:
	var earlier := PackedStringArray()
	for other in scale.after:
		if other is SteelyardScale and _scene.names.has(other):
			earlier.append(_scene.names.of(other))
		else:
			_draft.error(scale, "after", "Each scale that it comes after must be one of this scene")
	if earlier:
		_draft.put(table + ".after", " and ".join(earlier), scale, "after")


func _read_avatar_rule(scale: SteelyardScale, table: String, pans: Array) -> void:
	if scale.avatar == SteelyardScale.Avatar.STEPS_OFF:
		_draft.gap(scale, "avatar", "A scale that waits for the player to step off cannot be modelled")
		return
	if _avatar == null:
		_draft.error(scale, "avatar", "It weighs the player, whose body has no SteelyardWeight")
		return
	_draft.put(table + ".include_avatar", true, scale, "avatar")
	if scale.avatar == SteelyardScale.Avatar.BODY_AND_LOAD:
		_draft.put(table + ".include_load", true, scale, "avatar")
		if _avatar.inventory != _scene.player.inventory:
			_draft.gap(_avatar, "inventory", "It is not the player's inventory, which %s weighs" % scale.name)
	for pan: SteelyardPan2D in pans:
		var is_seen := pan.collision_mask & _scene.body.collision_layer
		if not (is_seen and pan.accepts & _avatar.kinds and scale.counts & _avatar.kinds):
			_draft.gap(scale, "avatar", "A mask, here or on %s, leaves the player out" % pan.name)
		# Blocks and pickups rest on nothing, but the player's body can.
		if pan.up_direction != Vector2.ZERO and _has_blocks:
			_draft.gap(pan, "up_direction", "A player who leans on a block would be weighed. Set it to 0, 0")
