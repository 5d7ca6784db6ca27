@tool
extends RefCounted
# One load of a file, with all that it names, through Godot's file system.

## A SyRoom or a SyCast, or null if there are errors.
var content: RefCounted
## Each is "path:line:column: message".
var errors := PackedStringArray()
## The paths of the files that were read, the first one included.
var files := PackedStringArray()

# For each path that the load asked for, a hash of what was there.
var _hashes: Dictionary[String, int] = {}


func _init(path: String, kind: Sy.ContentKind) -> void:
	var loader := SyLoader.create(path, kind)
	var wanted := loader.wanted()
	while not wanted.is_empty():
		for each in wanted:
			_supply(loader, each)
		wanted = loader.wanted()
	if kind == Sy.CONTENT_KIND_ROOM:
		content = loader.room()
	else:
		content = loader.cast()
	if content == null:
		_note_failure(path, Sy.last_error())


## Whether loading again would read just the same.
func is_current() -> bool:
	return _hashes.keys().all(func(path: String) -> bool: return _hashes[path] == hash(_contents_of(path)))


func _supply(loader: SyLoader, path: String) -> void:
	var contents: Variant = _contents_of(path)
	_hashes[path] = hash(contents)
	if contents is PackedByteArray:
		loader.add_file(path, contents)
		files.append(path)
	elif contents is PackedStringArray:
		loader.add_folder(path, contents)


func _note_failure(path: String, failure: SyFailure) -> void:
	for each in failure.diagnostics:
		var place := ":%d:%d" % [each.line, each.column] if each.line > 0 else ""
		errors.append("%s%s: %s" % [each.file, place, each.message])
	if errors.is_empty():
		errors.append("%s: %s" % [path, failure.message])


# A file's bytes, the names of a folder's files, or null.
static func _contents_of(path: String) -> Variant:
	if DirAccess.dir_exists_absolute(path):
		return DirAccess.get_files_at(path)
	if FileAccess.file_exists(path):
		return FileAccess.get_file_as_bytes(path)
	return null
