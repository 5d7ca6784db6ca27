extends "scenarios.gd"


func _init() -> void:
	is_3d = true
