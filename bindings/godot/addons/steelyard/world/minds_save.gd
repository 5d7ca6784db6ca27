extends RefCounted
# The bytes of a save of minds. They hold a checksum, the length of a table, that table in JSON, and then
# the library's own save. The table has an [id, x, y] for each node's path.

const _CHECKSUM_SIZE := 16
const _HEAD_SIZE := _CHECKSUM_SIZE + 4


static func pack(paths: Dictionary, state: PackedByteArray) -> PackedByteArray:
	var table := JSON.stringify(paths).to_utf8_buffer()
	var body := PackedByteArray([0, 0, 0, 0])
	body.encode_u32(0, table.size())
	body += table + state
	return _checksum_of(body) + body


# Returns {paths, state}, or an empty dictionary if `pack` did not make these bytes.
static func unpack(bytes: PackedByteArray) -> Dictionary:
	if bytes.size() < _HEAD_SIZE:
		return {}
	if bytes.slice(0, _CHECKSUM_SIZE) != _checksum_of(bytes.slice(_CHECKSUM_SIZE)):
		return {}
	var table_end := _HEAD_SIZE + bytes.decode_u32(_CHECKSUM_SIZE)
	var json := JSON.new()
	if json.parse(bytes.slice(_HEAD_SIZE, table_end).get_string_from_utf8()) != OK:
		return {}
	if not (json.data is Dictionary and json.data.values().all(_is_row)):
		return {}
	return {paths = json.data, state = bytes.slice(table_end)}


static func _is_row(row: Variant) -> bool:
	return row is Array and row.size() == 3 and row.all(func(it: Variant) -> bool: return it is float)


static func _checksum_of(bytes: PackedByteArray) -> PackedByteArray:
	var hashing := HashingContext.new()
	hashing.start(HashingContext.HASH_MD5)
	hashing.update(bytes)
	return hashing.finish()
