extends SteelyardTest
# Builds scenes of real bodies in 2D or in 3D. Positions are in crates, with y upward from the floor.

const PIXELS := 40.0

var is_3d := false
# What the scales have signalled, as "on" and "off", and each reading that they settled at.
var switches := []
var readings := []


func before_each() -> void:
	var ground := new_node("StaticBody")
	add_box(ground, Vector2(200, 1), Vector2(0, -0.5))
	add_child(ground)


func new_node(kind: String) -> Node:
	return ClassDB.instantiate(kind + ("3D" if is_3d else "2D"))


func point(x: float, y: float) -> Variant:
	if is_3d:
		return Vector3(x, y, 0.0)
	return Vector2(x, -y) * PIXELS


func add_box(owner_node: Node, size: Vector2, at := Vector2.ZERO) -> Node:
	var collider: Variant = new_node("CollisionShape")
	if is_3d:
		collider.shape = BoxShape3D.new()
		collider.shape.size = Vector3(size.x, size.y, maxf(size.x, 1.0))
	else:
		collider.shape = RectangleShape2D.new()
		collider.shape.size = size * PIXELS
	collider.position = point(at.x, at.y)
	owner_node.add_child(collider)
	return collider


func add_pan(x := 0.0, width := 6.0, parent: Node = self) -> Variant:
	var pan: Variant = (SteelyardPan3D.new() as Node) if is_3d else (SteelyardPan2D.new() as Node)
	pan.name = "Pan"
	pan.position = point(x, 0.0)
	add_box(pan, Vector2(width, 0.1), Vector2(0, 0.05))
	parent.add_child(pan, true)
	return pan


func add_scale(settings: Dictionary, pan: Node = null) -> SteelyardScale:
	var scale := SteelyardScale.new()
	scale.name = "Scale"
	for key: String in settings:
		scale.set(key, settings[key])
	scale.turned_on.connect(switches.append.bind("on"))
	scale.turned_off.connect(switches.append.bind("off"))
	scale.settled.connect(func(reading: SyScaleReading) -> void: readings.append(reading.left))
	(pan if pan else add_pan()).add_child(scale, true)
	return scale


# The body is one crate high, and `y` is the height of its underside.
func add_body(
	weight: int, x := 0.0, y := 0.0, kind := "RigidBody", parent: Node = self, width := 1.0
) -> Variant:
	var body: Variant = new_node(kind)
	body.name = "Body"
	body.position = point(x, y)
	add_box(body, Vector2(width, 1.0), Vector2(0, 0.5))
	var component := SteelyardWeight.new()
	component.weight = weight
	body.add_child(component)
	parent.add_child(body, true)
	return body


func add_avatar(x: float, y: float) -> Variant:
	var avatar: Variant = add_body(70, x, y, "CharacterBody")
	weight_of(avatar).is_avatar = true
	return avatar


func weight_of(body: Node) -> SteelyardWeight:
	return SteelyardWeight.of(body)


func teleport(body: Variant, x: float, y := 0.0) -> void:
	body.global_position = point(x, y)


# Moves a character body as a game's script would, with gravity.
func walk(body: Variant, pace: float, steps: int) -> void:
	for _step in steps:
		await physics_frames(1)
		body.velocity = point(pace, -6.0)
		body.move_and_slide()


func settles_at(scale: SteelyardScale, wanted: int) -> void:
	await physics_frames(4)
	await until(func() -> bool: return not scale.view().is_settling and scale.view().live.left == wanted, 600)
	await physics_frames(30)
	check_eq(scale.view().settled.left, wanted)
