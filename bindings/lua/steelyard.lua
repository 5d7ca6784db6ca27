-- Written by `make bindings` from include/steelyard.h. Do not edit.

local marshal = require(... .. ".marshal")
local t = require(... .. ".types")
local bind, list, optional = marshal.bind, marshal.list, marshal.optional

local steelyard = { version = marshal.version }

--- All of a game's items. It never changes.
---@class steelyard.Catalog: steelyard.Handle
local Catalog = {}
steelyard.Catalog = Catalog
t.catalog = marshal.handle("sy_catalog", Catalog)

--- What one carrier holds. A change is allowed if, once it is complete, nothing has grown past its limit.
---@class steelyard.Inventory: steelyard.Handle
local Inventory = {}
steelyard.Inventory = Inventory
t.inventory = marshal.handle("sy_inventory", Inventory)

--- A carrier's stamina, for a game that tires its characters.
---@class steelyard.Stamina: steelyard.Handle
local Stamina = {}
steelyard.Stamina = Stamina
t.stamina = marshal.handle("sy_stamina", Stamina)

--- What characters and objects are made from. It never changes.
---@class steelyard.Cast: steelyard.Handle
local Cast = {}
steelyard.Cast = Cast
t.cast = marshal.handle("sy_cast", Cast)

--- Characters and objects in a game that has its own map and does its own moving.
---@class steelyard.Minds: steelyard.Handle
local Minds = {}
steelyard.Minds = Minds
t.minds = marshal.handle("sy_minds", Minds)

--- The definition of a room, a zone, a world with characters or a story. It never changes.
---@class steelyard.Room: steelyard.Handle
local Room = {}
steelyard.Room = Room
t.room = marshal.handle("sy_room", Room)

--- Pans, scales and signals. The game reports what touches what, and each entity counts once, on one pan.
--- Reports take effect at the next advance. Repeating one, or taking back one never made, does no harm.
---@class steelyard.ScaleSet: steelyard.Handle
local ScaleSet = {}
steelyard.ScaleSet = ScaleSet
t.scale_set = marshal.handle("sy_scale_set", ScaleSet)

--- A room in play. Commands go in, events come out, and the same commands give the same world everywhere.
---@class steelyard.World: steelyard.Handle
local World = {}
steelyard.World = World
t.world = marshal.handle("sy_world", World)

--- A grid of its own, or a view of a world's cells, which changes only through that world. Each rectangle is
--- cut to the grid.
---@class steelyard.CellGrid: steelyard.Handle
local CellGrid = {}
steelyard.CellGrid = CellGrid
t.cell_grid = marshal.handle("sy_cell_grid", CellGrid)

--- A game's own threads, for the loops that can share them. No result depends on how many there are.
---@class steelyard.Workers: steelyard.Handle
local Workers = {}
steelyard.Workers = Workers
t.workers = marshal.handle("sy_workers", Workers)

--- A fixed-timestep scheduler that says when to run a tick. It reads no system clock and touches no world.
--- Its times are in microseconds, from any steady clock of the host's.
---@class steelyard.Clock: steelyard.Handle
local Clock = {}
steelyard.Clock = Clock
t.clock = marshal.handle("sy_clock", Clock)

--- A recording that has been read. It holds its own room.
---@class steelyard.Replay: steelyard.Handle
local Replay = {}
steelyard.Replay = Replay
t.replay = marshal.handle("sy_replay", Replay)

--- One world, kept the same on several machines by sending only commands. It has no sockets and no clock: the
--- host moves the packets, which may be lost, repeated or reordered.
---@class steelyard.Session: steelyard.Handle
local Session = {}
steelyard.Session = Session
t.session = marshal.handle("sy_session", Session)

--- A check or a soak that runs on a thread of its own, so that an editor can poll it once a frame. Releasing
--- it cancels it, and waits for the thread. WebAssembly has no threads, so there it is done as it starts.
---@class steelyard.Job: steelyard.Handle
local Job = {}
steelyard.Job = Job
t.job = marshal.handle("sy_job", Job)

--- Loads content from files that only the host can read, as in an engine's pack or on a server, and never
--- from the disk. Ask what it wants and add that, until it wants nothing more. Then take the room or the
--- cast.
---@class steelyard.Loader: steelyard.Handle
local Loader = {}
steelyard.Loader = Loader
t.loader = marshal.handle("sy_loader", Loader)

--- A map to find routes on. A cell's terrain is 0 for a wall, or else its cost, from 1 for plain floor to 64.
--- Everything outside the map is wall.
---@class steelyard.RouteGrid: steelyard.Handle
local RouteGrid = {}
steelyard.RouteGrid = RouteGrid
t.route_grid = marshal.handle("sy_route_grid", RouteGrid)

--- A flow field: the way from every cell to the nearest of some goals, for a crowd to share.
---@class steelyard.DistanceField: steelyard.Handle
local DistanceField = {}
steelyard.DistanceField = DistanceField
t.distance_field = marshal.handle("sy_distance_field", DistanceField)

--- A level described as areas, which count from 0, and the links between them.
---@class steelyard.AreaGraph: steelyard.Handle
local AreaGraph = {}
steelyard.AreaGraph = AreaGraph
t.area_graph = marshal.handle("sy_area_graph", AreaGraph)

--- Follows one player's visit to a room, and gives the events that are worth logging. It changes nothing that
--- it watches. Its times are in milliseconds, from any clock that never runs backwards.
---@class steelyard.Telemetry: steelyard.Handle
local Telemetry = {}
steelyard.Telemetry = Telemetry
t.telemetry = marshal.handle("sy_telemetry", Telemetry)

--- Makes a catalog. Inventories that exchange things must share the same one.
---@type fun(items: steelyard.Item[]): steelyard.Catalog
Catalog.new = bind("sy_catalog_create", { { "items", list(t.item) } }, t.catalog)

--- Makes an empty inventory.
---@type fun(catalog: steelyard.Catalog, rules?: steelyard.InventoryRules): steelyard.Inventory
Inventory.new = bind("sy_inventory_create", {
    { "catalog", t.catalog }, { "rules", optional(t.inventory_rules) },
    { "allocator", t.allocator } }, t.inventory)

--- Takes as many as fit, which may be none, from the game's world. The count is 1 by default.
---@type fun(self: steelyard.Inventory, item: string, count?: integer, into?: steelyard.Pocket): steelyard.Pickup
Inventory.take = bind("sy_inventory_take", {
    { "inventory", t.inventory }, { "item", t.text }, { "count", optional(t.int64) },
    { "into", optional(t.pocket) } }, t.pickup)

--- Takes one unique item that has a state already. With no weight, it weighs what the catalog says.
---@type fun(self: steelyard.Inventory, item: string, weight?: integer, state: integer, into?: steelyard.Pocket): steelyard.Pickup
Inventory.take_specimen = bind("sy_inventory_take_specimen", {
    { "inventory", t.inventory }, { "item", t.text }, { "weight", optional(t.int64) },
    { "state", t.int64 }, { "into", optional(t.pocket) } }, t.pickup)

--- Takes as many as fit of things that have data of their own. They merge only with things of the same data.
---@type fun(self: steelyard.Inventory, specimen: steelyard.Specimen, into?: steelyard.Pocket): steelyard.Pickup
Inventory.take_with_data = bind("sy_inventory_take_with_data", {
    { "inventory", t.inventory }, { "specimen", t.specimen }, { "into", optional(t.pocket) } }, t.pickup)

--- Takes as many as are asked for, are there and fit, from another inventory.
---@type fun(self: steelyard.Inventory, other: steelyard.Inventory, lot: steelyard.Lot): steelyard.Pickup
Inventory.take_from = bind("sy_inventory_take_from", {
    { "inventory", t.inventory }, { "other", t.inventory }, { "lot", t.lot } }, t.pickup)

--- Moves things within this inventory, to equip, unequip, pack, split or merge them.
---@type fun(self: steelyard.Inventory, lot: steelyard.Lot): steelyard.Pickup
Inventory.move = bind("sy_inventory_move", { { "inventory", t.inventory }, { "lot", t.lot } }, t.pickup)

--- Makes two stacks of this inventory change places, or leaves both where they are. They keep their ids.
---@type fun(self: steelyard.Inventory, first: integer, second: integer): steelyard.Trade
Inventory.swap = bind("sy_inventory_swap", {
    { "inventory", t.inventory }, { "first", t.int64 }, { "second", t.int64 } }, t.trade)

--- Merges the stacks of one pocket as far as they go, and lays them out in order from position 0.
---@type fun(self: steelyard.Inventory, order: steelyard.SortOrder, pocket?: steelyard.Pocket)
Inventory.sort = bind("sy_inventory_sort", {
    { "inventory", t.inventory }, { "order", t.sort_order }, { "pocket", optional(t.pocket) } })

--- Gives the result that taking the item would have, and changes nothing.
---@type fun(self: steelyard.Inventory, item: string, count?: integer, into?: steelyard.Pocket): steelyard.Pickup
Inventory.preview = bind("sy_inventory_preview", {
    { "inventory", t.inventory }, { "item", t.text }, { "count", optional(t.int64) },
    { "into", optional(t.pocket) } }, t.pickup)

--- Gives the result of taking from another inventory or from this one, and changes nothing.
---@type fun(self: steelyard.Inventory, other: steelyard.Inventory, lot: steelyard.Lot): steelyard.Pickup
Inventory.preview_from = bind("sy_inventory_preview_from", {
    { "inventory", t.inventory }, { "other", t.inventory }, { "lot", t.lot } }, t.pickup)

--- Gives the result that taking things with data would have, and changes nothing.
---@type fun(self: steelyard.Inventory, specimen: steelyard.Specimen, into?: steelyard.Pocket): steelyard.Pickup
Inventory.preview_with_data = bind("sy_inventory_preview_with_data", {
    { "inventory", t.inventory }, { "specimen", t.specimen }, { "into", optional(t.pocket) } }, t.pickup)

--- Gives the result that the swap would have, and changes nothing.
---@type fun(self: steelyard.Inventory, first: integer, second: integer): steelyard.Trade
Inventory.preview_swap = bind("sy_inventory_preview_swap", {
    { "inventory", t.inventory }, { "first", t.int64 }, { "second", t.int64 } }, t.trade)

--- Removes a number of an item, 1 by default. It fails if fewer are carried.
---@type fun(self: steelyard.Inventory, item: string, count?: integer)
Inventory.put = bind("sy_inventory_put", {
    { "inventory", t.inventory }, { "item", t.text }, { "count", optional(t.int64) } })

--- Removes things from one stack, by default all of them.
---@type fun(self: steelyard.Inventory, stack: integer, count?: integer)
Inventory.put_stack = bind("sy_inventory_put_stack", {
    { "inventory", t.inventory }, { "stack", t.int64 }, { "count", optional(t.int64) } })

--- Exchanges things with another inventory. Either all of them move, or none does.
---@type fun(self: steelyard.Inventory, other: steelyard.Inventory, given: steelyard.Lot[], received: steelyard.Lot[]): steelyard.Trade
Inventory.trade = bind("sy_inventory_trade", {
    { "inventory", t.inventory }, { "other", t.inventory }, { "given", list(t.lot) },
    { "received", list(t.lot) } }, t.trade)

--- Gives the result that the trade would have, and changes nothing.
---@type fun(self: steelyard.Inventory, other: steelyard.Inventory, given: steelyard.Lot[], received: steelyard.Lot[]): steelyard.Trade
Inventory.preview_trade = bind("sy_inventory_preview_trade", {
    { "inventory", t.inventory }, { "other", t.inventory }, { "given", list(t.lot) },
    { "received", list(t.lot) } }, t.trade)

--- Sets the weight of a unique item, even if that takes the load past a limit.
---@type fun(self: steelyard.Inventory, stack: integer, weight: integer)
Inventory.set_weight = bind("sy_inventory_set_weight", {
    { "inventory", t.inventory }, { "stack", t.int64 }, { "weight", t.int64 } })

