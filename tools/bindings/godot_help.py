"""The names that GDScript sees, and the editor's help, in the XML of Godot's class reference."""

import re
from xml.sax.saxutils import escape, quoteattr

from interface import Function, Interface, Kind, Struct, Value, pascal

# The class that has the constants, and the functions that belong to no handle.
LIBRARY = "sy"
PLAIN = {
    "int32": "int", "uint32": "int", "int64": "int", "bool": "bool", "fraction": "float", "hash": "String",
    "text": "String", "texts": "PackedStringArray", "numbers": "PackedInt32Array", "bytes": "PackedByteArray",
}
ABSENT = {
    "int32": "Sy.NO_ID", "int64": "Sy.NONE", "fraction": "NAN", "text": '""', "texts": "[]", "numbers": "[]",
    "bytes": "[]",
}
CONSTANTS = {
    "NONE": (-2 ** 63, "An optional count, weight, time or stack that is absent."),
    "NO_ID": (-1, "An optional id, index or enum that is absent."),
    "NO_LIMIT": (2 ** 63 - 1, "For a capacity, a limit, a count or a time: as much as there is."),
}
STATUS = Value("status", Kind.ENUM, "status", False)
TEXT = Value("text", Kind.PLAIN, "text", False)
ABOUT_LIBRARY = "Steelyard's constants, and the functions that load, check and describe rooms."
ABOUT_FAILURE = ("A call that fails changes nothing. It returns null, zero, -1, an empty value or its "
                 "status, and [method Sy.last_error] says why.")


def class_name(name: str) -> str:
    return "Sy" if name == LIBRARY else f"Sy{pascal(name)}"


def method_name(function: Function) -> str:
    return function.name.removeprefix(f"{function.owner}_")


def is_method(function: Function) -> bool:
    return bool(function.parameters) and function.is_method


def is_property(function: Function) -> bool:
    return function.is_property and len(function.parameters) == 1


def _prose(text: str) -> str:
    """A comment from the headers, as Godot's markup."""
    text = re.sub(r"[\[\]]", lambda bracket: "[lb]" if bracket[0] == "[" else "[rb]", text)
    text = re.sub(r"`([^`]*)`", r"[code]\1[/code]", text)
    text = re.sub(r"\bSY_(NONE|NO_ID|NO_LIMIT)\b", r"[constant Sy.\1]", text)
    return escape(text)


def _type(interface: Interface, value: Value) -> str:
    """The attributes that give a value's type."""
    if value.kind == Kind.ENUM:
        return f'type="int" enum="Sy.{pascal(value.type)}"'
    if value.kind == Kind.PLAIN:
        name = "Variant" if value.is_a("bool") and value.is_optional else PLAIN[value.type]
    elif value.kind == Kind.LIST:
        name = "Array" if interface.structs[value.type].is_input else f"{class_name(value.type)}[]"
    else:
        name = "Callable" if value.kind == Kind.CALLBACK else class_name(value.type)
    return f'type="{name}"'


def _absent(value: Value) -> str:
    if value.kind == Kind.PLAIN:
        return ABSENT.get(value.type, "null")
    return {Kind.ENUM: "Sy.NO_ID", Kind.LIST: "[]", Kind.CALLBACK: "Callable()"}.get(value.kind, "null")


def _about_argument(interface: Interface, value: Value) -> str:
    """What a script needs to know that the type does not say."""
    if value.kind == Kind.STRUCT:
        return f"is a [{class_name(value.type)}], or a [Dictionary] with some of its keys."
    if value.kind == Kind.LIST and interface.structs[value.type].is_input:
        return f"holds [{class_name(value.type)}] objects, or dictionaries with some of their keys."
    if value.kind == Kind.CALLBACK:
        callback = interface.callbacks[value.type]
        names = ", ".join(one.name for one in callback.parameters)
        return f"is called with [code]({names})[/code]. {_prose(callback.doc)}"
    return ""


def _method(name: str, doc: str, result: str, parameters: list[str], is_static: bool = False) -> list[str]:
    qualifiers = ' qualifiers="static"' * is_static
    return [f'<method name="{name}"{qualifiers}><return {result}/>',
            *(f'<param index="{index}" {one}/>' for index, one in enumerate(parameters)),
            f"<description>{doc}</description></method>"]


