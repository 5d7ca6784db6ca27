#include "to_c.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace steelyard::godot {
namespace {

using Memory = std::pmr::memory_resource;

/// A message starts with the path to the value, as in "items[2].weight". Each level adds its part to the
/// front.
[[noreturn]] void reject_inside(const std::string& part, const Rejection& inner) {
    throw Rejection(part + inner.what(), inner.status);
}

[[noreturn]] void reject(const std::string& wanted, const Variant& given) {
    const bool is_number =
        given.type() == GDEXTENSION_VARIANT_TYPE_INT || given.type() == GDEXTENSION_VARIANT_TYPE_FLOAT;
    throw Rejection(" must be " + wanted + ", not " + (is_number ? given.text() : given.type_name()));
}

/// A float will do if it is whole, as the numbers from a JSON file are.
std::int64_t whole_number(const Variant& given) {
    if (given.type() == GDEXTENSION_VARIANT_TYPE_INT) return given.as<std::int64_t>();
    if (given.type() == GDEXTENSION_VARIANT_TYPE_FLOAT) {
        const auto number = given.as<double>();
        if (std::abs(number) <= 0x1p53 && number == std::trunc(number)) {
            return static_cast<std::int64_t>(number);
        }
    }
    reject("a whole number", given);
}

template <class T>
T number_between(const Variant& given, std::int64_t low = std::numeric_limits<T>::min(),
                 std::int64_t high = std::numeric_limits<T>::max()) {
    const std::int64_t number = whole_number(given);
    if (number < low || number > high) {
        reject("from " + std::to_string(low) + " to " + std::to_string(high), given);
    }
    return static_cast<T>(number);
}

sy_fraction fraction_to_c(const Variant& given, bool is_optional) {
    const bool is_int = given.type() == GDEXTENSION_VARIANT_TYPE_INT;
    if (!is_int && given.type() != GDEXTENSION_VARIANT_TYPE_FLOAT) reject("a number", given);
    const double number = is_int ? static_cast<double>(given.as<std::int64_t>()) : given.as<double>();
    if (is_optional && std::isnan(number)) return SY_NONE;
    if (std::isnan(number) || std::abs(number) > 1e11) reject("from -1e11 to 1e11", given);
    return std::llround(number * SY_ONE);
}

const void* copy_of(const void* from, std::size_t size, Memory& memory) {
    return std::memcpy(memory.allocate(size, 1), from, size);
}

const char* text_to_c(const Variant& given, bool is_optional, Memory& memory) {
    if (given.type() != GDEXTENSION_VARIANT_TYPE_STRING &&
        given.type() != GDEXTENSION_VARIANT_TYPE_STRING_NAME) {
        reject("a String", given);
    }
    const std::string text = given.text();
    if (text.find('\0') != std::string::npos) throw Rejection(" must not hold a zero byte");
    if (is_optional && text.empty()) return nullptr;
    return static_cast<const char*>(copy_of(text.c_str(), text.size() + 1, memory));
}

std::uint32_t count_of(const Variant& array) {
    if (array.size() > std::numeric_limits<std::uint32_t>::max()) throw Rejection(" is too long");
    return static_cast<std::uint32_t>(array.size());
}

List bytes_to_c(const Variant& given, Memory& memory) {
    if (given.type() != GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY) reject("a PackedByteArray", given);
    const std::uint32_t count = count_of(given);
    if (count == 0) return {};
    return {copy_of(engine.packed_byte_array_operator_index_const(given.native(), 0), count, memory), count};
}

template <class Convert>
List array_to_c(const Variant& given, Memory& memory, Convert convert) {
    using Item = std::invoke_result_t<Convert, Variant>;
    // The packed arrays are the last of Godot's types.
    if (given.type() < GDEXTENSION_VARIANT_TYPE_ARRAY) reject("an Array", given);
    const std::uint32_t count = count_of(given);
    if (count == 0) return {};
    Item* items = std::pmr::polymorphic_allocator<Item>(&memory).allocate(count);
    for (std::uint32_t index = 0; index < count; ++index) {
        try {
            items[index] = convert(given.get(Variant::of_int(index)));
        } catch (const Rejection& inner) {
            reject_inside("[" + std::to_string(index) + "]", inner);
        }
    }
    return {static_cast<const void*>(items), count};
}

void field_to_c(const Value& field, const Variant& given, void* structure, Memory& memory) {
    try {
        to_c(field, given, static_cast<std::byte*>(structure) + field.position, memory);
    } catch (const Rejection& inner) {
        reject_inside(".", inner);
    }
}

void dictionary_to_c(const Class& type, const Variant& given, void* structure, Memory& memory) {
    const Variant keys = given.call("keys").value_or(Variant{});
    for (std::int64_t index = 0, count = keys.size(); index < count; ++index) {
        const Variant key = keys.get(Variant::of_int(index));
        const std::string name = key.text();
        const auto field = std::ranges::find(type.fields, name, &Value::name);
        if (field == type.fields.end()) {
            throw Rejection(" has the key '" + name + "', which " + type.name + " lacks");
        }
        field_to_c(*field, given.get(key), structure, memory);
    }
}

const void* struct_to_c(const Class& type, const Variant& given, Memory& memory) {
    void* structure = memory.allocate(type.size);
    type.init(structure);
    if (given.type() == GDEXTENSION_VARIANT_TYPE_DICTIONARY) {
        dictionary_to_c(type, given, structure, memory);
    } else if (const Instance* instance = instance_in(given, type)) {
        for (std::size_t index = 0; index < type.fields.size(); ++index) {
            field_to_c(type.fields[index], instance->fields[index], structure, memory);
        }
    } else {
        reject(std::string("a Dictionary or a ") + type.name, given);
    }
    return structure;
}

void* handle_to_c(const Class& type, const Variant& given) {
    if (const Instance* instance = instance_in(given, type)) return instance->handle;
    throw Rejection(std::string(" must be a ") + type.name + ", not " + given.type_name(), SY_BAD_HANDLE);
}

void store_given(const Value& value, const Variant& given, void* to, Memory& memory) {
    const auto text = [&](const Variant& item) { return text_to_c(item, false, memory); };
    const auto number = [](const Variant& item) { return number_between<std::int32_t>(item); };
    const auto structure = [&](const Variant& item) { return struct_to_c(*value.type, item, memory); };
    switch (value.form) {
        case Form::int32: store(to, number(given)); break;
        case Form::uint32: store(to, number_between<std::uint32_t>(given)); break;
        case Form::int64: store(to, whole_number(given)); break;
        case Form::enumeration:
            store(to, number_between<std::int32_t>(given, value.is_optional ? SY_NO_ID : 0,
                                                   std::ssize(value.enumeration->words) - 1));
            break;
        case Form::boolean:
            if (given.type() != GDEXTENSION_VARIANT_TYPE_BOOL) reject("true or false", given);
            store<sy_bool>(to, given.as<bool>() ? 1 : 0);
            break;
        case Form::fraction: store(to, fraction_to_c(given, value.is_optional)); break;
        case Form::text: store(to, text_to_c(given, value.is_optional, memory)); break;
        case Form::texts: store(to, array_to_c(given, memory, text)); break;
        case Form::numbers: store(to, array_to_c(given, memory, number)); break;
        case Form::bytes: store(to, bytes_to_c(given, memory)); break;
        case Form::structure: store(to, structure(given)); break;
        case Form::list: store(to, array_to_c(given, memory, structure)); break;
        case Form::handle: store(to, handle_to_c(*value.type, given)); break;
        case Form::callback:
            if (given.type() != GDEXTENSION_VARIANT_TYPE_CALLABLE) reject("a Callable", given);
            if (!value.is_optional || !given.call("is_null").value_or(Variant::of_bool(true)).as<bool>()) {
                value.callback->store_entry(to);
            }
            break;
        // The generator refuses an interface that takes one.
        case Form::hash: throw Rejection(" cannot be passed", SY_INTERNAL);
    }
}

}  // namespace

void to_c(const Value& value, const Variant& given, void* to, Memory& memory) {
    if (value.is_optional && given.is_null()) {
        store_absent(value, to);
        return;
    }
    try {
        store_given(value, given, to, memory);
    } catch (const Rejection& inner) {
        reject_inside(value.name, inner);
    }
}

void store_absent(const Value& value, void* to) {
    switch (value.form) {
        case Form::int32:
        case Form::uint32:
        case Form::boolean:
        case Form::enumeration: store<std::int32_t>(to, SY_NO_ID); break;
        case Form::int64:
        case Form::fraction:
        case Form::hash: store<std::int64_t>(to, SY_NONE); break;
        case Form::texts:
        case Form::numbers:
        case Form::bytes:
        case Form::list: store(to, List{}); break;
        case Form::text:
        case Form::structure:
        case Form::handle:
        case Form::callback: store<const void*>(to, nullptr); break;
    }
}

}  // namespace steelyard::godot
