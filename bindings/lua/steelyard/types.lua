-- Written by `make bindings` from include/steelyard.h. Do not edit.

local marshal = require((...):gsub("types$", "marshal"))
local t, list, optional = marshal.forms, marshal.list, marshal.optional

--- How a call went.
---@alias steelyard.Status
---| "ok"
---| "bad_handle" # It is null, released, or of another type.
---| "bad_argument" # A number is out of its range, or something that is needed is missing.
---| "unknown_name" # There is nothing with that name or number.
---| "bad_bytes" # They are damaged, of another kind, too new, or do not fit the content.
---| "bad_content" # A file cannot be read, or has errors.
---| "refused" # The request is valid, but cannot be met in this state.
---| "busy" # The handle is in another call.
---| "internal" # Memory ran out in a load or a search, or Steelyard has a bug.
t.status = marshal.enum({
    "ok", "bad_handle", "bad_argument", "unknown_name", "bad_bytes", "bad_content", "refused", "busy",
    "internal" })

--- How heavily a carrier is loaded.
---@alias steelyard.Burden
---| "light" # Up to the capacity: full speed.
---| "burdened" # Between the capacity and the limit: speed falls in a straight line.
---| "full" # At or over the limit: the floor speed.
t.burden = marshal.enum({ "light", "burdened", "full" })

--- What cut a pickup short.
---@alias steelyard.Limit
---| "none"
---| "weight"
---| "hands"
---| "slots"
---| "container"
---| "filter"
t.limit = marshal.enum({ "none", "weight", "hands", "slots", "container", "filter" })

--- How a pocket is sorted.
---@alias steelyard.SortOrder
---| "catalog" # In the order of the catalog's items.
---| "name" # By the bytes of the items' names.
---| "weight" # The heaviest stack first.
t.sort_order = marshal.enum({ "catalog", "name", "weight" })

--- Where a part of a capacity comes from.
---@alias steelyard.CapacitySource
---| "base"
---| "gear"
---| "modifier"
t.capacity_source = marshal.enum({ "base", "gear", "modifier" })

--- What has happened to an inventory.
---@alias steelyard.CarryEventKind
---| "burden_changed"
---| "modifier_ended"
---| "contents_changed"
t.carry_event_kind = marshal.enum({ "burden_changed", "modifier_ended", "contents_changed" })

--- What a load above the capacity does to a carrier.
---@alias steelyard.WeightEffect
---| "slows"
---| "drains"
---| "both"
t.weight_effect = marshal.enum({ "slows", "drains", "both" })

--- How far a character is with its task.
---@alias steelyard.Stage
---| "idle"
---| "approaching"
---| "queueing"
---| "performing"
t.stage = marshal.enum({ "idle", "approaching", "queueing", "performing" })

--- The outcome for one candidate. Those from "absent" on were ruled out, and have no score.
---@alias steelyard.Standing
---| "chosen"
---| "unlucky" # It was among the good ones, and the draw went to another.
---| "outscored" # It was not close enough to the best.
---| "committed" # It did not beat the task in hand by enough.
---| "slight" # It scored less than the threshold.
---| "unseen" # The character did not look at it.
---| "absent" # There is no object of its kind, nobody at hand, or no such situation now.
---| "shunned" # The character has failed at this object of late.
---| "sound" # It is a repair, and the object is not broken.
---| "full" # Others have claimed all the slots and the queue.
---| "condition" # Its condition is false.
---| "no_route"
---| "not_there" # The script needs what is not there, or an action that is barred.
---| "cannot_carry"
---| "unwilling" # It is a job, and the character's priority for its work is 0.
---| "reserved" # Others have reserved what it would fetch.
t.standing = marshal.enum({
    "chosen", "unlucky", "outscored", "committed", "slight", "unseen", "absent", "shunned", "sound",
    "full", "condition", "no_route", "not_there", "cannot_carry", "unwilling", "reserved" })

--- Whether a room is being played, won or lost.
---@alias steelyard.WorldStatus
---| "playing"
---| "won"
---| "lost"
t.world_status = marshal.enum({ "playing", "won", "lost" })

--- Why a task ended.
---@alias steelyard.TaskEnding
---| "finished"
---| "dropped" # The character chose something else.
---| "interrupted" # By the host, or the object was moved or removed.
---| "unavailable" # The offer's condition no longer held when the character's turn came.
---| "broken"
---| "crowded"
---| "failed" # A step could not be done.
---| "no_route"
---| "refused" # The other said no to a move.
t.task_ending = marshal.enum({
    "finished", "dropped", "interrupted", "unavailable", "broken", "crowded", "failed", "no_route",
    "refused" })

--- What has become of an object.
---@alias steelyard.ObjectChange
---| "placed"
---| "moved"
---| "broken"
---| "mended"
---| "removed"
t.object_change = marshal.enum({ "placed", "moved", "broken", "mended", "removed" })

--- Each kind lists the fields that it uses. Ignore any kind that you do not know, since more may be added.
---@alias steelyard.GameEventKind
---| "actor_moved" # actor, from, to.
---| "things_moved" # name, amount. They come from a place or from the other, and go to a place or to the actor. With neither, they enter or leave the world.
---| "burden_changed" # actor, burden.
---| "var_changed" # name, amount.
---| "scale_changed" # name; flag, whether it is on.
---| "door_changed" # name; flag, whether it is open.
---| "status_changed" # status.
---| "things_reset" # Every thing is back where it began.
---| "restarted" # The whole room is as at the start.
---| "question_asked" # name, its key.
---| "question_answered" # name, its key.
---| "weight_changed" # name; amount, what one now weighs.
---| "pit_filled" # to.
---| "wall_changed" # to; flag, whether there is a wall.
---| "decided" # actor, object, other; name, the offer, or none to idle; flag, whether it carries on as it was; amount, the ticks that the decision waited for its budget.
---| "task_ended" # actor, object, other, ending; name, the offer.
---| "animation_played" # actor, object, name; amount, its ticks.
---| "object_changed" # object, change; name, its kind.
---| "move_answered" # actor, other; name, the move; flag, whether the other accepts.
---| "memory_told" # actor, other, about; name, the memory.
---| "presence_changed" # actor; flag, whether they have gone.
---| "walk_wanted" # Of minds alone: actor, object, x, y.
---| "story_event_fired" # name, text; actor, other and about, its first three roles.
---| "story_event_lapsed" # name; actor, other and about, its first three roles.
---| "named" # Any other event. The name says what happened, and it may have an actor and an amount.
---| "triggered" # actor; name, the trigger.
---| "batch_made" # name, the machine; text, the recipe.
t.game_event_kind = marshal.enum({
    "actor_moved", "things_moved", "burden_changed", "var_changed", "scale_changed", "door_changed",
    "status_changed", "things_reset", "restarted", "question_asked", "question_answered", "weight_changed",
    "pit_filled", "wall_changed", "decided", "task_ended", "animation_played", "object_changed",
    "move_answered", "memory_told", "presence_changed", "walk_wanted", "story_event_fired",
    "story_event_lapsed", "named", "triggered", "batch_made" })

--- The kinds of place. A wall is not a place.
---@alias steelyard.PlaceKind
---| "floor"
---| "pan"
---| "pit"
---| "doorway"
t.place_kind = marshal.enum({ "floor", "pan", "pit", "doorway" })

--- North is toward the top of a map.
---@alias steelyard.Direction
---| "north"
---| "east"
---| "south"
---| "west"
t.direction = marshal.enum({ "north", "east", "south", "west" })

--- How a scale is shown.
---@alias steelyard.ScaleKind
---| "threshold" # One pan, against a number.
---| "balance" # Two pans, against each other.
---| "reference" # One pan, as a beam against a fixed mass.
t.scale_kind = marshal.enum({ "threshold", "balance", "reference" })

--- When a scale is on.
---@alias steelyard.ScaleRule
---| "equals" # At the target, give or take the tolerance.
---| "at_least" # From the target up.
---| "between" # From the target up to the top.
---| "balance" # With both pans level, give or take the tolerance. It has no target.
---| "reference" # From the target up, shown as a beam against that mass.
---| "exact_reference" # At the target, give or take the tolerance, shown as a beam.
t.scale_rule = marshal.enum({ "equals", "at_least", "between", "balance", "reference", "exact_reference" })

--- What a scale makes of an avatar that stands on it.
---@alias steelyard.AvatarRule
---| "ignored"
---| "body"
---| "body_and_load"
---| "steps_off" # The scale is not read, and asks them to step off.
t.avatar_rule = marshal.enum({ "ignored", "body", "body_and_load", "steps_off" })

--- What has happened on the scales.
---@alias steelyard.ScaleEventKind
---| "thing_refused" # The entity has landed on a pan that does not accept it.
---| "step_off_changed" # The flag says whether to show the prompt.
---| "scale_read" # It has come to rest. The amount is its reading.
---| "scale_changed" # The flag says whether it is on.
---| "signal_changed" # The amount is its value, and the flag whether that is true.
t.scale_event_kind = marshal.enum({
    "thing_refused", "step_off_changed", "scale_read", "scale_changed", "signal_changed" })

--- How a load stands against its target.
---@alias steelyard.ScaleZone
---| "under"
---| "near" # From 75 % of the target.
---| "met"
---| "over"
t.scale_zone = marshal.enum({ "under", "near", "met", "over" })

--- Why a pan does not take a thing.
---@alias steelyard.PanRefusal
---| "none"
---| "unknown"
---| "not_accepted"
---| "full"
t.pan_refusal = marshal.enum({ "none", "unknown", "not_accepted", "full" })

--- Whether an event can happen, or why not.
---@alias steelyard.EventStanding
---| "fits"
---| "spent" # It happens once, and has.
---| "cooling" # Its cooldown is not over.
---| "gone" # One of its characters has gone.
---| "waiting" # It waits for the player already.
---| "unlucky" # Its chance did not come up.
---| "uncast" # Nobody was found for a role.
---| "condition" # A condition is false.
---| "weightless" # Its weight is 0 or less.
---| "unobtainable" # It asks for what the player could not bring in time.
---| "empty_handed" # The player is not beside the asker with what was asked for.
---| "searching" # The search for its roles is a long one, and is not finished.
t.event_standing = marshal.enum({
    "fits", "spent", "cooling", "gone", "waiting", "unlucky", "uncast", "condition", "weightless",
    "unobtainable", "empty_handed", "searching" })

