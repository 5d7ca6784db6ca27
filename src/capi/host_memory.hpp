#pragma once

#include <cstddef>
#include <memory>
#include <memory_resource>
#include <mutex>
#include <set>

#include <steelyard.h>

namespace steelyard::capi {

/// A host's allocator. Copies of a world share it, perhaps on several threads.
class HostMemory final : public std::pmr::memory_resource {
public:
    explicit HostMemory(const sy_allocator& allocator) : allocator_(allocator) {}

private:
    void* do_allocate(std::size_t size, std::size_t alignment) override;
    void do_deallocate(void* block, std::size_t size, std::size_t alignment) override;
    [[nodiscard]] bool do_is_equal(const memory_resource& other) const noexcept override {
        return this == &other;
    }

    sy_allocator allocator_;
    std::mutex mutex_;
    /// Blocks that came from the heap because the host's allocator failed. A tick cannot stop halfway.
    std::set<void*> borrowed_;
};

/// Null for the C++ heap.
using SharedMemory = std::shared_ptr<HostMemory>;

[[nodiscard]] inline std::pmr::memory_resource* resource_of(const SharedMemory& memory) {
    return memory ? memory.get() : std::pmr::get_default_resource();
}

}  // namespace steelyard::capi
