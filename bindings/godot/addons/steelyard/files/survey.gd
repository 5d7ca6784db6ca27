@tool
extends RefCounted
# All of a project's Steelyard files, each read with what it names. The editor keeps one.

const Reading := preload("reading.gd")

var _readings: Dictionary[String, Reading] = {}


## Takes the paths of all the files, reads those that are new or have changed, and gives the paths of these.
func update(paths: PackedStringArray) -> PackedStringArray:
	var changed := PackedStringArray()
	var earlier := _readings
	_readings = {}
	for path in paths:
		if path in earlier and earlier[path].is_current():
			_readings[path] = earlier[path]
		else:
			_readings[path] = _read(path)
			changed.append(path)
	return changed


## The files that must be exported with this one.
func files_of(path: String) -> PackedStringArray:
	return _readings[path].files if path in _readings else PackedStringArray()


## A pack or a zone's room need not stand alone, so it is judged only as part of the file that names it.
func errors() -> PackedStringArray:
	var named := {}
	for path in _readings:
		for file in _readings[path].files:
			# Two files that name each other are both judged.
			if file != path and path not in files_of(file):
				named[file] = true
	var found := {}
	for path in _readings:
		if path not in named:
			for error in _readings[path].errors:
				found[error] = true
	return found.keys()


# A file does not say what it is. It is taken for a cast if, as a room, it has neither a map nor areas.
static func _read(path: String) -> Reading:
	var room := Reading.new(path, Sy.CONTENT_KIND_ROOM)
	for error in room.errors:
		if error.begins_with(path + ":1:1:") and "'map'" in error and "'areas'" in error:
			return Reading.new(path, Sy.CONTENT_KIND_CAST)
	return room
