"""The C interface, read from its headers, which keep to a few forms of declaration."""

import re
import textwrap
from collections.abc import Container
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path


class Kind(Enum):
    PLAIN = auto()  # One of PLAIN_TYPES.
    ENUM = auto()
    STRUCT = auto()  # A pointer to one.
    LIST = auto()  # Of structs.
    HANDLE = auto()
    CALLBACK = auto()  # With the `user` that follows it.
    ALLOCATOR = auto()  # The bindings pass none.


PLAIN_TYPES = {
    "int32_t": "int32", "uint32_t": "uint32", "int64_t": "int64", "sy_bool": "bool",
    "sy_fraction": "fraction", "sy_hash": "hash", "const char*": "text", "sy_text_list": "texts",
    "sy_numbers": "numbers", "sy_bytes": "bytes",
}


@dataclass(frozen=True)
class Value:
    """A field, a parameter or a result. `type` has no "sy_", and for a list is that of its items."""

    name: str
    kind: Kind
    type: str
    is_optional: bool
    doc: str = ""

    def is_a(self, *plain_types: str) -> bool:
        return self.kind == Kind.PLAIN and self.type in plain_types


@dataclass
class Declaration:
    name: str
    doc: str
    header: str

    @property
    def is_tool(self) -> bool:
        """Whether a library that is built as the runtime alone lacks it."""
        return self.header in ("tools", "loader", "soak", "job")


@dataclass
class Enumeration(Declaration):
    words: dict[str, str]  # In order of value, each with its doc.


@dataclass
class Struct(Declaration):
    fields: list[Value]
    is_input: bool = False


@dataclass
class Function(Declaration):
    """Or a type of callback."""

    parameters: list[Value]
    result: Value | None
    owner: str | None = None

    @property
    def is_method(self) -> bool:
        first = self.parameters[0]
        return first.kind == Kind.HANDLE and first.type == self.owner

    @property
    def is_constructor(self) -> bool:
        return self.name == f"{self.owner}_create"

    @property
    def is_property(self) -> bool:
        return self.name.startswith(f"{self.owner}_get_")

    @property
    def short_name(self) -> str:
        return self.name.removeprefix(f"{self.owner}_").removeprefix("get_")

    @property
    def arguments(self) -> list[Value]:
        """What the user of a binding passes."""
        return [one for one in self.parameters[self.is_method:] if one.kind != Kind.ALLOCATOR]

    def can_omit(self, argument: Value) -> bool:
        """An optional argument that comes before a required one is passed as a null."""
        return all(one.is_optional for one in self.arguments[self.arguments.index(argument):])


@dataclass
class Interface:
    enums: dict[str, Enumeration] = field(default_factory=dict)
    structs: dict[str, Struct] = field(default_factory=dict)
    handles: dict[str, Declaration] = field(default_factory=dict)
    callbacks: dict[str, Function] = field(default_factory=dict)
    functions: list[Function] = field(default_factory=list)
    source: str = ""  # All of the declarations, with no comments or directives.

    def functions_of(self, owner: str | None) -> list[Function]:
        return [function for function in self.functions if function.owner == owner]

    def value(self, declaration: str, doc: str = "") -> Value:
        is_optional = declaration.startswith("SY_OPTIONAL ")
        spelling, name = declaration.removeprefix("SY_OPTIONAL ").rsplit(" ", 1)
        if spelling in PLAIN_TYPES:
            return Value(name, Kind.PLAIN, PLAIN_TYPES[spelling], is_optional, doc)
        type_name = spelling.removeprefix("const ").removeprefix("sy_").removesuffix("*")
        if type_name.removesuffix("_list") in self.structs and type_name.endswith("_list"):
            return Value(name, Kind.LIST, type_name.removesuffix("_list"), is_optional, doc)
        names: dict[Kind, Container[str]] = {
            Kind.ENUM: self.enums, Kind.STRUCT: self.structs, Kind.HANDLE: self.handles,
            Kind.CALLBACK: self.callbacks, Kind.ALLOCATOR: ["allocator"]}
        for kind, known in names.items():
            if type_name in known:
                return Value(name, kind, type_name, is_optional, doc)
        raise ValueError(f"the bindings have no form for '{declaration}'")


