@tool
extends RefCounted
## Names every node that could change a level in a way that its room does not show.
##
## It works from lists of what is known to be harmless, so a class that it has never heard of is named.

const Draft := preload("draft.gd")
const Reading := preload("reading.gd")
const TileReader := preload("tile_reader.gd")

## Godot's classes that do nothing to a level by themselves, with all that inherit from them.
const HARMLESS_FAMILIES: PackedStringArray = [
	"Control", "CanvasLayer", "Viewport", "Light2D", "Sprite2D", "AnimatedSprite2D", "Polygon2D", "Line2D",
	"Marker2D", "Camera2D", "LightOccluder2D", "CanvasModulate", "CanvasGroup", "Parallax2D", "ParallaxLayer",
	"CPUParticles2D", "GPUParticles2D", "MeshInstance2D", "MultiMeshInstance2D", "BackBufferCopy",
	"AudioStreamPlayer", "AudioStreamPlayer2D", "AudioListener2D", "Timer", "Path2D", "PathFollow2D",
	"RayCast2D", "ShapeCast2D", "NavigationRegion2D", "NavigationAgent2D", "NavigationLink2D",
	"NavigationObstacle2D", "Skeleton2D", "Bone2D", "TouchScreenButton", "WorldEnvironment",
	"ResourcePreloader", "CollisionShape2D", "CollisionPolygon2D",
]
const HARMLESS_CLASSES: PackedStringArray = ["Node", "Node2D", "VisibleOnScreenNotifier2D"]
## Steelyard's nodes that change nothing unless a script calls them.
const HARMLESS_SCRIPTS: PackedStringArray = [
	"SteelyardInventory", "SteelyardStamina", "SteelyardLoadBar", "SteelyardReadout", "SteelyardScaleOverlay",
	"SteelyardScales",
]
## Nodes whose children do not stay on the cells where the scene shows them.
const MOVING_FAMILIES: PackedStringArray = [
	"CanvasLayer", "Viewport", "Control", "Parallax2D", "ParallaxLayer", "PathFollow2D", "Bone2D",
	"RigidBody2D", "CharacterBody2D",
]
## Properties and methods that change only how a node looks.
const LOOKS: PackedStringArray = [
	"visible", "modulate", "self_modulate", "material", "z_index", "show", "hide", "set_visible",
	"queue_redraw",
]

var _draft: Draft
## The nodes that the room was made from.
var _modelled: Dictionary[Node, bool]
var _anchors: Dictionary[Node, bool]
## Those, the anchors, and all above them.
var _relied_on: Dictionary[Node, bool] = {}
var _addon: String = (get_script() as Script).resource_path.get_base_dir().get_base_dir().get_base_dir() + "/"


func _init(scene: Reading) -> void:
	_draft = scene.draft
	_modelled = scene.modelled
	_anchors = scene.anchors
	for start: Node in _modelled.keys() + _anchors.keys():
		var node := start
		while node != _draft.root.get_parent() and not _relied_on.has(node):
			_relied_on[node] = true
			node = node.get_parent()


## [param mover] is the node that the player moves.
func run(nodes: Array[Node], mover: Node) -> void:
	for node in nodes:
		_audit_script(node, node == mover)
		if node.get_scene_instance_load_placeholder():
			_draft.gap(node, "", "It is loaded as a placeholder, so it may come and go")
		if not _modelled.has(node):
			_audit_class(node)
		if _relied_on.has(node):
			_audit_setting(node, mover)
			_audit_connections(node)


## The name of the add-on's class that a node has as its script, or "".
func _own_class_of(node: Node) -> String:
	var script: Script = node.get_script()
	var name := str(script.get_global_name()) if script else ""
	return name if name and script.resource_path.begins_with(_addon) else ""