--- What refused a command, or cut it short.
---@alias steelyard.Reason
---| "none"
---| "syntax" # Not a command, or not in the form that this kind of room uses.
---| "unknown" # It names something that the room does not have.
---| "amount" # The number is not whole, or is out of range.
---| "won" # A won room takes no commands from its players.
---| "lost" # A lost room takes only a restart.
---| "wall" # There is a wall there.
---| "pit" # There is a pit there.
---| "closed" # The door is closed.
---| "blocked" # A block, or for a block an actor, is in the way.
---| "distance" # The actor is not where this can be done.
---| "absent" # The thing is not there, or not enough are carried.
---| "weight" # It would take the load over the limit.
---| "hands" # No hand is free for a bulky thing.
---| "block" # A block cannot be carried.
---| "loose" # Only blocks can be pushed.
---| "keep" # The thing cannot be put down.
---| "accepts" # The pan does not accept the thing.
---| "doorway" # The door cannot be wedged.
---| "condition" # The action's condition is false, or the option is not open.
---| "surplus" # The action would make more of a thing than a room can hold.
---| "forbidden" # The room has no reset, or no restart; or the hook is not the host's.
---| "text" # A key or an answer is empty or too long, or the key is not one word.
---| "unasked" # There is no such question, or no prompt has the option.
---| "answered" # The question has its answer.
---| "slots" # No slot is free in the bag, or for gear where it is worn.
---| "busy" # The actor's last command has not yet taken its time.
---| "one_way" # It would go against a one-way cell.
---| "size" # The thing is too large for the pan.
---| "heavy" # The thing is too heavy to throw.
---| "character" # A character chooses for itself, and takes no player's command but wait and choose.
t.reason = marshal.enum({
    "none", "syntax", "unknown", "amount", "won", "lost", "wall", "pit", "closed", "blocked", "distance",
    "absent", "weight", "hands", "block", "loose", "keep", "accepts", "doorway", "condition", "surplus",
    "forbidden", "text", "unasked", "answered", "slots", "busy", "one_way", "size", "heavy", "character" })

--- How a material moves.
---@alias steelyard.MaterialKind
---| "solid"
---| "powder"
---| "liquid"
---| "gas" # It rises if it is less dense than air.
t.material_kind = marshal.enum({ "solid", "powder", "liquid", "gas" })

--- What last changed a cell's material or its depth.
---@alias steelyard.CellCause
---| "unknown" # Nothing has since the start, or since a restore or a rewind.
---| "painted"
---| "fell"
---| "slid"
---| "displaced" # Something denser sank through it.
---| "flowed"
---| "heated"
---| "cooled"
---| "rained"
---| "reacted"
t.cell_cause = marshal.enum({
    "unknown", "painted", "fell", "slid", "displaced", "flowed", "heated", "cooled", "rained", "reacted" })

--- How well the host keeps up.
---@alias steelyard.ClockPace
---| "steady" # The game runs at the requested speed.
---| "paused"
---| "slowed" # The host cannot keep up, so game time is slower.
---| "overloaded" # The host cannot even keep to the floor. The backlog of time is dropped.
t.clock_pace = marshal.enum({ "steady", "paused", "slowed", "overloaded" })

--- How a session deals with the network's delay.
---@alias steelyard.SessionMode
---| "lockstep" # A tick waits for every peer's commands.
---| "rollback" # A tick runs on a guess, and runs again if that was wrong.
---| "sync_test" # Lockstep that also rolls back after every tick, runs again and compares.
t.session_mode = marshal.enum({ "lockstep", "rollback", "sync_test" })

--- What ended a session.
---@alias steelyard.EndingCause
---| "left" # The peer left. All stop at one tick, with the same world.
---| "lost" # The peer fell silent, or was dropped.
---| "other_content" # The peer has another room, or a version that cannot play with ours.
---| "other_start" # The peer began with another state, seed or list of actors.
---| "misbehaved" # The peer commanded another's actor, or broke the protocol.
---| "desync" # The peer made another world of the same commands.
t.ending_cause = marshal.enum({ "left", "lost", "other_content", "other_start", "misbehaved", "desync" })

--- What an id stands for. Each kind counts from 0 by itself.
---@alias steelyard.IdKind
---| "actor"
---| "thing"
---| "place"
---| "scale"
---| "door"
---| "action"
---| "var"
---| "signal"
---| "object"
---| "object_kind"
---| "offer"
---| "need"
---| "stat"
---| "relation"
---| "story_event"
---| "hook"
---| "template"
t.id_kind = marshal.enum({
    "actor", "thing", "place", "scale", "door", "action", "var", "signal", "object", "object_kind",
    "offer", "need", "stat", "relation", "story_event", "hook", "template" })

--- What a command does. Each lists the fields that it uses, besides the actor.
---@alias steelyard.Verb
---| "walk" # direction on a map, or else to.
---| "push" # direction on a map, or else thing, from and to.
---| "take" # thing, amount; from or direction, unless it is at the actor's own place.
---| "put" # thing, amount; to or direction, unless it goes on the actor's own place.
---| "act" # action. As text it is "do".
---| "reset" # No fields.
---| "restart" # No fields.
---| "set_capacity" # amount.
---| "ask" # key.
---| "answer" # key, text.
---| "wait" # amount, in ticks.
---| "bring" # thing, amount.
---| "place" # object_kind, to.
---| "move" # object, to.
---| "damage" # object. As text it is "break".
---| "mend" # object.
---| "remove" # object.
---| "wall" # to.
---| "unwall" # to.
---| "interrupt" # character.
---| "choose" # option; character, if several prompts have that option.
---| "fire" # hook; character and other, for its roles.
---| "pull" # direction.
---| "add" # made_from, to; text, for its name; character and other, for its parents.
---| "dismiss" # character.
---| "rename" # character, text.
---| "order" # character, offer; object for an object's offer, or other for a move.
---| "order_next" # The same.
---| "set_stat" # character, stat, amount.
---| "pour" # text for the material, amount, to.
---| "drain" # The same.
---| "heat" # amount in degrees, to.
t.verb = marshal.enum({
    "walk", "push", "take", "put", "act", "reset", "restart", "set_capacity", "ask", "answer", "wait",
    "bring", "place", "move", "damage", "mend", "remove", "wall", "unwall", "interrupt", "choose", "fire",
    "pull", "add", "dismiss", "rename", "order", "order_next", "set_stat", "pour", "drain", "heat" })

--- A room gets the first of these that applies.
---@alias steelyard.Verdict
---| "undecided"
---| "unsolvable"
---| "softlock"
---| "violated"
---| "ok"
t.verdict = marshal.enum({ "undecided", "unsolvable", "softlock", "violated", "ok" })

--- How much a finding matters.
---@alias steelyard.FindingLevel
---| "fault"
---| "undecided"
---| "warning"
---| "note"
t.finding_level = marshal.enum({ "fault", "undecided", "warning", "note" })

--- What a file is to be loaded as.
---@alias steelyard.ContentKind
---| "room"
---| "cast"
t.content_kind = marshal.enum({ "room", "cast" })

--- The steps that a route on a grid may take.
---@alias steelyard.GridSteps
---| "four"
---| "eight" # A diagonal step needs both of the cells beside it to be open.
t.grid_steps = marshal.enum({ "four", "eight" })

--- What a part of a factory is.
---@alias steelyard.PartKind
---| "machine"
---| "inserter"
---| "splitter"
---| "belt"
t.part_kind = marshal.enum({ "machine", "inserter", "splitter", "belt" })

--- What a part of a factory is doing.
---@alias steelyard.PartActivity
---| "working"
---| "waiting" # It has nothing to work on.
---| "blocked" # There is no room for the thing where it should go.
---| "jammed" # The thing is at the end of a belt, and nothing there could ever take it.
---| "off" # Its condition is false.
t.part_activity = marshal.enum({ "working", "waiting", "blocked", "jammed", "off" })

--- What happened in an attempt at a scale.
---@alias steelyard.TelemetryEventKind
---| "started" # What is on the scale has changed for the first time.
---| "read" # What is on the scale has changed again.
---| "solved" # The scale has turned on, which ends the attempt.
---| "abandoned" # The player has left it unsolved.
t.telemetry_event_kind = marshal.enum({ "started", "read", "solved", "abandoned" })

--- One thing wrong with a file.
---@class steelyard.Diagnostic
---@field file string
---@field line integer From 1.
---@field column integer From 1, in code points.
---@field message string
---@field key? string In a room that is built from entries, that of the entry at fault.
t.diagnostic = marshal.struct("sy_diagnostic", {
    { "file", t.text }, { "line", t.int32 }, { "column", t.int32 }, { "message", t.text },
    { "key", optional(t.text) } })

--- Why a call failed.
---@class steelyard.Failure
---@field status steelyard.Status
---@field message string In English. It may quote a user's text.
---@field reason? string One word to translate, such as "not_carried" or "damaged".
---@field diagnostics steelyard.Diagnostic[] The errors, if the content is bad.
t.failure = marshal.struct("sy_failure", {
    { "status", t.status }, { "message", t.text }, { "reason", optional(t.text) },
    { "diagnostics", list(t.diagnostic) } })

--- One system's line in a profile. Work is in units that are the same on every machine.
---@class steelyard.SystemWork
---@field system string
---@field latest integer In the last tick.
---@field peak integer In any one tick.
---@field total integer
---@field waiting integer Jobs that its budget has put off.
t.system_work = marshal.struct("sy_system_work", {
    { "system", t.text }, { "latest", t.int64 }, { "peak", t.int64 }, { "total", t.int64 },
    { "waiting", t.int64 } })

