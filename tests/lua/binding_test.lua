-- What is particular to Lua. Run it from the project's root.

local steelyard = require("steelyard")

local LODGE = "tests/fixtures/release-1/lodge.toml"
local tests = {}

local function equal(expected, actual)
    if expected ~= actual then error(("expected %s, found %s"):format(expected, actual), 2) end
end

local function raised(...)
    local is_ok, failure = pcall(...)
    equal(false, is_ok)
    return failure
end

local function new_bag(rules)
    return steelyard.Inventory.new(steelyard.Catalog.new({ { name = "ore", weight = 5 } }), rules)
end

function tests.numbers_that_are_not_whole_are_refused()
    local bag = new_bag()
    bag:take("ore", 4)
    for _, count in ipairs({ 1.5, 0 / 0, -math.huge, 2 ^ 60, "1" }) do
        equal("bad_argument", raised(bag.take, bag, "ore", count).status)
    end
    equal("items[1].weight must be a whole number, not 0.1",
        raised(steelyard.Catalog.new, { { name = "dust", weight = 0.1 } }).message)
    equal(20, bag:load())
end

function tests.no_limit_is_huge()
    local bag = new_bag({ capacity = math.huge })
    bag:take("ore", 1000)
    bag:put("ore", math.huge)
    equal(0, bag:load())
    equal(math.huge, bag:slots())
end

function tests.slips_are_named_at_the_callers_line()
    local bag = new_bag()
    local failure = raised(function() bag:put("ore") end)
    equal("not_carried", failure.reason)
    assert(tostring(failure):find("^tests/lua/binding_test.lua:%d+: steelyard: not so many"), tostring(failure))
    assert(raised(new_bag, { capactiy = 3 }).message:find("rules.capactiy", 1, true))
    equal("inventory must be a Steelyard inventory, not \"ore\"", raised(bag.take, "ore").message)
    equal("bad_argument", raised(bag.take, bag, "ore\0").status)
    equal("bad_argument", raised(steelyard.Catalog.new, { name = "ore" }).status)
    equal(2, raised(steelyard.parse_room, "format = 1\n= 2").diagnostics[1].line)
end

function tests.rooms_come_from_memory_and_from_code()
    local hall = steelyard.build_room({
        { key = "areas", texts = { "hall" } }, { key = "player.at", text = "hall" },
        { key = "things.gem.weight", number = 7 }, { key = "restart", flag = false },
        { key = "goal.when", flag = true },
    })
    equal(7, hall:things()[1].weight)
    local files = { { path = "res://a.cooked", contents = hall:cook() } }
    equal(hall:fingerprint(), steelyard.load_room_from(files, "res://a.cooked"):fingerprint())
    equal("bad_content", raised(steelyard.load_room_from, files, "examples/rooms/scale-sanctum.toml").status)
end

function tests.results_of_each_plain_type_are_read()
    local room = steelyard.load_room("examples/rooms/scale-sanctum.toml")
    equal("Scale Sanctum 0 false", ("%s %d %s"):format(room:name(), room:width(), room:is_map()))
    equal("day 1 00:05", steelyard.describe_time(room, 5))
    equal("!steelyard", ("!" .. raised(new_bag, 1)):gsub("tests.*%d: ", ""):sub(1, 10))
    local world = steelyard.World.new(room)
    raised(world.step, world, { "take small", nil, "take medium" })
    equal(0, world:tick())
end

function tests.a_closed_handle_is_an_error()
    local bag = new_bag()
    bag:close()
    bag:close()
    equal("bad_handle", raised(bag.load, bag).status)
end

function tests.an_error_in_a_callback_reaches_the_caller()
    local minds = steelyard.Minds.new(steelyard.load_cast(LODGE), nil, function() error("no navmesh", 0) end)
    minds:place("fridge", 1, 1)
    local lodger = minds:add_character("lodger", 0, 0)
    collectgarbage()
    equal("no navmesh", raised(minds.why, minds, lodger))
    equal(0, minds:tick())
end

-- LuaJIT has about a thousand callbacks to give out.
function tests.callbacks_are_given_back()
    local cast, room = steelyard.load_cast(LODGE), steelyard.load_room("tests/rooms/sanctum.toml")
    for count = 1, 3000 do
        steelyard.Minds.new(cast, { characters = 1, objects = 1 }, function() return count end)
        raised(steelyard.check, room, { max_states = 0 }, print)
        if count % 100 == 0 then collectgarbage() end
    end
    equal("ok", steelyard.check(room, nil, function() end).verdict)
