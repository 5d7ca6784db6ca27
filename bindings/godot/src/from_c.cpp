#include "from_c.hpp"

#include <limits>

namespace steelyard::godot {
namespace {

Variant text_from_c(const char* text) {
    return Variant::of_text(text == nullptr ? "" : text);
}

Variant hash_from_c(sy_hash hash) {
    std::string digits(16, '0');
    for (auto digit = digits.rbegin(); hash != 0; ++digit, hash /= 16) *digit = "0123456789abcdef"[hash % 16];
    return Variant::of_text(digits);
}

Variant texts_from_c(sy_text_list texts) {
    Variant array = Variant::of_type(GDEXTENSION_VARIANT_TYPE_PACKED_STRING_ARRAY);
    array.resize(texts.count);
    for (std::uint32_t index = 0; index < texts.count; ++index) {
        array.set(Variant::of_int(index), text_from_c(texts.items[index]));
    }
    return array;
}

template <class Item>
Variant packed_from_c(List list, VariantType type, Item* (*item_at)(void*, GDExtensionInt)) {
    Variant array = Variant::of_type(type);
    array.resize(list.count);
    if (list.count > 0) std::memcpy(item_at(array.native(), 0), list.items, list.count * sizeof(Item));
    return array;
}

Variant struct_from_c(const Class& type, const void* from) {
    if (from == nullptr) return {};
    std::vector<Variant> fields = fields_from_c(type, from);
    Instance& instance = new_instance(type);
    instance.fields = std::move(fields);
    return Variant::of_object(instance.object);
}

Variant list_from_c(const Class& type, List list) {
    Variant array = Variant::of_type(GDEXTENSION_VARIANT_TYPE_ARRAY);
    // A list that a script can pass has no type, so that it can take dictionaries too.
    if (type.init == nullptr) {
        engine.array_set_typed(array.native(), GDEXTENSION_VARIANT_TYPE_OBJECT,
                               StringName(type.name).pointer(), Variant{}.pointer());
    }
    array.resize(list.count);
    for (std::uint32_t index = 0; index < list.count; ++index) {
        struct_from_c(type, static_cast<const void* const*>(list.items)[index])
            .to_native(GDEXTENSION_VARIANT_TYPE_NIL, engine.array_operator_index(array.native(), index));
    }
    return array;
}

Variant handle_from_c(const Class& type, void* handle) {
    if (handle == nullptr) return {};
    Instance& instance = new_instance(type);
    instance.handle = handle;
    return Variant::of_object(instance.object);
}

}  // namespace

Variant from_c(const Value& value, const void* from) {
    switch (value.form) {
        case Form::int32:
        case Form::enumeration: return Variant::of_int(load<std::int32_t>(from));
        case Form::uint32: return Variant::of_int(load<std::uint32_t>(from));
        case Form::int64: return Variant::of_int(load<std::int64_t>(from));
        case Form::boolean:
            if (value.is_optional && load<sy_bool>(from) == SY_NO_ID) return {};
            return Variant::of_bool(load<sy_bool>(from) != 0);
        case Form::fraction:
            if (load<sy_fraction>(from) == SY_NONE) {
                return Variant::of_float(std::numeric_limits<double>::quiet_NaN());
            }
            return Variant::of_float(static_cast<double>(load<sy_fraction>(from)) / SY_ONE);
        case Form::hash: return hash_from_c(load<sy_hash>(from));
        case Form::text: return text_from_c(load<const char*>(from));
        case Form::texts: return texts_from_c(load<sy_text_list>(from));
        case Form::numbers:
            return packed_from_c(load<List>(from), GDEXTENSION_VARIANT_TYPE_PACKED_INT32_ARRAY,
                                 engine.packed_int32_array_operator_index);
        case Form::bytes:
            return packed_from_c(load<List>(from), GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY,
                                 engine.packed_byte_array_operator_index);
        case Form::structure: return struct_from_c(*value.type, load<const void*>(from));
        case Form::list: return list_from_c(*value.type, load<List>(from));
        case Form::handle: return handle_from_c(*value.type, load<void*>(from));
        case Form::callback: return Variant::of_type(GDEXTENSION_VARIANT_TYPE_CALLABLE);
    }
    return {};
}

std::vector<Variant> fields_from_c(const Class& type, const void* from) {
    std::vector<Variant> fields;
    fields.reserve(type.fields.size());
    for (const Value& field : type.fields) {
        fields.push_back(from_c(field, static_cast<const std::byte*>(from) + field.position));
    }
    return fields;
}

}  // namespace steelyard::godot
