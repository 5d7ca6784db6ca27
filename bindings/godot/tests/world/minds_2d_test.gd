extends SteelyardTest
# Characters on Godot's navigation, in 2D and in 3D. The floor is a U, 10 by 10, with an island beside it:
#
#     a # b     i
#     . # .
#     . . .

const PIXELS := 32.0
const A := Vector2(1, 1)
const B := Vector2(9, 1)
const ISLAND := Vector2(15, 1)
const CORNER := Vector2(1, 9)

var is_3d := false
var minds := SteelyardMinds.new()
var heard := []


func before_each() -> void:
	var region: Variant = new_node("NavigationRegion")
	var mesh: Variant = ClassDB.instantiate("NavigationMesh" if is_3d else "NavigationPolygon")
	var corners := []
	for rect: Rect2 in [
		Rect2(0, 0, 2, 8), Rect2(0, 8, 2, 2), Rect2(2, 8, 6, 2), Rect2(8, 8, 2, 2), Rect2(8, 0, 2, 8),
		Rect2(14, 0, 2, 2),
	]:
		mesh.add_polygon(range(corners.size(), corners.size() + 4))
		for corner: Vector2 in [Vector2.ZERO, Vector2.RIGHT, Vector2.ONE, Vector2.DOWN]:
			corners.append(point(rect.position + rect.size * corner))
	mesh.set_vertices(corners)
	region.set("navigation_mesh" if is_3d else "navigation_polygon", mesh)
	add_child(region)
	minds.file = load("res://tests/world/house.toml")
	add_child(minds)


func new_node(kind: String) -> Node:
	return ClassDB.instantiate(kind + ("3D" if is_3d else "2D"))


func point(at: Vector2) -> Variant:
	if is_3d:
		return Vector3(at.x, 0.0, at.y)
	return at * PIXELS


func add_fridge(at: Vector2, fridge_name := "Fridge") -> SteelyardSmartObject:
	var body: Variant = new_node("Node")
	body.name = fridge_name
	body.position = point(at)
	var object := SteelyardSmartObject.new()
	object.name = "Object"
	object.kind = "fridge"
	body.add_child(object)
	add_child(body)
	return object


func add_lodger(kind := "Node", avoids := false) -> SteelyardCharacter:
	var body: Variant = new_node(kind)
	body.name = "Lodger"
	body.position = point(A)
	var agent: Variant = new_node("NavigationAgent")
	agent.path_desired_distance = point(Vector2(0.3, 0)).x
	agent.target_desired_distance = agent.path_desired_distance
	agent.avoidance_enabled = avoids
	agent.max_speed = 1000.0
	var character := SteelyardCharacter.new()
	character.name = "Mind"
	character.template = "lodger"
	character.speed_2d = 8.0 * PIXELS
	character.speed_3d = 8.0
	character.decided.connect(func(_offer: String, it: Node) -> void: heard.append(str(it.get_parent().name)))
	character.animation_requested.connect(func(clip: String, time: float) -> void: heard.append([clip, time]))
	character.task_ended.connect(func(_offer: String, ending: Sy.TaskEnding) -> void: heard.append(ending))
	body.add_child(character)
	body.add_child(agent)
	if kind == "CharacterBody":
		add_shape(body, 0.5, Vector3(0, 0.25, 0))
		if is_3d:
			var ground := StaticBody3D.new()
			add_shape(ground, 40.0, Vector3(0, -20, 0))
			add_child(ground)
	add_child(body)
	return character


func add_shape(body: Node, size: float, offset_3d := Vector3.ZERO) -> void:
	var collider: Variant = new_node("CollisionShape")
	collider.shape = ClassDB.instantiate("BoxShape3D" if is_3d else "RectangleShape2D")
	collider.shape.size = (collider.shape.size / collider.shape.size) * point(Vector2(size, 0)).x
	if is_3d:
		collider.position = offset_3d
	body.add_child(collider)


func hears(count: int) -> void:
	await until(func() -> bool: return heard.size() >= count, 900)


func is_at(character: SteelyardCharacter, at: Vector2) -> bool:
	return character.get_parent().get(&"position").distance_to(point(at)) < point(Vector2(0.5, 0)).x


func eats_round_the_corner(lodger: SteelyardCharacter) -> void:
	add_fridge(B)
	await hears(3)
	check_eq(heard, ["Fridge", ["eat", 1.0], Sy.TASK_ENDING_FINISHED])
	check(is_at(lodger, B) and lodger.need("hunger") < 0.05)


func test_a_plain_node_walks_round_a_wall_to_eat() -> void:
	await eats_round_the_corner(add_lodger())


func test_a_character_body_does_too() -> void:
	await eats_round_the_corner(add_lodger("CharacterBody"))


func test_and_one_whose_agent_avoids_others() -> void:
	await eats_round_the_corner(add_lodger("CharacterBody", true))


