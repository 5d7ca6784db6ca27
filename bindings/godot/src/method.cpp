#include "method.hpp"

#include <deque>

namespace steelyard::godot {
namespace {

// From Godot's PropertyHint and PropertyUsageFlags.
constexpr std::uint32_t hint_array_type = 31;
constexpr std::uint32_t usage_editor = 1U << 2U;
constexpr std::uint32_t usage_class_is_enum = 1U << 16U;
constexpr std::uint32_t usage_nil_is_variant = 1U << 17U;

/// Makes Godot's descriptions of types, and owns their texts.
class PropertyInfos {
public:
    GDExtensionPropertyInfo of(const Typed& typed) {
        const bool is_array = typed.type == GDEXTENSION_VARIANT_TYPE_ARRAY && !typed.class_name.empty();
        const bool is_enum = typed.type == GDEXTENSION_VARIANT_TYPE_INT && !typed.class_name.empty();
        return {.type = typed.type,
                .name = names_.emplace_back(typed.name).pointer(),
                .class_name = names_.emplace_back(is_array ? "" : typed.class_name).pointer(),
                .hint = is_array ? hint_array_type : 0,
                .hint_string = hints_.emplace_back(is_array ? typed.class_name : "").pointer(),
                .usage = usage_editor | (is_enum ? usage_class_is_enum : 0) |
                         (typed.type == GDEXTENSION_VARIANT_TYPE_NIL ? usage_nil_is_variant : 0)};
    }

private:
    std::deque<StringName> names_;
    std::deque<String> hints_;
};

/// Godot has checked nothing.
void call_untyped(void* user, void* instance, const void* const* given, GDExtensionInt count, void* result,
                  GDExtensionCallError* error) noexcept {
    const auto& method = *static_cast<const Method*>(user);
    const auto most = std::ssize(method.parameters);
    const auto fewest = most - std::ssize(method.defaults);
    if (count < fewest || count > most) {
        error->error = count > most ? GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS
                                    : GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS;
        error->expected = static_cast<std::int32_t>(count > most ? most : fewest);
        return;
    }
    std::vector<Variant> arguments;
    arguments.reserve(method.parameters.size() + 1);
    for (GDExtensionInt index = 0; index < count; ++index) {
        arguments.push_back(Variant::from_native(GDEXTENSION_VARIANT_TYPE_NIL, given[index]));
    }
    arguments.insert(arguments.end(), method.defaults.end() - (most - count), method.defaults.end());
    method.run(static_cast<Instance*>(instance), arguments).to_native(GDEXTENSION_VARIANT_TYPE_NIL, result);
    error->error = GDEXTENSION_CALL_OK;
}

/// Every argument is there, and is of its declared type.
void call_typed(void* user, void* instance, const void* const* given, void* result) noexcept {
    const auto& method = *static_cast<const Method*>(user);
    std::vector<Variant> arguments;
    arguments.reserve(method.parameters.size() + 1);
    for (const Typed& parameter : method.parameters) {
        arguments.push_back(Variant::from_native(parameter.type, *given++));
    }
    const Variant returned = method.run(static_cast<Instance*>(instance), arguments);
    if (method.result && result != nullptr) returned.to_native(method.result->type, result);
}

}  // namespace

Typed typed(const Value& value) {
    const char* name = value.name;
    switch (value.form) {
        case Form::int32:
        case Form::uint32:
        case Form::int64: return {name, GDEXTENSION_VARIANT_TYPE_INT};
        case Form::enumeration:
            return {name, GDEXTENSION_VARIANT_TYPE_INT,
                    std::string(c_interface.library->name) + "." + value.enumeration->name};
        case Form::boolean:
            return {name, value.is_optional ? GDEXTENSION_VARIANT_TYPE_NIL : GDEXTENSION_VARIANT_TYPE_BOOL};
        case Form::fraction: return {name, GDEXTENSION_VARIANT_TYPE_FLOAT};
        case Form::hash:
        case Form::text: return {name, GDEXTENSION_VARIANT_TYPE_STRING};
        case Form::texts: return {name, GDEXTENSION_VARIANT_TYPE_PACKED_STRING_ARRAY};
        case Form::numbers: return {name, GDEXTENSION_VARIANT_TYPE_PACKED_INT32_ARRAY};
        case Form::bytes: return {name, GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY};
        case Form::structure:
        case Form::handle: return {name, GDEXTENSION_VARIANT_TYPE_OBJECT, value.type->name};
        case Form::list:
            return {name, GDEXTENSION_VARIANT_TYPE_ARRAY,
                    value.type->init == nullptr ? value.type->name : ""};
        case Form::callback: return {name, GDEXTENSION_VARIANT_TYPE_CALLABLE};
    }
    return {name};
}

void register_method(const Class& owner, Method& method) {
    PropertyInfos infos;
    GDExtensionPropertyInfo result = infos.of(method.result.value_or(Typed{}));
    std::vector<GDExtensionPropertyInfo> parameters;
    parameters.reserve(method.parameters.size());
    for (const Typed& parameter : method.parameters) parameters.push_back(infos.of(parameter));
    std::vector metadata(parameters.size(), GDEXTENSION_METHOD_ARGUMENT_METADATA_NONE);
    std::vector<void*> defaults;
    defaults.reserve(method.defaults.size());
    for (const Variant& value : method.defaults) defaults.push_back(value.pointer());
    StringName name(method.name);
    const GDExtensionClassMethodInfo info{
        .name = name.pointer(),
        .method_userdata = &method,
        .call_func = call_untyped,
        .ptrcall_func = call_typed,
        .method_flags = method.is_static ? GDEXTENSION_METHOD_FLAG_STATIC : GDEXTENSION_METHOD_FLAG_NORMAL,
        .has_return_value = static_cast<GDExtensionBool>(method.result.has_value()),
        .return_value_info = &result,
        .return_value_metadata = GDEXTENSION_METHOD_ARGUMENT_METADATA_NONE,
        .argument_count = static_cast<std::uint32_t>(parameters.size()),
        .arguments_info = parameters.data(),
        .arguments_metadata = metadata.data(),
        .default_argument_count = static_cast<std::uint32_t>(defaults.size()),
        .default_arguments = defaults.data()};
    engine.classdb_register_extension_class_method(engine.library, StringName(owner.name).pointer(), &info);
}

void register_property(const Class& owner, const Typed& property, const std::string& getter,
                       const std::string& setter) {
    PropertyInfos infos;
    const GDExtensionPropertyInfo info = infos.of(property);
    engine.classdb_register_extension_class_property(engine.library, StringName(owner.name).pointer(), &info,
                                                     StringName(setter).pointer(),
                                                     StringName(getter).pointer());
}

}  // namespace steelyard::godot
