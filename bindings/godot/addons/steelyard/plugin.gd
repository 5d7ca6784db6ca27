@tool
extends EditorPlugin
## Adds Steelyard's tools to the editor. Each is a child of this plugin. The nodes work without any of them.

const PARTS: Array[GDScript] = [
	preload("files/files_plugin.gd"),
	preload("prove/editor/prover.gd"),
]


func _enter_tree() -> void:
	for part in PARTS:
		add_child(part.new())
	if DisplayServer.get_name() == "headless":
		_wait_for_help.call_deferred()


func _exit_tree() -> void:
	for part in get_children():
		part.queue_free()


# Godot 4.6 crashes if it quits while it is still building its help, as it does in the first
# `--headless --import` of any project that has an extension (its issue 111048). The inspector waits for the help.
func _wait_for_help() -> void:
	EditorInterface.inspect_object(self, "", true)
	EditorInterface.inspect_object(null, "", true)


func _forward_canvas_force_draw_over_viewport(viewport: Control) -> void:
	propagate_call(&"draw_over", [viewport])
