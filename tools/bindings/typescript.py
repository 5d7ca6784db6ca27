"""The npm package's types and classes, over the forms in bindings/js/src/marshal.ts."""

from interface import NOTICE, Function, Interface, Kind, Value, call_lines, camel, comment, pascal

PLAIN = {
    "int32": "number", "uint32": "number", "int64": "number", "bool": "boolean", "fraction": "number",
    "hash": "string", "text": "string", "texts": "readonly string[]", "numbers": "Int32Array",
    "bytes": "Uint8Array",
}


def _doc(text: str, indent: str = "") -> list[str]:
    if len(indent + text) <= 100:
        return [f"{indent}/** {text} */"] if text else []
    return [f"{indent}/**", *comment(f"{indent} * ", text), f"{indent} */"]


def _type(value: Value, home: str = "", is_input: bool = False) -> str:
    """`home` is the prefix of what is in types.ts."""
    if value.kind == Kind.PLAIN:
        return "ArrayLike<number>" if is_input and value.is_a("numbers") else PLAIN[value.type]
    name = pascal(value.type) if value.kind == Kind.HANDLE else home + pascal(value.type)
    return f"readonly {name}[]" if value.kind == Kind.LIST else name


def _form(value: Value, home: str = "") -> str:
    if value.kind == Kind.HANDLE:
        return f"m.handle({pascal(value.type)})"
    if value.kind == Kind.ALLOCATOR:
        return "m.allocator"
    form = ("m." if value.kind == Kind.PLAIN else home) + camel(value.type)
    if value.kind == Kind.LIST:
        form = f"m.list({form})"
    return f"m.optional({form})" if value.is_optional else form


def _parameters(function: Function, home: str) -> list[str]:
    return [f"{camel(one.name)}?: {_type(one, home, True)}" if function.can_omit(one) else
            f"{camel(one.name)}: {_type(one, home, True)}" + " | undefined" * one.is_optional
            for one in function.arguments]


def _result(function: Function, home: str) -> str:
    result = function.result
    return _type(result, home) + " | undefined" * result.is_optional if result else "void"


def _types(interface: Interface) -> list[str]:
    lines = [f"// {NOTICE}", ""]
    for enum in interface.enums.values():
        notes = [f'`"{word}"`: {doc}' for word, doc in enum.words.items() if doc]
        lines += ["/**", *comment(" * ", enum.doc), *(f" * - {note}" for note in notes), " */",
                  f"export type {pascal(enum.name)} =", *(f'    | "{word}"' for word in enum.words)]
        lines[-1] += ";\n"
    for struct in interface.structs.values():
        lines += [*_doc(struct.doc), f"export interface {pascal(struct.name)} {{"]
        for one in struct.fields:
            mark = "?" * (one.is_optional or (struct.is_input and not one.is_a("text")))
            access = "" if struct.is_input else "readonly "
            lines += [*_doc(one.doc, "    "), f"    {access}{camel(one.name)}{mark}: {_type(one)};"]
        lines += ["}", ""]
    for callback in interface.callbacks.values():
        lines += _doc(callback.doc)
        lines += call_lines(f"export type {pascal(callback.name)} = (", _parameters(callback, ""),
                            f") => {_result(callback, '')};\n", "")
    return lines


def _form_lines(interface: Interface, is_tool: bool) -> list[str]:
    lines = []
    for name, enum in interface.enums.items():
        if enum.is_tool == is_tool:
            lines += call_lines(f"export const {camel(name)} = m.enumeration<t.{pascal(name)}>([",
                                [f'"{word}"' for word in enum.words], "]);", "")
    for name, struct in interface.structs.items():
        if struct.is_tool == is_tool:
            lines += call_lines(f'export const {camel(name)} = m.struct<t.{pascal(name)}>("sy_{name}", {{',
                                [f"{camel(one.name)}: {_form(one)}" for one in struct.fields], "});", "")
    for name, callback in interface.callbacks.items():
        if callback.is_tool == is_tool:
            result = f"], {_form(callback.result)});" if callback.result else "]);"
            lines += call_lines(f"export const {camel(name)} = m.callback<t.{pascal(name)}>([",
                                [_form(one) for one in callback.parameters], result, "")
    return lines


PREAMBLE = [f"// {NOTICE}", "", 'import * as m from "../marshal.js";',
            'import type * as t from "./types.js";']


def _forms(interface: Interface) -> list[str]:
    return [*PREAMBLE, "", *_form_lines(interface, False)]


def _tool_forms(interface: Interface) -> list[str]:
    """These are apart from the runtime's, so that a game does not download them."""
    return [*PREAMBLE, "", 'export * from "./forms.js";', "", *_form_lines(interface, True)]


def _body(function: Function, indent: str) -> list[str]:
    passed = []
    for index, one in enumerate(function.parameters):
        argument = "this" if index == 0 and function.is_method else camel(one.name)
        argument = "undefined" if one.kind == Kind.ALLOCATOR else argument
        passed.append(f'[{_form(one, "f.")}, {argument}, "{camel(one.name)}"]')
    name = f'"sy_{function.name}"'
    if function.is_constructor:
        return [f"{indent}super();", *call_lines(f"m.construct(this, {name}, [", passed, "]);", indent)]
    if function.result:
        return call_lines(f"return m.ask({_form(function.result, 'f.')}, {name}, [", passed, "]);", indent)
    return call_lines(f"m.tell({name}, [", passed, "]);", indent)


def _function(function: Function, indent: str) -> list[str]:
    name, end = camel(function.short_name), f"): {_result(function, 't.')} {{"
    if function.is_constructor:
        name, end = "constructor", ") {"
    elif function.is_property:
        name = f"get {name}"
    elif not function.is_method:
        name = f"static {name}" if function.owner else f"export function {name}"
    return [*_doc(function.doc, indent), *call_lines(f"{name}(", _parameters(function, "t."), end, indent),
            *_body(function, indent + "    "), f"{indent}}}", ""]


def _class_lines(interface: Interface, is_tool: bool) -> list[str]:
    lines = ['import { Handle } from "../handle.js";', ""]
    for name, handle in interface.handles.items():
        if handle.is_tool != is_tool:
            continue
        functions = interface.functions_of(name)
        lines += [*_doc(handle.doc), f"export class {pascal(name)} extends Handle {{"]
        if not any(function.is_constructor for function in functions):
            lines += ["    private constructor() {", "        super();", "    }", ""]
        for function in functions:
            lines += _function(function, "    ")
        lines[-1] = "}\n"
    return lines


def _classes(interface: Interface) -> list[str]:
    return [*PREAMBLE, 'import * as f from "./forms.js";', *_class_lines(interface, False)]


def _tools(interface: Interface) -> list[str]:
    values = [one for function in interface.functions if function.is_tool
              for one in (*function.parameters, function.result) if one and one.kind == Kind.HANDLE]
    classes = sorted({pascal(one.type) for one in values if not interface.handles[one.type].is_tool})
    lines = [*PREAMBLE, 'import * as f from "./tool_forms.js";',
             f'import {{ {", ".join(classes)} }} from "./classes.js";', *_class_lines(interface, True)]
    return lines + [line for function in interface.functions_of(None) for line in _function(function, "")]


def files(interface: Interface) -> dict[str, list[str]]:
    parts = {"types": _types, "forms": _forms, "tool_forms": _tool_forms, "classes": _classes,
             "tools": _tools}
    return {f"js/src/generated/{name}.ts": write(interface) for name, write in parts.items()}
