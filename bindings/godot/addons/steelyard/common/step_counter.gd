extends RefCounted
# Turns the lengths of physics steps into whole ticks or milliseconds. It keeps the remainder, so no time is
# lost over many steps.

# Six steps of a sixtieth must make a tenth, however their sum was rounded.
const _ROUNDING := 1e-6

var _remainder := 0.0


func count(seconds: float, per_second: float) -> int:
	_remainder += seconds * per_second
	var whole := floori(_remainder + _ROUNDING)
	_remainder -= whole
	return whole


func milliseconds(seconds: float) -> int:
	return count(seconds, 1000.0)