--- What gear or a modifier does for a carrier. Each part may be negative.
---@class steelyard.Bonus
---@field capacity? integer
---@field capacity_percent? integer
---@field slots? integer
t.bonus = marshal.struct("sy_bonus", {
    { "capacity", t.int64 }, { "capacity_percent", t.int64 }, { "slots", t.int64 } })

--- The inside of a pouch, a quiver or a chest. By default it has no limits.
---@class steelyard.Container
---@field limit? integer The most that its contents may weigh.
---@field slots? integer How many stacks it holds.
---@field contents_percent? integer How much of their weight counts outside it: 100 by default.
---@field accepts? string[] Names and tags. With none, anything.
t.container = marshal.struct("sy_container", {
    { "limit", t.int64 }, { "slots", t.int64 }, { "contents_percent", t.int64 }, { "accepts", t.texts } })

--- One piece of a stack's named data, such as its durability or an engraving: a text, or else a number.
---@class steelyard.Datum
---@field name string
---@field number? integer
---@field text? string
t.datum = marshal.struct("sy_datum", {
    { "name", t.text }, { "number", t.int64 }, { "text", optional(t.text) } })

--- A kind of thing that can be carried.
---@class steelyard.Item
---@field is_unique? boolean Each one has a weight and a state of its own.
---@field name string
---@field weight? integer
---@field max_stack? integer How many share a slot: by default, all.
---@field tags? string[] For containers and equipment slots to accept it by.
---@field bonus? steelyard.Bonus It counts while the item is in an equipment slot that names it.
---@field container? steelyard.Container
---@field data? steelyard.Datum[] The data that each new one starts with.
---@field is_two_handed? boolean In an equipment slot that is a hand, it takes up another hand too.
t.item = marshal.struct("sy_item", {
    { "is_unique", t.bool }, { "name", t.text }, { "weight", t.int64 }, { "max_stack", t.int64 },
    { "tags", t.texts }, { "bonus", optional(t.bonus) }, { "container", optional(t.container) },
    { "data", list(t.datum) }, { "is_two_handed", t.bool } })

--- A part of the body, such as the head or a hand.
---@class steelyard.EquipmentSlot
---@field name string
---@field accepts? string[] Names and tags. With none it holds anything, and gives no bonus.
---@field size? integer How many stacks it holds: 1 by default.
---@field is_hand? boolean It is as many hands as its size, and a two-handed item needs two.
t.equipment_slot = marshal.struct("sy_equipment_slot", {
    { "name", t.text }, { "accepts", t.texts }, { "size", t.int64 }, { "is_hand", t.bool } })

--- How much a carrier can bear.
---@class steelyard.InventoryRules
---@field capacity? integer The comfortable load: 100 by default.
---@field hard_limit_percent? integer The most that can be picked up: 150 by default.
---@field min_speed_percent? integer The floor under the speed: 30 by default.
---@field slots? integer How many stacks the bag holds: by default, any number.
---@field equipment? steelyard.EquipmentSlot[]
---@field reports_contents? boolean Whether a change of contents is an event. By default it is not.
t.inventory_rules = marshal.struct("sy_inventory_rules", {
    { "capacity", t.int64 }, { "hard_limit_percent", t.int64 }, { "min_speed_percent", t.int64 },
    { "slots", t.int64 }, { "equipment", list(t.equipment_slot) }, { "reports_contents", t.bool } })

--- Where things go: an equipment slot, a container, a stack to add to or, with neither, the bag.
---@class steelyard.Pocket
---@field slot? string
---@field stack? integer
---@field position? integer One position in that pocket, from 0. By default, wherever there is room.
---@field is_anywhere? boolean Set this alone to let the inventory choose: containers that name the item, stacks that have room, the bag, and then other containers.
t.pocket = marshal.struct("sy_pocket", {
    { "slot", optional(t.text) }, { "stack", optional(t.int64) }, { "position", optional(t.int64) },
    { "is_anywhere", t.bool } })

--- Things that an inventory has, by either item or stack, and where they are to go.
---@class steelyard.Lot
---@field item? string
---@field stack? integer
---@field count? integer By default one of an item, or all of a stack.
---@field into? steelyard.Pocket
t.lot = marshal.struct("sy_lot", {
    { "item", optional(t.text) }, { "stack", optional(t.int64) }, { "count", optional(t.int64) },
    { "into", optional(t.pocket) } })

--- New things that differ from the catalog's.
---@class steelyard.Specimen
---@field item string
---@field count? integer 1 by default.
---@field data? steelyard.Datum[] It is added to the catalog's data, and replaces any of the same name.
---@field weight? integer Of a unique item. By default it is the catalog's.
---@field state? integer Of a unique item.
t.specimen = marshal.struct("sy_specimen", {
    { "item", t.text }, { "count", t.int64 }, { "data", list(t.datum) }, { "weight", optional(t.int64) },
    { "state", t.int64 } })

--- How a pickup or a move went.
---@class steelyard.Pickup
---@field moved integer
---@field left integer How many of those that were asked for did not fit.
---@field limit steelyard.Limit
---@field limiting_slot? string With no slot and no stack, the bag set the limit.
---@field limiting_stack? integer
---@field stack? integer The first stack that received anything.
t.pickup = marshal.struct("sy_pickup", {
    { "moved", t.int64 }, { "left", t.int64 }, { "limit", t.limit }, { "limiting_slot", optional(t.text) },
    { "limiting_stack", optional(t.int64) }, { "stack", optional(t.int64) } })

--- How a trade or a swap went.
---@class steelyard.Trade
---@field ok boolean
---@field is_theirs boolean Whether it is the other inventory that could not hold what it would get.
---@field limit steelyard.Limit
---@field limiting_slot? string
---@field limiting_stack? integer
t.trade = marshal.struct("sy_trade", {
    { "ok", t.bool }, { "is_theirs", t.bool }, { "limit", t.limit }, { "limiting_slot", optional(t.text) },
    { "limiting_stack", optional(t.int64) } })

--- One piece of a stack's data as it is now.
---@class steelyard.DatumView
---@field name string
---@field number integer It is 0 if there is a text.
---@field text? string
t.datum_view = marshal.struct("sy_datum_view", {
    { "name", t.text }, { "number", t.int64 }, { "text", optional(t.text) } })

--- A stack as it is now.
---@class steelyard.StackView
---@field id integer It survives moves and saves, and is invalid once the stack is gone.
---@field item string
---@field count integer
---@field in_slot? string The equipment slot that it is directly in.
---@field in_stack? integer The container that it is directly in.
---@field depth integer How many containers are around it.
---@field each integer The weight of one, without contents.
---@field contents integer What a container holds, before its percentage.
---@field weight integer What it adds to its pocket.
---@field state integer Of a unique item.
---@field position integer Where it lies in its pocket, from 0.
---@field data steelyard.DatumView[] In order of name.
t.stack_view = marshal.struct("sy_stack_view", {
    { "id", t.int64 }, { "item", t.text }, { "count", t.int64 }, { "in_slot", optional(t.text) },
    { "in_stack", optional(t.int64) }, { "depth", t.int32 }, { "each", t.int64 }, { "contents", t.int64 },
    { "weight", t.int64 }, { "state", t.int64 }, { "position", t.int64 }, { "data", list(t.datum_view) } })

--- One part of a carrier's capacity. The parts add up to the whole.
---@class steelyard.CapacityPart
---@field source steelyard.CapacitySource
---@field name? string The name of the item or the modifier.
---@field amount integer
t.capacity_part = marshal.struct("sy_capacity_part", {
    { "source", t.capacity_source }, { "name", optional(t.text) }, { "amount", t.int64 } })

--- What one call did to one stack. A stack that is new or gone has the same place before and after.
---@class steelyard.ContentsChange
---@field stack integer
---@field item string
---@field count_before integer It is 0 for a new stack.
---@field count integer It is 0 for a stack that is gone.
---@field in_slot_before? string
---@field in_slot? string
---@field in_stack_before? integer
---@field in_stack? integer
---@field position_before integer
---@field position integer
---@field is_edited boolean Its data, its state or its own weight was changed.
t.contents_change = marshal.struct("sy_contents_change", {
    { "stack", t.int64 }, { "item", t.text }, { "count_before", t.int64 }, { "count", t.int64 },
    { "in_slot_before", optional(t.text) }, { "in_slot", optional(t.text) },
    { "in_stack_before", optional(t.int64) }, { "in_stack", optional(t.int64) },
    { "position_before", t.int64 }, { "position", t.int64 }, { "is_edited", t.bool } })

--- Something that happened to an inventory. One call raises at most one change of burden.
---@class steelyard.CarryEvent
---@field kind steelyard.CarryEventKind
---@field from? steelyard.Burden
---@field to? steelyard.Burden
---@field modifier? string
---@field contents? steelyard.ContentsChange Only if the rules have `reports_contents`.
t.carry_event = marshal.struct("sy_carry_event", {
    { "kind", t.carry_event_kind }, { "from", optional(t.burden) }, { "to", optional(t.burden) },
    { "modifier", optional(t.text) }, { "contents", optional(t.contents_change) } })

--- How a carrier tires and recovers.
---@class steelyard.StaminaRules
---@field maximum? integer 100 by default.
---@field drain? integer Points a second while moving: 10 by default.
---@field weight? steelyard.WeightEffect By default it only slows.
---@field weight_drain_percent? integer How much faster it drains at the limit, if weight drains.
---@field recovery? integer Points a second while resting: 20 by default.
---@field exhausted_speed_percent? integer 50 by default.
---@field recovered_percent? integer Exhaustion ends once this share is back: 25 by default.
t.stamina_rules = marshal.struct("sy_stamina_rules", {
    { "maximum", t.int64 }, { "drain", t.int64 }, { "weight", t.weight_effect },
    { "weight_drain_percent", t.int64 }, { "recovery", t.int64 }, { "exhausted_speed_percent", t.int64 },
    { "recovered_percent", t.int64 } })

