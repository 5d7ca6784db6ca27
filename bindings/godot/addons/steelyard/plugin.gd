@tool
extends EditorPlugin
## Adds Steelyard's tools to the editor. Each is a plugin of its own. The nodes work without any of them.

const PARTS: Array[GDScript] = [
	preload("files/files_plugin.gd"),
]


func _enter_tree() -> void:
	for part in PARTS:
		add_child(part.new())


func _exit_tree() -> void:
	for part in get_children():
		part.queue_free()
