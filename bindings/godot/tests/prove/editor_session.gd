@tool
extends SceneTree
## Uses the Prove dock in the real editor, and logs an error for each thing that goes wrong.
##
## With a window and a folder, it also takes pictures, of which trace.png is the manual's:
## godot --editor --script tests/prove/editor_session.gd -- FOLDER

const Levels := preload("levels.gd")
const Prover := preload("res://addons/steelyard/prove/editor/prover.gd")

const EXAMPLE := "res://addons/steelyard/prove/examples/pit.tscn"
const TIME_LIMIT := 150.0

var _prover: Prover
var _scene: Node


func _initialize() -> void:
	create_timer(TIME_LIMIT).timeout.connect(quit.bind(1))
	while _prover == null or EditorInterface.get_resource_filesystem().is_scanning():
		await _frames(30)
		for plugin in root.find_children("*", "EditorPlugin", true, false):
			for part in plugin.get_children():
				_prover = part if part is Prover else _prover
	await _frames(30)
	EditorInterface.open_scene_from_path(EXAMPLE)
	await _frames(10)
	_scene = EditorInterface.get_edited_scene_root()
	await _arrange()
	await _see_the_softlock()
	await _mend_it()
	await _mark_scenery()
	await _cancel()
	await _close_during_a_check()
	print("The session is over.")
	quit()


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
		await process_frame
	_expect(_saved() == before, true)

	var path := "user://prove_session.toml"
	_prover.save_room(path)
	_expect(Sy.check(Sy.parse_room(FileAccess.get_file_as_string(path))).verdict, Sy.VERDICT_SOFTLOCK)


func _mend_it() -> void:
	var pit := _scene.get_node("Pit")
	var history := EditorInterface.get_editor_undo_redo()
	history.create_action("Move the Pit", UndoRedo.MERGE_DISABLE, _scene)
	history.add_do_property(pit, &"position", Vector2(336, 208))
	history.add_undo_property(pit, &"position", pit.position)
	history.commit_action()
	_expect(_prover.dock.title.text, "Out of date")
	await _prove("OK")
	await _picture("ok")


## A script that is not a tool does not run in the editor, and its node must still be read.
func _mark_scenery() -> void:
	_scene.get_node("Hero").remove_from_group(&"steelyard_scenery")
	var spikes: Node2D = Levels.add(_scene, Area2D.new(), "Spikes")
	spikes.owner = _scene
	spikes.position = Vector2(208, 144)
	await _prove("Undecided")
	await _picture("unmodelled")
	for verdict: String in ["Undecided", "OK"]:
		var list := _prover.dock.findings
		list.button_clicked.emit(list.get_root().get_child(0), 0, 0, MOUSE_BUTTON_LEFT)
		await _frames(2)
		await _wait_for(verdict)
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
		var block: SteelyardBlock2D = Levels.add(_scene, SteelyardBlock2D.new(), "Block")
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


func _wait_for(verdict: String) -> void:
	while _prover.dock.prove_button.text == "Cancel":
		await process_frame
	_expect(_prover.dock.title.text, verdict)


func _expect(got: Variant, wanted: Variant) -> void:
	if got != wanted:
		push_error("Got %s, and wanted %s." % [got, wanted])


func _saved() -> String:
	var packed := PackedScene.new()
	packed.pack(_scene)
	return var_to_str(packed.get(&"_bundled").variants.filter(func(one: Variant) -> bool: return one is not Object))


func _frames(count: int) -> void:
	for frame in count:
		await process_frame


func _arrange() -> void:
	EditorInterface.set_main_screen_editor("2D")
	(_prover.dock.get_parent() as EditorDock).make_visible()
	await _frames(5)


func _picture(name: String) -> void:
	await _frames(3)
	if OS.get_cmdline_user_args():
		RenderingServer.force_draw()
		root.get_texture().get_image().save_png(OS.get_cmdline_user_args()[0].path_join(name + ".png"))
