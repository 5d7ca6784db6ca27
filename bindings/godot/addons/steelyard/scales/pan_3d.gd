@tool
@icon("../icons/pan_3d.svg")
class_name SteelyardPan3D
extends Area3D
## Somewhere that bodies are weighed.
##
## Give it a thin collision shape just above the surface that things land on, and a [SteelyardScale] as a
## child. A body is on the pan if it has a [SteelyardWeight] and overlaps that shape, or rests on a body that
## is on it. The pan is only a sensor, so put it on a floor or on a [StaticBody3D].

## Emitted when a body lands here whose kinds the pan does not accept.
@warning_ignore("unused_signal")
signal refused(body: PhysicsBody3D)

## The kinds of thing that it takes. Anything else is refused, but still holds up what rests on it.
@export_custom(PROPERTY_HINT_FLAGS, SteelyardScales.KINDS) var accepts := SteelyardScales.ALL_KINDS:
	set(value):
		accepts = value
		SteelyardScales._invalidate()
## How many places it has to snap things to. With 0 it is never full. See [method next_free_slot].
@export_range(0, 16, 1, "or_greater") var slots := 0:
	set(value):
		slots = value
		SteelyardScales._invalidate()

@export_group("Physics")
## The direction in which things are stacked.
@export var up_direction := Vector3.UP
## A body that is slower than this, measured against the pan, is at rest.
@export_range(0, 1, 0.001, "or_greater", "suffix:m/s") var rest_speed := 0.05
## A body rests on another if the gap between them is less than this.
@export_range(0.001, 0.2, 0.001, "or_greater", "suffix:m") var contact_margin := 0.02


# A script that extends the pan can have its own _enter_tree, since every class is notified.
func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_TREE:
		SteelyardScales._add_pan(self)
	elif what == NOTIFICATION_PREDELETE:
		SteelyardScales._remove_pan(self)


## Says why the pan would refuse a thing. Ask before you let a player put it down.
func objection(weight: SteelyardWeight) -> Sy.PanRefusal:
	return SteelyardScales._objection(self, weight)


## Returns the lowest of the [member slots] that nothing occupies, or -1.
func next_free_slot() -> int:
	return SteelyardScales._next_free_slot(self)


func _position_of(body: PhysicsBody3D) -> Vector3:
	return global_transform.orthonormalized().inverse() * body.global_position


func _bodies_on() -> Array[Object]:
	return _bodies_meeting(self, global_transform, collision_mask)


# The bodies that a body would overlap if it were raised by the margin.
func _bodies_above(body: PhysicsBody3D) -> Array[Object]:
	var raised := body.global_transform.translated(up_direction.normalized() * contact_margin)
	return _bodies_meeting(body, raised, 0xFFFFFFFF)


func _bodies_meeting(object: CollisionObject3D, at: Transform3D, mask: int) -> Array[Object]:
	var found: Array[Object] = []
	var space := get_world_3d().direct_space_state
	var query := PhysicsShapeQueryParameters3D.new()
	query.collision_mask = mask
	var seen: Array[RID] = [object.get_rid()]
	for holder in object.get_shape_owners():
		if object.is_shape_owner_disabled(holder):
			continue
		query.transform = at * object.shape_owner_get_transform(holder)
		for index in object.shape_owner_get_shape_count(holder):
			query.shape = object.shape_owner_get_shape(holder, index)
			var is_full := true
			while is_full:
				query.exclude = seen
				var hits := space.intersect_shape(query, SteelyardScales._HITS_PER_QUERY)
				is_full = hits.size() == SteelyardScales._HITS_PER_QUERY
				for hit in hits:
					seen.append(hit.rid)
					found.append(hit.collider)
	return found


# The instance ids of the bodies that would stop a body from sinking. Those at its sides are left out.
func _supports_of(body: PhysicsBody3D) -> PackedInt64Array:
	var found := PackedInt64Array()
	var up := up_direction.normalized()
	var test := PhysicsTestMotionParameters3D.new()
	test.from = body.global_transform
	test.motion = -up * contact_margin
	test.recovery_as_collision = true
	# Jolt looks at only this many contacts, and the deepest may be with what lies on top.
	test.max_collisions = 32
	var result := PhysicsTestMotionResult3D.new()
	var seen: Array[RID] = []
	while PhysicsServer3D.body_test_motion(body.get_rid(), test, result):
		if result.get_collision_count() == 0 or result.get_collider_rid() in seen:
			break
		for index in result.get_collision_count():
			if result.get_collision_normal(index).dot(up) > SteelyardScales._LEAST_SUPPORT:
				found.append(result.get_collider_id(index))
			seen.append(result.get_collider_rid(index))
		test.exclude_bodies = seen
	return found
