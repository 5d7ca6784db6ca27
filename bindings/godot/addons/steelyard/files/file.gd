@tool
@icon("file.svg")
class_name SteelyardFile
extends Resource
## A Steelyard TOML file: a room, a zone, a world or a cast.
##
## Load it as any resource, or drag it to a property in the inspector. A ".toml" file counts as Steelyard's
## if it has [code]format = 1[/code] before its first table. The packs and rooms that it names are read from
## beside it, in an exported game too.
## [codeblock]
## var world := SyWorld.create(preload("res://levels/vault.toml").room())
## [/codeblock]
## In the editor it emits [signal Resource.changed] when it, or a file that it names, is edited.

const Reading := preload("reading.gd")


## Reads the file as a room, a zone or a world. If it has errors, each is logged with its line, the result is
## [code]null[/code], and [method Sy.last_error] has them too. Each call reads the file again, so keep the result.
func room() -> SyRoom:
	return _read(Sy.CONTENT_KIND_ROOM)


## Reads the file as the cast of minds that have no world. Errors are as for [method room].
func cast() -> SyCast:
	return _read(Sy.CONTENT_KIND_CAST)


func _read(kind: Sy.ContentKind) -> RefCounted:
	if is_built_in():
		push_error("A SteelyardFile must be loaded from a .toml file. It cannot be new, or a copy.")
		return null
	var reading := Reading.new(resource_path, kind)
	for error in reading.errors:
		push_error(error)
	return reading.content
