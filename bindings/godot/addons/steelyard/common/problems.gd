extends RefCounted
# The editor shows what is wrong with a node as a warning. A running game logs the same words, since a node
# that a script has made was never seen by the editor.


static func report(node: Node, problems: PackedStringArray) -> void:
	for problem in problems:
		push_error("%s: %s" % [node.get_path() if node.is_inside_tree() else NodePath(node.name), problem])
