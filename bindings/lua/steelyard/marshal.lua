-- Carries values to and from the C interface. A form says how one type goes: `write(value, what, keep)` gives
-- what C takes, adding to `keep` whatever must outlive the call, and `read(cdata)` gives a Lua value.

local ffi = require("ffi")
local bit = require("bit")

ffi.cdef(require((...):gsub("marshal$", "declarations")))
local C = ffi.load(os.getenv("STEELYARD_LIBRARY") or "steelyard")

local NO_LIMIT = 0x7fffffffffffffffLL
local PARTS_IN_ONE = 10000

local marshal = { forms = {} }
local forms = marshal.forms

--- What a call raises. `tostring` gives its message.
---@class steelyard.Error: steelyard.Failure
local Error = {
    __tostring = function(self) return self.where .. "steelyard: " .. self.message end,
    __concat = function(left, right) return tostring(left) .. tostring(right) end,
}

local function raise(failure)
    local level, frame = 1
    repeat
        level = level + 1
        frame = debug.getinfo(level, "Sl")
    until not frame or (frame.currentline > 0 and frame.source ~= debug.getinfo(1, "S").source)
    failure.where = frame and ("%s:%d: "):format(frame.short_src, frame.currentline) or ""
    error(setmetatable(failure, Error))
end

local function reject(message, status)
    raise({ status = status or "bad_argument", message = message, diagnostics = {} })
end

local function expect(holds, what, wanted, found)
    if holds then return end
    local shown = type(found) == "string" and ("%q"):format(found:sub(1, 40)) or type(found)
    reject(("%s must be %s, not %s"):format(what, wanted, type(found) == "number" and tostring(found) or shown))
end

