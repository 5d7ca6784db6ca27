@tool
extends RefCounted
## Gives nodes and items the names that they have in a room, and so in expressions.
##
## A name is the node's own, with "_" for any character that a room does not allow. Where several would
## have one name, all are numbered, so that an expression cannot mean the wrong one.

const RESERVED: PackedStringArray = [
	"and", "or", "not", "true", "false", "min", "max", "player", "anywhere", "from", "on", "to",
	"north", "east", "south", "west",
]

var _wanted: Dictionary[Variant, String] = {}
var _given: Dictionary[Variant, String] = {}
var _unfit := RegEx.create_from_string("[^A-Za-z0-9_]")


## Asks for a name for a key, which is a node or any other value. Ask for all before calling [method of].
func want(key: Variant, name: String) -> void:
	var fit := _unfit.sub(name, "_", true)
	_wanted[key] = fit if fit.is_valid_ascii_identifier() else "_" + fit


func has(key: Variant) -> bool:
	return _wanted.has(key)


func of(key: Variant) -> String:
	if _given.is_empty():
		_give()
	return _given[key]


func _give() -> void:
	var uses: Dictionary[String, int] = {}
	for name: String in Array(RESERVED) + _wanted.values():
		uses[name] = uses.get(name, 0) + 1
	var latest: Dictionary[String, int] = {}
	for key: Variant in _wanted:
		var wanted := _wanted[key]
		var name := wanted
		if uses[wanted] > 1:
			while uses.has(name):
				latest[wanted] = latest.get(wanted, 0) + 1
				name = "%s_%d" % [wanted, latest[wanted]]
			uses[name] = 1
		_given[key] = name