--- Sets the state of a unique item. It can be any number, such as the item's wear.
---@type fun(self: steelyard.Inventory, stack: integer, state: integer)
Inventory.set_state = bind("sy_inventory_set_state", {
    { "inventory", t.inventory }, { "stack", t.int64 }, { "state", t.int64 } })

--- Sets one piece of data on all of a stack. It replaces any of the same name.
---@type fun(self: steelyard.Inventory, stack: integer, datum: steelyard.Datum)
Inventory.set_data = bind("sy_inventory_set_data", {
    { "inventory", t.inventory }, { "stack", t.int64 }, { "datum", t.datum } })

--- Removes the stack's data of that name, if it has any.
---@type fun(self: steelyard.Inventory, stack: integer, name: string)
Inventory.remove_data = bind("sy_inventory_remove_data", {
    { "inventory", t.inventory }, { "stack", t.int64 }, { "name", t.text } })

--- Sets the capacity before bonuses. Below 0 counts as 0. Losing capacity never deletes anything.
---@type fun(self: steelyard.Inventory, capacity: integer)
Inventory.set_capacity = bind("sy_inventory_set_capacity", {
    { "inventory", t.inventory }, { "capacity", t.int64 } })

--- Adds a bonus that needs no gear, for a time or by default for good. It replaces any of the same name.
---@type fun(self: steelyard.Inventory, name: string, bonus: steelyard.Bonus, time?: integer)
Inventory.set_modifier = bind("sy_inventory_set_modifier", {
    { "inventory", t.inventory }, { "name", t.text }, { "bonus", t.bonus }, { "time", optional(t.int64) } })

--- Removes the modifier with that name, if there is one.
---@type fun(self: steelyard.Inventory, name: string)
Inventory.remove_modifier = bind("sy_inventory_remove_modifier", {
    { "inventory", t.inventory }, { "name", t.text } })

--- Lets time pass for the modifiers, and gives every event since it was last called. Call it each frame.
---@type fun(self: steelyard.Inventory, time: integer): steelyard.CarryEvent[]
Inventory.advance = bind("sy_inventory_advance", {
    { "inventory", t.inventory }, { "time", t.int64 } }, list(t.carry_event))

--- The weight of all that is carried.
---@type fun(self: steelyard.Inventory): integer
Inventory.load = bind("sy_inventory_get_load", { { "inventory", t.inventory } }, t.int64)

--- The comfortable load, with every bonus.
---@type fun(self: steelyard.Inventory): integer
Inventory.capacity = bind("sy_inventory_get_capacity", { { "inventory", t.inventory } }, t.int64)

--- The most that can be picked up.
---@type fun(self: steelyard.Inventory): integer
Inventory.hard_limit = bind("sy_inventory_get_hard_limit", { { "inventory", t.inventory } }, t.int64)

--- How the load bears on the carrier.
---@type fun(self: steelyard.Inventory): steelyard.Burden
Inventory.burden = bind("sy_inventory_get_burden", { { "inventory", t.inventory } }, t.burden)

--- The carrier's speed, as a fraction of its full speed.
---@type fun(self: steelyard.Inventory): number
Inventory.speed = bind("sy_inventory_get_speed", { { "inventory", t.inventory } }, t.fraction)

--- How many hands hold nothing and are not taken up by a two-handed item.
---@type fun(self: steelyard.Inventory): integer
Inventory.free_hands = bind("sy_inventory_get_free_hands", { { "inventory", t.inventory } }, t.int64)

--- How many stacks a pocket can hold, bonuses included.
---@type fun(self: steelyard.Inventory, pocket?: steelyard.Pocket): integer
Inventory.slots = bind("sy_inventory_slots", {
    { "inventory", t.inventory }, { "pocket", optional(t.pocket) } }, t.int64)

--- How many stacks a pocket does hold.
---@type fun(self: steelyard.Inventory, pocket?: steelyard.Pocket): integer
Inventory.slots_used = bind("sy_inventory_slots_used", {
    { "inventory", t.inventory }, { "pocket", optional(t.pocket) } }, t.int64)

--- Counts an item wherever it is: worn, in the bag or in a container.
---@type fun(self: steelyard.Inventory, item: string): integer
Inventory.count = bind("sy_inventory_count", { { "inventory", t.inventory }, { "item", t.text } }, t.int64)

--- Lists what is worn, and then what is in the bag. Each container is followed by its contents.
---@type fun(self: steelyard.Inventory): steelyard.StackView[]
Inventory.stacks = bind("sy_inventory_stacks", { { "inventory", t.inventory } }, list(t.stack_view))

--- Lists the stacks that are directly in one pocket, in order of position.
---@type fun(self: steelyard.Inventory, pocket?: steelyard.Pocket): steelyard.StackView[]
Inventory.stacks_in = bind("sy_inventory_stacks_in", {
    { "inventory", t.inventory }, { "pocket", optional(t.pocket) } }, list(t.stack_view))

--- Gives one stack. It fails if the stack is gone.
---@type fun(self: steelyard.Inventory, stack: integer): steelyard.StackView
Inventory.stack = bind("sy_inventory_stack", {
    { "inventory", t.inventory }, { "stack", t.int64 } }, t.stack_view)

--- Lists the parts of the capacity: the base, then gear, then modifiers.
---@type fun(self: steelyard.Inventory): steelyard.CapacityPart[]
Inventory.capacity_parts = bind("sy_inventory_capacity_parts", {
    { "inventory", t.inventory } }, list(t.capacity_part))

--- The stacks and the capacity's parts, as lines of English.
---@type fun(self: steelyard.Inventory): string
Inventory.breakdown = bind("sy_inventory_breakdown", { { "inventory", t.inventory } }, t.text)

--- Saves the inventory. Items and equipment slots are saved by name, so the save opens after a patch.
---@type fun(self: steelyard.Inventory): string
Inventory.save = bind("sy_inventory_save", { { "inventory", t.inventory } }, t.bytes)

--- Restores a save. Damaged or hostile bytes give an error and change nothing.
---@type fun(self: steelyard.Inventory, save: string)
Inventory.restore = bind("sy_inventory_restore", { { "inventory", t.inventory }, { "save", t.bytes } })

--- Makes stamina that starts full.
---@type fun(rules?: steelyard.StaminaRules): steelyard.Stamina
Stamina.new = bind("sy_stamina_create", { { "rules", optional(t.stamina_rules) } }, t.stamina)

--- Drains stamina for time spent moving with that inventory's load.
---@type fun(self: steelyard.Stamina, time: integer, inventory: steelyard.Inventory)
Stamina.move = bind("sy_stamina_move", {
    { "stamina", t.stamina }, { "time", t.int64 }, { "inventory", t.inventory } })

--- Recovers stamina for time spent resting.
---@type fun(self: steelyard.Stamina, time: integer)
Stamina.rest = bind("sy_stamina_rest", { { "stamina", t.stamina }, { "time", t.int64 } })

--- The stamina that is left, in points.
---@type fun(self: steelyard.Stamina): number
Stamina.level = bind("sy_stamina_get_level", { { "stamina", t.stamina } }, t.fraction)

--- True from the moment that stamina runs out until enough has been recovered.
---@type fun(self: steelyard.Stamina): boolean
Stamina.is_exhausted = bind("sy_stamina_get_is_exhausted", { { "stamina", t.stamina } }, t.bool)

--- Gives the speed with both load and exhaustion. Use it in place of the inventory's own speed.
---@type fun(self: steelyard.Stamina, inventory: steelyard.Inventory): number
Stamina.speed = bind("sy_stamina_speed", {
    { "stamina", t.stamina }, { "inventory", t.inventory } }, t.fraction)

--- Saves the level, and whether the carrier is exhausted.
---@type fun(self: steelyard.Stamina): string
Stamina.save = bind("sy_stamina_save", { { "stamina", t.stamina } }, t.bytes)

--- Restores a save. Damaged or hostile bytes give an error and change nothing.
---@type fun(self: steelyard.Stamina, save: string)
Stamina.restore = bind("sy_stamina_restore", { { "stamina", t.stamina }, { "save", t.bytes } })

--- Reads a cooked cast. Damaged or hostile bytes give an error.
---@type fun(cooked: string): steelyard.Cast
Cast.read_cooked = bind("sy_cast_read_cooked", { { "cooked", t.bytes } }, t.cast)

--- Converts a cast to bytes that a game can ship, and read with the runtime alone.
---@type fun(self: steelyard.Cast): string
Cast.cook = bind("sy_cast_cook", { { "cast", t.cast } }, t.bytes)

--- The kinds of object.
---@type fun(self: steelyard.Cast): string[]
Cast.kinds = bind("sy_cast_kinds", { { "cast", t.cast } }, t.texts)

--- Lists the needs, in the order of the files.
---@type fun(self: steelyard.Cast): string[]
Cast.needs = bind("sy_cast_needs", { { "cast", t.cast } }, t.texts)

--- Lists the offers, including social moves. Each name starts with the name of its kind of object.
---@type fun(self: steelyard.Cast): string[]
Cast.offers = bind("sy_cast_offers", { { "cast", t.cast } }, t.texts)

--- Lists the relations, in the order of the files.
---@type fun(self: steelyard.Cast): string[]
Cast.relations = bind("sy_cast_relations", { { "cast", t.cast } }, t.texts)

--- Lists the stats, in the order of the files.
---@type fun(self: steelyard.Cast): string[]
Cast.stats = bind("sy_cast_stats", { { "cast", t.cast } }, t.texts)

--- Lists the templates that characters are made from.
---@type fun(self: steelyard.Cast): string[]
Cast.templates = bind("sy_cast_templates", { { "cast", t.cast } }, t.texts)

--- Lists the traits, in the order of the files.
---@type fun(self: steelyard.Cast): string[]
Cast.traits = bind("sy_cast_traits", { { "cast", t.cast } }, t.texts)

--- Makes minds with no characters or objects. Without a walking time, each step east, west, north or south
--- takes one tick and nothing is in the way.
---@type fun(cast: steelyard.Cast, options?: steelyard.MindsOptions, walking_time?: steelyard.WalkingTime): steelyard.Minds
Minds.new = bind("sy_minds_create", {
    { "cast", t.cast }, { "options", optional(t.minds_options) },
    { "walking_time", optional(t.walking_time) }, { "allocator", t.allocator } }, t.minds)

--- Runs one tick. It gives the events of any changes since the last tick, and then this tick's.
---@type fun(self: steelyard.Minds): steelyard.GameEvent[]
Minds.step = bind("sy_minds_step", { { "minds", t.minds } }, list(t.game_event))

--- Adds a character from one of the cast's templates. It gets the lowest id that is free.
---@type fun(self: steelyard.Minds, template_name: string, x: integer, y: integer): integer
Minds.add_character = bind("sy_minds_add_character", {
    { "minds", t.minds }, { "template_name", t.text }, { "x", t.int32 }, { "y", t.int32 } }, t.int32)

--- Removes a character, and ends its task.
---@type fun(self: steelyard.Minds, character: integer)
Minds.remove_character = bind("sy_minds_remove_character", { { "minds", t.minds }, { "character", t.int32 } })

--- Tells the minds where a character is now. The position is used only for its decisions.
---@type fun(self: steelyard.Minds, character: integer, x: integer, y: integer)
Minds.move_character = bind("sy_minds_move_character", {
    { "minds", t.minds }, { "character", t.int32 }, { "x", t.int32 }, { "y", t.int32 } })

--- Moves many characters at once. The three lists must be of the same length.
---@type fun(self: steelyard.Minds, characters: integer[], x: integer[], y: integer[])
Minds.move_crowd = bind("sy_minds_move_crowd", {
    { "minds", t.minds }, { "characters", t.numbers }, { "x", t.numbers }, { "y", t.numbers } })

