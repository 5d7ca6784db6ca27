class_name SteelyardTransfer
extends RefCounted
## What came of taking, moving or trading things with a [SteelyardInventory].

## Whether it took place. A pickup that has moved only some is ok, so look at [member moved] too.
var ok := false
## What refused it or cut it short, or "". It is "not_carried" if a side lacks what it should give, the name
## of a [member limit] ("weight", "hands", "slots", "container" or "filter"), or else "no_merge",
## "inside_itself" or "too_deep".
var reason := ""
## Whether the [member reason] lies with the other inventory.
var is_theirs := false
## How many things moved. It is 0 for a trade or a swap.
var moved := 0
## How many of those that were asked for were there but did not fit.
var left := 0
## The limit that stopped them, if any did.
var limit := Sy.LIMIT_NONE
## The equipment slot that set the [member limit], or "".
var limiting_slot := ""
## The container that set the [member limit], or [constant Sy.NONE].
var limiting_stack := Sy.NONE
## The first stack that received anything, or [constant Sy.NONE].
var stack := Sy.NONE


func _to_string() -> String:
	var shown := {ok = ok, reason = reason, is_theirs = is_theirs, moved = moved, left = left}
	return "SteelyardTransfer%s" % shown


func _set_limit(result: RefCounted) -> void:
	limit = result.limit
	limiting_slot = result.limiting_slot
	limiting_stack = result.limiting_stack
	reason = "" if limit == Sy.LIMIT_NONE else Sy.limit_name(limit)
