extends "villages.gd"


func _init() -> void:
	is_3d = true
