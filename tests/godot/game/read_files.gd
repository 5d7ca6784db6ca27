extends Node
## Prints what a game can read of its TOML files.

@export var inn: SteelyardFile
@export var keep: SteelyardFile


func _ready() -> void:
	print("inn: ", " ".join(inn.room().cast().needs()))
	print("keep: ", keep.room().fingerprint)
	print("other tool: ", FileAccess.get_file_as_string("res://other_tool.toml").get_slice("\n", 1))
	get_tree().quit()