func _audit_script(node: Node, is_mover: bool) -> void:
	if node.get_script() == null:
		return
	var own := _own_class_of(node)
	if own == "" and is_mover:
		_draft.gap(node, "script", "Its script may let the player do more, or less, than the proof does")
	elif own == "":
		_draft.gap(node, "script", "Its script may change the level")
	elif own == "SteelyardWeight" and not _modelled.has(node):
		_draft.gap(node, "", "Only the weights of the player, of pickups and of blocks are modelled")
	elif own not in HARMLESS_SCRIPTS and not _modelled.has(node):
		_draft.gap(node, "", "A %s is not modelled" % own)


func _audit_class(node: Node) -> void:
	var type := node.get_class()
	if ClassDB.class_get_api_type(type) != ClassDB.API_CORE:
		_draft.gap(node, "", "It is a %s, from an extension, and may change the level" % type)
	elif node is TileMapLayer:
		TileReader.audit_other(_draft, node)
	elif node is AnimationMixer:
		_audit_animations(node)
	elif node is RemoteTransform2D:
		var target := node.get_node_or_null((node as RemoteTransform2D).remote_path)
		if _relied_on.has(target):
			_draft.gap(node, "remote_path", "It moves %s" % target.name)
	elif node is CollisionObject2D:
		_draft.gap(node, "", "This %s collides, and is not modelled" % type)
	elif type not in HARMLESS_CLASSES and not Array(HARMLESS_FAMILIES).any(node.is_class):
		_draft.gap(node, "", "This %s is not modelled" % type)


func _audit_animations(mixer: AnimationMixer) -> void:
	var base := mixer.get_node_or_null(mixer.root_node)
	if base == null:
		return
	for name in mixer.get_animation_list():
		var animation := mixer.get_animation(name)
		for track in animation.get_track_count():
			var path := animation.track_get_path(track)
			var names := str(path.get_concatenated_names()) if path.get_name_count() > 0 else "."
			var target := base.get_node_or_null(names)
			if _relied_on.has(target) and not (path.get_subname_count() > 0 and path.get_subname(0) in LOOKS):
				_draft.gap(mixer, "", "Its animation '%s' changes %s" % [name, target.name])
				return


## A node that the room relies on must run, and stay where it is.
func _audit_setting(node: Node, mover: Node) -> void:
	if node.process_mode in [Node.PROCESS_MODE_DISABLED, Node.PROCESS_MODE_WHEN_PAUSED]:
		_draft.gap(node, "process_mode", "It does not run during play, and nor does what is below it")
	if not (node is SteelyardPiece2D or node is SteelyardPan2D or node is TileMapLayer or _anchors.has(node)):
		return
	var above := node if _anchors.has(node) else node.get_parent()
	if node is SteelyardPlayer2D:
		above = mover.get_parent()
	while _relied_on.has(above) and above is not SteelyardRoom2D:
		if above == mover or above is SteelyardThing2D or Array(MOVING_FAMILIES).any(above.is_class):
			_draft.gap(node, "", "Its place depends on %s, which can move" % above.name)
			return
		above = above.get_parent()


## A signal can call a method such as queue_free with no script at all.
func _audit_connections(node: Node) -> void:
	for connection in node.get_incoming_connections():
		var source := (connection.signal as Signal).get_object() as Node
		var method := (connection.callable as Callable).get_method()
		if not connection.flags & CONNECT_PERSIST or source == null or method in LOOKS:
			continue
		if not _is_foreign_method(node, method):
			var names := [(connection.signal as Signal).get_name(), method, node.name]
			_draft.gap(source, "", "Its signal %s calls %s on %s" % names)


## Whether a method comes from the game's own script, which is named in any case.
func _is_foreign_method(node: Node, method: StringName) -> bool:
	var script: Script = node.get_script()
	while script and not (script.get_global_name() and script.resource_path.begins_with(_addon)):
		script = script.get_base_script()
	var has_it := func(one: Dictionary) -> bool: return one.name == method
	return not (
		ClassDB.class_has_method(node.get_class(), method)
		or (script and script.get_script_method_list().any(has_it))
	)
