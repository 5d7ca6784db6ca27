#include "structs.hpp"

#include "call.hpp"
#include "from_c.hpp"
#include "to_c.hpp"

namespace steelyard::godot {
namespace {

/// Objects and arrays are shared with the script, as is usual in Godot. An array's items are checked when the
/// struct is passed. Anything else goes to C and back, which gives it the field's own type.
Variant checked(const Value& field, const Variant& given) {
    if (field.form == Form::list && given.type() == GDEXTENSION_VARIANT_TYPE_ARRAY) return given;
    if (field.form == Form::structure && instance_in(given, *field.type) != nullptr) return given;
    std::pmr::monotonic_buffer_resource memory;
    Slot slot;
    to_c(field, given, &slot, memory);
    return from_c(field, &slot);
}

Variant plain(const Class& type, const Variant& value) {
    const Instance* instance = instance_in(value, type);
    return instance == nullptr ? value : to_dictionary(*instance);
}

Variant plain_field(const Value& field, const Variant& value) {
    if (field.form == Form::structure) return plain(*field.type, value);
    if (field.form != Form::list) return value;
    Variant array = Variant::of_type(GDEXTENSION_VARIANT_TYPE_ARRAY);
    const std::int64_t count = value.size();
    array.resize(count);
    for (std::int64_t index = 0; index < count; ++index) {
        array.set(Variant::of_int(index), plain(*field.type, value.get(Variant::of_int(index))));
    }
    return array;
}

}  // namespace

std::vector<Variant> default_fields(const Class& type) {
    std::pmr::monotonic_buffer_resource memory;
    void* structure = memory.allocate(type.size);
    type.init(structure);
    return fields_from_c(type, structure);
}

void set_field(Instance& instance, std::size_t index, const Variant& given) {
    try {
        instance.fields[index] = checked(instance.type->fields[index], given);
    } catch (const Rejection& rejection) {
        log_error(std::string(instance.type->name) + "." + rejection.what());
    }
}

Variant to_dictionary(const Instance& instance) {
    Variant dictionary = Variant::of_type(GDEXTENSION_VARIANT_TYPE_DICTIONARY);
    for (std::size_t index = 0; index < instance.fields.size(); ++index) {
        const Value& field = instance.type->fields[index];
        dictionary.set(Variant::of_text(field.name), plain_field(field, instance.fields[index]));
    }
    return dictionary;
}

}  // namespace steelyard::godot
