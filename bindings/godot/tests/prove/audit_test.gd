extends SteelyardTest
## Whatever the room leaves out is named on its node, and keeps the verdict from being "ok".

const Levels := preload("levels.gd")

var level: SteelyardRoom2D


func before_each() -> void:
	level = Levels.make(self)


## Checks that just this is named, and that marking its node as scenery gives "ok". Then starts afresh.
func check_named(where: String) -> void:
	var proof := SteelyardProof.check(level)
	check_eq(Levels.summary(proof, SteelyardFinding.Level.UNMODELLED), [where])
	check_eq([proof.verdict, proof.exit_status()], ["undecided", 3], where)
	level.get_node(where.get_slice(":", 0)).add_to_group(&"steelyard_scenery")
	proof = SteelyardProof.check(level)
	check_eq(proof.verdict, "ok", where)
	check_eq(proof.findings[-1].reasons[0].where(), where)
	before_each()


func check_ok() -> void:
	var proof := SteelyardProof.check(level)
	check_eq([proof.verdict, Levels.summary(proof, SteelyardFinding.Level.UNMODELLED)], ["ok", []])


func script_of(source: String) -> GDScript:
	var script := GDScript.new()
	script.source_code = source
	script.reload()
	return script


func test_foreign_nodes() -> void:
	for type: String in [
		"StaticBody2D", "RigidBody2D", "CharacterBody2D", "Area2D", "TileMap", "PinJoint2D", "StaticBody3D",
		"VisibleOnScreenEnabler2D", "MultiplayerSpawner",
	]:
		Levels.add(level, ClassDB.instantiate(type), "Stranger")
		check_named("Stranger")


func test_art_sound_and_screens_are_harmless() -> void:
	for type: String in [
		"Sprite2D", "Label", "PointLight2D", "Camera2D", "CanvasLayer", "AudioStreamPlayer", "Timer", "Node",
		"AnimationPlayer", "TileMapLayer",
	]:
		Levels.add(level, ClassDB.instantiate(type), type)
	Levels.add(level, SteelyardLoadBar.new(), "Bar")
	check_ok()


func test_scripts() -> void:
	Levels.add(level, script_of("extends Node").new(), "Logic")
	check_named("Logic:script")
	level.get_node("Hero").set_script(script_of("extends CharacterBody2D"))
	check_named("Hero:script")


func test_a_subclass_of_a_piece_is_named_and_still_modelled() -> void:
	var pit: Node2D = Levels.add(level, script_of("@tool\nextends SteelyardPit2D").new(), "Pit")
	pit.position = Vector2(48, 80)
	check_eq(Levels.summary(SteelyardProof.check(level), SteelyardFinding.Level.UNMODELLED), ["Pit:script"])
	pit.add_to_group(&"steelyard_scenery")
	check_eq(SteelyardProof.check(level).verdict, "softlock")


func test_a_mark_does_not_reach_the_children() -> void:
	level.add_to_group(&"steelyard_scenery")
	Levels.add(level, Area2D.new(), "Spikes")
	check_named("Spikes")


func test_what_is_beside_the_room_counts_too() -> void:
	var root := Levels.add(self, Node.new(), "Root")
	root.add_child(level)
	Levels.add(root, Area2D.new(), "Spikes")
	check_eq(Levels.summary(SteelyardProof.check(root), SteelyardFinding.Level.UNMODELLED), ["Spikes"])


func test_a_second_layer() -> void:
	for letter: String in ["#", "-", "."]:
		var layer: TileMapLayer = Levels.add(level, TileMapLayer.new(), "More")
		layer.tile_set = Levels.TILE_SET
		layer.set_cell(Vector2i(2, 2), 0, Levels.tile_of(letter))
		if letter == ".":
			check_ok()
		else:
			check_named("More")


func test_nodes_that_are_not_squarely_on_the_grid() -> void:
	level.get_node("Door").rotation = 0.2
	check_named("Door:rotation")
	level.get_node("Door").scale = Vector2(2, 1)
	check_named("Door:scale")
	level.get_node("Apple").position.x += 7
	check_named("Apple:position")
	level.get_node("Pan/Shape").position.x -= 8
	check_named("Pan/Shape:position")
	level.get_node("Pan/Shape").rotation = 0.1
	check_named("Pan/Shape:rotation")
	level.get_node("Hero/Shape").shape.size = Vector2(24, 40)
	check_named("Hero/Shape:shape")
	level.get_node("Hero/Shape").shape.size = Vector2(4, 4)
	check_named("Hero/Shape:shape")
	Levels.add_shape(level.get_node("Door"), Vector2(64, 64))
	check_named("Door/Shape")


