#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/work_queue.hpp"
#include "world/commands/commands.hpp"

namespace steelyard {

/// What a world has asked of its host, and what it was told. Each question is put once, within a budget.
/// Questions and answers survive a restart.
class QuestionSystem final : public System {
public:
    static constexpr auto factory = make_question_system;

    explicit QuestionSystem(WorldState& state);

    /// Puts waiting questions to the host, at one unit of work each.
    void tick(Phase phase) override;
    void add_profile(std::vector<SystemWork>& lines) const override;

    /// For the commands `ask` and `answer`, which a room takes whatever its status.
    [[nodiscard]] Plan plan(const Command& command) const;
    void ask(std::string_view key);
    void answer(const std::string& key, std::string_view text);

    [[nodiscard]] std::optional<std::string_view> answer_to(std::string_view key) const;
    /// The keys of those that have been put to the host, oldest first.
    [[nodiscard]] std::vector<std::string> keys() const;

private:
    enum Stage : std::uint8_t { unasked, queued, with_host };

    [[nodiscard]] bool was_asked(std::string_view key) const;

    Store& store_;
    Column<TextId> stage_;
    Column<TextId> answer_;
    WorkQueue<TextId> queue_;
    SystemWork work_{"questions"};
};

}  // namespace steelyard
