extends SteelyardTest
## The runner must fail each of these but the last.


func test_a_false_check() -> void:
	check_eq(1, "1")


func test_no_check() -> void:
	pass


func test_a_script_error() -> void:
	check(true)
	get_node_or_null("absent").get_name()


func test_a_script_error_after_a_wait() -> void:
	check(true)
	await physics_frames(1)
	get_node_or_null("absent").get_name()


func test_a_warning() -> void:
	check(true)
	push_warning("Mind the gap.")


func test_an_error_that_never_comes() -> void:
	expect_error("Mind the gap.")


func test_a_wait_in_vain() -> void:
	await until(func() -> bool: return false, 2)


func test_nothing_wrong() -> void:
	expect_error("Mind the gap.")
	push_error("Mind the gap.")
