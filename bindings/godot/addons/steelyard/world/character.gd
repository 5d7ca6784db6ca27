@tool
@icon("../icons/character.svg")
class_name SteelyardCharacter
extends SteelyardMindsMember
## Gives its parent needs, and walks it to whatever it chooses to do.
##
## Add it to a body beside a [NavigationAgent2D] or a [NavigationAgent3D]. A character body is moved with
## [code]move_and_slide[/code], and any other node by its position. The agent's layers, distances and
## avoidance all apply.

## Emitted when it chooses a new task. The object is [code]null[/code] for a social move.
signal decided(offer: String, object: SteelyardSmartObject)
## Emitted when a step of its script asks for an animation.
signal animation_requested(animation: String, seconds: float)
## Emitted when its task is over, for whatever reason.
signal task_ended(offer: String, ending: Sy.TaskEnding)

const _Walker := preload("walker.gd")

## One of the cast's [code]characters[/code]. It is read when the character joins its minds.
@export var template := "":
	set(value):
		template = value
		update_configuration_warnings()
## How fast it walks in 2D.
@export_range(1, 1000, 1, "or_greater", "suffix:px/s") var speed_2d := 100.0
## How fast it walks in 3D.
@export_range(0.1, 20, 0.1, "or_greater", "suffix:m/s") var speed_3d := 2.0
## An inventory whose load slows it.
@export var inventory: SteelyardInventory
## Turn this off to move the body from your own script, by [member velocity].
@export var moves_body := true
## It gives up a walk after it has been stuck for this long.
@export_range(0.1, 30, 0.1, "or_greater", "suffix:s") var stuck_time := 3.0

## How it is walking, as a [Vector2] or a [Vector3]. It is zero while it stands. Read-only.
var velocity: Variant:
	get:
		return _walker.velocity if _walker else _point() * 0.0

var _walker: _Walker


func _physics_process(delta: float) -> void:
	if not _has_joined():
		return
	_walker.moves_body = moves_body
	match _walker.advance(delta, _walking_speed(), stuck_time):
		_Walker.Progress.ARRIVED:
			_owner.handle.arrive(id)
		_Walker.Progress.FAILED:
			_owner.handle.give_up(id)


## Returns the level of a need, from 0 when it is fully met to 1 at its worst.
func need(need_name: String) -> float:
	if not _is_usable():
		return 0.0
	return _owner.handle.need(id, need_name)


## Sets the level of a need.
func set_need(need_name: String, level: float) -> void:
	if not _is_usable():
		return
	_owner.handle.set_need(id, need_name, level)


## Returns what it is doing.
func task() -> SyTaskView:
	if not _is_usable():
		return null
	return _owner.handle.task(id)


## Ends its task, so that it decides again.
func interrupt() -> void:
	if not _is_usable():
		return
	_owner.handle.interrupt(id)


## Explains the decision that it would make now: every candidate, the best first, with each term of its score.
## [param offer] is included even if it would not be considered.
func why(offer := "") -> SyChoice:
	if not _is_usable():
		return null
	return _owner.handle.why(id, offer)


## Returns the need that its task does the most for, with that need's level. It is [code]null[/code] if the
## character is idle, or the task serves no need.
func motive() -> SyGain:
	if not _is_usable():
		return null
	var offer := task().offer
	var strongest: SyGain = null
	if offer:
		for candidate in why(offer).candidates:
			for gain in candidate.gains:
				var is_stronger := strongest == null or _worth(gain) > _worth(strongest)
				if candidate.offer == offer and is_stronger:
					strongest = gain
	return strongest


func _validate_property(property: Dictionary) -> void:
	if property.name == ("speed_2d" if get_parent() is Node3D else "speed_3d"):
		property.usage &= ~PROPERTY_USAGE_EDITOR
	elif property.name == "template" and Engine.is_editor_hint() and _cast():
		property.hint = PROPERTY_HINT_ENUM_SUGGESTION
		property.hint_string = ",".join(_cast().templates())


static func _worth(gain: SyGain) -> float:
	return gain.relief * gain.weight


func _problems() -> PackedStringArray:
	var problems := PackedStringArray()
	if _Walker.agent_of(get_parent()) == null:
		problems.append("A character needs a %s beside it." % _Walker.agent_class_for(get_parent()))
	if template.is_empty() or (_cast() and template not in _cast().templates()):
		problems.append("Its template, \"%s\", is not one of the cast's characters." % template)
	return problems


func _point() -> Variant:
	return get_parent().get(&"global_position")


func _walking_speed() -> float:
	var unladen := speed_2d if get_parent() is Node2D else speed_3d
	return unladen * (inventory.speed if is_instance_valid(inventory) else 1.0)


func _distance_to(point: Variant) -> float:
	return _walker.distance_to(point) if is_inside_tree() else INF


func _add_to(handle: SyMinds, cell: Vector2i) -> int:
	if _walker == null or not is_same(_walker.body, get_parent()):
		_walker = _Walker.new(get_parent())
	return handle.add_character(template, cell.x, cell.y)


func _move_to(handle: SyMinds, cell: Vector2i) -> void:
	if cell != _cell:
		handle.move_character(id, cell.x, cell.y)
	_cell = cell


func _remove_from(handle: SyMinds) -> void:
	handle.remove_character(id)


func _forget() -> void:
	super()
	if _walker:
		_walker.stop()


func _on_event(event: SyGameEvent) -> void:
	var object := _owner.object_of(event.object_id)
	match event.kind:
		Sy.GAME_EVENT_KIND_WALK_WANTED:
			if object and object.is_inside_tree():
				_walker.start(object._point())
		Sy.GAME_EVENT_KIND_DECIDED:
			if event.name and not event.flag:
				decided.emit(event.name, object)
		Sy.GAME_EVENT_KIND_ANIMATION_PLAYED:
			animation_requested.emit(event.name, event.amount / _owner._tick_rate())
		Sy.GAME_EVENT_KIND_TASK_ENDED:
			_walker.stop()
			task_ended.emit(event.name, event.ending)
