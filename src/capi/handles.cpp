#include "capi/handles.hpp"

#include <bit>
#include <cstdint>
#include <mutex>

namespace steelyard::capi {
namespace {

struct Register {
    std::mutex mutex;
    std::map<const void*, Ticket> tickets;
    /// It starts from an address, so that two copies of the library do not honour each other's handles.
    std::uintptr_t latest = std::bit_cast<std::uintptr_t>(this);
};

/// Never destroyed, since a host's garbage collector may release handles while the process ends.
Register& the_register() {
    static auto* const table = new Register;
    return *table;
}

}  // namespace

void* issue(Ticket ticket) {
    // Odd, so that every number comes up before any repeats; large, so that a slip does not name a neighbour.
    constexpr auto stride = static_cast<std::uintptr_t>(0x9E37'79B9'7F4A'7C15U);
    Register& table = the_register();
    const std::scoped_lock lock(table.mutex);
    void* handle = nullptr;
    while (handle == nullptr || table.tickets.contains(handle)) {
        handle = std::bit_cast<void*>(table.latest += stride);
    }
    table.tickets.emplace(handle, std::move(ticket));
    return handle;
}

Ticket look_up(const void* handle) {
    Register& table = the_register();
    const std::scoped_lock lock(table.mutex);
    const auto found = table.tickets.find(handle);
    return found != table.tickets.end() ? found->second : Ticket{};
}

bool withdraw(const void* handle) {
    Register& table = the_register();
    std::unique_lock lock(table.mutex);
    const auto withdrawn = table.tickets.extract(handle);
    // Destroying it calls the host's allocator.
    lock.unlock();
    return !withdrawn.empty();
}

}  // namespace steelyard::capi