--- What a character is doing.
---@class steelyard.TaskView
---@field stage steelyard.Stage
---@field offer? string
---@field object? string
---@field other? string The other character in a social move.
---@field object_id? integer
---@field other_id? integer
---@field step integer The step of the script, from 0.
---@field chosen_at integer
---@field is_ordered boolean
t.task_view = marshal.struct("sy_task_view", {
    { "stage", t.stage }, { "offer", optional(t.text) }, { "object", optional(t.text) },
    { "other", optional(t.text) }, { "object_id", optional(t.int32) }, { "other_id", optional(t.int32) },
    { "step", t.int64 }, { "chosen_at", t.int64 }, { "is_ordered", t.bool } })

--- One item in a character's memory. It is recalled by the sum of three figures, each from 0 to 100.
---@class steelyard.Recollection
---@field memory string
---@field about? string
---@field source? string Who told it.
---@field about_id? integer
---@field source_id? integer
---@field tick integer
---@field recency integer
---@field importance integer
---@field relevance integer
---@field text string
t.recollection = marshal.struct("sy_recollection", {
    { "memory", t.text }, { "about", optional(t.text) }, { "source", optional(t.text) },
    { "about_id", optional(t.int32) }, { "source_id", optional(t.int32) }, { "tick", t.int64 },
    { "recency", t.int64 }, { "importance", t.int64 }, { "relevance", t.int64 }, { "text", t.text } })

--- What the change that is advertised for one need is worth.
---@class steelyard.Gain
---@field need string
---@field level number
---@field change number
---@field relief number How far the need's curve falls.
---@field weight number The multiplier that comes from traits.
t.gain = marshal.struct("sy_gain", {
    { "need", t.text }, { "level", t.fraction }, { "change", t.fraction }, { "relief", t.fraction },
    { "weight", t.fraction } })

--- One consideration in a score. The lowest value counts in full, the next by half, and the next by a
--- quarter.
---@class steelyard.Consideration
---@field name string
---@field value number
---@field factor number
t.consideration = marshal.struct("sy_consideration", {
    { "name", t.text }, { "value", t.fraction }, { "factor", t.fraction } })

--- An influence that applies to a move, or a desire that looking ahead showed would be affected.
---@class steelyard.Motive
---@field name string
---@field reason string
---@field points integer
t.motive = marshal.struct("sy_motive", { { "name", t.text }, { "reason", t.text }, { "points", t.int64 } })

--- One offer as a character weighed it. The score is the gain times nearness, considered, freshness and
--- trust, plus what was foreseen.
---@class steelyard.Candidate
---@field standing steelyard.Standing
---@field offer string
---@field object? string
---@field other? string
---@field object_id? integer
---@field other_id? integer
---@field score? number
---@field chance number
---@field gain number
---@field nearness number
---@field considered number
---@field freshness number
---@field trust number
---@field foreseen? number
---@field walking integer In ticks.
---@field queueing integer In ticks.
---@field gains steelyard.Gain[]
---@field considerations steelyard.Consideration[]
---@field influences steelyard.Motive[]
---@field desires steelyard.Motive[]
---@field answer steelyard.Motive[] How the other would answer a move: yes, if the points come to 0 or more.
---@field is_urgent boolean It relieves a need that is at its worst, so it may break off a long task without beating the bar.
---@field priority number For a job, the character's priority for its work.
t.candidate = marshal.struct("sy_candidate", {
    { "standing", t.standing }, { "offer", t.text }, { "object", optional(t.text) },
    { "other", optional(t.text) }, { "object_id", optional(t.int32) }, { "other_id", optional(t.int32) },
    { "score", optional(t.fraction) }, { "chance", t.fraction }, { "gain", t.fraction },
    { "nearness", t.fraction }, { "considered", t.fraction }, { "freshness", t.fraction },
    { "trust", t.fraction }, { "foreseen", optional(t.fraction) }, { "walking", t.int64 },
    { "queueing", t.int64 }, { "gains", list(t.gain) }, { "considerations", list(t.consideration) },
    { "influences", list(t.motive) }, { "desires", list(t.motive) }, { "answer", list(t.motive) },
    { "is_urgent", t.bool }, { "priority", t.fraction } })

--- A decision, with its reasons.
---@class steelyard.Choice
---@field tick integer
---@field candidates steelyard.Candidate[] The best first. With none chosen, the character idles.
---@field spread number How far below the best score an offer can be and still be in the draw.
---@field bar? number If it had a task in hand, the score that another had to beat.
t.choice = marshal.struct("sy_choice", {
    { "tick", t.int64 }, { "candidates", list(t.candidate) }, { "spread", t.fraction },
    { "bar", optional(t.fraction) } })

--- Something that happened. In a world, an actor or an object has both a name and an id, which is its index
--- in the room. In minds without a world it has only the id.
---@class steelyard.GameEvent
---@field kind steelyard.GameEventKind
---@field name? string
---@field actor? string
---@field other? string
---@field about? string
---@field object? string
---@field actor_id? integer
---@field other_id? integer
---@field about_id? integer
---@field object_id? integer
---@field from? string A place.
---@field to? string A place.
---@field text? string
---@field amount integer
---@field flag boolean
---@field x integer
---@field y integer
---@field burden? steelyard.Burden
---@field status? steelyard.WorldStatus
---@field ending? steelyard.TaskEnding
---@field change? steelyard.ObjectChange
---@field name_id? integer The id of the thing, var, scale, door, offer, kind of object or story event that the name is of.
---@field from_id? integer
---@field to_id? integer
t.game_event = marshal.struct("sy_game_event", {
    { "kind", t.game_event_kind }, { "name", optional(t.text) }, { "actor", optional(t.text) },
    { "other", optional(t.text) }, { "about", optional(t.text) }, { "object", optional(t.text) },
    { "actor_id", optional(t.int32) }, { "other_id", optional(t.int32) },
    { "about_id", optional(t.int32) }, { "object_id", optional(t.int32) }, { "from", optional(t.text) },
    { "to", optional(t.text) }, { "text", optional(t.text) }, { "amount", t.int64 }, { "flag", t.bool },
    { "x", t.int32 }, { "y", t.int32 }, { "burden", optional(t.burden) },
    { "status", optional(t.world_status) }, { "ending", optional(t.task_ending) },
    { "change", optional(t.object_change) }, { "name_id", optional(t.int32) },
    { "from_id", optional(t.int32) }, { "to_id", optional(t.int32) } })

--- Settings for new minds. Memory for characters and objects is allocated as they are added.
---@class steelyard.MindsOptions
---@field seed? integer
---@field characters? integer The most at one time: 1,024 by default.
---@field objects? integer The most at one time: 1,024 by default.
---@field width? integer In cells of a size that the game chooses: 256 by default, and up to 2,048.
---@field height? integer It has the same unit, default and limit as the width.
t.minds_options = marshal.struct("sy_minds_options", {
    { "seed", t.int64 }, { "characters", t.int32 }, { "objects", t.int32 }, { "width", t.int32 },
    { "height", t.int32 } })

--- Somewhere that things can lie: a map's cell, or an area's floor, pan or pit.
---@class steelyard.Place
---@field kind steelyard.PlaceKind
---@field name string A cell's name is its position, as in "3,4".
---@field x integer On a map, from 0 at the left.
---@field y integer On a map, from 0 at the top.
---@field pan? string
---@field door? string On a map, the door that this is a doorway of.
---@field area? string In areas, the floor of its area.
---@field room? string In a zone, the room that it is in.
---@field fills boolean A pit that a block fills.
---@field one_way? steelyard.Direction
---@field is_goal boolean It is one that the goal is to reach.
---@field is_ice boolean Players and blocks slide on over it.
---@field conveyor? steelyard.Direction The way that it carries what comes onto it.
t.place = marshal.struct("sy_place", {
    { "kind", t.place_kind }, { "name", t.text }, { "x", t.int32 }, { "y", t.int32 },
    { "pan", optional(t.text) }, { "door", optional(t.text) }, { "area", optional(t.text) },
    { "room", optional(t.text) }, { "fills", t.bool }, { "one_way", optional(t.direction) },
    { "is_goal", t.bool }, { "is_ice", t.bool }, { "conveyor", optional(t.direction) } })

--- A kind of thing in a room.
---@class steelyard.Thing
---@field name string
---@field label? string Any text, for the game to show.
---@field weight integer The weight of one at the start.
---@field is_bulky boolean Each one carried needs a hand.
---@field is_kept boolean Once carried, it cannot be put down.
---@field is_block boolean Pushed, never carried.
---@field is_hidden boolean Players are not to be shown its weight.
---@field is_pullable boolean A block that can be pulled too.
---@field stays boolean In a zone, it cannot be carried out of its room.
t.thing = marshal.struct("sy_thing", {
    { "name", t.text }, { "label", optional(t.text) }, { "weight", t.int64 }, { "is_bulky", t.bool },
    { "is_kept", t.bool }, { "is_block", t.bool }, { "is_hidden", t.bool }, { "is_pullable", t.bool },
    { "stays", t.bool } })

--- A scale in a room.
---@class steelyard.Scale
---@field kind steelyard.ScaleKind
---@field name string
---@field pan string For a balance, this is the left pan.
---@field right_pan? string
---@field low integer The band of readings that turn it on.
---@field high integer
t.scale = marshal.struct("sy_scale", {
    { "kind", t.scale_kind }, { "name", t.text }, { "pan", t.text }, { "right_pan", optional(t.text) },
    { "low", t.int64 }, { "high", t.int64 } })

--- A door between two areas, or between a zone's rooms, has two ends. A door on a map has doorways instead.
---@class steelyard.Door
---@field name string
---@field from? string
---@field to? string
---@field is_two_way boolean
t.door = marshal.struct("sy_door", {
    { "name", t.text }, { "from", optional(t.text) }, { "to", optional(t.text) }, { "is_two_way", t.bool } })

--- What a room posts for its players, to teach them its unit.
---@class steelyard.Legend
---@field unit? string
---@field things string[] Those whose weights it shows.
t.legend = marshal.struct("sy_legend", { { "unit", optional(t.text) }, { "things", t.texts } })

