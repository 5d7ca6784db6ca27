#pragma once

#include <cstdint>
#include <map>
#include <utility>
#include <vector>

namespace steelyard::search {

/// Keeps what has been found by exploring puzzles, so that an unchanged room is explored only once: for each
/// question of a check, and from one check of a zone to the next. Each check is charged the moves of an
/// exploration when it first needs it, whether or not it is here. So a full cache saves time and memory, and
/// changes no result. Only one check may use it at a time.
class SummaryCache {
public:
    /// These count only a puzzle's own stands, variables and transitions, so they do not depend on the other
    /// rooms.
    using Numbers = std::vector<std::int64_t>;

    /// How a search first came to a port with some values of the visible variables.
    struct Arrival {
        std::uint32_t port;
        Numbers visible;
        std::vector<std::uint32_t> changes;
    };
    struct Exploration {
        std::vector<Arrival> arrivals;
        std::uint64_t moves = 0;
        bool is_paid_for = true;
    };
    /// By the state that each began in.
    using Explorations = std::map<Numbers, Exploration>;

    /// The description must hold all that an exploration reads. It is compared whole.
    [[nodiscard]] Explorations& of(Numbers description) {
        Entry& entry = entries_[std::move(description)];
        entry.is_used = true;
        return entry.explorations;
    }

    void begin_check() {
        for (auto& [description, entry] : entries_) {
            entry.is_used = false;
            for (auto& [root, exploration] : entry.explorations) exploration.is_paid_for = false;
        }
    }

    /// Forgets the puzzles that the check has not asked for.
    void end_check() {
        std::erase_if(entries_, [](const auto& entry) { return !entry.second.is_used; });
    }

    [[nodiscard]] std::size_t size() const { return entries_.size(); }

private:
    struct Entry {
        Explorations explorations;
        bool is_used = false;
    };

    std::map<Numbers, Entry> entries_;
};

}  // namespace steelyard::search
