extends RefCounted
# The bytes of a save of scales, and the names that scales have in it.
#
# A save is a dictionary of states by name, so that any part of it can be restored without the rest. A state
# is [has a reading, is on, left load, right load].

const FRESH := [false, false, 0, 0]

const _HEADER := "Steelyard scales 1\n"
const _DIGEST_SIZE := 32


# Two levels often have the same node names, so a name in the whole game has the scenes' files too.
static func name_in_game(node: Node) -> String:
	if node.get_parent() == null:
		return ""
	var file := "(%s)" % node.scene_file_path if node.scene_file_path else ""
	return "%s/%s%s" % [name_in_game(node.get_parent()), node.name, file]


static func write(states: Dictionary) -> PackedByteArray:
	return _sealed(var_to_bytes(states))


# Returns null if the bytes are damaged, or are of something else.
static func read(bytes: PackedByteArray) -> Variant:
	var start := _HEADER.length() + _DIGEST_SIZE
	if bytes.size() <= start or bytes != _sealed(bytes.slice(start)):
		return null
	var states: Variant = bytes_to_var(bytes.slice(start))
	return states if states is Dictionary and states.values().all(_is_state) else null


static func _sealed(body: PackedByteArray) -> PackedByteArray:
	var digest := HashingContext.new()
	digest.start(HashingContext.HASH_SHA256)
	digest.update(body)
	return _HEADER.to_ascii_buffer() + digest.finish() + body


static func _is_state(state: Variant) -> bool:
	var type_of := func(part: Variant) -> int: return typeof(part)
	return state is Array and state.map(type_of) == FRESH.map(type_of)
