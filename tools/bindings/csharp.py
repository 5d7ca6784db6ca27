"""The C# binding's types and classes, over the helpers in bindings/csharp/Runtime. A file for each header."""

from html import escape

from interface import (NOTICE, Declaration, Enumeration, Function, Interface, Kind, Struct, Value, call_lines,
                       camel, comment, pascal)

NATIVE = {
    "int32": "int", "uint32": "uint", "int64": "long", "bool": "int", "fraction": "long", "hash": "ulong",
    "text": "byte*", "texts": "NativeList", "numbers": "NativeList", "bytes": "NativeList",
}
MANAGED = {**NATIVE, "bool": "bool", "fraction": "double", "text": "string", "texts": "string[]",
           "numbers": "int[]", "bytes": "byte[]"}
KEYWORDS = {"object", "string", "event", "fixed", "lock", "params", "ref", "out", "in"}
IMPORT = "[DllImport(Library.Name, CallingConvention = CallingConvention.Cdecl)]"
# Unity's players for these platforms have the library linked in, as the runtime alone.
IS_LINKED_IN = "!UNITY_EDITOR && (UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_WEBGL)"


def _indented(lines: list[str]) -> list[str]:
    return [f"    {line}".rstrip() for line in lines]


def _block(head: list[str], body: list[str]) -> list[str]:
    return [*head, "{", *_indented(body[:-1] if body[-1:] == [""] else body), "}", ""]


def _doc(text: str) -> list[str]:
    return comment("/// ", f"<summary>{escape(text, quote=False)}</summary>") if text else []


def _name(value: Value) -> str:
    return "@" * (value.name in KEYWORDS) + camel(value.name)


def _is_list(value: Value) -> bool:
    return value.kind == Kind.LIST or value.is_a("texts", "numbers", "bytes")


def _native(value: Value) -> str:
    others = {Kind.ENUM: "int", Kind.LIST: "NativeList", Kind.STRUCT: f"{pascal(value.type)}.Native*",
              Kind.HANDLE: "NativeHandle", Kind.ALLOCATOR: "void*"}
    return others.get(value.kind) or NATIVE[value.type]


def _managed(value: Value, as_span: bool = False) -> str:
    name = MANAGED[value.type] if value.kind == Kind.PLAIN else pascal(value.type)
    name += "[]" * (value.kind == Kind.LIST)
    if as_span and _is_list(value):
        return f"ReadOnlySpan<{name.removesuffix('[]')}>"
    return name + "?" * value.is_optional


def _absent(value: Value) -> str:
    return {"int": "-1", "long": "long.MinValue"}.get(_native(value), "null")


def _written(value: Value, source: str) -> str:
    """An expression for the native form of a managed value."""
    name = pascal(value.type)
    if value.kind in (Kind.STRUCT, Kind.LIST):
        return f"Steelyard.{name}.Write{'All' * (value.kind == Kind.LIST)}(call, {source})"
    if value.kind == Kind.HANDLE:
        return f"Of({source})"
    if value.is_a("text", "texts", "numbers", "bytes"):
        return f"call.Write({source})"
    if value.is_optional:
        return f"{source} ?? {_absent(value)}"
    if value.kind == Kind.ENUM:
        return f"(int){source}"
    return {"bool": f"{source} ? 1 : 0", "fraction": f"Call.Parts({source})"}.get(value.type, source)


def _read(value: Value, source: str) -> str:
    """An expression for the managed form of a native value."""
    name = pascal(value.type)
    plain = {"bool": f"{source} != 0", "fraction": f"{source} / Call.PartsInOne",
             "text": f"Texts.Read({source})", "texts": f"Texts.Read({source})",
             "bytes": f"{source}.AsSpan<byte>().ToArray()"}
    read = {Kind.ENUM: f"({name}){source}", Kind.STRUCT: f"new {name}({source})",
            Kind.HANDLE: f"new {name}({source})",
            Kind.LIST: f"{source}.ToArray(item => new {name}(({name}.Native*)item))",
            Kind.PLAIN: plain.get(value.type, source)}[value.kind]
    return f"{source} == {_absent(value)} ? ({_managed(value)})null : {read}" if value.is_optional else read


def _enum(enum: Enumeration) -> list[str]:
    body = [line for word, doc in enum.words.items() for line in (*_doc(doc), f"{pascal(word)},")]
    return _block([*_doc(enum.doc), f"public enum {pascal(enum.name)}"], body)


