#pragma once

#include <memory_resource>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/work_queue.hpp"
#include "steelyard/world/event.hpp"

namespace steelyard {

/// Whether the text can be a question's key: one word, of a length that is allowed.
[[nodiscard]] bool is_key(std::string_view text);

/// What a world has asked of its host, and what it was told. Each question is put once, within a budget.
class Questions {
public:
    explicit Questions(Store& store);

    [[nodiscard]] bool was_asked(const Store& store, std::string_view key) const;
    [[nodiscard]] std::optional<std::string_view> answer_to(const Store& store, std::string_view key) const;
    /// The keys of those that have been put to the host, oldest first.
    [[nodiscard]] std::vector<std::string> keys(const Store& store) const;
    [[nodiscard]] Count waiting(const Store& store) const { return queue_.waiting(store); }

    void ask(Store& store, std::string_view key) const;
    void answer(Store& store, std::string_view key, std::string_view text) const;
    /// One tick of putting waiting questions to the host, at one unit of work each.
    Work put(Store& store, const Budget& budget, std::pmr::vector<Event>& events) const;

private:
    enum Stage : std::uint8_t { unasked, queued, with_host };

    Column<TextId> stage_;
    Column<TextId> answer_;
    WorkQueue<TextId> queue_;
};

}  // namespace steelyard
