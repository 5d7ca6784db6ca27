@tool
extends EditorPlugin
# Reports the errors in a project's Steelyard files as they are edited, and sees that exports are whole.

const Exporter := preload("exporter.gd")
const Survey := preload("survey.gd")

var _survey := Survey.new()
var _exporter := Exporter.new(_survey, _update)
var _reported := PackedStringArray()


func _enter_tree() -> void:
	add_export_plugin(_exporter)
	var file_system := EditorInterface.get_resource_filesystem()
	file_system.filesystem_changed.connect(_update)
	# An edit by another program raises only this.
	file_system.sources_changed.connect(_update.unbind(1))
	_update.call_deferred()


func _exit_tree() -> void:
	remove_export_plugin(_exporter)


func _update() -> void:
	var changed := _survey.update(SteelyardFileLoader._index_project())
	var errors := _survey.errors()
	for error in errors:
		if error not in _reported:
			push_error(error)
	_reported = errors
	for path in changed:
		if ResourceLoader.has_cached(path):
			load(path).emit_changed()