--- Reports that a character has finished the walk that it asked for. False if it no longer wants one.
---@type fun(self: steelyard.Minds, character: integer): boolean
Minds.arrive = bind("sy_minds_arrive", { { "minds", t.minds }, { "character", t.int32 } }, t.bool)

--- Reports that a character cannot make the walk that it asked for. False if it no longer wants one.
---@type fun(self: steelyard.Minds, character: integer): boolean
Minds.give_up = bind("sy_minds_give_up", { { "minds", t.minds }, { "character", t.int32 } }, t.bool)

--- Ends a character's task, so that it decides again.
---@type fun(self: steelyard.Minds, character: integer)
Minds.interrupt = bind("sy_minds_interrupt", { { "minds", t.minds }, { "character", t.int32 } })

--- Sets the level of a need, clamped between 0 and one.
---@type fun(self: steelyard.Minds, character: integer, need: string, level: number)
Minds.set_need = bind("sy_minds_set_need", {
    { "minds", t.minds }, { "character", t.int32 }, { "need", t.text }, { "level", t.fraction } })

--- Adds an object.
---@type fun(self: steelyard.Minds, kind: string, x: integer, y: integer): integer
Minds.place = bind("sy_minds_place", {
    { "minds", t.minds }, { "kind", t.text }, { "x", t.int32 }, { "y", t.int32 } }, t.int32)

--- Moves an object, and interrupts anyone who is using it.
---@type fun(self: steelyard.Minds, object: integer, x: integer, y: integer)
Minds.move_object = bind("sy_minds_move_object", {
    { "minds", t.minds }, { "object", t.int32 }, { "x", t.int32 }, { "y", t.int32 } })

--- Breaks an object, or mends it.
---@type fun(self: steelyard.Minds, object: integer, is_broken: boolean)
Minds.set_broken = bind("sy_minds_set_broken", {
    { "minds", t.minds }, { "object", t.int32 }, { "is_broken", t.bool } })

--- Removes an object, and interrupts anyone who is using it.
---@type fun(self: steelyard.Minds, object: integer)
Minds.remove_object = bind("sy_minds_remove_object", { { "minds", t.minds }, { "object", t.int32 } })

--- The ticks that the fastest character takes to cross one cell in a straight line, up to 10,000. With it, a
--- decision need not ask the walking time to objects that are too far away to win. It is not saved.
---@type fun(self: steelyard.Minds, ticks_per_cell: number)
Minds.set_fastest_pace = bind("sy_minds_set_fastest_pace", {
    { "minds", t.minds }, { "ticks_per_cell", t.fraction } })

--- Sets one of the cast's vars, clamped to its range.
---@type fun(self: steelyard.Minds, name: string, value: integer)
Minds.set_value = bind("sy_minds_set_value", {
    { "minds", t.minds }, { "name", t.text }, { "value", t.int64 } })

--- Gives the value of one of the cast's vars.
---@type fun(self: steelyard.Minds, name: string): integer
Minds.value = bind("sy_minds_value", { { "minds", t.minds }, { "name", t.text } }, t.int64)

--- How many ticks have passed.
---@type fun(self: steelyard.Minds): integer
Minds.tick = bind("sy_minds_get_tick", { { "minds", t.minds } }, t.int64)

--- A hash of the whole state.
---@type fun(self: steelyard.Minds): string
Minds.hash = bind("sy_minds_get_hash", { { "minds", t.minds } }, t.hash)

--- Gives the level of a need, from 0 when it is fully met to one at its worst.
---@type fun(self: steelyard.Minds, character: integer, need: string): number
Minds.need = bind("sy_minds_need", {
    { "minds", t.minds }, { "character", t.int32 }, { "need", t.text } }, t.fraction)

--- Whether a character has a trait.
---@type fun(self: steelyard.Minds, character: integer, trait: string): boolean
Minds.has_trait = bind("sy_minds_has_trait", {
    { "minds", t.minds }, { "character", t.int32 }, { "trait", t.text } }, t.bool)

--- What a character is doing.
---@type fun(self: steelyard.Minds, character: integer): steelyard.TaskView
Minds.task = bind("sy_minds_task", { { "minds", t.minds }, { "character", t.int32 } }, t.task_view)

--- Whether a character has gone away. It makes no decisions until it is back.
---@type fun(self: steelyard.Minds, character: integer): boolean
Minds.is_gone = bind("sy_minds_is_gone", { { "minds", t.minds }, { "character", t.int32 } }, t.bool)

--- Whether an object is broken.
---@type fun(self: steelyard.Minds, object: integer): boolean
Minds.is_broken = bind("sy_minds_is_broken", { { "minds", t.minds }, { "object", t.int32 } }, t.bool)

--- How many characters have had this id and been removed. Ids are reused, so keep this beside one: if it has
--- changed, the character that you knew is gone. The id need not be in use.
---@type fun(self: steelyard.Minds, character: integer): integer
Minds.character_generation = bind("sy_minds_character_generation", {
    { "minds", t.minds }, { "character", t.int32 } }, t.int64)

--- The same for the id of an object.
---@type fun(self: steelyard.Minds, object: integer): integer
Minds.object_generation = bind("sy_minds_object_generation", {
    { "minds", t.minds }, { "object", t.int32 } }, t.int64)

--- A character's value for one of the cast's stats.
---@type fun(self: steelyard.Minds, character: integer, stat: string): integer
Minds.stat = bind("sy_minds_stat", {
    { "minds", t.minds }, { "character", t.int32 }, { "stat", t.text } }, t.int64)

--- Gives a character's relation toward another, including the effect of its memories.
---@type fun(self: steelyard.Minds, character: integer, relation: string, toward: integer): integer
Minds.relation = bind("sy_minds_relation", {
    { "minds", t.minds }, { "character", t.int32 }, { "relation", t.text }, { "toward", t.int32 } }, t.int64)

--- Lists a character's memories that have not faded, the best recalled first.
---@type fun(self: steelyard.Minds, character: integer, tags?: string[]): steelyard.Recollection[]
Minds.recall = bind("sy_minds_recall", {
    { "minds", t.minds }, { "character", t.int32 }, { "tags", optional(t.texts) } }, list(t.recollection))

--- Explains the decision that a character would make now. The offer is included even if it would not be
--- considered.
---@type fun(self: steelyard.Minds, character: integer, offer?: string): steelyard.Choice
Minds.why = bind("sy_minds_why", {
    { "minds", t.minds }, { "character", t.int32 }, { "offer", optional(t.text) } }, t.choice)

--- The work of each system.
---@type fun(self: steelyard.Minds): steelyard.SystemWork[]
Minds.profile = bind("sy_minds_profile", { { "minds", t.minds } }, list(t.system_work))

--- Saves the state. The cast's parts are saved by name, so the save opens after a patch.
---@type fun(self: steelyard.Minds): string
Minds.save = bind("sy_minds_save", { { "minds", t.minds } }, t.bytes)

--- Restores a save. Damaged or hostile bytes give an error and change nothing. The next step asks again for
--- each walk that was under way.
---@type fun(self: steelyard.Minds, save: string)
Minds.restore = bind("sy_minds_restore", { { "minds", t.minds }, { "save", t.bytes } })

--- Reads a cooked room. Damaged or hostile bytes give an error.
---@type fun(cooked: string): steelyard.Room
Room.read_cooked = bind("sy_room_read_cooked", { { "cooked", t.bytes } }, t.room)

--- Converts a room to bytes that a game can ship, and read with the runtime alone.
---@type fun(self: steelyard.Room): string
Room.cook = bind("sy_room_cook", { { "room", t.room } }, t.bytes)

--- The room's title.
---@type fun(self: steelyard.Room): string
Room.name = bind("sy_room_get_name", { { "room", t.room } }, t.text)

--- A hash of the cooked room. Compare only fingerprints from one version of Steelyard.
---@type fun(self: steelyard.Room): string
Room.fingerprint = bind("sy_room_get_fingerprint", { { "room", t.room } }, t.hash)

--- True for a map of cells, and false for a set of named areas.
---@type fun(self: steelyard.Room): boolean
Room.is_map = bind("sy_room_get_is_map", { { "room", t.room } }, t.bool)

--- The map's width in cells, or 0 for a room of areas.
---@type fun(self: steelyard.Room): integer
Room.width = bind("sy_room_get_width", { { "room", t.room } }, t.int32)

--- The map's height in cells, or 0 for a room of areas.
---@type fun(self: steelyard.Room): integer
Room.height = bind("sy_room_get_height", { { "room", t.room } }, t.int32)

--- A new handle to its needs, templates and kinds of object.
---@type fun(self: steelyard.Room): steelyard.Cast
Room.cast = bind("sy_room_cast", { { "room", t.room } }, t.cast)

--- Lists the places. A place's id is its index in this list.
---@type fun(self: steelyard.Room): steelyard.Place[]
Room.places = bind("sy_room_places", { { "room", t.room } }, list(t.place))

--- Lists the things, in the order of the file.
---@type fun(self: steelyard.Room): steelyard.Thing[]
Room.things = bind("sy_room_things", { { "room", t.room } }, list(t.thing))

--- Lists the scales, in the order of the file.
---@type fun(self: steelyard.Room): steelyard.Scale[]
Room.scales = bind("sy_room_scales", { { "room", t.room } }, list(t.scale))

--- The players, and then the characters. An actor's id is its index here.
---@type fun(self: steelyard.Room): string[]
Room.actors = bind("sy_room_actors", { { "room", t.room } }, t.texts)

--- The actors that take commands.
---@type fun(self: steelyard.Room): string[]
Room.players = bind("sy_room_players", { { "room", t.room } }, t.texts)

--- Lists the actions, in the order of the file.
---@type fun(self: steelyard.Room): string[]
Room.actions = bind("sy_room_actions", { { "room", t.room } }, t.texts)

--- Lists the doors, in the order of the file.
---@type fun(self: steelyard.Room): steelyard.Door[]
Room.doors = bind("sy_room_doors", { { "room", t.room } }, list(t.door))

--- Gives the legend of the room that a place is in. It may be empty.
---@type fun(self: steelyard.Room, place: string): steelyard.Legend
Room.legend_at = bind("sy_room_legend_at", { { "room", t.room }, { "place", t.text } }, t.legend)

--- Lists the vars, in the order of the file.
---@type fun(self: steelyard.Room): string[]
Room.vars = bind("sy_room_vars", { { "room", t.room } }, t.texts)

--- Lists the signals, in the order of the file.
---@type fun(self: steelyard.Room): string[]
Room.signals = bind("sy_room_signals", { { "room", t.room } }, t.texts)

--- Lists the story's events, including options, cards, beats, requests, forms and the steps of procedures.
---@type fun(self: steelyard.Room): string[]
Room.story_events = bind("sy_room_story_events", { { "room", t.room } }, t.texts)

--- Makes a set of scales that has no entities yet.
---@type fun(setup: steelyard.ScaleSetSetup): steelyard.ScaleSet
ScaleSet.new = bind("sy_scale_set_create", { { "setup", t.scale_set_setup } }, t.scale_set)

--- Adds an entity, or changes it. Reports about an entity that has not been described are ignored.
---@type fun(self: steelyard.ScaleSet, entity: integer, description: steelyard.Weighable)
ScaleSet.describe = bind("sy_scale_set_describe", {
    { "scales", t.scale_set }, { "entity", t.int64 }, { "description", t.weighable } })

--- Removes an entity and its contacts, as when it is destroyed or put in a bag.
---@type fun(self: steelyard.ScaleSet, entity: integer)
ScaleSet.remove = bind("sy_scale_set_remove", { { "scales", t.scale_set }, { "entity", t.int64 } })

--- Reports that an entity has begun to touch a pan. The collider tells its contacts apart. False if the
--- report is ignored.
---@type fun(self: steelyard.ScaleSet, entity: integer, collider: integer, pan: string): boolean
ScaleSet.touch = bind("sy_scale_set_touch", {
    { "scales", t.scale_set }, { "entity", t.int64 }, { "collider", t.int64 }, { "pan", t.text } }, t.bool)