DECLARATION = re.compile(r"""
    (?P<doc>(?:^///.*\n)*)
    ^(?: typedef\ int32_t\ sy_(?P<enum>\w+);\nenum\ \{(?P<words>[^}]*)\};
       | typedef\ struct\ sy_(?P<struct>\w+)\ \{\n\s*uint32_t\ struct_size;(?P<fields>[^}]*)\}
       | typedef\ struct\ sy_(?P<handle>\w+)\ \w+;
       | typedef\ (?P<returns>[\w ]+)\ \(\*sy_(?P<callback>\w+)\)\((?P<inputs>[^)]*)\);
       | SY_API\ sy_status\ sy_(?P<function>\w+)\((?P<parameters>[^)]*)\); )
    """, re.MULTILINE | re.VERBOSE)

# Each binding deals with these itself.
UNBOUND = ("allocator", "release")


def _prose(comment: str) -> str:
    return " ".join(re.sub(r"///<?", "", comment).split())


def _members(body: str, end: str) -> list[tuple[str, str]]:
    """Each member of a struct or an enum, with the comment that is before it or after it."""
    member = rf"((?:\s*/// .*\n)*)\s*(\w[\w *]*\w)\s*{end}?((?:\s*///<.*)*)"
    return [(text, _prose(before + after)) for before, text, after in re.findall(member, body)]


def _declarations(parameters: str) -> list[str]:
    spellings = [" ".join(one.split()) for one in parameters.split(",")]
    return [one for one in spellings if one != "void* user"]


def _function(interface: Interface, name: str, doc: str, header: str, parameters: str) -> Function:
    *inputs, last = _declarations(parameters)
    owner = max((one for one in interface.handles if name.startswith(f"{one}_")), key=len, default=None)
    spelling, result_name = last.rsplit(" ", 1)
    pointee = spelling.removesuffix("*")
    is_result = pointee != spelling and (pointee.endswith("*") or not (
        "const " in pointee or pointee.removeprefix("sy_") in interface.handles))
    result = interface.value(f"{pointee} {result_name}") if is_result else None
    values = [interface.value(one) for one in (inputs if is_result else [*inputs, last])]
    return Function(name, doc, header, values, result, owner)


def _add(interface: Interface, found: re.Match[str], header: str) -> None:
    name = next(filter(None, found.group("enum", "struct", "handle", "callback", "function")))
    doc = _prose(found["doc"])
    if name in UNBOUND:
        return
    if found["enum"]:
        words = {word.lower().removeprefix("sy_").removeprefix(f"{name}_"): text
                 for word, text in _members(found["words"], ",")}
        interface.enums[name] = Enumeration(name, doc, header, words)
    elif found["struct"]:
        fields = [interface.value(*member) for member in _members(found["fields"], ";")]
        interface.structs[name] = Struct(name, doc, header, fields)
    elif found["handle"]:
        interface.handles[name] = Declaration(name, doc, header)
    elif found["callback"]:
        result = None if found["returns"] == "void" else interface.value(f"{found['returns']} result")
        inputs = [interface.value(one) for one in _declarations(found["inputs"])]
        interface.callbacks[name] = Function(name, doc, header, inputs, result)
    elif name.endswith("_init"):
        interface.structs[name.removesuffix("_init")].is_input = True
    else:
        interface.functions.append(_function(interface, name, doc, header, found["parameters"]))


def read_interface(include: Path) -> Interface:
    interface = Interface()
    seen: set[str] = set()

    def read(path: Path) -> None:
        text = path.read_text(encoding="utf-8")
        for included in re.findall(r'^#include "(.*)"', text, re.MULTILINE):
            if included not in seen:
                seen.add(included)
                read(include / included)
        for found in DECLARATION.finditer(text):
            _add(interface, found, path.stem)
        interface.source += re.sub(r"^#(.*\\\n)*.*| *//.*", "", text, flags=re.MULTILINE)

    read(include / "steelyard.h")
    return interface


NOTICE = "Written by `make bindings` from include/steelyard.h. Do not edit."


def pascal(name: str) -> str:
    return name.title().replace("_", "")


def camel(name: str) -> str:
    return name[0] + pascal(name)[1:]


def comment(prefix: str, text: str) -> list[str]:
    return textwrap.wrap(text, 110, initial_indent=prefix, subsequent_indent=prefix)


def call_lines(start: str, arguments: list[str], end: str, indent: str) -> list[str]:
    """On one line if that fits, and otherwise with as many arguments on each as do."""
    whole = f"{indent}{start}{', '.join(arguments)}{end}"
    if len(whole) <= 110 or not arguments:
        return [whole]
    lines = [indent + start, indent + "   "]
    for argument in arguments:
        if len(lines[-1]) + len(argument) + len(end) >= 109 and lines[-1].strip():
            lines.append(indent + "   ")
        lines[-1] += f" {argument},"
    lines[-1] = lines[-1].removesuffix(",") + end
    return lines
