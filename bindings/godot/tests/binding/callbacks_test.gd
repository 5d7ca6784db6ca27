extends SteelyardTest
## Callables that the library calls, and calls from other threads.

var room := Sy.load_room(repository_path("examples/rooms/scale-sanctum.toml"))
var cast := Sy.load_cast(repository_path("tests/fixtures/release-1/lodge.toml"))
var minds: SyMinds


func _make_minds(walking_time: Callable) -> void:
	minds = SyMinds.create(cast, null, walking_time)
	minds.place("fridge", 5, 5)
	minds.add_character("lodger", 0, 0)


func _walks() -> int:
	var is_walk := func(event: SyGameEvent) -> bool: return event.kind == Sy.GAME_EVENT_KIND_WALK_WANTED
	var walks := 0
	for tick in 20:
		walks += minds.step().filter(is_walk).size()
	return walks


func test_check_runs_on_a_worker_thread_and_calls_back_there() -> void:
	var callers := {}
	var should_stop := func(..._progress: Array) -> bool:
		callers[OS.get_thread_caller_id()] = true
		return false
	var thread := Thread.new()
	thread.start(func() -> SyCheckResult: return Sy.check_until(room, null, should_stop))
	var worker := thread.get_id().to_int()
	var result: SyCheckResult = thread.wait_to_finish()
	check_eq(result.verdict, Sy.VERDICT_OK)
	check_eq(callers.keys(), [worker])


func test_a_check_can_be_stopped() -> void:
	var result := Sy.check_until(room, null, func(..._progress: Array) -> bool: return true)
	check_eq(result.verdict, Sy.VERDICT_UNDECIDED)


func test_each_thread_has_its_own_last_error() -> void:
	var thread := Thread.new()
	thread.start(func() -> SyFailure: return null if Sy.parse_room("?") else Sy.last_error())
	var failure: SyFailure = thread.wait_to_finish()
	check_eq(failure.status, Sy.STATUS_BAD_CONTENT)
	check_eq(Sy.last_error(), null)


func test_threads_that_share_a_handle_get_whole_results_or_busy() -> void:
	var expected := str(room.places())
	var count_wrong := func() -> int:
		var wrong := 0
		for turn in 500:
			var places := room.places()
			var failure := Sy.last_error()
			if not (failure.status == Sy.STATUS_BUSY if failure else str(places) == expected):
				wrong += 1
		return wrong
	Engine.print_error_messages = false
	var thread := Thread.new()
	thread.start(count_wrong)
	var counts := [count_wrong.call(), thread.wait_to_finish()]
	Engine.print_error_messages = true
	check_eq(counts, [0, 0])


func test_minds_keep_their_callback() -> void:
	_make_minds(func(..._walk: Array) -> int: return 3)
	check_eq(_walks(), 1)
	_make_minds(func(..._walk: Array) -> Variant: return null)
	check_eq(_walks(), 0)


func test_a_broken_callback_is_logged_once_and_gives_nothing() -> void:
	expect_error("result must be a whole number, not String")
	_make_minds(func(..._walk: Array) -> String: return "soon")
	check_eq(_walks(), 0)
	var node := Node.new()
	_make_minds(node.get_index)
	node.free()
	expect_error("it has been freed, or does not take these 5 arguments")
	check_eq(_walks(), 0)


func test_a_callback_can_drop_its_own_handle() -> void:
	var drop := func(..._walk: Array) -> int:
		minds = null
		return 3
	_make_minds(drop)
	var watched: WeakRef = weakref(minds)
	for tick in 20:
		if minds:
			minds.step()
	check_eq(watched.get_ref(), null)


func test_a_callback_cannot_use_its_own_handle() -> void:
	var statuses := []
	var step_again := func(..._walk: Array) -> int:
		if statuses.is_empty():
			minds.step()
			statuses.append(Sy.last_error().status)
		return 3
	expect_error("is in another call")
	_make_minds(step_again)
	check_eq(_walks(), 1)
	check_eq(statuses, [Sy.STATUS_BUSY])