--- Reports that a contact with a pan has ended.
---@type fun(self: steelyard.ScaleSet, entity: integer, collider: integer, pan: string)
ScaleSet.leave = bind("sy_scale_set_leave", {
    { "scales", t.scale_set }, { "entity", t.int64 }, { "collider", t.int64 }, { "pan", t.text } })

--- Reports that one entity rests on another, and so weighs on the pan under that one.
---@type fun(self: steelyard.ScaleSet, upper: integer, collider: integer, lower: integer): boolean
ScaleSet.rest_on = bind("sy_scale_set_rest_on", {
    { "scales", t.scale_set }, { "upper", t.int64 }, { "collider", t.int64 }, { "lower", t.int64 } }, t.bool)

--- Reports that a contact between two entities has ended.
---@type fun(self: steelyard.ScaleSet, upper: integer, collider: integer, lower: integer)
ScaleSet.lift_off = bind("sy_scale_set_lift_off", {
    { "scales", t.scale_set }, { "upper", t.int64 }, { "collider", t.int64 }, { "lower", t.int64 } })

--- Ends an entity's contacts, as for a teleport, or by default all contacts, as after loading.
---@type fun(self: steelyard.ScaleSet, entity?: integer)
ScaleSet.forget_contacts = bind("sy_scale_set_forget_contacts", {
    { "scales", t.scale_set }, { "entity", optional(t.int64) } })

--- Attaches a child to a parent. It is then on a pan whenever any part of the whole is. A cycle is ignored.
---@type fun(self: steelyard.ScaleSet, child: integer, parent: integer): boolean
ScaleSet.attach = bind("sy_scale_set_attach", {
    { "scales", t.scale_set }, { "child", t.int64 }, { "parent", t.int64 } }, t.bool)

--- Makes an entity held. It then touches nothing, and counts only as its holder's load. A cycle is ignored.
---@type fun(self: steelyard.ScaleSet, entity: integer, holder: integer): boolean
ScaleSet.hold = bind("sy_scale_set_hold", {
    { "scales", t.scale_set }, { "entity", t.int64 }, { "holder", t.int64 } }, t.bool)

--- Frees an entity from its parent or its holder.
---@type fun(self: steelyard.ScaleSet, entity: integer)
ScaleSet.detach = bind("sy_scale_set_detach", { { "scales", t.scale_set }, { "entity", t.int64 } })

--- Says whether an entity is moving. A scale is read once everything on it is still.
---@type fun(self: steelyard.ScaleSet, entity: integer, is_moving: boolean): boolean
ScaleSet.set_moving = bind("sy_scale_set_set_moving", {
    { "scales", t.scale_set }, { "entity", t.int64 }, { "is_moving", t.bool } }, t.bool)

--- Sets a signal that has no expression.
---@type fun(self: steelyard.ScaleSet, signal: string, value: integer)
ScaleSet.set_input = bind("sy_scale_set_set_input", {
    { "scales", t.scale_set }, { "signal", t.text }, { "value", t.int64 } })

--- Releases every latch. The game must put the things back itself.
---@type fun(self: steelyard.ScaleSet)
ScaleSet.reset = bind("sy_scale_set_reset", { { "scales", t.scale_set } })

--- Takes in the reports, lets time pass, and gives what happened. Call it for each step of the physics.
---@type fun(self: steelyard.ScaleSet, time: integer): steelyard.ScaleEvent[]
ScaleSet.advance = bind("sy_scale_set_advance", {
    { "scales", t.scale_set }, { "time", t.int64 } }, list(t.scale_event))

--- A scale's output.
---@type fun(self: steelyard.ScaleSet, scale: string): boolean
ScaleSet.is_on = bind("sy_scale_set_is_on", { { "scales", t.scale_set }, { "scale", t.text } }, t.bool)

--- A signal's value.
---@type fun(self: steelyard.ScaleSet, signal: string): integer
ScaleSet.value = bind("sy_scale_set_value", { { "scales", t.scale_set }, { "signal", t.text } }, t.int64)

--- All that a scale's display needs.
---@type fun(self: steelyard.ScaleSet, scale: string): steelyard.ScaleView
ScaleSet.view = bind("sy_scale_set_view", { { "scales", t.scale_set }, { "scale", t.text } }, t.scale_view)

--- What each entity adds to a scale's settled reading.
---@type fun(self: steelyard.ScaleSet, scale: string): steelyard.ScaleShare[]
ScaleSet.shares = bind("sy_scale_set_shares", {
    { "scales", t.scale_set }, { "scale", t.text } }, list(t.scale_share))

--- Says why a pan would refuse an entity. Ask before letting a player put a thing down.
---@type fun(self: steelyard.ScaleSet, pan: string, entity: integer): steelyard.PanRefusal
ScaleSet.objection = bind("sy_scale_set_objection", {
    { "scales", t.scale_set }, { "pan", t.text }, { "entity", t.int64 } }, t.pan_refusal)

--- Gives the lowest slot of a pan that nothing occupies, if there is one.
---@type fun(self: steelyard.ScaleSet, pan: string): integer?
ScaleSet.next_free_slot = bind("sy_scale_set_next_free_slot", {
    { "scales", t.scale_set }, { "pan", t.text } }, optional(t.int32))

--- Every entity that is on a pan.
---@type fun(self: steelyard.ScaleSet): steelyard.PanEntry[]
ScaleSet.debug_list = bind("sy_scale_set_debug_list", { { "scales", t.scale_set } }, list(t.pan_entry))

--- Saves the entities, contacts, latches and settle timers.
---@type fun(self: steelyard.ScaleSet): string
ScaleSet.save = bind("sy_scale_set_save", { { "scales", t.scale_set } }, t.bytes)

--- Restores a save, and raises no events. Damaged or hostile bytes give an error and change nothing.
---@type fun(self: steelyard.ScaleSet, save: string)
ScaleSet.restore = bind("sy_scale_set_restore", { { "scales", t.scale_set }, { "save", t.bytes } })

--- Makes a world at the start of a room. The seed is 0 by default.
---@type fun(room: steelyard.Room, seed?: integer): steelyard.World
World.new = bind("sy_world_create", {
    { "room", t.room }, { "seed", optional(t.int64) }, { "allocator", t.allocator } }, t.world)

--- Makes a world with the same state, but with no checkpoints, events or recording.
---@type fun(self: steelyard.World): steelyard.World
World.copy = bind("sy_world_copy", { { "world", t.world } }, t.world)

--- Makes a new handle to the world's room.
---@type fun(self: steelyard.World): steelyard.Room
World.room = bind("sy_world_room", { { "world", t.world } }, t.room)

--- Plays one turn: it runs this command, and as many ticks as that takes. A refused command takes no tick.
---@type fun(self: steelyard.World, command: string): steelyard.Outcome
World.apply = bind("sy_world_apply", { { "world", t.world }, { "command", t.text } }, t.outcome)

--- Plays in real time: it runs one tick with any number of commands, and gives an outcome for each.
---@type fun(self: steelyard.World, commands?: string[]): steelyard.Outcome[]
World.step = bind("sy_world_step", {
    { "world", t.world }, { "commands", optional(t.texts) } }, list(t.outcome))

--- Makes an edit such as "place fridge at 3,4" without running a tick, for a game that is paused.
---@type fun(self: steelyard.World, command: string): steelyard.Outcome
World.edit = bind("sy_world_edit", { { "world", t.world }, { "command", t.text } }, t.outcome)

--- Gives the outcome that applying a command would have, and changes nothing.
---@type fun(self: steelyard.World, command: string): steelyard.Outcome
World.preview = bind("sy_world_preview", { { "world", t.world }, { "command", t.text } }, t.outcome)

--- Gives the number of ticks that a command would take, or 0 if it would be refused.
---@type fun(self: steelyard.World, command: string): integer
World.duration_of = bind("sy_world_duration_of", { { "world", t.world }, { "command", t.text } }, t.int64)

--- What the last apply, step or edit did, in order.
---@type fun(self: steelyard.World): steelyard.GameEvent[]
World.events = bind("sy_world_events", { { "world", t.world } }, list(t.game_event))

--- Lists commands for a menu. It includes those that only a closed door, a load or the like prevents.
---@type fun(self: steelyard.World, actor?: string): string[]
World.options = bind("sy_world_options", { { "world", t.world }, { "actor", optional(t.text) } }, t.texts)

--- Marks a moment to rewind to. From the first checkpoint on, the world keeps a journal of what changes.
---@type fun(self: steelyard.World): integer
World.checkpoint = bind("sy_world_checkpoint", { { "world", t.world } }, t.int64)

--- Returns to a checkpoint, and discards the later ones. It raises no events.
---@type fun(self: steelyard.World, checkpoint: integer)
World.rewind = bind("sy_world_rewind", { { "world", t.world }, { "checkpoint", t.int64 } })

--- Discards the checkpoints before the given one or, by default, all of them.
---@type fun(self: steelyard.World, before?: integer)
World.forget_checkpoints = bind("sy_world_forget_checkpoints", {
    { "world", t.world }, { "before", optional(t.int64) } })

--- Saves the whole state. Content is saved by name.
---@type fun(self: steelyard.World): string
World.save = bind("sy_world_save", { { "world", t.world } }, t.bytes)

--- Restores a save, discards all checkpoints and raises no events. Damaged or hostile bytes give an error and
--- change nothing.
---@type fun(self: steelyard.World, save: string)
World.restore = bind("sy_world_restore", { { "world", t.world }, { "save", t.bytes } })

--- Carries on in an edited room, as if by a save and a restore.
---@type fun(self: steelyard.World, edited: steelyard.Room)
World.reload = bind("sy_world_reload", { { "world", t.world }, { "edited", t.room } })

--- Starts a new recording from here. After a rewind it records over what was undone. A reload, or the restore
--- of another game, stops it.
---@type fun(self: steelyard.World)
World.record = bind("sy_world_record", { { "world", t.world } })

--- The recording so far.
---@type fun(self: steelyard.World): string
World.replay = bind("sy_world_replay", { { "world", t.world } }, t.bytes)

--- How many ticks have passed.
---@type fun(self: steelyard.World): integer
World.tick = bind("sy_world_get_tick", { { "world", t.world } }, t.int64)

--- The tick from which days and hours count: that of a living world's last restart, or else 0.
---@type fun(self: steelyard.World): integer
World.calendar_start = bind("sy_world_get_calendar_start", { { "world", t.world } }, t.int64)

--- Whether it is won or lost.
---@type fun(self: steelyard.World): steelyard.WorldStatus
World.status = bind("sy_world_get_status", { { "world", t.world } }, t.world_status)

--- A hash of the whole state. It is kept up to date, so reading it is free.
---@type fun(self: steelyard.World): string
World.hash = bind("sy_world_get_hash", { { "world", t.world } }, t.hash)

--- The work of each system.
---@type fun(self: steelyard.World): steelyard.SystemWork[]
World.profile = bind("sy_world_profile", { { "world", t.world } }, list(t.system_work))

--- Where the whole crowd is.
---@type fun(self: steelyard.World): steelyard.Positions
World.positions = bind("sy_world_positions", { { "world", t.world } }, t.positions)

--- One actor's place, load and speed.
---@type fun(self: steelyard.World, actor?: string): steelyard.ActorView
World.actor = bind("sy_world_actor", { { "world", t.world }, { "actor", optional(t.text) } }, t.actor_view)

--- The players and the characters that there are now. Those who were added in play are named "new.1" and so
--- on.
---@type fun(self: steelyard.World): steelyard.ActorView[]
World.actors = bind("sy_world_actors", { { "world", t.world } }, list(t.actor_view))

--- Lists the parts of an actor's capacity: the base, then gear, then modifiers.
---@type fun(self: steelyard.World, actor?: string): steelyard.CapacityPart[]
World.capacity_parts = bind("sy_world_capacity_parts", {
    { "world", t.world }, { "actor", optional(t.text) } }, list(t.capacity_part))