func test_the_players_shape() -> void:
	for side: float in [32.0, 31.0]:
		level.get_node("Hero/Shape").shape.size = Vector2(side, side)
		check_named("Hero/Shape:shape")
	level.get_node("Hero").safe_margin = 4
	check_named("Hero/Shape:shape")
	level.get_node("Hero/Shape").shape = SegmentShape2D.new()
	level.get_node("Hero/Shape").shape.b = Vector2(10, 10)
	check_named("Hero/Shape:shape")
	level.get_node("Hero/Shape").one_way_collision = true
	check_named("Hero/Shape:one_way_collision")
	level.get_node("Hero/Shape").shape.size = Vector2(10, 10)
	level.get_node("Hero/Shape").position.y = 9
	check_named("Hero/Shape:position")
	level.get_node("Hero/Player").top_level = true
	level.get_node("Hero/Player").position = level.get_node("Hero").position
	check_named("Hero/Player:top_level")


func set_hero(type: String, settings := {}) -> Node2D:
	var old: Node2D = level.get_node("Hero")
	var hero: Node2D = ClassDB.instantiate(type)
	hero.position = old.position
	for key: String in settings:
		hero.set(key, settings[key])
	old.replace_by(hero)
	old.free()
	hero.name = "Hero"
	return hero


func test_a_player_that_moves_by_itself() -> void:
	var calm := {gravity_scale = 0, lock_rotation = true}
	var wrong := {
		gravity_scale = 1, lock_rotation = false, linear_velocity = Vector2.ONE, constant_force = Vector2.ONE,
		angular_velocity = 1, constant_torque = 1,
	}
	for property: String in wrong:
		set_hero("RigidBody2D", calm.merged({property: wrong[property]}, true))
		check_named("Hero:" + property)
	set_hero("AnimatableBody2D")
	check_named("Hero:sync_to_physics")
	for type: String in ["PathFollow2D", "TileMapLayer"]:
		set_hero(type)
		check_named("Hero")


func test_each_player_that_is_ok_stays_on_its_cell_and_fits_a_corridor() -> void:
	for kind: Array in [
		["CharacterBody2D", {}],
		["CharacterBody2D", {motion_mode = CharacterBody2D.MOTION_MODE_FLOATING}],
		["RigidBody2D", {gravity_scale = 0, lock_rotation = true}],
		["RigidBody2D", {freeze = true}],
		["AnimatableBody2D", {sync_to_physics = false}],
		["StaticBody2D", {}],
	]:
		level = Levels.make(self, "###\n#@#\n#.#\n#B#\n#.#\n#X#\n#.#\n#.#\n###")
		var hero := set_hero(kind[0], kind[1]) as PhysicsBody2D
		level.get_node("Hero/Shape").shape.size = Vector2(30.8, 30.8)
		check_ok()
		add_child(level)
		await physics_frames(30)
		check_eq(level.player.cell(), Vector2i(1, 1), str(kind))
		for step in 60:
			await physics_frames(1)
			if hero is CharacterBody2D:
				hero.velocity = Vector2(0, 100 if step < 30 else 0)
				hero.move_and_slide()
			elif step < 30:
				hero.move_and_collide(Vector2(0, 1.6))
			if step in [29, 45]:
				check(level.player.push(Vector2i.DOWN), str(kind))
		check_eq(level.player.cell(), Vector2i(1, 4), str(kind))
		level.free()


func test_tiles_whose_collision_is_not_their_cell() -> void:
	var half := PackedVector2Array([Vector2(-16, -16), Vector2(16, -16), Vector2(16, 16)])
	var rest := PackedVector2Array([Vector2(-16, -16), Vector2(16, 16), Vector2(-16, 16)])
	Levels.own_tile(level, "#").set_collision_polygon_points(0, 0, half)
	check_named("Tiles")
	Levels.own_tile(level, "#").set_collision_polygon_points(0, 0, Transform2D().scaled(Vector2(2, 2)) * half)
	check_named("Tiles")
	Levels.own_tile(level, "#").set_collision_polygon_one_way(0, 0, true)
	check_named("Tiles")
	Levels.own_tile(level, "#").set_constant_linear_velocity(0, Vector2(9, 0))
	check_named("Tiles")
	var wall := Levels.own_tile(level, "#")
	wall.set_collision_polygon_points(0, 0, half)
	wall.add_collision_polygon(0)
	wall.set_collision_polygon_points(0, 1, rest)
	check_ok()
	wall.remove_collision_polygon(0, 1)
	wall.set_custom_data("steelyard", "wall")
	check_ok()


