-- The conformance script's interpreter in Lua.

local steelyard = require("steelyard")

local items, bag, scales, world, saved = {}
local requests = {}

local function parts(fraction) return math.floor(fraction * 10000 + 0.5) end

local function outcome(is_ok) return is_ok and "ok, " or "refused, " end

local function bag_state()
    return ("load %d of %d, %s, speed %d"):format(bag:load(), bag:hard_limit(), bag:burden(), parts(bag:speed()))
end

local function state(which) return ("tick %d, hash %s"):format(which:tick(), which:hash()) end

function requests.item(name, weight)
    items[#items + 1] = { name = name, weight = weight }
    if pcall(steelyard.Catalog.new, items) then return "ok" end
    items[#items] = nil
    return "refused"
end

function requests.bag(capacity, percent)
    bag = steelyard.Inventory.new(steelyard.Catalog.new(items), { capacity = capacity, hard_limit_percent = percent })
    return bag_state()
end

function requests.take(item, count)
    local is_ok, pickup = pcall(bag.take, bag, item, count)
    return (is_ok and ("moved %d, left %d, "):format(pickup.moved, pickup.left) or "refused, ") .. bag_state()
end

function requests.put(item, count) return outcome(pcall(bag.put, bag, item, count)) .. bag_state() end

function requests.capacity(capacity)
    bag:set_capacity(capacity)
    return bag_state()
end

function requests.scale(target)
    scales = steelyard.ScaleSet.new({
        pans = { { name = "plate" } },
        scales = { { name = "gauge", pan = "plate", target = target } },
    })
    return "ok"
end

function requests.drop(entity, weight)
    scales:describe(entity, { weight = weight })
    return scales:touch(entity, 0, "plate") and "ok" or "refused"
end

function requests.moving(entity, flag) return scales:set_moving(entity, flag ~= 0) and "ok" or "refused" end

function requests.advance(time)
    local events = scales:advance(time)
    local view = scales:view("gauge")
    return ("%d events, live %s, settled %s, %s, hash %s"):format(
        #events, view.live.text, view.settled.text, view.is_on and "on" or "off", view.settled.state_hash)
end

function requests.world(path, seed)
    world = steelyard.World.new(steelyard.load_room(path), seed)
    return state(world)
end

function requests.apply(...) return outcome(world:apply(table.concat({ ... }, " ")).ok) .. state(world) end

function requests.step(ticks)
    local events = 0
    for _ = 1, ticks do
        world:step()
        events = events + #world:events()
    end
    return ("%d events, %s"):format(events, state(world))
end

function requests.positions()
    local all, cells = world:positions(), {}
    for index, x in ipairs(all.x) do cells[index] = x .. "," .. all.y[index] end
    return table.concat(cells, " ")
end

function requests.why(actor)
    local candidates = world:why(actor).candidates
    local best = candidates[1]
    return ("%s at %s scores %d for %s, of %d"):format(
        best.offer, best.object, parts(best.score), best.gains[1].need, #candidates)
end

function requests.choose(index)
    local command = world:prompts()[1].options[index + 1].command
    return command .. ", " .. requests.apply(command)
end

function requests.save()
    local sum = 0
    saved = world:save()
    for index = 1, #saved do sum = (sum * 31 + saved:byte(index)) % 1000003 end
    return ("%d bytes, sum %d"):format(#saved, sum)
end

function requests.load(cut) return outcome(pcall(world.restore, world, saved:sub(1, #saved - cut))) .. state(world) end

function requests.check()
    local result = steelyard.check(world:room())
    return ("%s, solved in %d, %d states"):format(result.verdict, result.solution.actions, result.states)
end

function requests.minds(path, kind, pattern, ticks)
    local minds = steelyard.Minds.new(steelyard.load_cast(path), nil, function(character, from_x, from_y, to_x, to_y)
        if to_x ~= 0 then return character + math.abs(to_x - from_x) + 7 * math.abs(to_y - from_y) end
    end)
    for x = 0, 2 do
        minds:place(kind, 4 * x, 9 - x)
        minds:add_character(pattern, x, 0)
    end
    local walks = 0
    for _ = 1, ticks do
        for _, event in ipairs(minds:step()) do
            if event.kind == "walk_wanted" and minds:arrive(event.actor_id) then walks = walks + 1 end
        end
    end
    return ("%d walks, hash %s"):format(walks, minds:hash())
end

function requests.session(first, second, frames)
    local peers = {}
    for self = 0, 1 do peers[self] = steelyard.Session.new(world, { actors = { first, second }, self = self }) end
    for frame = 0, 2 * frames - 1 do
        local self = frame % 2
        peers[self]:submit(frame % 6 < 3 and "walk east" or "walk south")
        peers[self]:advance()
        peers[1 - self]:receive(self, peers[self]:packet_for(1 - self))
    end
    return state(peers[1]:confirmed_world())
end

function requests.carry(thing_name, place_name)
    local room = world:room()
    local thing, place = room:id_of("thing", thing_name), room:id_of("place", place_name)
    world:apply_command({ verb = "take", thing = thing })
    world:step_commands({ { verb = "put", thing = thing, to = place } })
    return ("%d lying, %s"):format(world:count_lying(place, thing), state(world))
end

function requests.route(size, x, y)
    local grid = steelyard.RouteGrid.new(size, size, "eight")
    grid:edit({ x }, { y }, { 0 })
    local route, cells = grid:route(0, 0, size - 1, size - 1), {}
    for index, corner in ipairs(route.corners) do cells[index] = corner.x .. "," .. corner.y end
    return ("%s costs %d"):format(table.concat(cells, " "), parts(route.cost))
end

for line in io.lines() do
    local words = {}
    for word in line:gmatch("%S+") do words[#words + 1] = tonumber(word) or word end
    print(requests[words[1]](unpack(words, 2)))
end
