extends SceneTree
## Proves scenes from the command line. See [code]USAGE[/code] in command.gd.


func _initialize() -> void:
	# A game's scripts may name its autoloads, which are there only from the first frame.
	await process_frame
	var folder := (get_script() as Script).resource_path.get_base_dir()
	var script := load(folder.path_join("command.gd")) as GDScript
	if not ClassDB.class_exists(&"Sy") or script == null or not script.can_instantiate():
		printerr("Steelyard is not loaded. Run 'godot --headless --import' in the project first.")
		quit(2)
		return
	var status: Variant = script.new().run(OS.get_cmdline_user_args())
	# An error in a script ends it with no result, and that must not pass for success.
	quit(status if status is int else 70)
