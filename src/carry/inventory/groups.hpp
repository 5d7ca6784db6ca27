#pragma once

#include <algorithm>
#include <compare>
#include <memory_resource>
#include <span>
#include <vector>

namespace steelyard {

/// A sorted multimap in one vector. Once it has grown it allocates nothing, and it copies fast.
template <class Key, class Member>
class Groups {
public:
    struct Pair {
        Key key;
        Member member;

        friend constexpr auto operator<=>(const Pair&, const Pair&) = default;
    };

    explicit Groups(std::pmr::memory_resource* memory) : pairs_(memory) {}

    /// Valid until the next change.
    [[nodiscard]] std::span<const Pair> of(Key key) const {
        const auto found = std::ranges::equal_range(pairs_, key, {}, &Pair::key);
        return {found.begin(), found.end()};
    }

    void add(const Pair& pair) { pairs_.insert(std::ranges::lower_bound(pairs_, pair), pair); }
    /// The pair must be present.
    void remove(const Pair& pair) { pairs_.erase(std::ranges::lower_bound(pairs_, pair)); }

private:
    std::pmr::vector<Pair> pairs_;
};

}  // namespace steelyard
