extends "minds_2d_test.gd"


func _init() -> void:
	is_3d = true
