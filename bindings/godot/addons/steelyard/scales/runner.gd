extends RefCounted
# Keeps the library's set of scales in step with the nodes: it reports each survey, and passes on the results.
#
# The library fixes a set's pans and scales when it makes it. When the nodes change, the state is carried over
# to a new set by a save. A node keeps its state while it is out of the tree, until it is freed.
#
# The library takes a pan with no reports to be empty. So a scale is held, with its output pinned, from when
# it is new, restored, reset, disabled or out of the tree until it has read what is really on its pans.

const Saves := preload("../common/saves.gd")
const ScalesSave := preload("scales_save.gd")
const StepCounter := preload("../common/step_counter.gd")
const Survey := preload("survey.gd")

# Two pans that nothing touches. They stand in for a scale's own pans when those are missing.
const NO_LEFT_PAN := "no_left_pan"
const NO_RIGHT_PAN := "no_right_pan"
const NO_PANS := [{name = NO_LEFT_PAN}, {name = NO_RIGHT_PAN}]
# Physics may take until its second step to place a body that has been added or moved.
const STEPS_TO_FIND_BODIES := 2

var is_stale := true

var _tree: SceneTree
var _pans: Dictionary[String, Node] = {}
var _scales: Dictionary[String, SteelyardScale] = {}
# For how many steps each pan has been running.
var _pan_steps: Dictionary[String, int] = {}
# The scales that are held, each with the milliseconds for which its pans have seen their bodies.
var _held: Dictionary[String, int] = {}
# Outputs that the next set must start with. That of a freed scale is off, or the library would not drop it.
var _forced: Dictionary[String, bool] = {}
# What was restored for scales that have yet to enter the tree, by the instance id of its level, or by 0.
var _unclaimed: Dictionary[int, Dictionary] = {}
# The scales that may have something to signal.
var _untold: Dictionary[String, bool] = {}
var _set: SyScaleSet
var _survey := Survey.new()
var _clock := StepCounter.new()


func _init(tree: SceneTree) -> void:
	_tree = tree
	tree.physics_frame.connect(_step)


static func name_of_pan(pan: Node) -> String:
	return "pan_%d" % pan.get_instance_id()


func add_pan(pan: Node) -> void:
	is_stale = is_stale or not _pans.has(name_of_pan(pan))
	_pans[name_of_pan(pan)] = pan
	_pan_steps[name_of_pan(pan)] = 0


func remove_pan(pan: Node) -> void:
	if _pans.erase(name_of_pan(pan)):
		_pan_steps.erase(name_of_pan(pan))
		_survey.forget_pan(_set, name_of_pan(pan))
		is_stale = true


func add_scale(scale: SteelyardScale) -> void:
	if scale._key.is_empty():
		# The name can be read in an error, and its hash tells apart paths that differ only in other signs.
		var path := str(scale.get_path())
		var readable := RegEx.create_from_string("[^A-Za-z0-9]").sub(path.substr(1), "_", true)
		var key := "%s_%s" % [readable, path.md5_text().left(8)]
		while _scales.has(key) or _forced.has(key):
			key += "_"
		scale._key = key
		_scales[key] = scale
		scale._name_in_game = ScalesSave.name_in_game(scale)
		_claim(scale)
	_hold(scale._key)


func remove_scale(scale: SteelyardScale) -> void:
	if _scales.erase(scale._key):
		_held.erase(scale._key)
		_forced[scale._key] = false
		is_stale = true


func current() -> SyScaleSet:
	if is_stale:
		is_stale = false
		var pans := _pan_setups()
		var scales := _scales.values().map(_scale_setup)
		_force_outputs(pans, scales)
		_carry_over_to({pans = pans, scales = scales})
		for key in _scales:
			_untold[key] = true
	return _set


func weight_of(entity: int) -> SteelyardWeight:
	return _survey.weight_of(entity)


func objection(pan: Node, weight: SteelyardWeight) -> Sy.PanRefusal:
	var entity := weight.get_instance_id()
	current().describe(entity, weight._description())
	var refusal := _set.objection(name_of_pan(pan), entity)
	if not _survey.weights.has(entity):
		_set.remove(entity)
	return refusal


func entries() -> Array[Dictionary]:
	var found: Array[Dictionary] = []
	for entry in current().debug_list():
		if weight_of(entry.entity) and _pans.has(entry.pan):
			found.append({weight = weight_of(entry.entity), pan = _pans[entry.pan], entry = entry})
	return found


func save(level: Node) -> PackedByteArray:
	var states: Dictionary = _unclaimed.get(_id_of(level), {}).duplicate()
	for scale in _scales_of(level):
		if scale.is_inside_tree() or not states.has(_name_in(level, scale)):
			states[_name_in(level, scale)] = scale._state()
	return ScalesSave.write(states)


func restore(bytes: PackedByteArray, level: Node) -> Error:
	var states: Variant = ScalesSave.read(bytes)
	if states == null:
		return Saves.refuse("it is damaged, or is not a save of scales")
	if level == null:
		_unclaimed.clear()
	var unclaimed: Dictionary = states.duplicate()
	var keys := PackedStringArray()
	for scale in _scales_of(level):
		_put_in_state(scale, states.get(_name_in(level, scale), ScalesSave.FRESH))
		unclaimed.erase(_name_in(level, scale))
		keys.append(scale._key)
	_unclaimed[_id_of(level)] = unclaimed
	for key in keys:
		if _scales.has(key):
			_scales[key]._announce_restore()
	return OK


func reset() -> void:
	_unclaimed.clear()
	for key in _scales:
		if _scales[key].latch:
			_scales[key]._has_reading = false
			_force(key, false)


static func _id_of(level: Node) -> int:
	return level.get_instance_id() if level else 0


