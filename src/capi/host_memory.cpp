#include <mutex>
#include <set>

#include "capi/handles.hpp"

namespace steelyard::capi {
namespace {

class HostMemory final : public std::pmr::memory_resource {
public:
    explicit HostMemory(const sy_allocator& allocator) : allocator_(allocator) {}

private:
    void* do_allocate(std::size_t size, std::size_t alignment) override {
        if (void* const block = allocator_.allocate(allocator_.user, size, alignment)) return block;
        const std::scoped_lock lock(mutex_);
        return *borrowed_.insert(std::pmr::new_delete_resource()->allocate(size, alignment)).first;
    }

    void do_deallocate(void* block, std::size_t size, std::size_t alignment) override {
        std::unique_lock lock(mutex_);
        const bool is_borrowed = borrowed_.erase(block) > 0;
        lock.unlock();
        if (is_borrowed) {
            std::pmr::new_delete_resource()->deallocate(block, size, alignment);
        } else {
            allocator_.deallocate(allocator_.user, block, size, alignment);
        }
    }

    [[nodiscard]] bool do_is_equal(const memory_resource& other) const noexcept override {
        return this == &other;
    }

    sy_allocator allocator_;
    std::mutex mutex_;
    /// Blocks that came from the heap because the host's allocator failed. A tick cannot stop halfway.
    std::set<void*> borrowed_;
};

}  // namespace

SharedMemory host_memory(const sy_allocator& allocator) {
    return std::make_shared<HostMemory>(allocator);
}

}  // namespace steelyard::capi