func test_nearness_is_by_the_route_and_can_be_explained() -> void:
	add_fridge(B, "BehindTheWall")
	add_fridge(Vector2(5, 9), "DownTheHall")
	var lodger := add_lodger()
	await hears(1)
	check_eq(heard, ["DownTheHall"])
	check_eq(lodger.motive().need, "hunger")
	check_near(lodger.why().candidates[0].walking, 13.0, 2.0)


func test_what_cannot_be_reached_is_not_chosen() -> void:
	var near := add_fridge(CORNER)
	add_fridge(ISLAND, "Island")
	var lodger := add_lodger()
	await hears(1)
	near.get_parent().free()
	await physics_frames(60)
	check_eq(heard, ["Fridge", Sy.TASK_ENDING_INTERRUPTED])
	check_eq(lodger.velocity.length(), 0.0)
	check_eq(lodger.why("fridge.snack").candidates[0].standing, Sy.STANDING_NO_ROUTE)


func test_one_who_is_stuck_gives_up() -> void:
	var wall: Variant = new_node("StaticBody")
	wall.position = point(Vector2(1, 5))
	add_shape(wall, 3.0)
	add_child(wall)
	add_fridge(CORNER)
	add_lodger("CharacterBody").stuck_time = 0.5
	await hears(2)
	check_eq(heard, ["Fridge", Sy.TASK_ENDING_NO_ROUTE])


func test_a_broken_object_is_found_out() -> void:
	var fridge := add_fridge(CORNER)
	var changes := []
	fridge.broken_changed.connect(changes.append)
	fridge.is_broken = true
	add_lodger()
	await hears(2)
	check_eq([heard, changes], [["Fridge", Sy.TASK_ENDING_BROKEN], [true]])


func test_a_walk_carries_on_after_a_restore_into_new_nodes() -> void:
	var spare := add_fridge(ISLAND, "Spare")
	var fridge := add_fridge(B)
	var lodger := add_lodger()
	await hears(1)
	await physics_frames(20)
	var bytes := minds.save()
	for member: Node in [spare, fridge, lodger]:
		member.get_parent().free()
	add_fridge(B)
	lodger = add_lodger()
	expect_error("Spare/Object")
	check_eq(minds.restore(bytes), ERR_INVALID_DATA)
	add_fridge(ISLAND, "Spare")
	var newer := add_fridge(ISLAND, "Newer")
	expect_error("damaged")
	check_eq(minds.restore(bytes.slice(0, -1)), ERR_INVALID_DATA)
	check_eq(minds.restore(bytes), OK)
	check_eq(minds.object_of(newer.id), newer)
	await hears(3)
	check_eq(heard, ["Fridge", ["eat", 1.0], Sy.TASK_ENDING_FINISHED])
	check(is_at(lodger, B))


func test_no_damaged_or_forged_save_is_taken() -> void:
	add_fridge(B)
	add_lodger()
	var bytes := minds.save()
	var before := minds.handle.get_hash()
	var state := minds.handle.save()
	var bad: Array[PackedByteArray] = [PackedByteArray(), state]
	for row: Variant in [null, "x", [], [0, 0], [0, "x", 0]]:
		bad.append(SteelyardMinds._MindsSave.pack({"../Lodger/Mind": row}, state))
	bad.append(SteelyardMinds._MindsSave.pack({"../Lodger": [0, 0, 0]}, state))
	bad.append(SteelyardMinds._MindsSave.pack({}, state.slice(0, -1)))
	var random := RandomNumberGenerator.new()
	random.seed = 1
	for _try in 8:
		bad.append(bytes.duplicate())
		bad[-1][random.randi() % bytes.size()] ^= random.randi_range(1, 255)
	for save in bad:
		expect_error("not restored")
		check_eq(minds.restore(save), ERR_INVALID_DATA)
	check_eq(minds.handle.get_hash(), before)


func test_reparenting_keeps_a_mind_and_leaving_the_tree_ends_it() -> void:
	var lodger := add_lodger()
	var room := new_node("Node")
	add_child(room)
	lodger.set_need("hunger", 0.9)
	lodger.get_parent().reparent(room)
	await physics_frames(12)
	check(lodger.need("hunger") >= 0.9)
	remove_child(room)
	await physics_frames(12)
	check_eq(lodger.id, Sy.NO_ID)
	add_child(room)
	check_near(lodger.need("hunger"), 0.6, 0.01)


func test_warnings_can_be_asked_for_outside_the_tree() -> void:
	var body := new_node("Node")
	var object := SteelyardSmartObject.new()
	object.kind = "fridge"
	body.add_child(object)
	check_eq(object._get_configuration_warnings(), PackedStringArray())
	body.free()


func test_mistakes_are_named() -> void:
	var body := new_node("Node")
	var character := SteelyardCharacter.new()
	character.template = "loger"
	body.add_child(character)
	expect_error("needs a NavigationAgent")
	expect_error("\"loger\", is not one of")
	add_child(body)
	expect_error("has not joined")
	check_eq(character.task(), null)
	expect_error("1,024 cells")
	add_fridge(Vector2(9000, 0))
	await physics_frames(12)
	check_eq(character.id, Sy.NO_ID)
