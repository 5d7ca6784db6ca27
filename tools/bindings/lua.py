"""The Lua module, as declarations for bindings/lua/steelyard/marshal.lua, with annotations for editors."""

import re

from interface import NOTICE, Function, Interface, Kind, Value, call_lines, comment, pascal

PLAIN = {
    "int32": "integer", "uint32": "integer", "int64": "integer", "bool": "boolean", "fraction": "number",
    "hash": "string", "text": "string", "texts": "string[]", "numbers": "integer[]", "bytes": "string",
}


def _type(value: Value) -> str:
    if value.kind == Kind.PLAIN:
        return PLAIN[value.type]
    return f"steelyard.{pascal(value.type)}" + ("[]" if value.kind == Kind.LIST else "")


def _form(value: Value) -> str:
    form = f"t.{value.type}"
    if value.kind == Kind.LIST:
        form = f"list({form})"
    return f"optional({form})" if value.is_optional and value.kind != Kind.ALLOCATOR else form


def _pairs(values: list[Value]) -> list[str]:
    return [f'{{ "{value.name}", {_form(value)} }}' for value in values]


def _signature(function: Function, has_self: bool) -> str:
    arguments = [f"self: {_type(function.parameters[0])}"] if has_self else []
    arguments += [f"{one.name}{'?' * one.is_optional}: {_type(one)}" for one in function.arguments]
    result = function.result
    return f"fun({', '.join(arguments)})" + (f": {_type(result)}{'?' * result.is_optional}" if result else "")


def _declare(start: str, function: Function) -> list[str]:
    end = f" }}, {_form(function.result)})" if function.result else " })"
    return [line.rstrip() for line in call_lines(f"{start}, {{ ", _pairs(function.parameters), end, "")]


def _types(interface: Interface) -> list[str]:
    lines = [f"-- {NOTICE}", "", 'local marshal = require((...):gsub("types$", "marshal"))',
             "local t, list, optional = marshal.forms, marshal.list, marshal.optional", ""]
    for enum in interface.enums.values():
        lines += [*comment("--- ", enum.doc), f"---@alias steelyard.{pascal(enum.name)}"]
        lines += [f'---| "{word}"' + (f" # {doc}" if doc else "") for word, doc in enum.words.items()]
        words = [f'"{word}"' for word in enum.words]
        lines += [*map(str.rstrip, call_lines(f"t.{enum.name} = marshal.enum({{ ", words, " })", "")), ""]
    for struct in interface.structs.values():
        lines += [*comment("--- ", struct.doc), f"---@class steelyard.{pascal(struct.name)}"]
        for one in struct.fields:
            mark = "?" * (one.is_optional or (struct.is_input and not one.is_a("text")))
            lines.append(f"---@field {one.name}{mark} {_type(one)} {one.doc}".rstrip())
        start = f't.{struct.name} = marshal.struct("sy_{struct.name}", {{ '
        lines += [*map(str.rstrip, call_lines(start, _pairs(struct.fields), " })", "")), ""]
    for callback in interface.callbacks.values():
        lines += comment("--- ", callback.doc)
        lines.append(f"---@alias steelyard.{pascal(callback.name)} {_signature(callback, False)}")
        lines += [*_declare(f't.{callback.name} = marshal.callback("sy_{callback.name}"', callback), ""]
    return [*lines, "return t"]


def _module(interface: Interface) -> list[str]:
    lines = [f"-- {NOTICE}", "", 'local marshal = require(... .. ".marshal")',
             'local t = require(... .. ".types")',
             "local bind, list, optional = marshal.bind, marshal.list, marshal.optional", "",
             "local steelyard = { version = marshal.version }", ""]
    for handle in interface.handles.values():
        name = pascal(handle.name)
        lines += [*comment("--- ", handle.doc), f"---@class steelyard.{name}: steelyard.Handle",
                  f"local {name} = {{}}", f"steelyard.{name} = {name}",
                  f't.{handle.name} = marshal.handle("sy_{handle.name}", {name})', ""]
    for function in interface.functions:
        table = pascal(function.owner) if function.owner else "steelyard"
        name = "new" if function.is_constructor else function.short_name
        lines += [*comment("--- ", function.doc), f"---@type {_signature(function, function.is_method)}",
                  *_declare(f'{table}.{name} = bind("sy_{function.name}"', function), ""]
    return [*lines, "return steelyard"]


def _declarations(interface: Interface) -> list[str]:
    source = re.sub(r"SY_(API|OPTIONAL) ", "", interface.source)
    source = re.sub(r"^enum \{[^}]*\};", "", source, flags=re.MULTILINE)
    source = re.sub(r"SY_LIST\((\w+)\)",
                    r"typedef struct { const \1* const* items; uint32_t count; } \1_list", source)
    source = re.sub(r"\n {5,}", "\n    ", source)
    return [f"-- {NOTICE}", "", "return [[", *filter(None, map(str.rstrip, source.splitlines())), "]]"]


def files(interface: Interface) -> dict[str, list[str]]:
    return {"lua/steelyard.lua": _module(interface), "lua/steelyard/types.lua": _types(interface),
            "lua/steelyard/declarations.lua": _declarations(interface)}