--- Somewhere that things are weighed.
---@class steelyard.PanSetup
---@field name string
---@field accepts? integer A mask of the game's own kinds: by default, all. Anything else is refused.
---@field slots? integer Places to snap things to. With 0 there are none, and the pan is never full.
t.pan_setup = marshal.struct("sy_pan_setup", {
    { "name", t.text }, { "accepts", t.uint32 }, { "slots", t.int32 } })

--- The settings of one scale. It is an error to give a number that its rule does not use.
---@class steelyard.ScaleSetup
---@field name string
---@field pan string For a balance, this is the left pan.
---@field right_pan? string
---@field rule? steelyard.ScaleRule By default it must equal the target.
---@field target? integer
---@field top? integer
---@field tolerance? integer
---@field min_total? integer What a balance's two sides must come to: 1 by default.
---@field hysteresis? integer While it is on, the band is wider by this much at each end.
---@field latch? boolean Once on, it stays on.
---@field after? string An expression. While it is false the scale is off, unless latched.
---@field counts? integer A mask of kinds: by default, all. Anything else is passed over.
---@field avatar? steelyard.AvatarRule
---@field settle_time? integer It is read once all on it has been still this long: 250 by default.
---@field longest_wait? integer It is also read after this long without rest.
---@field full_tilt? integer The imbalance at which the beam is fully tilted.
---@field hides_weights? boolean
t.scale_setup = marshal.struct("sy_scale_setup", {
    { "name", t.text }, { "pan", t.text }, { "right_pan", optional(t.text) }, { "rule", t.scale_rule },
    { "target", optional(t.int64) }, { "top", optional(t.int64) }, { "tolerance", optional(t.int64) },
    { "min_total", optional(t.int64) }, { "hysteresis", t.int64 }, { "latch", t.bool },
    { "after", optional(t.text) }, { "counts", t.uint32 }, { "avatar", t.avatar_rule },
    { "settle_time", t.int64 }, { "longest_wait", optional(t.int64) }, { "full_tilt", optional(t.int64) },
    { "hides_weights", t.bool } })

--- A value that is worked out from scales and other signals.
---@class steelyard.SignalSetup
---@field name string
---@field expression? string With none, it is an input that the game sets.
t.signal_setup = marshal.struct("sy_signal_setup", { { "name", t.text }, { "expression", optional(t.text) } })

--- All the pans, scales and signals of a set. Names are letters, digits and '_', and must be unique.
---@class steelyard.ScaleSetSetup
---@field pans? steelyard.PanSetup[]
---@field scales? steelyard.ScaleSetup[]
---@field signals? steelyard.SignalSetup[]
t.scale_set_setup = marshal.struct("sy_scale_set_setup", {
    { "pans", list(t.pan_setup) }, { "scales", list(t.scale_setup) }, { "signals", list(t.signal_setup) } })

--- What the scales need to know of an entity.
---@class steelyard.Weighable
---@field weight? integer For puzzles. It has nothing to do with the mass in the game's physics.
---@field kinds? integer A mask: 1 by default.
---@field is_hidden? boolean
---@field is_avatar? boolean
---@field load? integer What an avatar carries out of sight.
t.weighable = marshal.struct("sy_weighable", {
    { "weight", t.int64 }, { "kinds", t.uint32 }, { "is_hidden", t.bool }, { "is_avatar", t.bool },
    { "load", t.int64 } })

--- Something that happened on the scales. Its kind says which of the other fields it uses.
---@class steelyard.ScaleEvent
---@field kind steelyard.ScaleEventKind
---@field name string The name of the pan, the scale or the signal.
---@field entity? integer
---@field amount integer
---@field flag boolean
t.scale_event = marshal.struct("sy_scale_event", {
    { "kind", t.scale_event_kind }, { "name", t.text }, { "entity", optional(t.int64) },
    { "amount", t.int64 }, { "flag", t.bool } })

--- A load, made ready for a display.
---@class steelyard.ScaleReading
---@field left integer This includes hidden weights, so show a player the text instead.
---@field right integer
---@field zone steelyard.ScaleZone
---@field level number The analog output, from 0 to one.
---@field tilt number From minus one to one. It is positive when the pan, or the left one, sinks.
---@field text string As in "5 / 8" or "? / 8".
---@field state_hash string A hash of which weights lie on which side.
t.scale_reading = marshal.struct("sy_scale_reading", {
    { "left", t.int64 }, { "right", t.int64 }, { "zone", t.scale_zone }, { "level", t.fraction },
    { "tilt", t.fraction }, { "text", t.text }, { "state_hash", t.hash } })

--- A scale as of the last advance.
---@class steelyard.ScaleView
---@field live steelyard.ScaleReading What is on it now, bouncing or not.
---@field settled steelyard.ScaleReading What was on it when it was last read. The outputs follow this.
---@field target integer
---@field low integer The band of readings that turn it on.
---@field high integer
---@field is_on boolean
---@field is_settling boolean
---@field wants_step_off boolean
t.scale_view = marshal.struct("sy_scale_view", {
    { "live", t.scale_reading }, { "settled", t.scale_reading }, { "target", t.int64 }, { "low", t.int64 },
    { "high", t.int64 }, { "is_on", t.bool }, { "is_settling", t.bool }, { "wants_step_off", t.bool } })

--- What one entity adds to a reading.
---@class steelyard.ScaleShare
---@field entity integer
---@field weight? integer None if it is hidden. Negative on a balance's right side.
t.scale_share = marshal.struct("sy_scale_share", { { "entity", t.int64 }, { "weight", optional(t.int64) } })

--- An entity that is on a pan, whether or not any scale counts it.
---@class steelyard.PanEntry
---@field entity integer
---@field pan string
---@field weight integer
---@field load integer The weight of what it carries and holds.
---@field slot? integer
---@field is_moving boolean
---@field is_refused boolean
---@field straddles boolean It rests on another pan too, and counts on this one alone.
t.pan_entry = marshal.struct("sy_pan_entry", {
    { "entity", t.int64 }, { "pan", t.text }, { "weight", t.int64 }, { "load", t.int64 },
    { "slot", optional(t.int32) }, { "is_moving", t.bool }, { "is_refused", t.bool },
    { "straddles", t.bool } })

--- One answer to a prompt.
---@class steelyard.PromptOption
---@field command string Give this to the world to choose it.
---@field label string
---@field is_open boolean Whether it can be chosen now.
t.prompt_option = marshal.struct("sy_prompt_option", {
    { "command", t.text }, { "label", t.text }, { "is_open", t.bool } })

--- An event that waits for the player.
---@class steelyard.Prompt
---@field name? string The event's name. Standing options have none.
---@field text string
---@field deadline? integer The tick at which it lapses.
---@field options steelyard.PromptOption[]
t.prompt = marshal.struct("sy_prompt", {
    { "name", optional(t.text) }, { "text", t.text }, { "deadline", optional(t.int64) },
    { "options", list(t.prompt_option) } })

--- A var that ends a run of a deck when it is empty or full.
---@class steelyard.Meter
---@field name string
---@field value integer
---@field min integer
---@field max integer
---@field ending? string The ending's text, if it is empty or full.
t.meter = marshal.struct("sy_meter", {
    { "name", t.text }, { "value", t.int64 }, { "min", t.int64 }, { "max", t.int64 },
    { "ending", optional(t.text) } })

--- Who plays a part in an event.
---@class steelyard.Role
---@field name string
---@field actor? string
t.role = marshal.struct("sy_role", { { "name", t.text }, { "actor", optional(t.text) } })

--- One term of a condition.
---@class steelyard.TermValue
---@field term string
---@field value integer
t.term_value = marshal.struct("sy_term_value", { { "term", t.text }, { "value", t.int64 } })

--- A condition as it was written, and the value of each term in it.
---@class steelyard.Condition
---@field expression string
---@field holds boolean
---@field values steelyard.TermValue[]
t.condition = marshal.struct("sy_condition", {
    { "expression", t.text }, { "holds", t.bool }, { "values", list(t.term_value) } })

--- How one event was judged.
---@class steelyard.EventVerdict
---@field standing steelyard.EventStanding
---@field name string
---@field weight integer
---@field roles steelyard.Role[]
---@field conditions steelyard.Condition[]
t.event_verdict = marshal.struct("sy_event_verdict", {
    { "standing", t.event_standing }, { "name", t.text }, { "weight", t.int64 }, { "roles", list(t.role) },
    { "conditions", list(t.condition) } })

--- A hook or an event that led to another.
---@class steelyard.Link
---@field is_hook boolean
---@field name string
---@field tick integer
t.link = marshal.struct("sy_link", { { "is_hook", t.bool }, { "name", t.text }, { "tick", t.int64 } })

--- Why an event happened, or does not.
---@class steelyard.Account
---@field tick? integer When it last happened.
---@field due? integer When it next falls due, if it is pending as a follow-up.
---@field roles steelyard.Role[]
---@field chain steelyard.Link[] What led to it.
---@field verdicts steelyard.EventVerdict[]
---@field is_chain_cut boolean Whether there were earlier links, which are not kept.
t.account = marshal.struct("sy_account", {
    { "tick", optional(t.int64) }, { "due", optional(t.int64) }, { "roles", list(t.role) },
    { "chain", list(t.link) }, { "verdicts", list(t.event_verdict) }, { "is_chain_cut", t.bool } })

--- The result of a command. A refused command is an outcome, and the call itself still succeeds.
---@class steelyard.Outcome
---@field ok boolean False if the command was refused, and so changed nothing.
---@field moved integer Things taken or put.
---@field left integer Things that a take asked for and found, but did not get.
---@field reason steelyard.Reason
t.outcome = marshal.struct("sy_outcome", {
    { "ok", t.bool }, { "moved", t.int64 }, { "left", t.int64 }, { "reason", t.reason } })

--- Where every actor is. Each list has one number for each of the room's actors.
---@class steelyard.Positions
---@field x integer[] On a map.
---@field y integer[] On a map.
---@field place integer[] An index among the room's places, or -1 for none.
---@field heading integer[] The place that it is walking to, or -1.
---@field busy_for integer[] The ticks that are left of its stride, or of what else it is doing.
t.positions = marshal.struct("sy_positions", {
    { "x", t.numbers }, { "y", t.numbers }, { "place", t.numbers }, { "heading", t.numbers },
    { "busy_for", t.numbers } })