--- What lies on one place or, by default, every pile, carried or not.
---@type fun(self: steelyard.World, place?: string): steelyard.Pile[]
World.piles = bind("sy_world_piles", { { "world", t.world }, { "place", optional(t.text) } }, list(t.pile))

--- What an actor carries.
---@type fun(self: steelyard.World, actor?: string): steelyard.Pile[]
World.carried = bind("sy_world_carried", {
    { "world", t.world }, { "actor", optional(t.text) } }, list(t.pile))

--- What is in the containers of one kind that an actor carries. The list of all that it carries has these
--- too.
---@type fun(self: steelyard.World, container: string, actor?: string): steelyard.Pile[]
World.contents = bind("sy_world_contents", {
    { "world", t.world }, { "container", t.text }, { "actor", optional(t.text) } }, list(t.pile))

--- The things on a place that spoil, the oldest first.
---@type fun(self: steelyard.World, place: string): steelyard.AgedPile[]
World.ages_lying = bind("sy_world_ages_lying", {
    { "world", t.world }, { "place", t.text } }, list(t.aged_pile))

--- The same for what an actor carries.
---@type fun(self: steelyard.World, actor?: string): steelyard.AgedPile[]
World.ages_carried = bind("sy_world_ages_carried", {
    { "world", t.world }, { "actor", optional(t.text) } }, list(t.aged_pile))

--- What a scale shows.
---@type fun(self: steelyard.World, scale: string): steelyard.Readout
World.readout = bind("sy_world_readout", { { "world", t.world }, { "scale", t.text } }, t.readout)

--- Lists what each thing and actor adds to a scale's reading.
---@type fun(self: steelyard.World, scale: string): steelyard.Share[]
World.shares = bind("sy_world_shares", { { "world", t.world }, { "scale", t.text } }, list(t.share))

--- Whether a door's condition holds.
---@type fun(self: steelyard.World, door: string): boolean
World.is_open = bind("sy_world_is_open", { { "world", t.world }, { "door", t.text } }, t.bool)

--- Whether a place could be walked into: no pit, no closed doorway, and on a map no block.
---@type fun(self: steelyard.World, place: string): boolean
World.is_free = bind("sy_world_is_free", { { "world", t.world }, { "place", t.text } }, t.bool)

--- Whether a place is a pit that no block has filled.
---@type fun(self: steelyard.World, place: string): boolean
World.is_pit = bind("sy_world_is_pit", { { "world", t.world }, { "place", t.text } }, t.bool)

--- Whether an edit or an effect has built a wall there.
---@type fun(self: steelyard.World, place: string): boolean
World.is_walled = bind("sy_world_is_walled", { { "world", t.world }, { "place", t.text } }, t.bool)

--- Gives the value of a var or a signal.
---@type fun(self: steelyard.World, name: string): integer
World.value = bind("sy_world_value", { { "world", t.world }, { "name", t.text } }, t.int64)

--- The key of every question that has been put to the host.
---@type fun(self: steelyard.World): string[]
World.questions = bind("sy_world_questions", { { "world", t.world } }, t.texts)

--- Gives the answer to a question, or nothing until it has been answered.
---@type fun(self: steelyard.World, key: string): string?
World.answer_to = bind("sy_world_answer_to", { { "world", t.world }, { "key", t.text } }, optional(t.text))

--- The smart objects that there are now.
---@type fun(self: steelyard.World): steelyard.ObjectView[]
World.objects = bind("sy_world_objects", { { "world", t.world } }, list(t.object_view))

--- Gives one of an object's vars, such as "ripe".
---@type fun(self: steelyard.World, object: string, name: string): integer
World.object_var = bind("sy_world_object_var", {
    { "world", t.world }, { "object", t.text }, { "name", t.text } }, t.int64)

--- Gives the level of a need, from 0 when it is fully met to one at its worst.
---@type fun(self: steelyard.World, actor: string, need: string): number
World.need = bind("sy_world_need", {
    { "world", t.world }, { "actor", t.text }, { "need", t.text } }, t.fraction)

--- Whether a character has a trait. A player has no traits.
---@type fun(self: steelyard.World, actor: string, trait: string): boolean
World.has_trait = bind("sy_world_has_trait", {
    { "world", t.world }, { "actor", t.text }, { "trait", t.text } }, t.bool)

--- What a character is doing.
---@type fun(self: steelyard.World, actor: string): steelyard.TaskView
World.task = bind("sy_world_task", { { "world", t.world }, { "actor", t.text } }, t.task_view)

--- An actor's value for one of the cast's stats.
---@type fun(self: steelyard.World, actor: string, stat: string): integer
World.stat = bind("sy_world_stat", { { "world", t.world }, { "actor", t.text }, { "stat", t.text } }, t.int64)

--- Gives an actor's relation toward another, including the effect of its memories.
---@type fun(self: steelyard.World, actor: string, relation: string, toward: string): integer
World.relation = bind("sy_world_relation", {
    { "world", t.world }, { "actor", t.text }, { "relation", t.text }, { "toward", t.text } }, t.int64)

--- Lists a character's memories that have not faded, the best recalled first.
---@type fun(self: steelyard.World, actor: string, tags?: string[]): steelyard.Recollection[]
World.recall = bind("sy_world_recall", {
    { "world", t.world }, { "actor", t.text }, { "tags", optional(t.texts) } }, list(t.recollection))

--- Explains the decision that a character would make now. The offer is included even if it would not be
--- considered.
---@type fun(self: steelyard.World, actor: string, offer?: string): steelyard.Choice
World.why = bind("sy_world_why", {
    { "world", t.world }, { "actor", t.text }, { "offer", optional(t.text) } }, t.choice)

--- Lists the prompts that wait for a player, the oldest first. The game decides whether to pause for them.
---@type fun(self: steelyard.World, actor?: string): steelyard.Prompt[]
World.prompts = bind("sy_world_prompts", {
    { "world", t.world }, { "actor", optional(t.text) } }, list(t.prompt))

--- Lists the meters of a story's deck.
---@type fun(self: steelyard.World): steelyard.Meter[]
World.meters = bind("sy_world_meters", { { "world", t.world } }, list(t.meter))

--- What led to a story event's latest firing, and whether it could happen now, with that actor in its first
--- role.
---@type fun(self: steelyard.World, name: string, actor?: string): steelyard.Account
World.why_event = bind("sy_world_why_event", {
    { "world", t.world }, { "name", t.text }, { "actor", optional(t.text) } }, t.account)

--- Makes workers.
---@type fun(wake: steelyard.WakeWorkers): steelyard.Workers
Workers.new = bind("sy_workers_create", { { "wake", t.wake_workers } }, t.workers)

--- Does jobs until none is left. Any number of threads may call it at once, and at any time.
---@type fun(self: steelyard.Workers)
Workers.help = bind("sy_workers_help", { { "workers", t.workers } })

--- Lets a world's ticks use workers, until those are released. A copy of the world has none.
---@type fun(self: steelyard.World, workers: steelyard.Workers)
World.set_workers = bind("sy_world_set_workers", { { "world", t.world }, { "workers", t.workers } })

--- Makes a grid that is all air, of up to 4,096 cells each way.
---@type fun(rules: steelyard.CellRules, width: integer, height: integer, seed?: integer): steelyard.CellGrid
CellGrid.new = bind("sy_cell_grid_create", {
    { "rules", t.cell_rules }, { "width", t.int32 }, { "height", t.int32 },
    { "seed", optional(t.int64) } }, t.cell_grid)

--- Whether a room has cells over its map.
---@type fun(self: steelyard.Room): boolean
Room.has_cells = bind("sy_room_get_has_cells", { { "room", t.room } }, t.bool)

--- Gives a view of the cells over a world's map. It fails if the world has none.
---@type fun(self: steelyard.World): steelyard.CellGrid
World.cells = bind("sy_world_cells", { { "world", t.world } }, t.cell_grid)

--- Makes a grid that is all air, with the same rules as this one. So a world's file can hold a grid's rules.
---@type fun(self: steelyard.CellGrid, width: integer, height: integer, seed?: integer): steelyard.CellGrid
CellGrid.blank = bind("sy_cell_grid_blank", {
    { "grid", t.cell_grid }, { "width", t.int32 }, { "height", t.int32 },
    { "seed", optional(t.int64) } }, t.cell_grid)

--- Lets a grid's ticks use workers, until those are released.
---@type fun(self: steelyard.CellGrid, workers: steelyard.Workers)
CellGrid.set_workers = bind("sy_cell_grid_set_workers", { { "grid", t.cell_grid }, { "workers", t.workers } })

--- Runs one tick.
---@type fun(self: steelyard.CellGrid)
CellGrid.step = bind("sy_cell_grid_step", { { "grid", t.cell_grid } })

--- Replaces whatever is in a rectangle. The depth counts only from above, and is 1 by default.
---@type fun(self: steelyard.CellGrid, x: integer, y: integer, width: integer, height: integer, material: string, depth?: integer)
CellGrid.paint = bind("sy_cell_grid_paint", {
    { "grid", t.cell_grid }, { "x", t.int32 }, { "y", t.int32 }, { "width", t.int32 },
    { "height", t.int32 }, { "material", t.text }, { "depth", optional(t.int64) } })

--- Adds up to so much of a material, and gives how much there was room for.
---@type fun(self: steelyard.CellGrid, x: integer, y: integer, width: integer, height: integer, material: string, amount: integer): integer
CellGrid.pour = bind("sy_cell_grid_pour", {
    { "grid", t.cell_grid }, { "x", t.int32 }, { "y", t.int32 }, { "width", t.int32 },
    { "height", t.int32 }, { "material", t.text }, { "amount", t.int64 } }, t.int64)

--- Takes up to so much of a material away, and gives how much that was.
---@type fun(self: steelyard.CellGrid, x: integer, y: integer, width: integer, height: integer, material: string, amount: integer): integer
CellGrid.drain = bind("sy_cell_grid_drain", {
    { "grid", t.cell_grid }, { "x", t.int32 }, { "y", t.int32 }, { "width", t.int32 },
    { "height", t.int32 }, { "material", t.text }, { "amount", t.int64 } }, t.int64)

--- Makes each cell of a rectangle warmer, or colder.
---@type fun(self: steelyard.CellGrid, x: integer, y: integer, width: integer, height: integer, millidegrees: integer)
CellGrid.heat = bind("sy_cell_grid_heat", {
    { "grid", t.cell_grid }, { "x", t.int32 }, { "y", t.int32 }, { "width", t.int32 },
    { "height", t.int32 }, { "millidegrees", t.int64 } })

--- Gives each cell of a rectangle one temperature.
---@type fun(self: steelyard.CellGrid, x: integer, y: integer, width: integer, height: integer, millidegrees: integer)
CellGrid.set_temperature = bind("sy_cell_grid_set_temperature", {
    { "grid", t.cell_grid }, { "x", t.int32 }, { "y", t.int32 }, { "width", t.int32 },
    { "height", t.int32 }, { "millidegrees", t.int64 } })

--- A hash of a grid's own state.
---@type fun(self: steelyard.CellGrid): string
CellGrid.hash = bind("sy_cell_grid_hash", { { "grid", t.cell_grid } }, t.hash)

--- Saves a grid's own state. Materials are saved by name.
---@type fun(self: steelyard.CellGrid): string
CellGrid.save = bind("sy_cell_grid_save", { { "grid", t.cell_grid } }, t.bytes)

--- Restores a save of a grid with the same size, and discards all checkpoints.
---@type fun(self: steelyard.CellGrid, save: string)
CellGrid.restore = bind("sy_cell_grid_restore", { { "grid", t.cell_grid }, { "save", t.bytes } })

--- Marks a moment to rewind to.
---@type fun(self: steelyard.CellGrid): integer
CellGrid.checkpoint = bind("sy_cell_grid_checkpoint", { { "grid", t.cell_grid } }, t.int64)

