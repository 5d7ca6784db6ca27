extends RefCounted
# What touches what in one physics step, found by working outward from the pans.
#
# The scales are told only how a survey differs from the one before. Nothing depends on Godot's signals for
# entering and leaving, so a body that is freed, teleported or reparented cannot stick to a pan. Nor is
# an area's own list used, since that misses a body that is asleep when either is enabled again.
#
# An entity is the instance id of a SteelyardWeight, and a pan is a SteelyardPan2D or a SteelyardPan3D.

var weights: Dictionary[int, SteelyardWeight] = {}

var _descriptions: Dictionary[int, Dictionary] = {}
# The keys of these three are [entity, pan's name], [upper, lower] and [entity, carrier, is it held].
var _touches: Dictionary[Array, bool] = {}
var _rests: Dictionary[Array, bool] = {}
var _ties: Dictionary[Array, bool] = {}
var _moving: Dictionary[int, bool] = {}
# For each entity, the pan that it was found from and its position against that pan.
var _pans: Dictionary[int, Node] = {}
var _positions: Dictionary[int, Variant] = {}
var _supports: Dictionary[int, PackedInt64Array] = {}
var _queue: Array[SteelyardWeight] = []


func look(pans: Dictionary[String, Node], before: RefCounted, seconds: float) -> void:
	var stopped := {}
	for pan_name in pans:
		var pan: Variant = pans[pan_name]
		if not (pan.is_inside_tree() and pan.can_process()):
			stopped[pan] = true
		elif pan.monitoring:
			for body: Variant in pan._bodies_on():
				var weight := SteelyardWeight.of(body)
				if weight and not body.is_ancestor_of(pan):
					_touches[[_include(weight, pan), pan_name]] = true
	while not _queue.is_empty():
		var weight: SteelyardWeight = _queue.pop_back()
		_find_ties(weight)
		_find_motion(weight, before, seconds)
		_find_riders(weight, before)
	if stopped:
		_keep_loads(stopped, before)


func report(scales: SyScaleSet, before: RefCounted) -> void:
	for entity: int in _gone(before._descriptions, _descriptions):
		scales.remove(entity)
	for touch: Array in _gone(before._touches, _touches):
		scales.leave(touch[0], 0, touch[1])
	for rest: Array in _gone(before._rests, _rests):
		scales.lift_off(rest[0], 0, rest[1])
	for tie: Array in _gone(before._ties, _ties):
		scales.detach(tie[0])
	for entity in _descriptions:
		if before._descriptions.get(entity, {}) != _descriptions[entity]:
			scales.describe(entity, _descriptions[entity])
		if before._moving.has(entity) != _moving.has(entity):
			scales.set_moving(entity, _moving.has(entity))
	for touch: Array in _gone(_touches, before._touches):
		scales.touch(touch[0], 0, touch[1])
	for rest: Array in _gone(_rests, before._rests):
		scales.rest_on(rest[0], 0, rest[1])
	for tie: Array in _gone(_ties, before._ties):
		if tie[2]:
			scales.hold(tie[0], tie[1])
		else:
			scales.attach(tie[0], tie[1])


func forget_pan(scales: SyScaleSet, pan_name: String) -> void:
	for touch: Array in _touches.keys():
		if touch[1] == pan_name:
			scales.leave(touch[0], 0, pan_name)
			_touches.erase(touch)


# Returns null if the entity was not found, or has been freed since.
func weight_of(entity: int) -> SteelyardWeight:
	return weights[entity] if weights.has(entity) and is_instance_id_valid(entity) else null


static func _gone(from: Dictionary, to: Dictionary) -> Array:
	return from.keys().filter(func(key: Variant) -> bool: return not to.has(key))


# A pan that is disabled or out of the tree keeps what it had, so that its displays do not drop to 0.
func _keep_loads(stopped: Dictionary, before: RefCounted) -> void:
	var kept := {}
	for entity: int in before._pans:
		if before.weight_of(entity) and not weights.has(entity) and stopped.has(before._pans[entity]):
			kept[entity] = true
			weights[entity] = before.weights[entity]
			_descriptions[entity] = before._descriptions[entity]
			_pans[entity] = before._pans[entity]
			_positions[entity] = before._positions[entity]
	for touch: Array in before._touches:
		if kept.has(touch[0]):
			_touches[touch] = true
	for rest: Array in before._rests:
		if kept.has(rest[0]) and kept.has(rest[1]):
			_rests[rest] = true
	for tie: Array in before._ties:
		if kept.has(tie[0]) and kept.has(tie[1]):
			_ties[tie] = true


func _include(weight: SteelyardWeight, pan: Node) -> int:
	var entity := weight.get_instance_id()
	if not weights.has(entity):
		weights[entity] = weight
		_descriptions[entity] = weight._description()
		_pans[entity] = pan
		_queue.append(weight)
	return entity


func _find_ties(weight: SteelyardWeight) -> void:
	var entity := weight.get_instance_id()
	var carrier := weight._carrier()
	if carrier:
		_ties[[entity, _include(carrier, _pans[entity]), weight._is_held_by(carrier)]] = true
	for carried: SteelyardWeight in weight._carried():
		_include(carried, _pans[entity])


# Motion is measured from positions, so it is the same for every kind of body, and on a pan that moves.
func _find_motion(weight: SteelyardWeight, before: RefCounted, seconds: float) -> void:
	var entity := weight.get_instance_id()
	var pan: Variant = _pans[entity]
	_positions[entity] = pan._position_of(weight.get_parent())
	if is_same(before._pans.get(entity), pan):
		if _positions[entity].distance_to(before._positions[entity]) > pan.rest_speed * seconds:
			_moving[entity] = true


func _find_riders(weight: SteelyardWeight, before: RefCounted) -> void:
	var lower := weight.get_parent()
	var pan: Variant = _pans[weight.get_instance_id()]
	for body: Variant in pan._bodies_above(lower):
		var rider := SteelyardWeight.of(body)
		if rider == null or body.is_ancestor_of(pan):
			continue
		var entity := rider.get_instance_id()
		if not _supports.has(entity):
			var is_known: bool = rider._is_loose() and body.sleeping and before._supports.has(entity)
			_supports[entity] = before._supports[entity] if is_known else pan._supports_of(body)
		if lower.get_instance_id() in _supports[entity]:
			_rests[[_include(rider, pan), weight.get_instance_id()]] = true
