#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <string_view>
#include <utility>

#include "capi/results.hpp"

// The table of live handles. It and each thread's latest failure are the library's only globals: a handle
// that has been released can be told from a live one only by something that outlives it.
namespace steelyard::capi {

/// A host's allocator, or null for the C++ heap. Copies of a world share it, perhaps on several threads.
using SharedMemory = std::shared_ptr<std::pmr::memory_resource>;

[[nodiscard]] SharedMemory host_memory(const sy_allocator& allocator);

[[nodiscard]] inline std::pmr::memory_resource* resource_of(const SharedMemory& memory) {
    return memory ? memory.get() : std::pmr::get_default_resource();
}

/// The state that every type of handle has.
struct HandleState {
    explicit HandleState(SharedMemory source = {}) : memory(std::move(source)) {}

    SharedMemory memory;
    /// Each C function has its own space for results.
    std::pmr::map<const char*, Results> results{resource_of(memory)};
    /// Set while a call uses the handle. A session shares its flag with the handles to its world.
    std::shared_ptr<std::atomic_flag> is_busy = std::make_shared<std::atomic_flag>();
};

/// A `HandleState` for each type of handle, with its `noun`, as in "a world".
template <class Handle>
struct Held;

struct HandleEntry {
    std::string_view noun;
    std::shared_ptr<HandleState> holding;
};

/// No handle is given out twice, until the numbers wrap round.
[[nodiscard]] void* register_handle(HandleEntry entry);
/// The entry is empty if the handle is not live.
[[nodiscard]] HandleEntry look_up(const void* handle);
/// False if the handle is not live. A call that is using the holding keeps it until it returns.
[[nodiscard]] bool unregister_handle(const void* handle);

}  // namespace steelyard::capi
