extends RefCounted
# Keeps the library's set of scales in step with the nodes: it reports each survey, and passes on the results.
#
# The library fixes a set's pans and scales when it makes it. When the nodes change, the state is carried over
# to a new set by a save. A node keeps its state while it is out of the tree, until it is freed.

const Saves := preload("../common/saves.gd")
const StepCounter := preload("../common/step_counter.gd")
const Survey := preload("survey.gd")

# Two pans that nothing touches. They stand in for a scale's own pans when those are missing.
const NO_LEFT_PAN := "no_left_pan"
const NO_RIGHT_PAN := "no_right_pan"
const NO_PANS := [{name = NO_LEFT_PAN}, {name = NO_RIGHT_PAN}]
# An area learns of a body that has been added or moved in the second physics step after that.
const STEPS_TO_FIND_BODIES := 2

var is_stale := true

var _tree: SceneTree
var _pans: Dictionary[String, Node] = {}
var _scales: Dictionary[String, SteelyardScale] = {}
var _freed_scales: Dictionary[String, bool] = {}
# The scales that may have something to signal.
var _untold: Dictionary[String, bool] = {}
var _setup := {pans = [], scales = []}
var _set: SyScaleSet
var _survey := Survey.new()
var _clock := StepCounter.new()
var _steps_to_skip := 0


func _init(tree: SceneTree) -> void:
	_tree = tree
	tree.physics_frame.connect(_step)


static func name_of_pan(pan: Node) -> String:
	return "pan_%d" % pan.get_instance_id()


func add_pan(pan: Node) -> void:
	is_stale = is_stale or not _pans.has(name_of_pan(pan))
	_pans[name_of_pan(pan)] = pan


func remove_pan(pan: Node) -> void:
	if _pans.erase(name_of_pan(pan)):
		_survey.forget_pan(_set, name_of_pan(pan))
		is_stale = true


func add_scale(scale: SteelyardScale) -> void:
	if scale._key.is_empty():
		# The name can be read in an error, and its hash tells apart paths that differ only in other signs.
		var path := str(scale.get_path())
		var readable := RegEx.create_from_string("[^A-Za-z0-9]").sub(path.substr(1), "_", true)
		var key := "%s_%s" % [readable, path.md5_text().left(8)]
		while _scales.has(key):
			key += "_"
		scale._key = key
		_scales[key] = scale
		is_stale = true
	_untold[scale._key] = true


func remove_scale(scale: SteelyardScale) -> void:
	if _scales.erase(scale._key):
		_freed_scales[scale._key] = true
		is_stale = true


func current() -> SyScaleSet:
	if is_stale:
		is_stale = false
		_switch_off_freed_scales()
		_carry_over_to({pans = _pan_setups(), scales = _scales.values().map(_scale_setup)})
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


# Instance ids mean nothing in another run, so the save is of a copy that has no entities.
func save() -> PackedByteArray:
	var whole := current().save()
	var copy := SyScaleSet.create(_setup)
	copy.restore(whole)
	for entity in _survey.weights:
		copy.remove(entity)
	return copy.save()


func restore(bytes: PackedByteArray) -> Error:
	var error := Saves.result_of(current().restore(bytes))
	if error == OK:
		_survey = Survey.new()
		_steps_to_skip = STEPS_TO_FIND_BODIES
		for key in _scales:
			_scales[key]._told = _set.view(key)
		for key: String in _scales.keys():
			if _scales.has(key):
				_scales[key].restored.emit()
	return error


func _step() -> void:
	if _tree.paused:
		return
	if _steps_to_skip > 0:
		_steps_to_skip -= 1
		return
	var seconds := _tree.root.get_physics_process_delta_time()
	var survey := Survey.new()
	survey.look(_pans, _survey, seconds)
	survey.report(current(), _survey)
	_survey = survey
	# A listener may free any node, so each is looked up only when its turn comes.
	for event in _set.advance(_clock.milliseconds(seconds)):
		if event.kind != Sy.SCALE_EVENT_KIND_THING_REFUSED:
			_untold[event.name] = true
		elif _pans.has(event.name) and weight_of(event.entity):
			_pans[event.name].emit_signal(&"refused", weight_of(event.entity).get_parent())
	for key: String in _untold.keys():
		_untold.erase(key)
		if _scales.has(key) and _scales[key].is_inside_tree():
			_scales[key]._announce(current().view(key))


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
		return _never_on(scale._key)
	if _has_pan(scale.left_pan()):
		setup.pan = name_of_pan(scale.left_pan())
	if setup.has("right_pan") and _has_pan(scale.right_pan):
		setup.right_pan = name_of_pan(scale.right_pan)
	var conditions := PackedStringArray()
	for earlier: Variant in scale.after:
		var can_be_on: bool = is_instance_valid(earlier) and not earlier._key.is_empty()
		conditions.append(earlier._key if can_be_on else "false")
	setup.after = " and ".join(conditions)
	return setup


func _has_pan(pan: Variant) -> bool:
	return is_instance_valid(pan) and _pans.has(name_of_pan(pan))


static func _never_on(key: String) -> Dictionary:
	return {name = key, pan = NO_LEFT_PAN, target = 1, settle_time = 0}


# The library will not drop a scale that is on, and a new scale at the same path must not inherit its latch.
func _switch_off_freed_scales() -> void:
	if _set and not _freed_scales.is_empty():
		var scales := []
		for setup: Dictionary in _setup.scales:
			scales.append(_never_on(setup.name) if _freed_scales.has(setup.name) else setup)
		_carry_over_to({pans = _setup.pans, scales = scales})
		_set.advance(0)
	_freed_scales.clear()


func _carry_over_to(setup: Dictionary) -> void:
	var next := SyScaleSet.create(setup)
	if next and (_set == null or Saves.result_of(next.restore(_set.save())) == OK):
		_set = next
		_setup = setup
