#include <algorithm>

#include <fmt/format.h>

#include "content/text.hpp"
#include "report/life/words.hpp"
#include "report/story/story_report.hpp"
#include "report/wording.hpp"
#include "world/room_data.hpp"

namespace steelyard::report {

std::string passage(std::string_view text) {
    std::string lines;
    for (text = content::trimmed(text); !text.empty();) {
        const std::size_t end = std::min(text.find('\n'), text.size());
        lines += content::printable(content::trimmed(text.substr(0, end))) + (end < text.size() ? "\n" : "");
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return lines;
}

std::string meters_text(const World& world) {
    constexpr std::int64_t bar = 20;
    const std::vector<Meter> meters = world.meters();
    std::size_t width = 0;
    for (const Meter& meter : meters) width = std::max(width, world.room().name_of(meter.var).size());
    std::string text;
    for (const Meter& meter : meters) {
        const std::int64_t range = std::max<std::int64_t>(1, meter.max - meter.min);
        const auto filled =
            static_cast<std::size_t>((((meter.value - meter.min) * bar) + (range / 2)) / range);
        text += fmt::format("{:{}} [{:.<{}}] {}\n", world.room().name_of(meter.var), width,
                            std::string(filled, '#'), bar, meter.value);
    }
    return text;
}

std::string prompts_text(const World& world, ActorId you) {
    const Room& room = world.room();
    std::string text;
    for (const Prompt& prompt : world.prompts(you)) {
        if (prompt.event) {
            text += fmt::format(
                "Waiting{}: {}\n", prompt.deadline ? " until " + time_of(world, *prompt.deadline) : "",
                prompt.text.empty() ? room.name_of(prompt.event) : content::printable(prompt.text));
        }
        for (const auto& [option, label, is_open] : prompt.options) {
            if (!is_open && !prompt.event) continue;
            text += fmt::format("  {}: {}{}\n", to_string(room, Command::choose(option, prompt.roles[0])),
                                content::printable(label), is_open ? "" : " (not now)");
        }
    }
    return text;
}

std::string story_summary(const Room& room, const Table<StoryEventId, Count>& firings) {
    std::vector<std::pair<Count, StoryEventId>> told;
    std::uint64_t untold = 0;
    for (const StoryEventId event : room.story_events()) {
        if (RoomData::of(room).story.events[event].text.pieces.empty()) continue;
        if (firings[event] > 0) told.emplace_back(-firings[event], event);
        untold += firings[event] > 0 ? 0U : 1U;
    }
    if (told.empty() && untold == 0) return {};
    std::ranges::sort(told);
    const auto lines = texts_of(told, [&](const auto& row) {
        return fmt::format("{:>7}  {}", -row.first, room.name_of(row.second));
    });
    return fmt::format("  Times  Event\n{}{} with words did not happen.\n\n", first_lines(lines, ""),
                       counted(untold, "event"));
}

}  // namespace steelyard::report
