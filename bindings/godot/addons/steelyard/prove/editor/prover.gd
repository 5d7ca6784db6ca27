@tool
extends Node
## Joins the Prove dock to the editor: the open scene, the selection, undo and the viewport.
##
## It is a child of the add-on's plugin, since the editor tells only that of scenes and of drawing.

const Dock := preload("dock.gd")
const Draft := preload("../reading/draft.gd")
const Overlay := preload("overlay.gd")

var dock := Dock.new()

var _plugin: EditorPlugin
var _frame := EditorDock.new()
var _overlay := Overlay.new()
var _proof: SteelyardProof
## The root of the scene that the proof is of.
var _scene: Node
var _save_dialog: EditorFileDialog


func _ready() -> void:
	_plugin = get_parent()
	_frame.title = "Prove"
	_frame.layout_key = "SteelyardProve"
	_frame.dock_icon = load((get_script() as Script).resource_path.get_base_dir() + "/../icons/room_2d.svg")
	_frame.default_slot = EditorDock.DOCK_SLOT_RIGHT_UL
	_frame.add_child(dock)
	_plugin.add_dock(_frame)
	_plugin.set_force_draw_over_forwarding_enabled()
	_plugin.scene_changed.connect(_on_scene_changed)
	EditorInterface.get_editor_undo_redo().history_changed.connect(_on_edited)
	EditorInterface.get_editor_undo_redo().version_changed.connect(_on_edited)

	dock.prove_pressed.connect(prove)
	dock.cancel_pressed.connect(func() -> void: _proof.cancel())
	dock.save_pressed.connect(_ask_where_to_save)
	dock.findings.picked.connect(_on_picked)
	dock.findings.scenery_wanted.connect(_mark_as_scenery)
	dock.findings.correction_wanted.connect(_move_onto_grid)
	dock.trace.moved.connect(_on_trace_moved)
	set_process(false)


func _exit_tree() -> void:
	_forget()
	_plugin.remove_dock(_frame)
	_frame.queue_free()


func _process(_delta: float) -> void:
	if not _proof.poll():
		dock.show_progress(_proof.progress)
		return
	set_process(false)
	dock.show_proof(_proof, _scene)
	_overlay.show_proof(_proof, _scene)
	_plugin.update_overlays()


## Starts to check the open scene as it is now, saved or not.
func prove() -> void:
	_forget()
	_scene = EditorInterface.get_edited_scene_root()
	if _scene:
		_proof = SteelyardProof.start(_scene)
		dock.show_progress("")
		set_process(true)


## Call this from [method EditorPlugin._forward_canvas_force_draw_over_viewport].
func draw_over(viewport: Control) -> void:
	_overlay.draw(viewport, EditorInterface.get_editor_viewport_2d().global_canvas_transform)


## Dropping a proof stops its search.
func _forget() -> void:
	set_process(false)
	dock.show_idle()
	_overlay.clear()
	_plugin.update_overlays()
	_proof = null
	_scene = null


func _on_scene_changed(root: Node) -> void:
	if not is_instance_valid(_scene) or root != _scene:
		_forget()


## A verdict is only of the scene as it was read. Its findings stay, for the designer to work through.
func _on_edited() -> void:
	if _proof:
		dock.mark_outdated()
		_overlay.is_outdated = true
		_plugin.update_overlays()


func _on_picked(finding: SteelyardFinding, reason: SteelyardFinding) -> void:
	_overlay.picked = finding
	_overlay.reason = reason
	if dock.trace.finding != finding:
		dock.trace.show_trace(finding, _proof._playback_of(finding) if finding.trace else null)
	var node := _scene.get_node_or_null((reason if reason and reason.node else finding).node)
	while node and not _is_editable(node):
		node = node.get_parent()
	if node:
		EditorInterface.get_selection().clear()
		EditorInterface.get_selection().add_node(node)
	EditorInterface.set_main_screen_editor("2D")
	_plugin.update_overlays()


func _on_trace_moved() -> void:
	_overlay.show_playback(dock.trace.playback)
	_plugin.update_overlays()


func _is_editable(node: Node) -> bool:
	return node == _scene or node.owner == _scene or (node.owner and _scene.is_editable_instance(node.owner))


func _mark_as_scenery(finding: SteelyardFinding) -> void:
	var node := _scene.get_node_or_null(finding.node)
	if node and not node.is_in_group(Draft.SCENERY) and _begin_edit("Mark as Scenery", node):
		EditorInterface.get_editor_undo_redo().add_do_method(node, &"add_to_group", Draft.SCENERY, true)
		EditorInterface.get_editor_undo_redo().add_undo_method(node, &"remove_from_group", Draft.SCENERY)
		_finish_edit()


func _move_onto_grid(finding: SteelyardFinding) -> void:
	var node := _scene.get_node_or_null(finding.node) as Node2D
	if node == null or _overlay.is_outdated:
		# The piece may have been moved since.
		prove.call_deferred()
		return
	var move := node.transform.basis_xform(finding.correction)
	if node is SteelyardPlayer2D:
		node = node.get_parent()
		move = node.transform.basis_xform(move)
	if _begin_edit("Move onto the Grid", node):
		EditorInterface.get_editor_undo_redo().add_do_property(node, &"position", node.position + move)
		EditorInterface.get_editor_undo_redo().add_undo_property(node, &"position", node.position)
		_finish_edit()


## Returns false, and says why, if a change to the node would not be saved with this scene.
func _begin_edit(title: String, node: Node) -> bool:
	if not _is_editable(node):
		var home := node.owner.scene_file_path if node.owner else "the script that makes it"
		EditorInterface.get_editor_toaster().push_toast("Change %s in %s." % [node.name, home])
		return false
	EditorInterface.get_editor_undo_redo().create_action(title, UndoRedo.MERGE_DISABLE, _scene)
	return true


func _finish_edit() -> void:
	EditorInterface.get_editor_undo_redo().commit_action()
	# The list cannot be cleared while it handles the click.
	prove.call_deferred()


func _ask_where_to_save() -> void:
	if _save_dialog == null:
		_save_dialog = EditorFileDialog.new()
		_save_dialog.title = "Save the Room as TOML"
		_save_dialog.file_mode = EditorFileDialog.FILE_MODE_SAVE_FILE
		_save_dialog.add_filter("*.toml", "Steelyard Room")
		_save_dialog.file_selected.connect(save_room)
		dock.add_child(_save_dialog)
	if _scene.scene_file_path:
		_save_dialog.current_path = _scene.scene_file_path.get_basename() + ".toml"
	_save_dialog.popup_file_dialog()


## Writes the room of the latest proof as TOML.
func save_room(path: String) -> void:
	var file := FileAccess.open(path, FileAccess.WRITE) if _proof else null
	if file == null or not file.store_string(_proof.to_toml()):
		var message := "Cannot write %s." % path
		EditorInterface.get_editor_toaster().push_toast(message, EditorToaster.SEVERITY_ERROR)
		return
	file.close()
	EditorInterface.get_resource_filesystem().scan()
