extends RefCounted
# Walks a body along its navigation agent's path. The body is 2D or 3D, and so are all points and velocities.

enum Progress { NONE, ARRIVED, FAILED }

# A body is stuck if it covers less than this share of what its speed should give.
const _LEAST_HEADWAY := 0.05

var body: Variant
var moves_body := true
var velocity: Variant

var _agent: Variant
var _is_walking := false
var _seconds := 0.0
# Where it was when it last made headway, and how long ago that was.
var _mark: Variant
var _since_mark := 0.0


func _init(walking_body: Node) -> void:
	body = walking_body
	velocity = body.position * 0.0
	_agent = agent_of(body)
	_agent.velocity_computed.connect(_move)


static func agent_class_for(node: Node) -> String:
	return "NavigationAgent2D" if node is Node2D else "NavigationAgent3D"


static func agent_of(node: Node) -> Node:
	for child in node.get_children():
		if child.is_class(agent_class_for(node)):
			return child
	return null


# The length of the route, or INF if it ends too far from the point for the agent to call that arriving.
func distance_to(point: Variant) -> float:
	var server: Variant = NavigationServer3D
	if body is Node2D:
		server = NavigationServer2D
	var map: RID = _agent.get_navigation_map()
	if not map.is_valid() or server.map_get_iteration_id(map) == 0:
		return INF
	var path: Variant = server.map_get_path(map, body.global_position, point, true, _agent.navigation_layers)
	if path.is_empty() or path[-1].distance_to(point) > _agent.target_desired_distance:
		return INF
	var length := 0.0
	for index in range(1, path.size()):
		length += path[index - 1].distance_to(path[index])
	return length


func start(point: Variant) -> void:
	_agent.target_position = point
	_is_walking = true
	_mark = body.global_position
	_since_mark = 0.0


func stop() -> void:
	_is_walking = false
	velocity *= 0.0


func advance(seconds: float, speed: float, stuck_time: float) -> Progress:
	_seconds = seconds
	var progress := _progress(speed, stuck_time) if _is_walking else Progress.NONE
	if progress != Progress.NONE:
		stop()
	var wanted: Variant = velocity * 0.0
	if _is_walking:
		var ahead: Variant = _agent.get_next_path_position() - body.global_position
		if _is_grounded_in_3d():
			ahead = ahead.slide(body.up_direction)
		wanted = (ahead / seconds).limit_length(speed)
	if _agent.avoidance_enabled:
		_agent.velocity = wanted
	else:
		_move(wanted)
	return progress


func _progress(speed: float, stuck_time: float) -> Progress:
	if _is_grounded_in_3d() and _stands_at_target():
		return Progress.ARRIVED
	if _agent.is_navigation_finished():
		return Progress.ARRIVED if _agent.is_target_reached() else Progress.FAILED
	_since_mark += _seconds
	if body.global_position.distance_to(_mark) > speed * stuck_time * _LEAST_HEADWAY:
		_mark = body.global_position
		_since_mark = 0.0
	return Progress.FAILED if _since_mark > stuck_time else Progress.NONE


# The agent measures from the body's origin, which is often too far above the floor ever to reach the target.
func _stands_at_target() -> bool:
	var gap: Vector3 = (_agent.target_position - body.global_position).slide(body.up_direction)
	if gap.length() >= _agent.target_desired_distance or not _agent.is_target_reachable():
		return false
	return _agent.get_current_navigation_path_index() >= _agent.get_current_navigation_path().size() - 1


func _is_grounded_in_3d() -> bool:
	return body is CharacterBody3D and body.motion_mode == CharacterBody3D.MOTION_MODE_GROUNDED


# One who is using an object is not pushed away from it by avoidance.
func _move(safe_velocity: Variant) -> void:
	velocity = safe_velocity if _is_walking else safe_velocity * 0.0
	if not moves_body:
		return
	if _is_grounded_in_3d():
		var fall: Vector3 = body.velocity.project(body.up_direction) + body.get_gravity() * _seconds
		body.velocity = velocity.slide(body.up_direction) + fall
		body.move_and_slide()
	elif body is CharacterBody2D or body is CharacterBody3D:
		body.velocity = velocity
		body.move_and_slide()
	elif _is_walking:
		body.global_position += velocity * _seconds