def _layout(struct: Struct) -> list[str]:
    fields = [f"public {_native(one)} {pascal(one.name)};" for one in struct.fields]
    return _block(["[StructLayout(LayoutKind.Sequential)]", "internal struct Native"],
                  ["public uint StructSize;", *fields])


def _input(struct: Struct) -> list[str]:
    name = pascal(struct.name)
    body, writes = [], []
    for one in struct.fields:
        field = pascal(one.name)
        body += [*_doc(one.doc), f"public {_managed(one).removesuffix('?')}? {field} {{ get; set; }}"]
        written = _written(Value(one.name, one.kind, one.type, False), _name(one))
        writes.append(f"if (value.{field} is {{ }} {_name(one)}) native->{field} = {written};")
    body += ["", *_block([f"internal static Native* Write(Call call, {name}? given)"], [
        "if (!(given is { } value)) return null;", "var native = call.Space<Native>(1);",
        f"Call.Check(sy_{struct.name}_init(native, (uint)sizeof(Native)));", *writes, "return native;"])]
    body += [f"internal static NativeList WriteAll(Call call, ReadOnlySpan<{name}> values) =>",
             "    call.Write(values, (within, value) => (IntPtr)Write(within, value));", "",
             IMPORT, f"static extern int sy_{struct.name}_init(Native* native, uint size);", ""]
    return _block([*_doc(struct.doc), f"public unsafe struct {name}"], body + _layout(struct))


def _has_numbers(struct: Struct) -> bool:
    return any(one.is_a("numbers") for one in struct.fields)


def _output(struct: Struct) -> list[str]:
    name = pascal(struct.name)
    body, reads = [], []
    for one in struct.fields:
        field, source = pascal(one.name), f"native->{pascal(one.name)}"
        body += _doc(one.doc)
        if one.is_a("numbers"):
            store = f"_{camel(one.name)}"
            body += [f"public ReadOnlySpan<int> {field} => {store};", f"readonly int[] {store};"]
            reads.append(f"{store} = {source}.CopyOver(earlier.{store});")
        else:
            body.append(f"public {_managed(one)} {field} {{ get; }}")
            reads.append(f"{field} = {_read(one, source)};")
    earlier = f", in {name} earlier" * _has_numbers(struct)
    body += ["", *_block([f"internal {name}(Native* native{earlier})"], reads), *_layout(struct)]
    return _block([*_doc(struct.doc), f"public readonly unsafe struct {name}"], body)


def _callback(callback: Function) -> list[str]:
    name, result = pascal(callback.name), callback.result
    parameters = [f"{_managed(one)} {_name(one)}" for one in callback.parameters]
    returns = _native(result) if result else "void"
    call = f"Callback.Target<{name}>(user)({', '.join(map(_name, callback.parameters))})"
    run = _block(["try"], [f"return {_written(result, call)};" if result else f"{call};"])[:-1]
    run += _block(["catch (Exception error)"],
                  ["Call.Postpone(error);", *([f"return {_absent(result)};"] if result else [])])
    thunk = ["[UnmanagedFunctionPointer(CallingConvention.Cdecl)]",
             *call_lines(f"internal delegate {returns} Native(", ["IntPtr user", *parameters], ");", ""), "",
             "internal static readonly Native Entry = Run;", "",
             *_block(["[MonoPInvokeCallback(typeof(Native))]",
                      *call_lines(f"static {returns} Run(", ["IntPtr user", *parameters], ")", "")], run)]
    public = f"public delegate {_managed(result) if result else 'void'} {name}("
    return [*_doc(callback.doc), *call_lines(public, parameters, ");", ""), "",
            *_block([f"static class {name}Thunk"], thunk)]


def _result(function: Function, result: Value, interface: Interface) -> tuple[str, str, list[str]]:
    """Its type, an expression for it, and any field whose space it uses again so as to leave no garbage."""
    name, store = pascal(result.type), f"_{camel(function.short_name)}"
    can_reuse = result.kind != Kind.PLAIN and function.is_method
    struct = interface.structs.get(result.type) if can_reuse else None
    if struct and result.kind == Kind.LIST and not any(map(_is_list, struct.fields)):
        read = f"result.ReadInto(ref {store}, item => new {name}(({name}.Native*)item))"
        return _managed(result, True), read, [f"{name}[]? {store};"]
    if struct and _has_numbers(struct):
        return name, f"{store} = new {name}(result, {store})", [f"{name} {store};"]
    if result.name == "packet":
        return _managed(result, True), f"result.CopyInto(ref {store})", [f"byte[]? {store};"]
    return _managed(result), _read(result, "result"), []


