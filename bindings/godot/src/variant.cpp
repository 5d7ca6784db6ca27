#include "variant.hpp"

#include <new>
#include <vector>

namespace steelyard::godot {

String::String(std::string_view utf8) {
    if (utf8.empty()) return;
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the length is passed too.
    engine.string_new_with_utf8_chars_and_len2(pointer(), utf8.data(), std::ssize(utf8));
}

String::~String() {
    engine.variant_get_ptr_destructor(GDEXTENSION_VARIANT_TYPE_STRING)(pointer());
}

std::string String::utf8() {
    std::string text(static_cast<std::size_t>(engine.string_to_utf8_chars(pointer(), nullptr, 0)), '\0');
    engine.string_to_utf8_chars(pointer(), text.data(), std::ssize(text));
    return text;
}

StringName::StringName(std::string_view utf8) {
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the length is passed too.
    engine.string_name_new_with_utf8_chars_and_len(pointer(), utf8.data(), std::ssize(utf8));
}

StringName::~StringName() {
    engine.variant_get_ptr_destructor(GDEXTENSION_VARIANT_TYPE_STRING_NAME)(pointer());
}

Variant Variant::of_bool(bool value) {
    return from_native(GDEXTENSION_VARIANT_TYPE_BOOL, &value);
}

Variant Variant::of_int(std::int64_t value) {
    return from_native(GDEXTENSION_VARIANT_TYPE_INT, &value);
}

Variant Variant::of_float(double value) {
    return from_native(GDEXTENSION_VARIANT_TYPE_FLOAT, &value);
}

Variant Variant::of_text(std::string_view utf8) {
    return from_native(GDEXTENSION_VARIANT_TYPE_STRING, String(utf8).pointer());
}

Variant Variant::of_object(GDExtensionObjectPtr object) {
    return from_native(GDEXTENSION_VARIANT_TYPE_OBJECT, static_cast<const void*>(&object));
}

Variant Variant::of_type(VariantType type) {
    Variant made;
    GDExtensionCallError error{};
    engine.variant_construct(type, made.pointer(), nullptr, 0, &error);
    return made;
}

Variant Variant::from_native(VariantType type, const void* value) {
    Variant made;
    // Godot passes no pointer at all for a null that stands for an object.
    if (value == nullptr) return made;
    if (type == GDEXTENSION_VARIANT_TYPE_NIL) {
        engine.variant_new_copy(made.pointer(), value);
    } else {
        engine.get_variant_from_type_constructor(type)(made.pointer(), const_cast<void*>(value));
    }
    return made;
}

void Variant::to_native(VariantType type, void* value) const {
    if (type == GDEXTENSION_VARIANT_TYPE_NIL) {
        engine.variant_destroy(value);
        engine.variant_new_copy(value, pointer());
    } else if (type == GDEXTENSION_VARIANT_TYPE_OBJECT) {
        engine.ref_set_object(value, object());
    } else {
        if (const auto destroy = engine.variant_get_ptr_destructor(type)) destroy(value);
        engine.get_variant_to_type_constructor(type)(value, pointer());
    }
}

std::string Variant::type_name() const {
    if (is_null()) return "null";
    if (type() == GDEXTENSION_VARIANT_TYPE_OBJECT) {
        return object() == nullptr ? "a freed object" : call("get_class").value_or(Variant{}).text();
    }
    String name;
    engine.variant_get_type_name(type(), name.pointer());
    return name.utf8();
}

bool Variant::is_null() const {
    if (type() == GDEXTENSION_VARIANT_TYPE_OBJECT) {
        return engine.variant_get_object_instance_id(pointer()) == 0;
    }
    return type() == GDEXTENSION_VARIANT_TYPE_NIL;
}

GDExtensionObjectPtr Variant::object() const {
    if (type() != GDEXTENSION_VARIANT_TYPE_OBJECT || is_null()) return nullptr;
    return engine.object_get_instance_from_id(engine.variant_get_object_instance_id(pointer()));
}

std::string Variant::text() const {
    String text;
    engine.variant_stringify(pointer(), text.pointer());
    return text.utf8();
}

std::optional<Variant> Variant::call(std::string_view method, std::span<const Variant> arguments) const {
    std::vector<const void*> pointers;
    pointers.reserve(arguments.size());
    for (const Variant& argument : arguments) pointers.push_back(argument.pointer());
    Variant result;
    GDExtensionCallError error{};
    engine.variant_call(pointer(), StringName(method).pointer(), pointers.data(), std::ssize(pointers),
                        result.pointer(), &error);
    if (error.error != GDEXTENSION_CALL_OK) return std::nullopt;
    return result;
}

std::int64_t Variant::size() const {
    return call("size").value_or(of_int(0)).as<std::int64_t>();
}

void Variant::resize(std::int64_t size) const {
    if (size == 0) return;
    const std::optional<Variant> error = call("resize", std::array{of_int(size)});
    if (!error || error->as<std::int64_t>() != 0) throw std::bad_alloc();
}

Variant Variant::get(const Variant& key) const {
    Variant value;
    GDExtensionBool is_valid = 0;
    engine.variant_get(pointer(), key.pointer(), value.pointer(), &is_valid);
    return value;
}

void Variant::set(const Variant& key, const Variant& value) const {
    GDExtensionBool is_valid = 0;
    engine.variant_set(pointer(), key.pointer(), value.pointer(), &is_valid);
}

}  // namespace steelyard::godot
