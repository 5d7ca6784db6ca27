extends RefCounted
# The editor shows what is wrong with a node as a warning. A running game logs the same words, since a node
# that a script has made was never seen by the editor.

# Godot says only "No loader found" of a file that lacks the line, and leaves the property empty.
const FORMAT_HINT := "Godot loads one only if it has the line \"format = 1\" before its first table."


static func report(node: Node, problems: PackedStringArray) -> void:
	for problem in problems:
		push_error("%s: %s" % [node.get_path() if node.is_inside_tree() else NodePath(node.name), problem])


# Guards a call on a node that could not start. A release build would crash on its null handle.
static func require(node: Node, holds: bool, problem: String) -> bool:
	if not holds:
		report(node, [problem])
	return holds