--- A player or a character as it is now.
---@class steelyard.ActorView
---@field id integer
---@field name string
---@field called string What a story's texts call it.
---@field template_name? string A character's template.
---@field place? string
---@field heading? string The place that it is walking to.
---@field busy_for integer In ticks.
---@field load integer
---@field capacity integer
---@field hard_limit integer
---@field speed number
---@field slots integer
---@field slots_used integer
---@field burden steelyard.Burden
---@field is_gone boolean
---@field generation integer How many have had this id and been removed. If it has changed, this is another character.
t.actor_view = marshal.struct("sy_actor_view", {
    { "id", t.int32 }, { "name", t.text }, { "called", t.text }, { "template_name", optional(t.text) },
    { "place", optional(t.text) }, { "heading", optional(t.text) }, { "busy_for", t.int64 },
    { "load", t.int64 }, { "capacity", t.int64 }, { "hard_limit", t.int64 }, { "speed", t.fraction },
    { "slots", t.int64 }, { "slots_used", t.int64 }, { "burden", t.burden }, { "is_gone", t.bool },
    { "generation", t.int64 } })

--- A number of one thing, lying on a place or carried by an actor.
---@class steelyard.Pile
---@field thing string
---@field place? string
---@field carrier? string
---@field count integer
---@field each integer What one weighs now.
---@field reserved integer How many of them are reserved for jobs.
t.pile = marshal.struct("sy_pile", {
    { "thing", t.text }, { "place", optional(t.text) }, { "carrier", optional(t.text) },
    { "count", t.int64 }, { "each", t.int64 }, { "reserved", t.int64 } })

--- Some of a thing that spoils, all of one age.
---@class steelyard.AgedPile
---@field thing string
---@field count integer
---@field age integer In ticks.
t.aged_pile = marshal.struct("sy_aged_pile", {
    { "thing", t.text }, { "count", t.int64 }, { "age", t.int64 } })

--- What a scale shows.
---@class steelyard.Readout
---@field is_on boolean
---@field left integer
---@field right integer
---@field text string As in "6 / 8", or "? / 8" with anything hidden on it.
---@field state_hash string A hash of which weights lie on which side.
---@field zone steelyard.ScaleZone Like the other numbers, it includes hidden weights.
---@field level number The analog output, from 0 to one.
---@field tilt number From minus one to one. It is positive when the pan, or the left one, sinks.
t.readout = marshal.struct("sy_readout", {
    { "is_on", t.bool }, { "left", t.int64 }, { "right", t.int64 }, { "text", t.text },
    { "state_hash", t.hash }, { "zone", t.scale_zone }, { "level", t.fraction }, { "tilt", t.fraction } })

--- What one thing, or one actor, adds to a reading.
---@class steelyard.Share
---@field thing? string
---@field actor? string With neither, the share is that of the cells on its pans.
---@field weight integer Negative on a balance's right side.
---@field is_hidden boolean Players are not to be shown the weight.
t.share = marshal.struct("sy_share", {
    { "thing", optional(t.text) }, { "actor", optional(t.text) }, { "weight", t.int64 },
    { "is_hidden", t.bool } })

--- A smart object as it is now.
---@class steelyard.ObjectView
---@field id integer
---@field name string
---@field kind string
---@field place string
---@field is_broken boolean
---@field generation integer How many objects have had this id and been removed. If it has changed, this is another object.
t.object_view = marshal.struct("sy_object_view", {
    { "id", t.int32 }, { "name", t.text }, { "kind", t.text }, { "place", t.text },
    { "is_broken", t.bool }, { "generation", t.int64 } })

--- What a cell can be made of. Every grid has "air" and "wall" too.
---@class steelyard.Material
---@field name string
---@field kind? steelyard.MaterialKind
---@field density? integer It sinks through what is less dense: 1,000 by default. Air's is 10.
---@field weight? integer Of one cell, or of one unit of depth: 1 by default.
---@field conductivity? integer From 0 to 255: 50 by default.
---@field heated_into? string What it melts or boils into, which must weigh the same.
---@field heated_above? integer
---@field cooled_into? string
---@field cooled_below? integer
---@field temperature? integer That at which it is painted or made. By default it takes the cell's.
---@field holds_temperature? boolean
---@field color? integer As 0xRRGGBB.
t.material = marshal.struct("sy_material", {
    { "name", t.text }, { "kind", t.material_kind }, { "density", t.int64 }, { "weight", t.int64 },
    { "conductivity", t.int64 }, { "heated_into", optional(t.text) }, { "heated_above", t.int64 },
    { "cooled_into", optional(t.text) }, { "cooled_below", t.int64 }, { "temperature", optional(t.int64) },
    { "holds_temperature", t.bool }, { "color", t.int64 } })

--- Two neighbours that turn into something else, or one cell that does so by itself.
---@class steelyard.Reaction
---@field name string
---@field first string
---@field second? string
---@field first_becomes? string
---@field second_becomes? string
---@field ticks? integer How long it takes on average: 1 by default.
---@field at_least? integer The temperature that the first must have: any by default.
---@field heat? integer Each cell gets so much warmer.
t.reaction = marshal.struct("sy_reaction", {
    { "name", t.text }, { "first", t.text }, { "second", optional(t.text) },
    { "first_becomes", optional(t.text) }, { "second_becomes", optional(t.text) }, { "ticks", t.int64 },
    { "at_least", t.int64 }, { "heat", t.int64 } })

--- A source of rain and of temperature. It acts on the top row; or from above, everywhere.
---@class steelyard.Weather
---@field spell? integer The ticks for which it stays wet or dry: 600 by default.
---@field year? integer It begins in spring: 100,000 ticks by default.
---@field summer? integer 20 by default.
---@field winter? integer 20 by default.
---@field swing? integer The most that a spell differs from its season.
---@field rain? string
---@field wet_percent? integer 30 by default.
---@field drop_ticks? integer In a wet spell, the mean ticks between drops on one cell: 200 by default.
t.weather = marshal.struct("sy_weather", {
    { "spell", t.int64 }, { "year", t.int64 }, { "summer", t.int64 }, { "winter", t.int64 },
    { "swing", t.int64 }, { "rain", optional(t.text) }, { "wet_percent", t.int64 },
    { "drop_ticks", t.int64 } })

--- All that decides how a grid behaves.
---@class steelyard.CellRules
---@field materials? steelyard.Material[]
---@field reactions? steelyard.Reaction[]
---@field is_from_above? boolean Then nothing falls, and a cell has a depth.
---@field temperature? integer That of every cell at the start: 20 by default.
---@field weather? steelyard.Weather
t.cell_rules = marshal.struct("sy_cell_rules", {
    { "materials", list(t.material) }, { "reactions", list(t.reaction) }, { "is_from_above", t.bool },
    { "temperature", t.int64 }, { "weather", optional(t.weather) } })

--- What is in one cell, and why.
---@class steelyard.CellContents
---@field material string
---@field millidegrees integer
---@field depth integer
---@field cause steelyard.CellCause
---@field reaction? string
---@field gain integer The heat that it is gaining from its neighbours in each tick.
t.cell_contents = marshal.struct("sy_cell_contents", {
    { "material", t.text }, { "millidegrees", t.int64 }, { "depth", t.int64 }, { "cause", t.cell_cause },
    { "reaction", optional(t.text) }, { "gain", t.int64 } })

--- A rectangle of cells, from 0 at the top left.
---@class steelyard.CellRect
---@field x integer
---@field y integer
---@field width integer
---@field height integer
t.cell_rect = marshal.struct("sy_cell_rect", {
    { "x", t.int32 }, { "y", t.int32 }, { "width", t.int32 }, { "height", t.int32 } })

--- A grid as a whole.
---@class steelyard.CellSummary
---@field width integer
---@field height integer
---@field materials string[] In order of id.
---@field awake_chunks integer It is 0 once everything is at rest.
---@field is_raining boolean
---@field weather_millidegrees integer
t.cell_summary = marshal.struct("sy_cell_summary", {
    { "width", t.int32 }, { "height", t.int32 }, { "materials", t.texts }, { "awake_chunks", t.int64 },
    { "is_raining", t.bool }, { "weather_millidegrees", t.int64 } })

--- The matter and the heat in a rectangle.
---@class steelyard.CellTotals
---@field weight integer
---@field heat integer The sum of its cells' temperatures.
t.cell_totals = marshal.struct("sy_cell_totals", { { "weight", t.int64 }, { "heat", t.int64 } })

--- Settings for a clock.
---@class steelyard.ClockRules
---@field ticks_per_second? integer At normal speed, from 1 to 10,000: 60 by default.
---@field work_per_frame? integer Once a frame has spent this long on ticks, game time slows down: 12,000 by default.
---@field longest_frame? integer A frame may spend up to this long on ticks to keep the speed above the floor. A longer gap between frames is not caught up. It is 250,000 by default, and at most a minute.
---@field floor? number The lowest speed to which the game is slowed to keep the frame rate: a tenth by default.
t.clock_rules = marshal.struct("sy_clock_rules", {
    { "ticks_per_second", t.int64 }, { "work_per_frame", t.int64 }, { "longest_frame", t.int64 },
    { "floor", t.fraction } })

--- One value that is not the same in two states.
---@class steelyard.Difference
---@field field string As in "actor.carries".
---@field entity string Whose it is.
---@field item? string
---@field ours string
---@field theirs string
t.difference = marshal.struct("sy_difference", {
    { "field", t.text }, { "entity", t.text }, { "item", optional(t.text) }, { "ours", t.text },
    { "theirs", t.text } })

--- Where two runs begin to differ.
---@class steelyard.Divergence
---@field tick integer The first at which they are known to differ.
---@field compared_at integer The tick whose values are compared.
---@field differences steelyard.Difference[]
---@field is_from_earlier_version boolean Rules have been corrected since, so this is no sign of a desync.
t.divergence = marshal.struct("sy_divergence", {
    { "tick", t.int64 }, { "compared_at", t.int64 }, { "differences", list(t.difference) },
    { "is_from_earlier_version", t.bool } })