--- Returns to a checkpoint, and discards the later ones.
---@type fun(self: steelyard.CellGrid, checkpoint: integer)
CellGrid.rewind = bind("sy_cell_grid_rewind", { { "grid", t.cell_grid }, { "checkpoint", t.int64 } })

--- Discards the checkpoints before the given one or, by default, all of them.
---@type fun(self: steelyard.CellGrid, before?: integer)
CellGrid.forget_checkpoints = bind("sy_cell_grid_forget_checkpoints", {
    { "grid", t.cell_grid }, { "before", optional(t.int64) } })

--- Gives the size, the materials and the weather.
---@type fun(self: steelyard.CellGrid): steelyard.CellSummary
CellGrid.summary = bind("sy_cell_grid_summary", { { "grid", t.cell_grid } }, t.cell_summary)

--- Gives one cell. Outside the grid there is wall.
---@type fun(self: steelyard.CellGrid, x: integer, y: integer): steelyard.CellContents
CellGrid.at = bind("sy_cell_grid_at", {
    { "grid", t.cell_grid }, { "x", t.int32 }, { "y", t.int32 } }, t.cell_contents)

--- How much of a material a rectangle has.
---@type fun(self: steelyard.CellGrid, x: integer, y: integer, width: integer, height: integer, material: string): integer
CellGrid.count = bind("sy_cell_grid_count", {
    { "grid", t.cell_grid }, { "x", t.int32 }, { "y", t.int32 }, { "width", t.int32 },
    { "height", t.int32 }, { "material", t.text } }, t.int64)

--- Adds up a rectangle.
---@type fun(self: steelyard.CellGrid, x: integer, y: integer, width: integer, height: integer): steelyard.CellTotals
CellGrid.totals = bind("sy_cell_grid_totals", {
    { "grid", t.cell_grid }, { "x", t.int32 }, { "y", t.int32 }, { "width", t.int32 },
    { "height", t.int32 } }, t.cell_totals)

--- What painting, weather, reactions and materials that hold their temperature have added since the start.
---@type fun(self: steelyard.CellGrid): steelyard.CellTotals
CellGrid.added = bind("sy_cell_grid_added", { { "grid", t.cell_grid } }, t.cell_totals)

--- Gives each cell's material id, row by row.
---@type fun(self: steelyard.CellGrid, x: integer, y: integer, width: integer, height: integer): string
CellGrid.materials = bind("sy_cell_grid_materials", {
    { "grid", t.cell_grid }, { "x", t.int32 }, { "y", t.int32 }, { "width", t.int32 },
    { "height", t.int32 } }, t.bytes)

--- Gives each cell's red, green, blue and alpha, row by row. Air is clear.
---@type fun(self: steelyard.CellGrid, x: integer, y: integer, width: integer, height: integer): string
CellGrid.pixels = bind("sy_cell_grid_pixels", {
    { "grid", t.cell_grid }, { "x", t.int32 }, { "y", t.int32 }, { "width", t.int32 },
    { "height", t.int32 } }, t.bytes)

--- Gives rectangles that cover each change of material since this was last called on the handle. The first
--- call gives all of the grid.
---@type fun(self: steelyard.CellGrid): steelyard.CellRect[]
CellGrid.take_dirty = bind("sy_cell_grid_take_dirty", { { "grid", t.cell_grid } }, list(t.cell_rect))

--- Makes a clock that runs at normal speed.
---@type fun(rules?: steelyard.ClockRules): steelyard.Clock
Clock.new = bind("sy_clock_create", { { "rules", optional(t.clock_rules) } }, t.clock)

--- A speed above one is fast-forward. It is clamped between a ten-thousandth and 1,000.
---@type fun(self: steelyard.Clock, speed: number)
Clock.set_speed = bind("sy_clock_set_speed", { { "clock", t.clock }, { "speed", t.fraction } })

--- Stops the ticks, or starts them again.
---@type fun(self: steelyard.Clock, is_paused: boolean)
Clock.set_paused = bind("sy_clock_set_paused", { { "clock", t.clock }, { "is_paused", t.bool } })

--- Call it once a frame, before its ticks. A reading that goes backward counts as no time.
---@type fun(self: steelyard.Clock, now: integer)
Clock.begin_frame = bind("sy_clock_begin_frame", { { "clock", t.clock }, { "now", t.int64 } })

--- Whether to run one more tick in this frame. Pass a fresh reading each time.
---@type fun(self: steelyard.Clock, now: integer): boolean
Clock.next_tick = bind("sy_clock_next_tick", { { "clock", t.clock }, { "now", t.int64 } }, t.bool)

--- How far game time is between the last tick and the next, from 0 to one. Use it to interpolate drawing.
---@type fun(self: steelyard.Clock): number
Clock.blend = bind("sy_clock_get_blend", { { "clock", t.clock } }, t.fraction)

--- The speed that was achieved. It is measured every half second.
---@type fun(self: steelyard.Clock): number
Clock.speed_reached = bind("sy_clock_get_speed_reached", { { "clock", t.clock } }, t.fraction)

--- How well the host keeps up. It is measured every half second.
---@type fun(self: steelyard.Clock): steelyard.ClockPace
Clock.pace = bind("sy_clock_get_pace", { { "clock", t.clock } }, t.clock_pace)

--- Reads a replay, and checks its form without playing it. Damaged or hostile bytes give an error.
---@type fun(bytes: string): steelyard.Replay
Replay.read = bind("sy_replay_read", { { "bytes", t.bytes } }, t.replay)

--- The tick of the world when the recording began.
---@type fun(self: steelyard.Replay): integer
Replay.first_tick = bind("sy_replay_get_first_tick", { { "replay", t.replay } }, t.int64)

--- The tick of the world when the recording ended.
---@type fun(self: steelyard.Replay): integer
Replay.last_tick = bind("sy_replay_get_last_tick", { { "replay", t.replay } }, t.int64)

--- Whether rules of its room have been corrected since it was made. It may still match.
---@type fun(self: steelyard.Replay): boolean
Replay.is_from_earlier_version = bind("sy_replay_get_is_from_earlier_version", {
    { "replay", t.replay } }, t.bool)

--- The tick of the last key frame at or before this one, or else of the first.
---@type fun(self: steelyard.Replay, tick: integer): integer
Replay.key_frame_for = bind("sy_replay_key_frame_for", {
    { "replay", t.replay }, { "tick", t.int64 } }, t.int64)

--- The commands that took the world from the tick before to this one.
---@type fun(self: steelyard.Replay, tick: integer): string[]
Replay.commands_of = bind("sy_replay_commands_of", { { "replay", t.replay }, { "tick", t.int64 } }, t.texts)

--- A new world as it was at a tick, which is clamped to the replay's. A replay from an earlier version is
--- played only as far as it matches, so the world's tick may be earlier than the one asked for.
---@type fun(self: steelyard.Replay, tick: integer): steelyard.World
Replay.world_at = bind("sy_replay_world_at", { { "replay", t.replay }, { "tick", t.int64 } }, t.world)

--- A character's latest decision by a tick, which may be one to carry on. None if the replay does not hold
--- it.
---@type fun(self: steelyard.Replay, actor: string, tick: integer, offer?: string): steelyard.Choice?
Replay.why = bind("sy_replay_why", {
    { "replay", t.replay }, { "actor", t.text }, { "tick", t.int64 },
    { "offer", optional(t.text) } }, optional(t.choice))

--- Explains a story event's latest firing up to a tick. It gives nothing if the replay does not hold one.
---@type fun(self: steelyard.Replay, name: string, tick: integer): steelyard.Account?
Replay.why_event = bind("sy_replay_why_event", {
    { "replay", t.replay }, { "name", t.text }, { "tick", t.int64 } }, optional(t.account))

--- Plays the whole replay, and compares every hash and key frame. It gives nothing if they all match.
---@type fun(self: steelyard.Replay): steelyard.Divergence?
Replay.verify = bind("sy_replay_verify", { { "replay", t.replay } }, optional(t.divergence))

--- Starts a session with its own copy of a world. Every peer must start from the same state.
---@type fun(world: steelyard.World, options?: steelyard.SessionOptions): steelyard.Session
Session.new = bind("sy_session_create", {
    { "world", t.world }, { "options", optional(t.session_options) } }, t.session)

--- Queues a command of this peer's actor. False if it names another's, or if this peer has left or ended.
---@type fun(self: steelyard.Session, command: string): boolean
Session.submit = bind("sy_session_submit", { { "session", t.session }, { "command", t.text } }, t.bool)

--- Corrects any wrong prediction, then runs the next tick. False if it must wait for a peer, or has ended.
---@type fun(self: steelyard.Session): boolean
Session.advance = bind("sy_session_advance", { { "session", t.session } }, t.bool)

--- Lists the events of the ticks that the last advance made final. These are never rolled back.
---@type fun(self: steelyard.Session): steelyard.GameEvent[]
Session.confirmed_events = bind("sy_session_confirmed_events", {
    { "session", t.session } }, list(t.game_event))

--- Lists the commands of the ticks that the last advance made final.
---@type fun(self: steelyard.Session): steelyard.ConfirmedCommand[]
Session.confirmed_commands = bind("sy_session_confirmed_commands", {
    { "session", t.session } }, list(t.confirmed_command))

--- Takes a packet that the transport says is from that peer. Damaged or hostile bytes give an error.
---@type fun(self: steelyard.Session, peer: integer, packet: string)
Session.receive = bind("sy_session_receive", {
    { "session", t.session }, { "peer", t.int32 }, { "packet", t.bytes } })

--- What to send to another peer now. Ask once a frame.
---@type fun(self: steelyard.Session, peer: integer): string
Session.packet_for = bind("sy_session_packet_for", { { "session", t.session }, { "peer", t.int32 } }, t.bytes)

--- Stops this peer's commands, which ends the session for all. Keep advancing until it has ended.
---@type fun(self: steelyard.Session)
Session.leave = bind("sy_session_leave", { { "session", t.session } })

--- Gives up on a peer, as when the transport has lost it.
---@type fun(self: steelyard.Session, peer: integer)
Session.drop = bind("sy_session_drop", { { "session", t.session }, { "peer", t.int32 } })

--- How the session ended. There is no value while it runs.
---@type fun(self: steelyard.Session): steelyard.SessionEnding?
Session.ending = bind("sy_session_get_ending", { { "session", t.session } }, optional(t.session_ending))

--- Whether the other peers have received everything from this one. After the end, keep exchanging packets
--- until this is true.
---@type fun(self: steelyard.Session): boolean
Session.is_delivered = bind("sy_session_get_is_delivered", { { "session", t.session } }, t.bool)

--- A new handle that always shows the newest world, which may rest on guesses. It cannot change that world.
--- Ask once, and keep it.
---@type fun(self: steelyard.Session): steelyard.World
Session.world = bind("sy_session_world", { { "session", t.session } }, t.world)

--- A copy of the world at the confirmed tick, which is the one to save.
---@type fun(self: steelyard.Session): steelyard.World
Session.confirmed_world = bind("sy_session_confirmed_world", { { "session", t.session } }, t.world)

--- The last tick that will not be rolled back.
---@type fun(self: steelyard.Session): integer
Session.confirmed_tick = bind("sy_session_get_confirmed_tick", { { "session", t.session } }, t.int64)

--- The last tick for which every peer is known to have the same hash.
---@type fun(self: steelyard.Session): integer
Session.agreed_tick = bind("sy_session_get_agreed_tick", { { "session", t.session } }, t.int64)

--- How far this peer runs ahead of the slowest other. From 2 or so, run its clock a few percent slower.
---@type fun(self: steelyard.Session): integer
Session.ticks_ahead = bind("sy_session_get_ticks_ahead", { { "session", t.session } }, t.int64)

--- How many ticks have been run again.
---@type fun(self: steelyard.Session): integer
Session.ticks_rolled_back = bind("sy_session_get_ticks_rolled_back", { { "session", t.session } }, t.int64)

