#pragma once

#include <algorithm>
#include <memory_resource>
#include <vector>

namespace steelyard {

/// A vector that is as cheap to change near its front as near its back, as a queue of timers needs.
template <class T>
class TwoEnded {
public:
    explicit TwoEnded(std::pmr::memory_resource* memory) : items_(memory) {}

    [[nodiscard]] std::size_t size() const { return items_.size() - slack_; }
    [[nodiscard]] bool empty() const { return size() == 0; }
    [[nodiscard]] const T* begin() const { return items_.data() + slack_; }
    [[nodiscard]] const T* end() const { return items_.data() + items_.size(); }
    [[nodiscard]] const T& operator[](std::size_t index) const { return items_[slack_ + index]; }
    [[nodiscard]] T& operator[](std::size_t index) { return items_[slack_ + index]; }

    void insert(std::size_t index, const T& item) {
        if (slack_ > 0 && index < size() / 2) {
            *std::copy(at(0), at(index), at(0) - 1) = item;
            --slack_;
            return;
        }
        // The slack is given up before the vector would have to grow.
        if (items_.size() == items_.capacity() && slack_ >= size() / 4) {
            items_.erase(items_.begin(), at(0));
            slack_ = 0;
        }
        items_.insert(at(index), item);
    }

    void erase(std::size_t index) {
        if (index < size() / 2) {
            std::copy_backward(at(0), at(index), at(index + 1));
            ++slack_;
        } else {
            items_.erase(at(index));
        }
    }

private:
    [[nodiscard]] auto at(std::size_t index) {
        return items_.begin() + static_cast<std::ptrdiff_t>(slack_ + index);
    }

    std::pmr::vector<T> items_;
    /// Unused, at the front.
    std::size_t slack_ = 0;
};

}  // namespace steelyard