def _function(interface: Interface, function: Function) -> list[str]:
    parameters, doc = [], [_prose(function.doc)]
    for one in function.arguments if function.parameters else []:
        kind = 'type="Variant"' if one.kind == Kind.STRUCT else _type(interface, one)
        default = f" default={quoteattr(_absent(one))}" if function.can_omit(one) else ""
        parameters.append(f'name="{one.name}" {kind}{default}')
        if about := _about_argument(interface, one):
            doc.append(f"[param {one.name}] {about}")
        elif one.is_optional and (one.is_a("int64", "int32", "fraction") or not function.can_omit(one)):
            doc.append(f"For no [param {one.name}], pass [code]{_absent(one)}[/code].")
    if function.result and function.result.is_optional:
        doc.append(f"With nothing to give, it returns [code]{_absent(function.result)}[/code].")
    result = _type(interface, function.result or STATUS)
    return _method(method_name(function), "\n".join(doc), result, parameters, not is_method(function))


def _member(interface: Interface, name: str, value: Value, doc: str, can_set: bool = False) -> str:
    doc = _prose(doc)
    if value.kind == Kind.LIST and (about := _about_argument(interface, value)):
        doc += f" It {about}"
    if value.is_optional:
        doc += f" It is [code]{_absent(value)}[/code] if there is none."
    setter = f"set_{name}" * can_set
    return (f'<member name="{name}" {_type(interface, value)} setter="{setter}" getter="get_{name}">'
            f"{doc.strip()}</member>")


def _class(name: str, brief: str, more: str, **sections: list[str]) -> list[str]:
    lines = ['<?xml version="1.0" encoding="UTF-8"?>',
             f'<class name="{class_name(name)}" inherits="RefCounted">',
             f"<brief_description>{_prose(brief)}</brief_description>", f"<description>{more}</description>"]
    for section, entries in sections.items():
        lines += [f"<{section}>", *entries, f"</{section}>"]
    return [*lines, "</class>"]


def of_struct(interface: Interface, struct: Struct) -> list[str]:
    members = [_member(interface, one.name, one, one.doc, struct.is_input) for one in struct.fields]
    more = ("Wherever one is passed, a [Dictionary] with some of these keys will do." if struct.is_input else
            "A result, which cannot be changed and is yours to keep.")
    methods = _method("to_dictionary", "Gives the properties by name. Objects inside become dictionaries.",
                      'type="Dictionary"', [])
    return _class(struct.name, struct.doc, more, methods=methods, members=members)


def _library(interface: Interface, methods: list[str]) -> list[str]:
    text = _type(interface, TEXT)
    methods += _method("last_error", "Why this thread's latest call failed, or null if it did not.",
                       'type="SyFailure"', [], True)
    methods += _method("version", 'The library\'s version, as in "0.1.0".', text, [], True)
    constants = [f'<constant name="{name}" value="{value}">{doc}</constant>'
                 for name, (value, doc) in CONSTANTS.items()]
    for name, enum in interface.enums.items():
        doc = f'Gives the word for a value of [enum {pascal(name)}], as in "{next(iter(enum.words))}". '
        parameter = f'name="value" {_type(interface, Value("value", Kind.ENUM, name, False))}'
        methods += _method(f"{name}_name", doc + _prose(enum.doc), text, [parameter], True)
        constants += [f'<constant name="{name.upper()}_{word.upper()}" value="{value}" enum="{pascal(name)}">'
                      f"{_prose(about)}</constant>" for value, (word, about) in enumerate(enum.words.items())]
    return _class(LIBRARY, ABOUT_LIBRARY, ABOUT_FAILURE, methods=methods, constants=constants)


def of_owner(interface: Interface, owner: str | None) -> list[str]:
    methods, members = [], []
    for function in interface.functions_of(owner):
        if function.result and is_property(function):
            members.append(_member(interface, function.short_name, function.result, function.doc))
        else:
            methods += _function(interface, function)
    if owner is None:
        return _library(interface, methods)
    return _class(owner, interface.handles[owner].doc, ABOUT_FAILURE, methods=methods, members=members)