--- Gives a replay up to the confirmed tick. The options must have asked for a recording.
---@type fun(self: steelyard.Session): string
Session.replay = bind("sy_session_replay", { { "session", t.session } }, t.bytes)

--- Gives the id that has a name. It fails if there is none.
---@type fun(self: steelyard.Room, kind: steelyard.IdKind, name: string): integer
Room.id_of = bind("sy_room_id_of", { { "room", t.room }, { "kind", t.id_kind }, { "name", t.text } }, t.int32)

--- Gives an id's full name.
---@type fun(self: steelyard.Room, kind: steelyard.IdKind, id: integer): string
Room.name_of = bind("sy_room_name_of", {
    { "room", t.room }, { "kind", t.id_kind }, { "id", t.int32 } }, t.text)

--- Gives the place at a map's cell, or nothing for a wall or a position outside the map.
---@type fun(self: steelyard.Room, x: integer, y: integer): integer?
Room.cell = bind("sy_room_cell", {
    { "room", t.room }, { "x", t.int32 }, { "y", t.int32 } }, optional(t.int32))

--- Writes a command as a line, for a log or for a call that takes only text. A bad id is written as "?".
---@type fun(self: steelyard.Room, command: steelyard.Command): string
Room.line_of = bind("sy_room_line_of", { { "room", t.room }, { "command", t.command } }, t.text)

--- Plays one turn: it runs this command, and as many ticks as that takes. A refused command takes no tick.
---@type fun(self: steelyard.World, command: steelyard.Command): steelyard.Outcome
World.apply_command = bind("sy_world_apply_command", {
    { "world", t.world }, { "command", t.command } }, t.outcome)

--- Plays in real time: it runs one tick with any number of commands, and gives an outcome for each.
---@type fun(self: steelyard.World, commands?: steelyard.Command[]): steelyard.Outcome[]
World.step_commands = bind("sy_world_step_commands", {
    { "world", t.world }, { "commands", optional(list(t.command)) } }, list(t.outcome))

--- Gives the outcome that applying a command would have, and changes nothing.
---@type fun(self: steelyard.World, command: steelyard.Command): steelyard.Outcome
World.preview_command = bind("sy_world_preview_command", {
    { "world", t.world }, { "command", t.command } }, t.outcome)

--- Queues a command of this peer's actor. False if it is another's, or if this peer has left or ended.
---@type fun(self: steelyard.Session, command: steelyard.Command): boolean
Session.submit_command = bind("sy_session_submit_command", {
    { "session", t.session }, { "command", t.command } }, t.bool)

--- One actor's place, load and speed.
---@type fun(self: steelyard.World, actor: integer): steelyard.ActorView
World.actor_by_id = bind("sy_world_actor_by_id", { { "world", t.world }, { "actor", t.int32 } }, t.actor_view)

--- How many of a thing an actor carries.
---@type fun(self: steelyard.World, actor: integer, thing: integer): integer
World.count_carried = bind("sy_world_count_carried", {
    { "world", t.world }, { "actor", t.int32 }, { "thing", t.int32 } }, t.int64)

--- How many of a thing lie on a place.
---@type fun(self: steelyard.World, place: integer, thing: integer): integer
World.count_lying = bind("sy_world_count_lying", {
    { "world", t.world }, { "place", t.int32 }, { "thing", t.int32 } }, t.int64)

--- What a scale shows.
---@type fun(self: steelyard.World, scale: integer): steelyard.Readout
World.readout_by_id = bind("sy_world_readout_by_id", {
    { "world", t.world }, { "scale", t.int32 } }, t.readout)

--- Whether a door's condition holds.
---@type fun(self: steelyard.World, door: integer): boolean
World.is_open_by_id = bind("sy_world_is_open_by_id", { { "world", t.world }, { "door", t.int32 } }, t.bool)

--- Whether a place could be walked into: no pit, no closed doorway, and on a map no block.
---@type fun(self: steelyard.World, place: integer): boolean
World.is_free_by_id = bind("sy_world_is_free_by_id", { { "world", t.world }, { "place", t.int32 } }, t.bool)

--- Gives the value of a var.
---@type fun(self: steelyard.World, var_id: integer): integer
World.var_by_id = bind("sy_world_var_by_id", { { "world", t.world }, { "var_id", t.int32 } }, t.int64)

--- Gives the value of a signal.
---@type fun(self: steelyard.World, signal_id: integer): integer
World.signal_by_id = bind("sy_world_signal_by_id", {
    { "world", t.world }, { "signal_id", t.int32 } }, t.int64)

--- Gives the level of a need, from 0 when it is fully met to one at its worst.
---@type fun(self: steelyard.World, actor: integer, need: integer): number
World.need_by_id = bind("sy_world_need_by_id", {
    { "world", t.world }, { "actor", t.int32 }, { "need", t.int32 } }, t.fraction)

--- What a character is doing.
---@type fun(self: steelyard.World, actor: integer): steelyard.TaskView
World.task_by_id = bind("sy_world_task_by_id", { { "world", t.world }, { "actor", t.int32 } }, t.task_view)

--- An actor's value for one of the cast's stats.
---@type fun(self: steelyard.World, actor: integer, stat: integer): integer
World.stat_by_id = bind("sy_world_stat_by_id", {
    { "world", t.world }, { "actor", t.int32 }, { "stat", t.int32 } }, t.int64)

--- Gives an actor's relation toward another, including the effect of its memories.
---@type fun(self: steelyard.World, actor: integer, relation: integer, toward: integer): integer
World.relation_by_id = bind("sy_world_relation_by_id", {
    { "world", t.world }, { "actor", t.int32 }, { "relation", t.int32 }, { "toward", t.int32 } }, t.int64)

--- Gives the level of a need, whose id is its index among the cast's needs.
---@type fun(self: steelyard.Minds, character: integer, need: integer): number
Minds.need_by_id = bind("sy_minds_need_by_id", {
    { "minds", t.minds }, { "character", t.int32 }, { "need", t.int32 } }, t.fraction)

--- What a scale shows. Its id is its index among the setup's scales.
---@type fun(self: steelyard.ScaleSet, scale: integer): steelyard.ScaleView
ScaleSet.view_by_id = bind("sy_scale_set_view_by_id", {
    { "scales", t.scale_set }, { "scale", t.int32 } }, t.scale_view)

--- Plays a world with characters or a story from many seeds, and says what is wrong with its content. It is
--- refused for any other room, and for one that was cooked.
---@type fun(room: steelyard.Room, options?: steelyard.SoakOptions): steelyard.SoakResult
steelyard.soak = bind("sy_soak", {
    { "room", t.room }, { "options", optional(t.soak_options) } }, t.soak_result)

--- Plays one of a soak's runs again up to a tick, and gives a replay of it. Pass a finding's seed and tick to
--- see the fault.
---@type fun(room: steelyard.Room, seed: integer, tick: integer): string
steelyard.record_soak_run = bind("sy_record_soak_run", {
    { "room", t.room }, { "seed", t.int64 }, { "tick", t.int64 } }, t.bytes)

--- Reads a room, a zone or a world in TOML, a Tiled map, a cooked room, or one level of a Sokoban collection.
--- Levels count from 1, and the default is the first.
---@type fun(path: string, level?: integer): steelyard.Room
steelyard.load_room = bind("sy_load_room", { { "path", t.text }, { "level", optional(t.int32) } }, t.room)

--- Reads a room from text that is in memory. The path is not opened. It gives the kind of file, names it in
--- errors, and says where on the disk to find packs and a zone's rooms. It is "room.toml" by default.
---@type fun(text: string, path?: string, level?: integer): steelyard.Room
steelyard.parse_room = bind("sy_parse_room", {
    { "text", t.text }, { "path", optional(t.text) }, { "level", optional(t.int32) } }, t.room)

--- Reads needs, characters and objects from a file that has no map, for minds that are used without a world.
---@type fun(path: string): steelyard.Cast
steelyard.load_cast = bind("sy_load_cast", { { "path", t.text } }, t.cast)

--- Loads a room without touching the disk. The files must include the one at `path` and all that it refers
--- to: packs, a zone's rooms, and a Tiled map's tilesets, templates and project.
---@type fun(files: steelyard.ContentFile[], path: string, level?: integer): steelyard.Room
steelyard.load_room_from = bind("sy_load_room_from", {
    { "files", list(t.content_file) }, { "path", t.text }, { "level", optional(t.int32) } }, t.room)

--- Loads a cast without touching the disk. The files must include the one at `path` and its packs.
---@type fun(files: steelyard.ContentFile[], path: string): steelyard.Cast
steelyard.load_cast_from = bind("sy_load_cast_from", {
    { "files", list(t.content_file) }, { "path", t.text } }, t.cast)

--- Makes a room, a world or a zone from the keys of a TOML file, with the same limits and errors. An error
--- starts with its key, and its line is the entry's number, from 1. Packs and a zone's rooms, which may be
--- cooked, come from the files and never from the disk.
---@type fun(entries: steelyard.RoomEntry[], files?: steelyard.ContentFile[]): steelyard.Room
steelyard.build_room = bind("sy_build_room", {
    { "entries", list(t.room_entry) }, { "files", optional(list(t.content_file)) } }, t.room)

--- Proves that a room or a story can be solved, cannot trap the player and cannot be cheated, or says why
--- not.
---@type fun(room: steelyard.Room, options?: steelyard.CheckOptions, on_progress?: steelyard.Progress): steelyard.CheckResult
steelyard.check = bind("sy_check", {
    { "room", t.room }, { "options", optional(t.check_options) },
    { "on_progress", optional(t.progress) } }, t.check_result)

--- Checks a room until the callback says to stop. What is proven by then is reported, and the room is
--- undecided unless its verdict was settled.
---@type fun(room: steelyard.Room, options?: steelyard.CheckOptions, should_stop?: steelyard.ShouldStop): steelyard.CheckResult
steelyard.check_until = bind("sy_check_until", {
    { "room", t.room }, { "options", optional(t.check_options) },
    { "should_stop", optional(t.should_stop) } }, t.check_result)

--- Searches on from a game in progress. Of the options, it uses the four limits and `shortest`.
---@type fun(world: steelyard.World, options?: steelyard.CheckOptions): steelyard.Hint
steelyard.find_hint = bind("sy_find_hint", {
    { "world", t.world }, { "options", optional(t.check_options) } }, t.hint)

--- Describes each part of a room's goal, as in "reach vault". The list is empty if there is no goal.
---@type fun(room: steelyard.Room): string[]
steelyard.describe_goal = bind("sy_describe_goal", { { "room", t.room } }, t.texts)

--- Describes a number of ticks after a world's calendar start, as in "day 2 07:30".
---@type fun(room: steelyard.Room, tick: integer): string
steelyard.describe_time = bind("sy_describe_time", { { "room", t.room }, { "tick", t.int64 } }, t.text)

--- Says why a command would be refused or cut short. It gives nothing if it would succeed in full.
---@type fun(world: steelyard.World, command: string): string?
steelyard.describe_refusal = bind("sy_describe_refusal", {
    { "world", t.world }, { "command", t.text } }, optional(t.text))

--- The latest events, as told to one of the players.
---@type fun(world: steelyard.World, actor?: string): string[]
steelyard.describe_events = bind("sy_describe_events", {
    { "world", t.world }, { "actor", optional(t.text) } }, t.texts)

--- What some characters did in the latest tick, and what happened to the world around them.
---@type fun(world: steelyard.World, followed: string[]): steelyard.Deed[]
steelyard.describe_deeds = bind("sy_describe_deeds", {
    { "world", t.world }, { "followed", t.texts } }, list(t.deed))

--- Works out what each chain of a factory settles down to, and checks the recipes and trades. Each chain may
--- take 50,000,000 moves by default.
---@type fun(room: steelyard.Room, max_moves?: integer): steelyard.RatesResult
steelyard.rates = bind("sy_rates", { { "room", t.room }, { "max_moves", optional(t.int64) } }, t.rates_result)