--- Settings for a session. The actors and the match must be the same on every peer, and the rest may differ.
---@class steelyard.SessionOptions
---@field actors? string[] The one that each peer commands. By default, the first player alone.
---@field match? integer A number that is new for each game keeps out stray packets.
---@field self? integer This peer's index among the actors.
---@field mode? steelyard.SessionMode Rollback by default.
---@field input_delay? integer A command takes effect this many ticks late: 2 by default.
---@field max_rollback? integer How many ticks may rest on guesses: 8 by default.
---@field patience? integer A peer is lost after so many silent advances: 600 by default, or 0 for never.
---@field largest_packet? integer In bytes: 1,200 by default.
---@field records? boolean Whether to keep a replay.
t.session_options = marshal.struct("sy_session_options", {
    { "actors", t.texts }, { "match", t.int64 }, { "self", t.int32 }, { "mode", t.session_mode },
    { "input_delay", t.int64 }, { "max_rollback", t.int64 }, { "patience", t.int64 },
    { "largest_packet", t.int32 }, { "records", t.bool } })

--- A command of a tick that will not be rolled back.
---@class steelyard.ConfirmedCommand
---@field tick integer
---@field command string
---@field outcome steelyard.Outcome
t.confirmed_command = marshal.struct("sy_confirmed_command", {
    { "tick", t.int64 }, { "command", t.text }, { "outcome", t.outcome } })

--- How a session ended.
---@class steelyard.SessionEnding
---@field cause steelyard.EndingCause
---@field peer integer
---@field tick integer For a desync, the first that differed. Otherwise the last that was confirmed.
---@field differences steelyard.Difference[]
---@field text string All of this, in English.
t.session_ending = marshal.struct("sy_session_ending", {
    { "cause", t.ending_cause }, { "peer", t.int32 }, { "tick", t.int64 },
    { "differences", list(t.difference) }, { "text", t.text } })

--- One request to change a world. It must have a verb, and no field that its verb does not use. The world
--- refuses one whose ids are missing or are not its room's, with the reason "unknown".
---@class steelyard.Command
---@field verb? steelyard.Verb
---@field actor? integer By default the first actor, or in a session this peer's.
---@field thing? integer
---@field amount? integer 1 by default.
---@field direction? steelyard.Direction
---@field from? integer A place.
---@field to? integer A place.
---@field action? integer
---@field object? integer
---@field object_kind? integer
---@field character? integer An actor.
---@field other? integer An actor.
---@field option? integer A story event.
---@field hook? integer
---@field key? string
---@field text? string
---@field made_from? integer A template.
---@field offer? integer
---@field stat? integer
---@field character_generation? integer With a generation, the command is refused if the id has since gone to another.
---@field other_generation? integer
---@field object_generation? integer
t.command = marshal.struct("sy_command", {
    { "verb", t.verb }, { "actor", optional(t.int32) }, { "thing", optional(t.int32) },
    { "amount", t.int64 }, { "direction", optional(t.direction) }, { "from", optional(t.int32) },
    { "to", optional(t.int32) }, { "action", optional(t.int32) }, { "object", optional(t.int32) },
    { "object_kind", optional(t.int32) }, { "character", optional(t.int32) },
    { "other", optional(t.int32) }, { "option", optional(t.int32) }, { "hook", optional(t.int32) },
    { "key", optional(t.text) }, { "text", optional(t.text) }, { "made_from", optional(t.int32) },
    { "offer", optional(t.int32) }, { "stat", optional(t.int32) },
    { "character_generation", optional(t.int64) }, { "other_generation", optional(t.int64) },
    { "object_generation", optional(t.int64) } })

--- Settings for a soak. The thresholds and the length of a run come from the world's own file.
---@class steelyard.SoakOptions
---@field runs? integer How many seeds to play, up to 100,000. By default, as the world says.
---@field first_seed? integer 0 by default.
---@field threads? integer How many runs to play at once: 1 by default. The result is the same.
t.soak_options = marshal.struct("sy_soak_options", {
    { "runs", optional(t.int32) }, { "first_seed", t.int32 }, { "threads", t.int32 } })

--- One thing wrong with a world's content.
---@class steelyard.SoakFinding
---@field rule string Such as "liar" or "unreached".
---@field subject? string The full name of what it is about.
---@field message string In English. It may quote a user's text.
---@field file string
---@field line integer
---@field evidence string[]
---@field seed integer Of the run that shows it.
---@field tick integer When that run shows it.
---@field actor? string
t.soak_finding = marshal.struct("sy_soak_finding", {
    { "rule", t.text }, { "subject", optional(t.text) }, { "message", t.text }, { "file", t.text },
    { "line", t.int32 }, { "evidence", t.texts }, { "seed", t.int64 }, { "tick", t.int64 },
    { "actor", optional(t.text) } })

--- What a soak saw. What it did not see may still be possible.
---@class steelyard.SoakResult
---@field runs integer
---@field runs_won integer
---@field runs_lost integer
---@field ticks integer In all runs together.
---@field findings steelyard.SoakFinding[] Without those that the world silences.
---@field text string What the program's soak prints, less the replays' files.
---@field json string What it prints as JSON, which has every figure.
t.soak_result = marshal.struct("sy_soak_result", {
    { "runs", t.int64 }, { "runs_won", t.int64 }, { "runs_lost", t.int64 }, { "ticks", t.int64 },
    { "findings", list(t.soak_finding) }, { "text", t.text }, { "json", t.text } })

--- A file that the game has read by itself, as from a zip or an engine's pack.
---@class steelyard.ContentFile
---@field path string Use '/' between its parts. It may have a prefix such as "res://".
---@field contents? string
t.content_file = marshal.struct("sy_content_file", { { "path", t.text }, { "contents", t.bytes } })

--- One key of a room's file, with its value. Give at most one value. With none, the key is an empty table.
---@class steelyard.RoomEntry
---@field key string A path such as "things.gem.weight" or "areas[0]". A list's elements count from 0 and are added in order. A part that holds a dot or a bracket goes in single or double quotes.
---@field text? string This is never parsed as TOML, so it needs no escaping.
---@field number? integer
---@field flag? boolean
---@field texts? string[]
---@field is_empty_list? boolean Set this for a list with no elements, since empty texts count as absent.
t.room_entry = marshal.struct("sy_room_entry", {
    { "key", t.text }, { "text", optional(t.text) }, { "number", optional(t.int64) },
    { "flag", optional(t.bool) }, { "texts", optional(t.texts) }, { "is_empty_list", t.bool } })

--- A search that would pass a limit stops, and what it has not settled by then is undecided.
---@class steelyard.CheckOptions
---@field max_states? integer Held at one time: 50 million by default.
---@field max_memory? integer In bytes: 2 GiB by default, and at most 1 GiB in 32 bits.
---@field max_moves? integer Tried in all, which bounds the time: 2,000 million by default.
---@field review_moves? integer For each search for a cause or a warning: a million by default.
---@field no_reset? boolean Checks as if the room had no reset and no restart.
---@field max_milliseconds? integer The wall-clock time that the call may search for, with no limit by default. If it runs out after the verdict is settled, the verdict stands, and only the explanations and warnings are cut short.
---@field shortest? boolean Insists on traces with the fewest actions. A room in which they cannot be found is then undecided.
---@field threads? integer How many threads may share the main search: 1 by default. The result is the same with any number.
t.check_options = marshal.struct("sy_check_options", {
    { "max_states", t.int64 }, { "max_memory", t.int64 }, { "max_moves", t.int64 },
    { "review_moves", t.int64 }, { "no_reset", t.bool }, { "max_milliseconds", t.int64 },
    { "shortest", t.bool }, { "threads", t.int32 } })

--- Commands that a world accepts one after another, walks included.
---@class steelyard.Trace
---@field commands string[]
---@field actions integer How many of them are actions.
---@field fatal? integer The index, from 0, of the one that does the harm.
---@field is_shortest boolean Whether it is proven that no trace of its kind has fewer actions. In a large game it may not be.
---@field seed integer The seed of the world to play it in. It is 0 unless the trace rests on a draw.
t.trace = marshal.struct("sy_trace", {
    { "commands", t.texts }, { "actions", t.int64 }, { "fatal", optional(t.int32) },
    { "is_shortest", t.bool }, { "seed", t.int64 } })

--- One sentence of an explanation, and what it points to.
---@class steelyard.Remark
---@field text string
---@field file? string
---@field line? integer In a room that is built from entries, the entry's number.
t.remark = marshal.struct("sy_remark", {
    { "text", t.text }, { "file", optional(t.text) }, { "line", optional(t.int32) } })

--- One thing to tell a designer.
---@class steelyard.Finding
---@field level steelyard.FindingLevel
---@field rule string A verdict, an expectation's key or a warning's name.
---@field message string In English. It may quote a user's text.
---@field file? string
---@field line? integer
---@field reasons string[] Why; and for an undecided room, what to try.
---@field trace? steelyard.Trace
---@field remarks steelyard.Remark[] The reasons again, with each one's place apart from its text.
---@field subject? string Tells it from other findings of the same rule. It is stable across edits elsewhere in the room.
t.finding = marshal.struct("sy_finding", {
    { "level", t.finding_level }, { "rule", t.text }, { "message", t.text }, { "file", optional(t.text) },
    { "line", optional(t.int32) }, { "reasons", t.texts }, { "trace", optional(t.trace) },
    { "remarks", list(t.remark) }, { "subject", optional(t.text) } })

--- One way that a room's secret weights can be.
---@class steelyard.SecretCase
---@field seed integer A world with this seed has those weights.
t.secret_case = marshal.struct("sy_secret_case", { { "seed", t.int64 } })