def _function(function: Function, interface: Interface) -> list[str]:
    body = [f"using var call = new Call({'this' if function.is_method else _owner_argument(function)});"]
    passed, imported = [], []
    for index, one in enumerate(function.parameters):
        if one.kind == Kind.CALLBACK:
            body.append(f"var callback = {'Kept = ' * function.is_constructor}new Callback({_name(one)});")
            passed += [f"{_name(one)} == null ? null : {pascal(one.type)}Thunk.Entry", "callback"]
            imported += [f"{pascal(one.type)}Thunk.Native? {_name(one)}", "Callback user"]
            continue
        source = "this" if index == 0 and function.is_method else _name(one)
        passed.append("null" if one.kind == Kind.ALLOCATOR else _written(one, source))
        imported.append(f"{_native(one)} {_name(one)}")
    returns, answer, fields = "void", "", list[str]()
    if function.result:
        returns, answer, fields = _result(function, function.result, interface)
        passed.append("out var result")
        imported.append(f"out {_native(function.result)} result")
    body += call_lines(f"Call.Check(sy_{function.name}(", passed, "));", "")
    if function.is_constructor:
        body.append("Handle = result;")
    elif answer:
        body.append(f"return {answer};")

    name = pascal(function.short_name)
    start = f"public {'static ' * (not function.is_method)}{returns} {name}"
    parameters = [f"{_managed(one, True)} {_name(one)}" + " = default" * function.can_omit(one)
                  for one in function.arguments]
    doc = _doc(function.doc + " The next such call writes over the result." * bool(fields))
    if function.is_property:
        member = _block([*doc, start], _block(["get"], body))
    else:
        start = f"public {returns}" if function.is_constructor else start
        member = _block([*doc, *call_lines(f"{start}(", parameters, ")", "")], body)
    extern = call_lines(f"static extern int sy_{function.name}(", imported, ");", "")
    return [*member, *fields, IMPORT, *extern, ""]


def _owner_argument(function: Function) -> str:
    first = function.parameters[0]
    return _name(first) if first.kind == Kind.HANDLE else "null"


def _class(handle: Declaration, interface: Interface) -> list[str]:
    name = pascal(handle.name)
    body = [f"internal {name}(NativeHandle handle) => Handle = handle;", ""]
    for function in interface.functions_of(handle.name):
        body += _function(function, interface)
    return _block([*_doc(handle.doc), f"public sealed unsafe partial class {name} : Resource"], body)


def _file(body: list[str]) -> list[str]:
    return [f"// <auto-generated>{NOTICE}</auto-generated>", "#nullable enable", "", "using System;",
            "using System.Runtime.InteropServices;", "using static Steelyard.Resource;", "",
            *_block(["namespace Steelyard"], body)]


def files(interface: Interface) -> dict[str, list[str]]:
    parts: list[tuple[Declaration, list[str]]] = [(enum, _enum(enum)) for enum in interface.enums.values()]
    parts += [(one, _input(one) if one.is_input else _output(one)) for one in interface.structs.values()]
    parts += [(one, _callback(one)) for one in interface.callbacks.values()]
    parts += [(one, _class(one, interface)) for one in interface.handles.values()]
    tools = interface.functions_of(None)
    head = [*_doc("Loading, checking, soaking and describing."), "public static unsafe class Tools"]
    parts.append((tools[0], _block(head, [line for one in tools for line in _function(one, interface)])))
    written = {"Library": _file(_block(["public static partial class Library"], [
        f"#if {IS_LINKED_IN}", 'internal const string Name = "__Internal";', "#else",
        'internal const string Name = "steelyard";', "#endif"]))}
    for header in sorted({declaration.header for declaration, _ in parts}):
        body = [line for declaration, lines in parts if declaration.header == header for line in lines]
        if any(declaration.is_tool for declaration, _ in parts if declaration.header == header):
            # A function that is declared must be there, or the player does not link.
            body = [f"#if !({IS_LINKED_IN})", *body[:-1], "#endif"]
        written[pascal(header)] = _file(body)
    return {f"csharp/Runtime/Generated/{name}.g.cs": lines for name, lines in written.items()}