--- Starts to check a room. The room stays free for other calls.
---@type fun(room: steelyard.Room, options?: steelyard.CheckOptions): steelyard.Job
Job.start_check = bind("sy_job_start_check", {
    { "room", t.room }, { "options", optional(t.check_options) } }, t.job)

--- Starts to soak a world. The room stays free for other calls.
---@type fun(room: steelyard.Room, options?: steelyard.SoakOptions): steelyard.Job
Job.start_soak = bind("sy_job_start_soak", {
    { "room", t.room }, { "options", optional(t.soak_options) } }, t.job)

--- How far it has got. This never waits.
---@type fun(self: steelyard.Job): steelyard.JobProgress
Job.progress = bind("sy_job_get_progress", { { "job", t.job } }, t.job_progress)

--- Asks it to stop, and returns at once. Any thread may call this, even while another waits for the result.
---@type fun(self: steelyard.Job)
Job.cancel = bind("sy_job_cancel", { { "job", t.job } })

--- Waits for a check to end. After a cancel it reports what was proven by then, and the room is undecided
--- unless its verdict was settled.
---@type fun(self: steelyard.Job): steelyard.CheckResult
Job.check_result = bind("sy_job_check_result", { { "job", t.job } }, t.check_result)

--- Waits for a soak to end. It is refused if a cancel cut the soak short.
---@type fun(self: steelyard.Job): steelyard.SoakResult
Job.soak_result = bind("sy_job_soak_result", { { "job", t.job } }, t.soak_result)

--- Starts to load a file. Use '/' between the path's parts. It may have a prefix such as "res://".
---@type fun(path: string, kind: steelyard.ContentKind): steelyard.Loader
Loader.new = bind("sy_loader_create", { { "path", t.text }, { "kind", t.content_kind } }, t.loader)

--- Lists the paths that it needs next, each only once. Add each as a file or a folder, whichever it is, or
--- pass it over if there is nothing there. "." and ".." are resolved, and the top folder is "" or the prefix.
---@type fun(self: steelyard.Loader): string[]
Loader.wanted = bind("sy_loader_wanted", { { "loader", t.loader } }, t.texts)

--- Gives it a file's contents. A path can be added only once.
---@type fun(self: steelyard.Loader, path: string, contents: string)
Loader.add_file = bind("sy_loader_add_file", {
    { "loader", t.loader }, { "path", t.text }, { "contents", t.bytes } })

--- Gives it the names of the files that are directly in a folder, in any order.
---@type fun(self: steelyard.Loader, path: string, names: string[])
Loader.add_folder = bind("sy_loader_add_folder", {
    { "loader", t.loader }, { "path", t.text }, { "names", t.texts } })

--- Makes the room, or fails with its errors. It is refused while any path is still wanted. Levels count from
--- 1, and the default is the first.
---@type fun(self: steelyard.Loader, level?: integer): steelyard.Room
Loader.room = bind("sy_loader_room", { { "loader", t.loader }, { "level", optional(t.int32) } }, t.room)

--- Makes the cast, or fails with its errors. It is refused while any path is still wanted.
---@type fun(self: steelyard.Loader): steelyard.Cast
Loader.cast = bind("sy_loader_cast", { { "loader", t.loader } }, t.cast)

--- Makes a grid of up to 2,048 cells each way. The terrain is listed row by row, and by default is all floor.
---@type fun(width: integer, height: integer, steps: steelyard.GridSteps, terrain?: integer[]): steelyard.RouteGrid
RouteGrid.new = bind("sy_route_grid_create", {
    { "width", t.int32 }, { "height", t.int32 }, { "steps", t.grid_steps },
    { "terrain", optional(t.numbers) } }, t.route_grid)

--- Gives one cell's terrain.
---@type fun(self: steelyard.RouteGrid, x: integer, y: integer): integer
RouteGrid.terrain = bind("sy_route_grid_terrain", {
    { "grid", t.route_grid }, { "x", t.int32 }, { "y", t.int32 } }, t.int32)

--- Changes cells, with one number in each list for each. Adding or removing a wall scans every row once, so
--- pass a tick's edits in one call.
---@type fun(self: steelyard.RouteGrid, x: integer[], y: integer[], terrain: integer[])
RouteGrid.edit = bind("sy_route_grid_edit", {
    { "grid", t.route_grid }, { "x", t.numbers }, { "y", t.numbers }, { "terrain", t.numbers } })

--- Whether there is a route. This is a lookup, not a search.
---@type fun(self: steelyard.RouteGrid, from_x: integer, from_y: integer, to_x: integer, to_y: integer): boolean
RouteGrid.connects = bind("sy_route_grid_connects", {
    { "grid", t.route_grid }, { "from_x", t.int32 }, { "from_y", t.int32 }, { "to_x", t.int32 },
    { "to_y", t.int32 } }, t.bool)

--- Finds a cheapest route, or gives nothing if there is none.
---@type fun(self: steelyard.RouteGrid, from_x: integer, from_y: integer, to_x: integer, to_y: integer): steelyard.Route?
RouteGrid.route = bind("sy_route_grid_route", {
    { "grid", t.route_grid }, { "from_x", t.int32 }, { "from_y", t.int32 },
    { "to_x", t.int32 }, { "to_y", t.int32 } }, optional(t.route))

--- Starts a field from the goals at these positions, leaving out any that are walls. It has its own copy of
--- the grid, so make a new field after an edit.
---@type fun(grid: steelyard.RouteGrid, x: integer[], y: integer[]): steelyard.DistanceField
DistanceField.new = bind("sy_distance_field_create", {
    { "grid", t.route_grid }, { "x", t.numbers }, { "y", t.numbers } }, t.distance_field)

--- Covers up to so many more cells, outward from the goals, and gives how many it covered.
---@type fun(self: steelyard.DistanceField, cells: integer): integer
DistanceField.spread = bind("sy_distance_field_spread", {
    { "field", t.distance_field }, { "cells", t.int64 } }, t.int64)

--- Whether every cell that can reach a goal has been covered.
---@type fun(self: steelyard.DistanceField): boolean
DistanceField.is_whole = bind("sy_distance_field_get_is_whole", { { "field", t.distance_field } }, t.bool)

--- The cost of the route to the nearest goal, or nothing for a cell that is not covered.
---@type fun(self: steelyard.DistanceField, x: integer, y: integer): number?
DistanceField.distance = bind("sy_distance_field_distance", {
    { "field", t.distance_field }, { "x", t.int32 }, { "y", t.int32 } }, optional(t.fraction))

--- The next cell on a cheapest route, which at a goal is the same cell. Nothing for one that is not covered.
---@type fun(self: steelyard.DistanceField, x: integer, y: integer): steelyard.GridCell?
DistanceField.next = bind("sy_distance_field_next", {
    { "field", t.distance_field }, { "x", t.int32 }, { "y", t.int32 } }, optional(t.grid_cell))

--- Makes a graph of up to 16,384 areas.
---@type fun(areas: integer, links: steelyard.AreaLink[]): steelyard.AreaGraph
AreaGraph.new = bind("sy_area_graph_create", {
    { "areas", t.int32 }, { "links", list(t.area_link) } }, t.area_graph)

--- Opens or closes a link. A change goes over all the links once.
---@type fun(self: steelyard.AreaGraph, link: integer, is_open: boolean)
AreaGraph.set_open = bind("sy_area_graph_set_open", {
    { "graph", t.area_graph }, { "link", t.int32 }, { "is_open", t.bool } })

--- Whether there is a route. This is a lookup, not a search.
---@type fun(self: steelyard.AreaGraph, from: integer, to: integer): boolean
AreaGraph.connects = bind("sy_area_graph_connects", {
    { "graph", t.area_graph }, { "from", t.int32 }, { "to", t.int32 } }, t.bool)

--- Finds a shortest route, or gives nothing if there is none.
---@type fun(self: steelyard.AreaGraph, from: integer, to: integer): steelyard.AreaRoute?
AreaGraph.route = bind("sy_area_graph_route", {
    { "graph", t.area_graph }, { "from", t.int32 }, { "to", t.int32 } }, optional(t.area_route))

--- Uses up the inputs and makes the outputs, which go wherever they fit best. It does all of that or none,
--- and fails if too few inputs are carried.
---@type fun(self: steelyard.Inventory, craft: steelyard.Craft): steelyard.Trade
Inventory.craft = bind("sy_inventory_craft", { { "inventory", t.inventory }, { "craft", t.craft } }, t.trade)

--- Gives the result that crafting would have, and changes nothing.
---@type fun(self: steelyard.Inventory, craft: steelyard.Craft): steelyard.Trade
Inventory.preview_craft = bind("sy_inventory_preview_craft", {
    { "inventory", t.inventory }, { "craft", t.craft } }, t.trade)

--- Crafts a recipe of a room, 1 batch by default. The catalog must have items with the names of its things.
--- It fails if the recipe has a station and that is not the one given.
---@type fun(self: steelyard.Inventory, room: steelyard.Room, recipe: string, batches?: integer, station?: string): steelyard.Trade
Inventory.craft_recipe = bind("sy_inventory_craft_recipe", {
    { "inventory", t.inventory }, { "room", t.room }, { "recipe", t.text },
    { "batches", optional(t.int64) }, { "station", optional(t.text) } }, t.trade)

--- Lists a room's recipes, in the order of its file.
---@type fun(self: steelyard.Room): steelyard.Recipe[]
Room.recipes = bind("sy_room_recipes", { { "room", t.room } }, list(t.recipe))

--- Gives the names of a factory's machines, and then of its inserters, its splitters and its belts.
---@type fun(self: steelyard.Room): string[]
Room.parts = bind("sy_room_parts", { { "room", t.room } }, t.texts)

--- What a part of the factory is doing.
---@type fun(self: steelyard.World, part: string): steelyard.PartView
World.part = bind("sy_world_part", { { "world", t.world }, { "part", t.text } }, t.part_view)

--- Gives a part, then the part that holds it up, then the one that holds that up, and so on. The last has a
--- cause only if they wait for each other in a circle.
---@type fun(self: steelyard.World, part: string): steelyard.PartView[]
World.why_part = bind("sy_world_why_part", { { "world", t.world }, { "part", t.text } }, list(t.part_view))

--- Lists the things on a belt, for drawing: the left lane and then the right, each from its front.
---@type fun(self: steelyard.World, belt: string): steelyard.BeltItem[]
World.items_on = bind("sy_world_items_on", { { "world", t.world }, { "belt", t.text } }, list(t.belt_item))

--- Pass the name that the room's file gives it.
---@type fun(room: string): steelyard.Telemetry
Telemetry.new = bind("sy_telemetry_create", { { "room", t.text } }, t.telemetry)

--- Call this as the player enters, and after each tick that raised events.
---@type fun(self: steelyard.Telemetry, world: steelyard.World, now: integer): steelyard.TelemetryEvent[]
Telemetry.watch_world = bind("sy_telemetry_watch_world", {
    { "telemetry", t.telemetry }, { "world", t.world }, { "now", t.int64 } }, list(t.telemetry_event))

--- Call this as the player enters, and after each advance that raised events.
---@type fun(self: steelyard.Telemetry, scales: steelyard.ScaleSet, now: integer): steelyard.TelemetryEvent[]
Telemetry.watch_scales = bind("sy_telemetry_watch_scales", {
    { "telemetry", t.telemetry }, { "scales", t.scale_set }, { "now", t.int64 } }, list(t.telemetry_event))

--- Call this when the player leaves or quits. It abandons each open attempt, and the next watch begins a new
--- visit.
---@type fun(self: steelyard.Telemetry, now: integer): steelyard.TelemetryEvent[]
Telemetry.leave = bind("sy_telemetry_leave", {
    { "telemetry", t.telemetry }, { "now", t.int64 } }, list(t.telemetry_event))

return steelyard
