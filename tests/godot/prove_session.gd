@tool
extends Node
## Uses the Prove dock in the real editor, and logs an error for each thing that goes wrong.
##
## It is an autoload. Given a window and a folder, as in `godot --editor -- FOLDER`, it also takes pictures.
## The manual's is trace.png.

const Prover := preload("res://addons/steelyard/prove/editor/prover.gd")

const EXAMPLE := "res://addons/steelyard/prove/examples/pit.tscn"
const TIME_LIMIT := 600.0

var _prover: Prover
var _scene: Node


func _ready() -> void:
	get_tree().create_timer(TIME_LIMIT).timeout.connect(get_tree().quit.bind(1))
	while _prover == null or EditorInterface.get_resource_filesystem().is_scanning():
		await _frames(30)
		for plugin in get_tree().root.find_children("*", "EditorPlugin", true, false):
			for part in plugin.get_children():
				_prover = part if part is Prover else _prover
	await _frames(30)
	EditorInterface.open_scene_from_path(EXAMPLE)
	await _frames(10)
	_scene = EditorInterface.get_edited_scene_root()
	await _arrange()
	await _see_the_softlock()
	await _mend_it()
	await _add_a_subclass()
	await _mark_scenery()
	await _cancel()
	await _close_during_a_check()
	EditorInterface.set_plugin_enabled("steelyard", false)
	await _frames(5)
	print("The session is over.")
	get_tree().quit()


func _see_the_softlock() -> void:
	var dock := _prover.dock
	var before := _saved()
	await _picture("idle")
	await _prove("Softlock")
	await _picture("softlock")
	dock.findings.get_root().get_child(0).select(0)
	_expect(EditorInterface.get_selection().get_selected_nodes(), [_scene.get_node("Copper")])
	_expect(dock.trace.playback.step, dock.trace.finding.fatal + 1)
	await _picture("trace")
	dock.findings.get_root().get_child(0).get_child(1).select(0)
	_expect(EditorInterface.get_selection().get_selected_nodes(), [_scene.get_node("Pan/Plate")])

	dock.findings.get_root().get_child(2).select(0)
	dock.trace.go_to(dock.trace.playback.commands.size() - 6)
	await _picture("solution")
	dock.trace.play_button.pressed.emit()
	while dock.trace.playback.world.status != Sy.WORLD_STATUS_WON:
		await get_tree().process_frame
	_expect(_saved() == before, true)

	var path := "user://prove_session.toml"
	_prover.save_room(path)
	_expect(Sy.check(Sy.parse_room(FileAccess.get_file_as_string(path))).verdict, Sy.VERDICT_SOFTLOCK)


func _mend_it() -> void:
	var pit := _scene.get_node("Pit")
	var history := EditorInterface.get_editor_undo_redo()
	history.create_action("Move the Pit", UndoRedo.MERGE_DISABLE, _scene)
	history.add_do_property(pit, &"position", Vector2(347, 203))
	history.add_undo_property(pit, &"position", pit.position)
	history.commit_action()
	_expect(_prover.dock.title.text, "Out of date")
	await _prove("Undecided")
	await _picture("off_grid")
	await _press_first_button("OK")
	_expect(pit.position, Vector2(352, 208))
	await _picture("ok")


## A script that is not a tool does not run in the editor, and its node must still be read.
func _add_a_subclass() -> void:
	var script := GDScript.new()
	script.source_code = "extends SteelyardPit2D"
	script.reload()
	var pit := Node2D.new()
	pit.set_script(script)
	pit.position = Vector2(208, 208)
	_scene.add_child(pit)
	await _prove("Softlock")
	pit.free()


func _mark_scenery() -> void:
	_scene.get_node("Hero").remove_from_group(&"steelyard_scenery")
	var spikes := Area2D.new()
	spikes.name = "Spikes"
	_scene.add_child(spikes)
	spikes.owner = _scene
	spikes.position = Vector2(208, 144)
	await _prove("Undecided")
	await _picture("unmodelled")
	await _press_first_button("Undecided")
	await _press_first_button("OK")
	var history := EditorInterface.get_editor_undo_redo()
	history.get_history_undo_redo(history.get_object_history_id(_scene)).undo()
	_expect(spikes.is_in_group(&"steelyard_scenery"), false)
	spikes.free()
	_scene.get_node("Gate").needs = [null] as Array[Node]
	await _prove("Error")
	await _picture("error")
	_scene.get_node("Gate").needs = [_scene.get_node("Pan/Plate")] as Array[Node]


func _cancel() -> void:
	for index in 8:
		var block := SteelyardBlock2D.new()
		_scene.add_child(block, true)
		block.position = Vector2(112 + 32 * (index % 4), 112 + 64 * (index >> 2))
		block.weight = 11 + index
	_scene.never = ["Plate.reading == 1000"]
	_prover.dock.prove_button.pressed.emit()
	await _frames(20)
	_expect(_prover.dock.prove_button.text, "Cancel")
	await _picture("checking")
	await _prove("Undecided")
	await _picture("cancelled")


func _close_during_a_check() -> void:
	_prover.dock.prove_button.pressed.emit()
	EditorInterface.close_scene()
	await _frames(10)
	_expect(_prover.dock.title.text, "Not checked")


func _prove(verdict: String) -> void:
	_prover.dock.prove_button.pressed.emit()
	await _wait_for(verdict)


func _press_first_button(verdict: String) -> void:
	var row := _prover.dock.findings.get_root().get_child(0)
	_prover.dock.findings.button_clicked.emit(row, 0, row.get_button_id(0, 0), MOUSE_BUTTON_LEFT)
	await _frames(2)
	await _wait_for(verdict)


func _wait_for(verdict: String) -> void:
	while _prover.dock.prove_button.text == "Cancel":
		await get_tree().process_frame
	_expect(_prover.dock.title.text, verdict)


func _expect(got: Variant, wanted: Variant) -> void:
	if got != wanted:
		push_error("Got %s, and wanted %s." % [got, wanted])


func _saved() -> String:
	var packed := PackedScene.new()
	packed.pack(_scene)
	var values: Array = packed.get(&"_bundled").variants
	return var_to_str(values.filter(func(one: Variant) -> bool: return one is not Object))


func _frames(count: int) -> void:
	for frame in count:
		await get_tree().process_frame


func _arrange() -> void:
	EditorInterface.set_main_screen_editor("2D")
	(_prover.dock.get_parent() as EditorDock).make_visible()
	await _frames(5)
	if OS.get_cmdline_user_args():
		var screen := EditorInterface.get_editor_main_screen()
		screen.find_children("*", "EditorZoomWidget", true, false)[0].emit_signal(&"zoom_changed", 1.75)
		await _frames(5)
		var view := screen.find_children("*", "CanvasItemEditorViewport", true, false)[0]
		view.find_children("*", "HScrollBar", false, false)[0].value = -24
		view.find_children("*", "VScrollBar", false, false)[0].value = -40


func _picture(title: String) -> void:
	await _frames(3)
	if OS.get_cmdline_user_args():
		RenderingServer.force_draw()
		var folder := OS.get_cmdline_user_args()[0]
		get_viewport().get_texture().get_image().save_png(folder.path_join(title + ".png"))