end

function tests.a_handle_whose_callback_refers_to_its_owner_is_collected()
    local cast, alive = steelyard.load_cast(LODGE), setmetatable({}, { __mode = "k" })
    -- With the collector stopped, all of them exist at once.
    collectgarbage("stop")
    for _ = 1, 3000 do
        local level = { distance = 3 }
        level.minds = steelyard.Minds.new(cast, { characters = 1, objects = 1 }, function() return level.distance end)
        alive[level.minds] = true
    end
    collectgarbage("restart")
    collectgarbage()
    equal(nil, next(alive))
end

function tests.each_handle_calls_its_own_callback()
    local cast, crowds = steelyard.load_cast(LODGE), {}
    for index = 1, 3 do
        crowds[index] = steelyard.Minds.new(cast, nil, function() error("crowd " .. index, 0) end)
        crowds[index]:place("fridge", 1, 1)
    end
    collectgarbage()
    for index, minds in ipairs(crowds) do
        equal("crowd " .. index, raised(minds.why, minds, minds:add_character("lodger", 0, 0)))
    end
end

function tests.a_specimen_has_the_catalogs_weight_unless_given_one()
    local bag = steelyard.Inventory.new(steelyard.Catalog.new({ { name = "sword", weight = 12, is_unique = true } }))
    bag:take_specimen("sword", nil, 50)
    bag:take_specimen("sword", 0, 50)
    equal(12, bag:load())
    equal(50, bag:stacks()[1].state)
end

function tests.a_check_stops_when_told_or_when_its_callback_fails()
    local room = steelyard.load_room("tests/rooms/pit.toml")
    equal("undecided", steelyard.check_until(room, nil, function() return true end).verdict)
    equal("no window", raised(steelyard.check_until, room, nil, function() error("no window", 0) end))
    local result = steelyard.check_until(room, { shortest = true, max_milliseconds = math.huge }, function()
        return false
    end)
    equal("softlock", result.verdict)
    equal(true, result.solution.is_shortest)
    equal(nil, result.covered)
end

function tests.a_job_runs_beside_the_game()
    local job = steelyard.Job.start_soak(steelyard.load_room("examples/faulty/liar.toml"), { runs = 2, threads = 2 })
    collectgarbage()
    repeat until job:progress().is_done
    equal("liar", job:soak_result().findings[1].rule)
    equal("refused", raised(job.check_result, job).status)
end

function tests.a_loader_asks_for_its_files()
    local loader = steelyard.Loader.new("pack://pit.toml", "room")
    equal("pack://pit.toml", loader:wanted()[1])
    loader:add_file("pack://pit.toml", assert(io.open("tests/rooms/pit.toml")):read("*a"))
    equal(0, #loader:wanted())
    equal(steelyard.load_room("tests/rooms/pit.toml"):fingerprint(), loader:room():fingerprint())
end

function tests.what_is_not_there_is_nil()
    local field = steelyard.DistanceField.new(steelyard.RouteGrid.new(3, 1, "four", { 1, 1, 0 }), { 0 }, { 0 })
    field:spread(math.huge)
    equal(1, field:distance(1, 0))
    equal(nil, field:distance(2, 0))
    equal(nil, field:next(2, 0))
end

function tests.a_list_is_whole_however_often_garbage_is_collected()
    local world = steelyard.World.new(steelyard.load_room("examples/worlds/colony.toml"))
    local expected = #world:objects()
    local pause = collectgarbage("setpause", 0)
    for _ = 1, 3000 do equal(expected, #world:objects()) end
    collectgarbage("setpause", pause)
end

function tests.the_version_has_three_parts() assert(steelyard.version():find("^%d+%.%d+%.%d+$")) end

local passed, failed = 0, 0
for name, test in pairs(tests) do
    local is_ok, failure = pcall(test)
    if is_ok then passed = passed + 1 else failed = failed + 1 end
    if not is_ok then print(name .. ": " .. tostring(failure)) end
end
print(("lua: %d passed, %d failed"):format(passed, failed))
os.exit(failed)
