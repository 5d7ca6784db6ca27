#pragma once

#include <memory_resource>

namespace steelyard::test {

class CountingResource final : public std::pmr::memory_resource {
public:
    int allocations = 0;
    std::size_t bytes_asked_for = 0;

private:
    void* do_allocate(std::size_t bytes, std::size_t alignment) override {
        ++allocations;
        bytes_asked_for += bytes;
        return std::pmr::new_delete_resource()->allocate(bytes, alignment);
    }
    void do_deallocate(void* block, std::size_t bytes, std::size_t alignment) override {
        std::pmr::new_delete_resource()->deallocate(block, bytes, alignment);
    }
    [[nodiscard]] bool do_is_equal(const memory_resource& other) const noexcept override {
        return this == &other;
    }
};

}  // namespace steelyard::test
