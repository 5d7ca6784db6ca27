extends RefCounted
# How every node reports a save that it cannot restore.


# Call it straight after the library's restore, while the reason is still the latest error.
static func result_of(status: Sy.Status) -> Error:
	return OK if status == Sy.STATUS_OK else refuse(Sy.last_error().message)


static func refuse(reason: String) -> Error:
	push_error("The save was not restored: %s" % reason)
	return ERR_INVALID_DATA
