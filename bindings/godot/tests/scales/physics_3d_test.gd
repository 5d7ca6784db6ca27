extends "physics_2d_test.gd"


func _init() -> void:
	is_3d = true


# These tests run twice, the second time with the feature "jolt", since new projects use that engine.
func test_the_physics_engine_is_the_one_that_was_asked_for() -> void:
	var space := get_viewport().find_world_3d().direct_space_state
	check_eq(space.get_class().begins_with("Jolt"), OS.has_feature("jolt"))