local function kept(keep, value)
    keep[#keep + 1] = value
    return value
end

local function whole(ctype, low, high, absent)
    return {
        ctype = ctype,
        absent = absent,
        read = function(value) return value end,
        write = function(value, what)
            expect(type(value) == "number" and value % 1 == 0, what, "a whole number", value)
            expect(value >= low and value <= high, what, ("from %.0f to %.0f"):format(low, high), value)
            return value
        end,
    }
end

forms.int32 = whole("int32_t", -2 ^ 31, 2 ^ 31 - 1, -1)
forms.uint32 = whole("uint32_t", 0, 2 ^ 32 - 1)

local exact = whole("int64_t", -2 ^ 53, 2 ^ 53)
forms.int64 = {
    ctype = "int64_t",
    absent = -NO_LIMIT - 1,
    read = function(value) return value == NO_LIMIT and math.huge or tonumber(value) end,
    write = function(value, what) return value == math.huge and NO_LIMIT or exact.write(value, what) end,
}

forms.fraction = {
    ctype = "sy_fraction",
    absent = forms.int64.absent,
    read = function(parts) return tonumber(parts) / PARTS_IN_ONE end,
    write = function(value, what)
        expect(type(value) == "number" and math.abs(value) < 1e11, what, "a number", value)
        return math.floor(value * PARTS_IN_ONE + 0.5)
    end,
}

forms.bool = {
    ctype = "sy_bool",
    absent = -1,
    read = function(value) return value ~= 0 end,
    write = function(value, what)
        expect(type(value) == "boolean", what, "true or false", value)
        return value and 1 or 0
    end,
}

forms.hash = { ctype = "sy_hash", read = function(value) return bit.tohex(value, 16) end }

forms.text = {
    ctype = "const char*",
    read = function(text) return ffi.string(text) end,
    write = function(value, what, keep)
        expect(type(value) == "string", what, "a string", value)
        expect(not value:find("\0", 1, true), what, "free of zero bytes", value)
        return kept(keep, value)
    end,
}

forms.bytes = {
    ctype = "sy_bytes",
    read = function(bytes) return ffi.string(bytes.items, bytes.count) end,
    write = function(value, what, keep)
        expect(type(value) == "string", what, "a string of bytes", value)
        return ffi.new("sy_bytes", ffi.cast("const uint8_t*", kept(keep, value)), #value)
    end,
}

forms.allocator = { write = function() return nil end }

local function sequence(ctype, item)
    local items_type = ffi.typeof("$[?]", ffi.typeof(item.ctype))
    return {
        ctype = ctype,
        absent = ffi.new(ctype),
        read = function(list)
            local values = {}
            for index = 1, list.count do values[index] = item.read(list.items[index - 1]) end
            return values
        end,
        write = function(values, what, keep)
            expect(type(values) == "table", what, "a list", values)
            if (#values == 0 and next(values) ~= nil) or table.maxn(values) > #values then
                reject(what .. " must be a list, with no gaps and no named keys")
            end
            local items = kept(keep, items_type(#values))
            for index = 1, #values do
                items[index - 1] = item.write(values[index], ("%s[%d]"):format(what, index), keep)
            end
            return ffi.new(ctype, items, #values)
        end,
    }
end

forms.texts = sequence("sy_text_list", forms.text)
forms.numbers = sequence("sy_numbers", forms.int32)

function marshal.list(item)
    return sequence(item.name .. "_list", item)
end

function marshal.optional(form)
    return {
        ctype = form.ctype,
        absent = form.absent,
        is_callback = form.is_callback,
        read = function(value)
            if value ~= form.absent then return form.read(value) end
        end,
        write = function(value, what, keep)
            if value == nil then return form.absent end
            return form.write(value, what, keep)
        end,
    }
end

function marshal.enum(words)
    local codes = {}
    for index, word in ipairs(words) do codes[word] = index - 1 end
    return {
        ctype = "int32_t",
        absent = -1,
        read = function(code) return words[code + 1] or code end,
        write = function(word, what)
            expect(codes[word], what, "one of " .. table.concat(words, ", "), word)
            return codes[word]
        end,
    }
end

local function check(status)
    if status ~= 0 then raise(forms.failure.read(C.sy_last_error())) end
end

function marshal.struct(name, fields)
    local by_key = {}
    for _, field in ipairs(fields) do by_key[field[1]] = field[2] end
    return {
        name = name,
        ctype = ("const %s*"):format(name),
        read = function(struct)
            local value = {}
            for key, form in pairs(by_key) do value[key] = form.read(struct[key]) end
            return value
        end,
        write = function(value, what, keep)
            expect(type(value) == "table", what, "a table", value)
            local struct = kept(keep, ffi.new(name))
            check(C[name .. "_init"](struct, ffi.sizeof(struct)))
            for key, given in pairs(value) do
                local path = ("%s.%s"):format(what, tostring(key))
                if not by_key[key] then reject("there is no setting named " .. path) end
                struct[key] = by_key[key].write(given, path, keep)
            end
            return struct
        end,
    }
end

-- An error cannot pass through C, so one from a callback waits here until the call has returned.
local postponed

-- LuaJIT has under a thousand C callbacks to give out, and each keeps its function alive for good. So a type of
-- callback has just one, and `user` is a key into this table. Its hold is weak, so that a function that refers to
-- its own handle does not keep that alive.
local callbacks = setmetatable({}, { __mode = "v" })
local last_key = 0

function marshal.callback(name, parameters, result)
    local function run(user, ...)
        local values = { ... }
        for index, parameter in ipairs(parameters) do values[index] = parameter[2].read(values[index]) end
        local value = callbacks[tonumber(ffi.cast("uintptr_t", user))].target(unpack(values))
        return result and result.write(value, "what the callback returns")
    end
    local function guarded(...)
        local is_ok, value = pcall(run, ...)
        if is_ok then return value end
        postponed = postponed or { value }
        return result and result.absent
    end
    local entry
    return {
        is_callback = true,
        write = function(target, what, keep)
            expect(type(target) == "function", what, "a function", target)
            entry = entry or ffi.cast(name, guarded)
            last_key = last_key + 1
            keep.callback = { target = target }
            callbacks[last_key] = keep.callback
            return entry, ffi.cast("void*", last_key)
        end,
    }
end

--- The garbage collector releases it.
---@class steelyard.Handle
---@field close fun(self: steelyard.Handle) Releases it at once.

function marshal.handle(name, class)
    class.__index = class
    function class:close()
        if self._pointer then C.sy_release(ffi.gc(self._pointer, nil)) end
        self._pointer, self._callback = nil, nil
    end
    return {
        ctype = name .. "*",
        -- A new handle takes over the call's callback.
        read = function(pointer, keep)
            return setmetatable({ _pointer = ffi.gc(pointer, C.sy_release), _callback = keep.callback }, class)
        end,
        write = function(value, what, keep)
            expect(getmetatable(value) == class, what, "a Steelyard " .. name:sub(4):gsub("_", " "), value)
            return kept(keep, value)._pointer or reject(what .. " has been closed", "bad_handle")
        end,
    }
end

local function perform(name, parameters, result, keep, ...)
    local arguments, count = {}, 0
    for index, parameter in ipairs(parameters) do
        -- Only a callback gives a second value.
        arguments[count + 1], arguments[count + 2] = parameter[2].write((select(index, ...)), parameter[1], keep)
        count = count + (parameter[2].is_callback and 2 or 1)
    end
    local out = result and ffi.new(result.ctype .. "[1]")
    arguments[count + 1] = out
    check(C[name](unpack(arguments, 1, count + (result and 1 or 0))))
    -- A list is read in place, so `out` must not be collected until that is over.
    if result then return (result.read(out[0], keep)), out end
end
-- Compiled code may not call C that calls back.
jit.off(perform)

function marshal.bind(name, parameters, result)
    return function(...)
        local is_ok, value = pcall(perform, name, parameters, result, {}, ...)
        if postponed then is_ok, value, postponed = false, postponed[1], nil end
        if not is_ok then error(value, 0) end
        return value
    end
end

--- The library's version, as in "0.1.0".
function marshal.version()
    local number = C.sy_version()
    return ("%d.%d.%d"):format(number / 1000000, number / 1000 % 1000, number % 1000)
end

return marshal
