#include "instance.hpp"

namespace steelyard::godot {
namespace {

void notify_postinitialize(GDExtensionObjectPtr object) {
    // Godot finds a method by its name and the hash of its signature, which is in its extension_api.json.
    static const auto* const notification = engine.classdb_get_method_bind(
        StringName("Object").pointer(), StringName("notification").pointer(), 4023243586);
    const std::int64_t postinitialize = 0;
    const GDExtensionBool is_reversed = 0;
    const std::array<const void*, 2> arguments{&postinitialize, &is_reversed};
    engine.object_method_bind_ptrcall(notification, object, arguments.data(), nullptr);
}

}  // namespace

Instance::~Instance() {
    if (handle != nullptr) sy_release(handle);
}

Instance& new_instance(const Class& type, bool notify) {
    static constexpr GDExtensionInstanceBindingCallbacks no_callbacks{};
    auto* instance = new Instance(type);
    instance->object = engine.classdb_construct_object2(StringName("RefCounted").pointer());
    engine.object_set_instance(instance->object, StringName(type.name).pointer(), instance);
    engine.object_set_instance_binding(instance->object, engine.library, instance, &no_callbacks);
    if (notify) notify_postinitialize(instance->object);
    return *instance;
}

Instance* instance_in(const Variant& value, const Class& type) {
    GDExtensionObjectPtr object = value.object();
    if (object == nullptr) return nullptr;
    auto* instance =
        static_cast<Instance*>(engine.object_get_instance_binding(object, engine.library, nullptr));
    return instance != nullptr && instance->type == &type ? instance : nullptr;
}

}  // namespace steelyard::godot
