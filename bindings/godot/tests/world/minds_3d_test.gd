extends "minds_2d_test.gd"


func _init() -> void:
	is_3d = true


func test_a_body_whose_origin_is_above_the_floor_arrives() -> void:
	var lodger := add_lodger("CharacterBody")
	var body: CharacterBody3D = lodger.get_parent()
	body.position.y = 0.6
	body.get_child(2).position.y -= 0.6
	body.get_child(1).path_desired_distance = 1.0
	add_fridge(B)
	await hears(3)
	check_eq(heard, ["Fridge", ["eat", 1.0], Sy.TASK_ENDING_FINISHED])
