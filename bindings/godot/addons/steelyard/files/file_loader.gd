@tool
class_name SteelyardFileLoader
extends ResourceFormatLoader
## Lets Godot load a Steelyard TOML file as a [SteelyardFile]. Godot finds this class by itself.
##
## It is a loader and not an importer, because an importer would take every ".toml" file in the project, and
## keep the text of each out of an export.


func _init() -> void:
	var file_system := _editor_file_system()
	if file_system and not file_system.is_connected(&"filesystem_changed", _index_project):
		file_system.connect(&"filesystem_changed", _index_project, CONNECT_ONE_SHOT)


## True for a ".toml" file that has [code]format = 1[/code] before its first table.
static func is_steelyard_file(path: String) -> bool:
	if path.get_extension().to_lower() != "toml" or not FileAccess.file_exists(path):
		return false
	# Another tool's file may not be UTF-8, and the parts that matter here are ASCII.
	var text := FileAccess.get_file_as_bytes(path).get_string_from_ascii().trim_prefix("\u00ef\u00bb\u00bf")
	var format := r"""(?<format>["']?format["']?[ \t]*=[ \t]*1)"""
	var table := r"""\[+[\w."' -]*\w[\w."' -]*\]+"""
	var first := RegEx.create_from_string(r"(?m)^[ \t]*(%s|%s)[ \t\r]*(#|$)" % [format, table]).search(text)
	return first != null and first.names.has("format")


func _get_recognized_extensions() -> PackedStringArray:
	return ["toml"]


func _handles_type(type: StringName) -> bool:
	return type == &"Resource"


func _recognize_path(path: String, _type: StringName) -> bool:
	return is_steelyard_file(path)


func _get_resource_type(path: String) -> String:
	return "Resource" if is_steelyard_file(path) else ""


func _get_resource_script_class(path: String) -> String:
	return "SteelyardFile" if is_steelyard_file(path) else ""


func _load(_path: String, _original_path: String, _use_sub_threads: bool, _cache_mode: int) -> Variant:
	# When the add-on is put in an open project, Godot compiles this script before it loads the extension. So it
	# must not name a class that needs the extension.
	var folder: String = get_script().resource_path.get_base_dir()
	return load(folder.path_join("file.gd")).new()


# Gives the paths of the project's Steelyard files, and sees that the editor has each as a resource. A file that
# it scanned before it had this loader, as in a new checkout, is on record as text, and would not be exported.
static func _index_project() -> PackedStringArray:
	var paths := PackedStringArray()
	var file_system := _editor_file_system()
	var folders: Array[Object] = [file_system.get_filesystem()]
	while folders:
		var folder: Object = folders.pop_back()
		for index: int in folder.get_subdir_count():
			folders.append(folder.get_subdir(index))
		for index: int in folder.get_file_count():
			if is_steelyard_file(folder.get_file_path(index)):
				paths.append(folder.get_file_path(index))
	for path in paths:
		if file_system.get_file_type(path) != "Resource" and ResourceLoader.exists(path):
			file_system.update_file(path)
	return paths


# This script is in exported games too, so it cannot name the editor's classes.
static func _editor_file_system() -> Object:
	if not Engine.is_editor_hint() or not Engine.has_singleton(&"EditorInterface"):
		return null
	return Engine.get_singleton(&"EditorInterface").get_resource_filesystem()
