#include "capi/handles.hpp"

#include <bit>
#include <cstdint>
#include <mutex>

namespace steelyard::capi {
namespace {

struct HandleTable {
    std::mutex mutex;
    std::map<const void*, HandleEntry> entries;
    /// It starts from an address, so that two copies of the library do not honour each other's handles.
    std::uintptr_t latest = std::bit_cast<std::uintptr_t>(this);
};

/// Never destroyed, since a host's garbage collector may release handles while the process ends.
HandleTable& handle_table() {
    static auto* const table = new HandleTable;
    return *table;
}

}  // namespace

void* register_handle(HandleEntry entry) {
    // An odd stride visits every number before it repeats. A large one keeps a typo from naming a live
    // handle.
    constexpr auto stride = static_cast<std::uintptr_t>(0x9E37'79B9'7F4A'7C15U);
    HandleTable& table = handle_table();
    const std::scoped_lock lock(table.mutex);
    void* handle = nullptr;
    while (handle == nullptr || table.entries.contains(handle)) {
        handle = std::bit_cast<void*>(table.latest += stride);
    }
    table.entries.emplace(handle, std::move(entry));
    return handle;
}

HandleEntry look_up(const void* handle) {
    HandleTable& table = handle_table();
    const std::scoped_lock lock(table.mutex);
    const auto found = table.entries.find(handle);
    return found != table.entries.end() ? found->second : HandleEntry{};
}

bool unregister_handle(const void* handle) {
    HandleTable& table = handle_table();
    std::unique_lock lock(table.mutex);
    const auto withdrawn = table.entries.extract(handle);
    // Destroying it calls the host's allocator.
    lock.unlock();
    return !withdrawn.empty();
}

}  // namespace steelyard::capi
