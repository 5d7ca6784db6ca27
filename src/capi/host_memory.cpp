#include "capi/host_memory.hpp"

namespace steelyard::capi {

void* HostMemory::do_allocate(std::size_t size, std::size_t alignment) {
    if (void* const block = allocator_.allocate(allocator_.user, size, alignment)) return block;
    const std::scoped_lock lock(mutex_);
    return *borrowed_.insert(std::pmr::new_delete_resource()->allocate(size, alignment)).first;
}

void HostMemory::do_deallocate(void* block, std::size_t size, std::size_t alignment) {
    std::unique_lock lock(mutex_);
    const bool is_borrowed = borrowed_.erase(block) > 0;
    lock.unlock();
    if (is_borrowed) {
        std::pmr::new_delete_resource()->deallocate(block, size, alignment);
    } else {
        allocator_.deallocate(allocator_.user, block, size, alignment);
    }
}

}  // namespace steelyard::capi