--- A part of the strategy by which players who do not know a room's secret weights can be sure to win.
---@class steelyard.StrategyBranch
---@field parent? integer The index of the earlier branch that this follows. The first has none.
---@field cases steelyard.SecretCase[] Those that are still possible here.
---@field commands string[] Unless these win, the last can turn out in several ways, and a branch follows for each. It may be refused in some of them.
t.strategy_branch = marshal.struct("sy_strategy_branch", {
    { "parent", optional(t.int32) }, { "cases", list(t.secret_case) }, { "commands", t.texts } })

--- Why players who do not know a room's secret weights cannot be sure to win.
---@class steelyard.Dilemma
---@field trace steelyard.Trace A play that tells as many cases apart as it can, at each step.
---@field cases steelyard.SecretCase[] They look the same after it, and no play from there wins in all of them.
t.dilemma = marshal.struct("sy_dilemma", { { "trace", t.trace }, { "cases", list(t.secret_case) } })

--- What a check has proven.
---@class steelyard.CheckResult
---@field verdict steelyard.Verdict
---@field states integer The most that were held at one time.
---@field solution? steelyard.Trace A win from the start.
---@field findings steelyard.Finding[] Faults first.
---@field text string What the program's check prints.
---@field json string What it prints as JSON.
---@field covered? string How many states a proof by decision diagrams covered, in decimal digits. There may be hundreds of digits.
---@field strategy steelyard.StrategyBranch[] It is empty unless the room has secrets and a sure win.
---@field dilemma? steelyard.Dilemma Of a room with secrets that has no sure win.
t.check_result = marshal.struct("sy_check_result", {
    { "verdict", t.verdict }, { "states", t.int64 }, { "solution", optional(t.trace) },
    { "findings", list(t.finding) }, { "text", t.text }, { "json", t.text },
    { "covered", optional(t.text) }, { "strategy", list(t.strategy_branch) },
    { "dilemma", optional(t.dilemma) } })

--- The result of a search for a hint. If it is decided and has no solution, the game provably cannot be won
--- from here.
---@class steelyard.Hint
---@field is_decided boolean
---@field solution? steelyard.Trace A win from here, without a restart.
t.hint = marshal.struct("sy_hint", { { "is_decided", t.bool }, { "solution", optional(t.trace) } })

--- One line of a chronicle.
---@class steelyard.Deed
---@field actor? string None for what happens to the world.
---@field text string
t.deed = marshal.struct("sy_deed", { { "actor", optional(t.text) }, { "text", t.text } })

--- What the program's rates says of a room.
---@class steelyard.RatesResult
---@field faults integer Parts that stop for good, things that nothing can make, and loops that gain.
---@field is_decided boolean If false, there may be more faults.
---@field text string
---@field json string It has every figure.
t.rates_result = marshal.struct("sy_rates_result", {
    { "faults", t.int64 }, { "is_decided", t.bool }, { "text", t.text }, { "json", t.text } })

--- How far a job has got.
---@class steelyard.JobProgress
---@field is_done boolean Its result can be taken with no wait.
---@field states integer Of a check.
---@field moves integer Of a check.
---@field has_solution boolean A check has found that the room can be won.
---@field has_verdict boolean A check's verdict is settled, and it goes on only to explain that.
---@field runs integer How many of a soak's runs are finished.
---@field all_runs integer How many a soak will play.
---@field text string The same in English, for a status line.
t.job_progress = marshal.struct("sy_job_progress", {
    { "is_done", t.bool }, { "states", t.int64 }, { "moves", t.int64 }, { "has_solution", t.bool },
    { "has_verdict", t.bool }, { "runs", t.int64 }, { "all_runs", t.int64 }, { "text", t.text } })

--- A position on a grid, from 0 at the top left.
---@class steelyard.GridCell
---@field x integer
---@field y integer
t.grid_cell = marshal.struct("sy_grid_cell", { { "x", t.int32 }, { "y", t.int32 } })

--- A cheapest route on a grid.
---@class steelyard.Route
---@field corners steelyard.GridCell[] The start, each cell where it turns, and the end. It runs straight or diagonally between them.
---@field cost number A step costs its length times the mean terrain of its two cells.
---@field work integer How many cells and lines the search looked at.
t.route = marshal.struct("sy_route", {
    { "corners", list(t.grid_cell) }, { "cost", t.fraction }, { "work", t.int64 } })

--- A way between two areas. Its id is its index in the list that the graph was made from.
---@class steelyard.AreaLink
---@field from? integer
---@field to? integer
---@field length? integer In any unit, from 0 to a million million: 1 by default.
---@field is_two_way? boolean True by default.
---@field is_open? boolean True by default.
t.area_link = marshal.struct("sy_area_link", {
    { "from", t.int32 }, { "to", t.int32 }, { "length", t.int64 }, { "is_two_way", t.bool },
    { "is_open", t.bool } })

--- One area on a route.
---@class steelyard.AreaStop
---@field area integer
---@field link? integer The link to the next area. The last has none.
t.area_stop = marshal.struct("sy_area_stop", { { "area", t.int32 }, { "link", optional(t.int32) } })

--- A shortest route through areas.
---@class steelyard.AreaRoute
---@field stops steelyard.AreaStop[] From the start to the end.
---@field length integer
---@field work integer How many areas the search visited.
t.area_route = marshal.struct("sy_area_route", {
    { "stops", list(t.area_stop) }, { "length", t.int64 }, { "work", t.int64 } })

--- So many of an item that a recipe uses or makes.
---@class steelyard.Ingredient
---@field item string
---@field count? integer 1 by default.
t.ingredient = marshal.struct("sy_ingredient", { { "item", t.text }, { "count", t.int64 } })

--- A request to craft: what one batch uses up and makes, and how many batches there are.
---@class steelyard.Craft
---@field inputs? steelyard.Ingredient[]
---@field outputs? steelyard.Ingredient[]
---@field batches? integer 1 by default.
t.craft = marshal.struct("sy_craft", {
    { "inputs", list(t.ingredient) }, { "outputs", list(t.ingredient) }, { "batches", t.int64 } })

--- So many of a thing.
---@class steelyard.ThingCount
---@field thing string
---@field count integer
t.thing_count = marshal.struct("sy_thing_count", { { "thing", t.text }, { "count", t.int64 } })

--- One of a room's recipes.
---@class steelyard.Recipe
---@field name string
---@field inputs steelyard.ThingCount[]
---@field outputs steelyard.ThingCount[]
---@field time integer The ticks of one batch.
---@field station? string
t.recipe = marshal.struct("sy_recipe", {
    { "name", t.text }, { "inputs", list(t.thing_count) }, { "outputs", list(t.thing_count) },
    { "time", t.int64 }, { "station", optional(t.text) } })

--- A part of a factory as it is now. The fields from the recipe on are for a machine.
---@class steelyard.PartView
---@field name string
---@field kind steelyard.PartKind
---@field activity steelyard.PartActivity
---@field thing? string What it lacks or cannot pass on.
---@field cause? string The part that it waits for.
---@field place? string Or else the place that it waits for.
---@field recipe? string
---@field progress number
---@field made integer How many batches it has finished.
---@field inputs steelyard.ThingCount[]
---@field outputs steelyard.ThingCount[]
t.part_view = marshal.struct("sy_part_view", {
    { "name", t.text }, { "kind", t.part_kind }, { "activity", t.part_activity },
    { "thing", optional(t.text) }, { "cause", optional(t.text) }, { "place", optional(t.text) },
    { "recipe", optional(t.text) }, { "progress", t.fraction }, { "made", t.int64 },
    { "inputs", list(t.thing_count) }, { "outputs", list(t.thing_count) } })

--- One thing on a belt.
---@class steelyard.BeltItem
---@field thing integer Its id.
---@field is_on_right boolean
---@field position number How far it has come from the start of the belt, in tiles.
t.belt_item = marshal.struct("sy_belt_item", {
    { "thing", t.int32 }, { "is_on_right", t.bool }, { "position", t.fraction } })

--- Something that happened in a player's attempt at one scale.
---@class steelyard.TelemetryEvent
---@field kind steelyard.TelemetryEventKind
---@field scale string
---@field left integer
---@field right integer
---@field state_hash string A hash of which weights lie on which side.
---@field time integer Since the attempt started.
---@field time_on_pan integer How much of that time the scale had something on it.
---@field json_line string One line of the log that `steelyard telemetry` reads, with its line feed. It identifies no player.
t.telemetry_event = marshal.struct("sy_telemetry_event", {
    { "kind", t.telemetry_event_kind }, { "scale", t.text }, { "left", t.int64 }, { "right", t.int64 },
    { "state_hash", t.hash }, { "time", t.int64 }, { "time_on_pan", t.int64 }, { "json_line", t.text } })

--- The ticks that a walk would take. None, or a negative number, if there is no way.
---@alias steelyard.WalkingTime fun(character: integer, from_x: integer, from_y: integer, to_x: integer, to_y: integer): integer?
t.walking_time = marshal.callback("sy_walking_time", {
    { "character", t.int32 }, { "from_x", t.int32 }, { "from_y", t.int32 },
    { "to_x", t.int32 }, { "to_y", t.int32 } }, optional(t.int64))

--- It is called when there are so many jobs to share. Have some of your threads call `sy_workers_help`. You
--- need not wait for them: the calling thread does jobs too, and waits for those that have been begun.
---@alias steelyard.WakeWorkers fun(jobs: integer)
t.wake_workers = marshal.callback("sy_wake_workers", { { "jobs", t.int64 } })

--- It is called many times a second, on the calling thread.
---@alias steelyard.Progress fun(states: integer, moves: integer)
t.progress = marshal.callback("sy_progress", { { "states", t.int64 }, { "moves", t.int64 } })

--- It is called many times a second, on the calling thread, with whether the room is known to be winnable and
--- whether the verdict is settled. It returns true to stop the check, and is then not called again.
---@alias steelyard.ShouldStop fun(states: integer, moves: integer, has_solution: boolean, has_verdict: boolean): boolean
t.should_stop = marshal.callback("sy_should_stop", {
    { "states", t.int64 }, { "moves", t.int64 }, { "has_solution", t.bool },
    { "has_verdict", t.bool } }, t.bool)

return t
