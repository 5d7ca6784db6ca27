"""Writes the tables from which the Godot extension makes its classes. See bindings/godot/src/interface.hpp.

The extension's build runs this, so its output is not under version control.
"""

import argparse
import json
from pathlib import Path

import godot_help
from godot_help import LIBRARY, class_name, method_name
from interface import Function, Interface, Kind, Struct, Value, pascal, read_interface

ROOT = Path(__file__).resolve().parents[2]
FORMS = {
    Kind.ENUM: "enumeration", Kind.STRUCT: "structure", Kind.LIST: "list", Kind.HANDLE: "handle",
    Kind.CALLBACK: "callback",
}


def _value(value: Value, position: int | str) -> str:
    form = FORMS.get(value.kind, "boolean" if value.type == "bool" else value.type)
    parts = [f'.name = "{value.name}"', f".form = Form::{form}", f".position = {position}"]
    if value.is_optional:
        parts.append(".is_optional = true")
    if value.kind in (Kind.STRUCT, Kind.LIST, Kind.HANDLE):
        parts.append(f".type = &{value.type}_class")
    elif value.kind != Kind.PLAIN:
        parts.append(f".{form} = &{value.type}_{form}")
    return f"{{{', '.join(parts)}}}"


def _array(item: str, name: str, items: list[str]) -> list[str]:
    return [f"const std::array<{item}, {len(items)}> {name}{{{{", *(f"    {one}," for one in items), "}};"]


def _signature(function: Function, name: str) -> tuple[list[str], str]:
    """The tables of the parameters and the result, and the members that refer to them."""
    parameters, position = [], 0
    for one in function.parameters:
        if one.kind != Kind.ALLOCATOR:
            parameters.append(_value(one, position))
        position += 2 if one.kind == Kind.CALLBACK else 1
    lines = _array("Value", f"{name}_parameters", parameters)
    members = f".parameters = {name}_parameters"
    if function.result:
        lines.append(f"const Value {name}_returned{_value(function.result, position)};")
        members += f", .result = &{name}_returned"
    return lines, members


def _class(name: str, xml: list[str], members: str) -> list[str]:
    texts = [f"    {json.dumps(line)}" for line in xml]
    start = f'const Class {name}_class{{.name = "{class_name(name)}", .help ='
    return [start, *texts, f"    , {members}}};", ""]


def _struct(interface: Interface, struct: Struct) -> list[str]:
    name, c_type = struct.name, f"sy_{struct.name}"
    fields = [_value(one, f"offsetof({c_type}, {one.name})") for one in struct.fields]
    members = f".fields = {name}_fields, .size = sizeof({c_type})"
    if struct.is_input:
        call = f"{c_type}_init(static_cast<{c_type}*>(to), sizeof({c_type}))"
        members += f", .init = [](void* to) {{ {call}; }}"
    xml = godot_help.of_struct(interface, struct)
    return _array("Value", f"{name}_fields", fields) + _class(name, xml, members)


def _owner(interface: Interface, owner: str | None) -> list[str]:
    lines, functions = [], []
    for function in interface.functions_of(owner):
        tables, members = _signature(function, f"{function.name}_function")
        if godot_help.is_property(function):
            members += f', .property = "{function.short_name}"'
        members += ", .is_method = true" * godot_help.is_method(function)
        members += ", .is_constructor = true" * function.is_constructor
        invoke = f"invoke<sy_{function.name}>"
        functions.append(f'{{.name = "{method_name(function)}", .invoke = {invoke}, {members}}}')
        lines += tables
    name = owner or LIBRARY
    lines += _array("Function", f"{name}_functions", functions)
    return lines + _class(name, godot_help.of_owner(interface, owner), f".functions = {name}_functions")


def _check_forms(interface: Interface) -> None:
    """Refuses what the extension could not pass safely."""
    fields = [one for struct in interface.structs.values() for one in struct.fields]
    lent = fields + [one for callback in interface.callbacks.values() for one in callback.parameters]
    passed = [one for struct in interface.structs.values() if struct.is_input for one in struct.fields]
    passed += [one for function in interface.functions for one in function.arguments]
    passed += [callback.result for callback in interface.callbacks.values() if callback.result]
    bad = [one for one in lent if one.kind in (Kind.HANDLE, Kind.CALLBACK)]
    bad += [one for one in passed if one.is_a("hash")]
    bad += [one for one in passed
            if one.kind in (Kind.STRUCT, Kind.LIST) and not interface.structs[one.type].is_input]
    if bad:
        raise ValueError(f"the Godot extension has no form for '{bad[0].type} {bad[0].name}' in that place")


def tables(interface: Interface) -> list[str]:
    _check_forms(interface)
    classes = [LIBRARY, *interface.handles, *interface.structs]
    lines = ["// Written by tools/bindings/godot.py from include/steelyard.h. Do not edit.", "",
             '#include "interface.hpp"', "", "namespace steelyard::godot {", "",
             *(f"extern const Class {name}_class;" for name in classes), ""]
    for name, enum in interface.enums.items():
        lines += _array("const char*", f"{name}_words", [f'"{word}"' for word in enum.words])
        lines += [f'const Enumeration {name}_enumeration{{"{pascal(name)}", "{name}", {name}_words}};', ""]
    for name, callback in interface.callbacks.items():
        signature, members = _signature(callback, f"{name}_callback")
        lines += signature
        lines += [f"const Callback {name}_callback{{.store_entry = store_entry<sy_{name}>, {members}}};", ""]
    for struct in interface.structs.values():
        lines += _struct(interface, struct)
    for owner in (None, *interface.handles):
        lines += _owner(interface, owner)
    lines += _array("const Class*", "classes", [f"&{name}_class" for name in classes])
    lines += _array("const Enumeration*", "enumerations", [f"&{one}_enumeration" for one in interface.enums])
    whole = f"&{LIBRARY}_class, &failure_class, &status_enumeration, classes, enumerations"
    return [*lines, f"const Interface c_interface{{{whole}}};", "", "}  // namespace steelyard::godot"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    text = "\n".join(tables(read_interface(ROOT / "include"))) + "\n"
    parser.parse_args().output.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
