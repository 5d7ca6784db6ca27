#pragma once

#include <list>
#include <memory_resource>
#include <mutex>
#include <vector>

#include "interface.hpp"
#include "variant.hpp"

namespace steelyard::godot {

/// A script's function, as the `user` of a callback.
struct CallbackTarget {
    const Callback* type = nullptr;
    Variant callable;
    std::pmr::monotonic_buffer_resource result_memory{};
    bool has_failed = false;
};

/// The extension's part of a Godot object, which owns it. It is a struct's fields or a handle.
struct Instance {
    explicit Instance(const Class& of) : type(&of) {}
    Instance(const Instance&) = delete;
    Instance& operator=(const Instance&) = delete;
    ~Instance();

    const Class* type;
    GDExtensionObjectPtr object = nullptr;
    std::vector<Variant> fields;
    void* handle = nullptr;
    std::list<CallbackTarget> callbacks;

    std::mutex mutex;
    /// The functions whose results are being copied out of the handle. The mutex guards this.
    std::vector<const Function*> results_in_use;
};

/// Makes a Godot object that nothing refers to yet. Unless `notify` is set, Godot must finish it.
Instance& new_instance(const Class& type, bool notify = true);

/// Null unless the value is a live object of that class.
[[nodiscard]] Instance* instance_in(const Variant& value, const Class& type);

}  // namespace steelyard::godot
