#pragma once

#include <functional>

#include "instance.hpp"

// Methods and properties, as Godot is told of them and calls them.
namespace steelyard::godot {

/// A name with its type in a script. The type NIL takes any value.
struct Typed {
    std::string name;
    VariantType type = GDEXTENSION_VARIANT_TYPE_NIL;
    std::string class_name{};  ///< Of an object, an enum or an array's items.
};

[[nodiscard]] Typed typed(const Value& value);

struct Method {
    std::string name;
    std::vector<Typed> parameters{};
    std::vector<Variant> defaults{};  ///< For the last of the parameters.
    std::optional<Typed> result{};
    bool is_static = false;
    /// The instance is null if the method is static. The arguments may be of any type. The result must be of
    /// the declared type, since typed scripts do not check it.
    std::function<Variant(Instance*, std::vector<Variant>&)> run;
};

/// The method must stay where it is until its class is unregistered.
void register_method(const Class& owner, Method& method);

/// Its methods must have been registered. With no setter it is read-only.
void register_property(const Class& owner, const Typed& property, const std::string& getter,
                       const std::string& setter = "");

}  // namespace steelyard::godot