func test_tiles_that_say_more_than_is_read() -> void:
	Levels.own_tile(level, "#")
	level.tiles.tile_set.set_custom_data_layer_name(0, "Steelyard")
	check_named("Tiles:tile_set")
	level.tiles.set_cell(Vector2i(1, 2), 0, Levels.tile_of(">"), TileSetAtlasSource.TRANSFORM_FLIP_H)
	check_named("Tiles")
	Levels.own_tile(level, "#")
	var scenes := TileSetScenesCollectionSource.new()
	level.tiles.set_cell(Vector2i(1, 2), level.tiles.tile_set.add_source(scenes), Vector2i.ZERO, 1)
	check_named("Tiles")


func test_a_way_off_the_tiles() -> void:
	level.tiles.erase_cell(Vector2i(0, 2))
	check_named("Tiles")
	level = Levels.make(self, "#######\n#@X#t..\n##T####\n#######")
	var named := Levels.summary(SteelyardProof.check(level), SteelyardFinding.Level.UNMODELLED)
	check_eq(named, ["Tiles"])


func test_physics_layers_that_do_not_meet() -> void:
	level.get_node("Door").collision_layer = 2
	check_named("Door:collision_layer")
	level.get_node("Apple").collision_layer = 2
	check_named("Pan:collision_mask")
	level.get_node("Hero/Player").drop_layer = 2
	check_named("Pan:collision_mask")
	level.get_node("Pan").monitoring = false
	check_named("Pan:monitoring")
	level.tiles.collision_enabled = false
	check_named("Tiles:collision_enabled")
	Levels.own_tile(level, "#")
	level.tiles.tile_set.set_physics_layer_collision_layer(0, 2)
	check_named("Tiles")
	level.get_node("Hero/Shape").disabled = true
	check_named("Hero/Player")


func test_settings_that_a_room_cannot_say() -> void:
	level.get_node("Pan/Scale").avatar = SteelyardScale.Avatar.STEPS_OFF
	check_named("Pan/Scale:avatar")
	level.get_node("Pan/Scale").counts = 2
	check_named("Pan/Scale:counts")
	level.get_node("Pan").accepts = 2
	check_named("Pan:accepts")
	level.get_node("Apple").item.container_enabled = true
	check_named("Apple:item")
	level.get_node("Hero/Inventory").equipment.append(SteelyardEquipmentSlot.new())
	check_named("Hero/Inventory:equipment")
	Levels.add_avatar(level, 50).is_avatar = false
	check_named("Hero/Weight:is_avatar")
	Levels.add(level, SteelyardWeight.new(), "Weight")
	check_named("Weight")
	Levels.add(level, SteelyardWorld.new(), "World")
	check_named("World")


func test_what_changes_a_level_with_no_script() -> void:
	var timer: Timer = Levels.add(level, Timer.new(), "Timer")
	timer.timeout.connect(level.get_node("Door").queue_free, CONNECT_PERSIST)
	check_named("Timer")
	Levels.add(level, RemoteTransform2D.new(), "Remote").remote_path = ^"../Door"
	check_named("Remote:remote_path")
	level.get_node("Door").process_mode = PROCESS_MODE_DISABLED
	check_named("Door:process_mode")
	level.get_node("Apple").reparent(Levels.add(level, Parallax2D.new(), "Far"), false)
	check_named("Far/Apple")


func test_only_animations_of_more_than_looks_are_named() -> void:
	var animation := Animation.new()
	var library := AnimationLibrary.new()
	library.add_animation(&"glow", animation)
	Levels.add(level, AnimationPlayer.new(), "Mover").add_animation_library(&"", library)
	Levels.add(level.get_node("Door"), Sprite2D.new(), "Art")
	for path: NodePath in [^"Door:modulate:a", ^"Door/Art:position"]:
		animation.track_set_path(animation.add_track(Animation.TYPE_VALUE), path)
	check_ok()
	animation.track_set_path(animation.add_track(Animation.TYPE_VALUE), ^"Door:position")
	check_named("Mover")


func test_a_fault_is_still_reported() -> void:
	level.get_node("Apple").free()
	Levels.add(level, Area2D.new(), "Spikes")
	var proof := SteelyardProof.check(level)
	check_eq([proof.verdict, proof.exit_status()], ["unsolvable", 1])
	check("# Not modelled: Spikes" in proof.to_toml())