static func _name_in(level: Node, scale: SteelyardScale) -> String:
	return str(level.get_path_to(scale)) if level else scale._name_in_game


static func _is_in(level: Node, scale: SteelyardScale) -> bool:
	return level == null or level == scale or level.is_ancestor_of(scale)


static func _is_running(node: Node) -> bool:
	return node.is_inside_tree() and node.can_process()


func _scales_of(level: Node) -> Array[SteelyardScale]:
	var found: Array[SteelyardScale] = []
	for scale: SteelyardScale in _scales.values():
		if _is_in(level, scale):
			found.append(scale)
	return found


func _claim(scale: SteelyardScale) -> void:
	for id: int in _unclaimed.keys():
		if _unclaimed[id].is_empty() or (id != 0 and not is_instance_id_valid(id)):
			_unclaimed.erase(id)
			continue
		var level: Node = instance_from_id(id)
		if _is_in(level, scale) and _unclaimed[id].has(_name_in(level, scale)):
			_put_in_state(scale, _unclaimed[id][_name_in(level, scale)])
			_unclaimed[id].erase(_name_in(level, scale))


func _put_in_state(scale: SteelyardScale, state: Array) -> void:
	scale._restore(state)
	_force(scale._key, scale.is_on)


func _force(key: String, is_on: bool) -> void:
	_forced[key] = is_on
	_held[key] = 0
	is_stale = true
	for pan in _scales[key]._pans():
		if _has_pan(pan):
			_pan_steps[name_of_pan(pan)] = 0


func _hold(key: String) -> void:
	is_stale = is_stale or not _held.has(key)
	_held[key] = 0
	_untold[key] = true


func _hold_scales_that_cannot_see(milliseconds: int) -> void:
	for pan_name in _pans:
		_pan_steps[pan_name] = _pan_steps[pan_name] + 1 if _is_running(_pans[pan_name]) else 0
	for key in _scales:
		if not _can_see(_scales[key]):
			_hold(key)
		elif _held.has(key):
			_held[key] += maxi(milliseconds, 1)


func _can_see(scale: SteelyardScale) -> bool:
	for pan in scale._pans():
		if _pan_steps.get(name_of_pan(pan), 0) < STEPS_TO_FIND_BODIES:
			return false
	return _is_running(scale)


func _release_scales_that_are_read() -> void:
	for key: String in _held.keys():
		if _held[key] > 0 and _scales[key]._is_read(_set.view(key), _held[key]):
			_held.erase(key)
			is_stale = true
	if is_stale:
		current().advance(0)


func _step() -> void:
	if _tree.paused:
		return
	var seconds := _tree.root.get_physics_process_delta_time()
	var milliseconds := _clock.milliseconds(seconds)
	_hold_scales_that_cannot_see(milliseconds)
	var survey := Survey.new()
	survey.look(_pans, _survey, seconds)
	survey.report(current(), _survey)
	_survey = survey
	# A listener may free any node, so each is looked up only when its turn comes.
	for event in _set.advance(milliseconds):
		if event.kind != Sy.SCALE_EVENT_KIND_THING_REFUSED:
			_untold[event.name] = true
		elif _pans.has(event.name) and weight_of(event.entity):
			_pans[event.name].emit_signal(&"refused", weight_of(event.entity).get_parent())
	_release_scales_that_are_read()
	for key: String in _untold.keys():
		_untold.erase(key)
		if _scales.has(key) and _is_running(_scales[key]):
			_scales[key]._announce(current().view(key), _held.has(key))


func _pan_setups() -> Array:
	var setups := NO_PANS.duplicate()
	for pan_name in _pans:
		var pan: Variant = _pans[pan_name]
		setups.append({name = pan_name, accepts = pan.accepts, slots = pan.slots})
	return setups


func _scale_setup(scale: SteelyardScale) -> Dictionary:
	var setup := scale._setup()
	setup.name = scale._key
	setup.pan = NO_LEFT_PAN
	if scale.rule == SteelyardScale.Rule.BALANCE:
		setup.right_pan = NO_RIGHT_PAN
	if not scale._is_valid_alone({pans = NO_PANS, scales = [setup]}):
		return _constant(scale._key, false)
	if _has_pan(scale.left_pan()):
		setup.pan = name_of_pan(scale.left_pan())
	if setup.has("right_pan") and _has_pan(scale.right_pan):
		setup.right_pan = name_of_pan(scale.right_pan)
	var conditions := PackedStringArray()
	for earlier: Variant in scale.after:
		var can_be_on: bool = is_instance_valid(earlier) and not earlier._key.is_empty()
		conditions.append(earlier._key if can_be_on else "false")
	setup.after = " and ".join(conditions)
	if _held.has(scale._key):
		setup.merge({after = "false", latch = scale.latch or scale.is_on, hysteresis = 0}, true)
	return setup


func _has_pan(pan: Variant) -> bool:
	return is_instance_valid(pan) and _pans.has(name_of_pan(pan))


static func _constant(key: String, is_on: bool) -> Dictionary:
	return {name = key, pan = NO_LEFT_PAN, target = 0 if is_on else 1, settle_time = 0}


# The library has no call that sets an output, so the state passes through a set in which these are constant.
func _force_outputs(pans: Array, scales: Array) -> void:
	if _forced.is_empty():
		return
	var setups := scales.filter(func(setup: Dictionary) -> bool: return not _forced.has(setup.name))
	for key in _forced:
		setups.append(_constant(key, _forced[key]))
	_forced.clear()
	_carry_over_to({pans = pans, scales = setups})
	_set.advance(0)


func _carry_over_to(setup: Dictionary) -> void:
	var next := SyScaleSet.create(setup)
	if next and (_set == null or Saves.result_of(next.restore(_set.save())) == OK):
		_set = next
