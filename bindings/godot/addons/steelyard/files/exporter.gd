@tool
extends EditorExportPlugin
# Adds to an export the packs, rooms and maps that its Steelyard files name, which Godot cannot know of.

const Survey := preload("survey.gd")

var _survey: Survey
var _update_survey: Callable
# The paths whose own bytes are in the export so far.
var _exported := {}


func _init(survey: Survey, update_survey: Callable) -> void:
	_survey = survey
	_update_survey = update_survey


func _get_name() -> String:
	return "Steelyard"


func _export_begin(_features: PackedStringArray, _is_debug: bool, _path: String, _flags: int) -> void:
	_exported.clear()
	_update_survey.call()
	for error in _survey.errors():
		_warn(error)


func _export_file(path: String, _type: String, _features: PackedStringArray) -> void:
	# Of a file that another add-on imports, such as a Tiled map, Godot exports only what was made from it.
	if FileAccess.file_exists(path + ".import"):
		return
	if path in _exported:
		skip()
	_exported[path] = true
	for file in _survey.files_of(path):
		if not file.begins_with("res://") or file.begins_with("res://../"):
			_warn("%s names %s, which is outside the project and cannot be exported." % [path, file])
		elif file not in _exported:
			_exported[file] = true
			add_file(file, FileAccess.get_file_as_bytes(file), false)


func _warn(message: String) -> void:
	get_export_platform().add_message(EditorExportPlatform.EXPORT_MESSAGE_WARNING, "Steelyard", message)
