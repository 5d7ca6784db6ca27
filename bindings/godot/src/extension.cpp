// The entry point, which registers a class for each handle and struct of the C interface.

#include <algorithm>
#include <list>

#include "call.hpp"
#include "from_c.hpp"
#include "method.hpp"
#include "structs.hpp"
#include "to_c.hpp"

namespace steelyard::godot {
namespace {

using Arguments = std::vector<Variant>&;

/// Godot holds pointers to these.
std::list<Method> methods;

void add_method(const Class& owner, Method method) {
    register_method(owner, methods.emplace_back(std::move(method)));
}

void add_function(const Class& owner, const Function& function) {
    const Value status{.form = Form::enumeration, .enumeration = c_interface.status};
    const Typed result = typed(function.result == nullptr ? status : *function.result);
    const auto run = [&](Instance* self, Arguments arguments) {
        // The call holds a reference to each handle, so that a callback cannot free one.
        if (function.is_method) arguments.insert(arguments.begin(), Variant::of_object(self->object));
        return call(owner, function, arguments);
    };
    Method method{.name = function.name, .result = result, .is_static = !function.is_method, .run = run};
    for (const Value& parameter : function.parameters.subspan(function.is_method ? 1 : 0)) {
        // A struct may be given as a dictionary, so it has no one type.
        method.parameters.push_back(parameter.form == Form::structure ? Typed{parameter.name}
                                                                      : typed(parameter));
        if (parameter.is_optional) {
            Slot absent;
            store_absent(parameter, &absent);
            method.defaults.push_back(from_c(parameter, &absent));
        } else {
            method.defaults.clear();
        }
    }
    add_method(owner, std::move(method));
    if (function.property != nullptr) {
        register_property(owner, {function.property, result.type, result.class_name}, function.name);
    }
}

void add_field(const Class& owner, std::size_t index) {
    const Typed field = typed(owner.fields[index]);
    // These take no reference to the object. The editor reads defaults from one that has none, and deletes
    // it.
    const auto get = [index](Instance* self, Arguments) { return self->fields[index]; };
    const auto set = [index](Instance* self, Arguments given) {
        set_field(*self, index, given[0]);
        return Variant{};
    };
    const std::string getter = "get_" + field.name;
    const std::string setter = owner.init == nullptr ? "" : "set_" + field.name;
    add_method(owner, {.name = getter, .result = field, .run = get});
    if (!setter.empty()) add_method(owner, {.name = setter, .parameters = {field}, .run = set});
    register_property(owner, field, getter, setter);
}

void add_constant(const char* enumeration, std::string name, std::int64_t value) {
    // Not `toupper`, which depends on the locale.
    std::ranges::transform(name, name.begin(), [](char c) {
        return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    });
    engine.classdb_register_extension_class_integer_constant(
        engine.library, StringName(c_interface.library->name).pointer(), StringName(enumeration).pointer(),
        StringName(name).pointer(), value, 0);
}

void add_enumeration(const Enumeration& enumeration) {
    const std::string prefix = std::string(enumeration.c_name) + "_";
    std::int64_t value = 0;
    for (const char* word : enumeration.words) add_constant(enumeration.name, prefix + word, value++);
    const auto word_of = [words = enumeration.words](Instance*, Arguments given) {
        const bool is_int = given[0].type() == GDEXTENSION_VARIANT_TYPE_INT;
        const bool is_known = is_int && given[0].as<std::uint64_t>() < words.size();
        return Variant::of_text(is_known ? words[static_cast<std::size_t>(given[0].as<std::uint64_t>())]
                                         : "");
    };
    add_method(
        *c_interface.library,
        {.name = prefix + "name",
         .parameters = {typed({.name = "value", .form = Form::enumeration, .enumeration = &enumeration})},
         .result = typed({.form = Form::text}),
         .is_static = true,
         .run = word_of});
}

void add_library_members() {
    add_constant("", "NONE", SY_NONE);
    add_constant("", "NO_ID", SY_NO_ID);
    add_constant("", "NO_LIMIT", SY_NO_LIMIT);
    for (const Enumeration* enumeration : c_interface.enumerations) add_enumeration(*enumeration);
    add_method(*c_interface.library, {.name = "last_error",
                                      .result = typed({.form = Form::structure, .type = c_interface.failure}),
                                      .is_static = true,
                                      .run = [](Instance*, Arguments) { return last_error(); }});
    const auto version = [](Instance*, Arguments) {
        const int number = sy_version();
        return Variant::of_text(std::to_string(number / 1'000'000) + "." +
                                std::to_string(number / 1000 % 1000) + "." + std::to_string(number % 1000));
    };
    add_method(*c_interface.library,
               {.name = "version", .result = typed({.form = Form::text}), .is_static = true, .run = version});
}

GDExtensionObjectPtr create_struct(void* user, GDExtensionBool notify) noexcept {
    const auto& type = *static_cast<const Class*>(user);
    Instance& instance = new_instance(type, notify != 0);
    instance.fields = default_fields(type);
    return instance.object;
}

void print_struct(void* user, GDExtensionBool* is_valid, void* text) noexcept {
    const auto& instance = *static_cast<const Instance*>(user);
    Variant::of_text(instance.type->name + to_dictionary(instance).text())
        .to_native(GDEXTENSION_VARIANT_TYPE_STRING, text);
    *is_valid = 1;
}

void add_class(const Class& type) {
    const bool is_struct = !type.fields.empty();
    GDExtensionClassCreationInfo5 info{};
    // A script can make only the structs that it can pass, so no object lacks its handle.
    info.is_abstract = static_cast<GDExtensionBool>(type.init == nullptr);
    info.is_exposed = 1;
    info.create_instance_func = type.init == nullptr ? nullptr : create_struct;
    info.free_instance_func = [](void*, void* instance) { delete static_cast<Instance*>(instance); };
    info.to_string_func = is_struct ? print_struct : nullptr;
    info.class_userdata = const_cast<Class*>(&type);
    engine.classdb_register_extension_class5(engine.library, StringName(type.name).pointer(),
                                             StringName("RefCounted").pointer(), &info);

    for (const Function& function : type.functions) add_function(type, function);
    for (std::size_t index = 0; index < type.fields.size(); ++index) add_field(type, index);
    if (is_struct) {
        add_method(type, {.name = "to_dictionary",
                          .result = Typed{"", GDEXTENSION_VARIANT_TYPE_DICTIONARY},
                          .run = [](Instance* self, Arguments) { return to_dictionary(*self); }});
    }
}

void initialize(void* /*user*/, GDExtensionInitializationLevel level) noexcept {
    if (level == GDEXTENSION_INITIALIZATION_SCENE) {
        for (const Class* type : c_interface.classes) add_class(*type);
        add_library_members();
    } else if (level == GDEXTENSION_INITIALIZATION_EDITOR) {
        // Only the editor has this function.
        const auto load_help = engine.find<GDExtensionsInterfaceEditorHelpLoadXmlFromUtf8Chars>(
            "editor_help_load_xml_from_utf8_chars");
        for (const Class* type : c_interface.classes) load_help(type->help);
    }
}

void deinitialize(void* /*user*/, GDExtensionInitializationLevel level) noexcept {
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    for (const Class* type : c_interface.classes) {
        engine.classdb_unregister_extension_class(engine.library, StringName(type->name).pointer());
    }
    methods.clear();
}

}  // namespace
}  // namespace steelyard::godot

#ifdef _WIN32
#define STEELYARD_EXPORT __declspec(dllexport)
#else
#define STEELYARD_EXPORT __attribute__((visibility("default")))
#endif

extern "C" STEELYARD_EXPORT GDExtensionBool
steelyard_godot_init(GDExtensionInterfaceGetProcAddress get_proc_address, GDExtensionClassLibraryPtr library,
                     GDExtensionInitialization* initialization) {
    using namespace steelyard::godot;
    engine = Engine{get_proc_address, library};
    *initialization = {GDEXTENSION_INITIALIZATION_SCENE, nullptr, initialize, deinitialize};
    return 1;
}
