#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "content/text.hpp"
#include "minds/definition.hpp"
#include "report/cells_report.hpp"
#include "report/life/simulation.hpp"
#include "report/life/words.hpp"
#include "report/production/production_report.hpp"
#include "report/replay_report.hpp"
#include "report/scene.hpp"
#include "report/story/story_report.hpp"
#include "report/wording.hpp"
#include "world/roster_names.hpp"

namespace steelyard::report {
namespace {

template <class RowId>
std::size_t column_for(const Cast& cast, IdRange<RowId> rows) {
    std::size_t width = 6;
    for (const RowId row : rows) width = std::max(width, cast.name_of(row).size());
    return width;
}

std::string needs_table(const Cast& cast, const SimulationStats& stats) {
    const std::size_t width = column_for(cast, cast.needs());
    std::string text =
        fmt::format("{:{}}  {:>5}  {:>7}  Longest at its worst\n", "Need", width, "Mean", "Highest");
    for (const NeedId need : cast.needs()) {
        const SimulationStats::NeedRecord& record = stats.needs[need];
        text += fmt::format("{:{}}  {:>5}  {:>7}  {}\n", cast.name_of(need), width,
                            record.mean().whole_percent(), record.highest.whole_percent(),
                            record.longest_at_worst > 0 ? counted(record.longest_at_worst, "tick") : "never");
    }
    return text;
}

std::string offers_table(const Cast& cast, const SimulationStats& stats) {
    const std::size_t width = column_for(cast, cast.offers());
    std::string text = fmt::format("{:{}}  {:>9}  {:>9}  Otherwise\n", "Offer", width, "Chosen", "Finished");
    for (const OfferId offer : cast.offers()) {
        const auto& [chosen, endings] = stats.offers[offer];
        std::vector<std::string> others;
        for (std::size_t ending = 1; ending < endings.size(); ++ending) {
            if (endings[ending] > 0) {
                others.push_back(fmt::format("{} {}", grouped(endings[ending]),
                                             to_string(static_cast<TaskEnding>(ending))));
            }
        }
        text += fmt::format("{:{}}  {:>9}  {:>9}{}{}\n", cast.name_of(offer), width, grouped(chosen),
                            grouped(endings.front()), others.empty() ? "" : "  ", fmt::join(others, ", "));
    }
    return text;
}

/// Who and what is in each area.
std::string areas_text(const World& world, std::span<const ActorId> followed) {
    const Room& room = world.room();
    std::map<PlaceId, std::vector<std::string>> contents;
    for (const ActorId actor : followed) {
        contents[world.place_of(actor)].push_back("@" + name_of(room, actor));
    }
    for (const ObjectId object : world.objects()) {
        const auto [kind, place, is_broken, generation] = world.object(object);
        contents[place].push_back(object_text(room, object, kind) + (is_broken ? " (broken)" : ""));
    }
    const auto line_for = [&](const auto& area) {
        return fmt::format("{}: {}", room.name_of(area.first), fmt::join(area.second, ", "));
    };
    return first_lines(texts_of(contents, line_for), "");
}

}  // namespace

std::string simulation_heading(const World& world, const SimulationStats& stats) {
    const Room& room = world.room();
    const std::size_t on_stage = characters_on_stage(world);
    const std::size_t off_stage = stats.characters() - on_stage;
    return fmt::format("{}: {}{}, {}, seed {}\n", content::printable(room.name()),
                       counted(on_stage, "character"),
                       off_stage > 0 ? fmt::format(" and {} off stage", grouped(off_stage)) : "",
                       counted(world.objects().size(), "object"), static_cast<std::uint64_t>(world.seed()));
}

std::string simulation_summary(const World& world, const SimulationStats& stats) {
    const Room& room = world.room();
    std::string text = fmt::format("After {} ({}): {}", counted(world.tick(), "tick"),
                                   time_of(world, world.tick()), counted(stats.decisions(), "decision"));
    if (stats.longest_delay() > 0) {
        text += ", put off by at most " + counted(stats.longest_delay(), "tick");
    }
    text += fmt::format("; hash {}\n", hexadecimal(world.hash()));
    if (world.status() != Status::playing) text += ending_text(world);
    for (const Meter& meter : world.meters()) {
        text += meter.ending.empty() ? "" : passage(meter.ending) + "\n";
    }
    const CastData& cast = CastData::of(room.cast());
    return fmt::format("{}{}\n{}{}{}{}{}", text, mechanisms_text(world) + cells_summary(world),
                       story_summary(room, stats.events), machines_table(world),
                       cast.needs.empty() ? "" : needs_table(room.cast(), stats) + "\n",
                       cast.offers.empty() ? "" : offers_table(room.cast(), stats),
                       profile_text(world.profile()));
}

std::string simulation_frame(const World& world, std::span<const ActorId> followed,
                             std::span<const Chronicle::Line> latest) {
    const Room& room = world.room();
    std::string text =
        fmt::format("{}   {}   tick {}\n\n{}\n{}", content::printable(room.name()),
                    time_of(world, world.tick()), world.tick(),
                    room.is_map() ? map_text(world, followed.empty() ? the_player : followed.front())
                                  : areas_text(world, followed),
                    mechanisms_text(world));
    for (const ActorId actor : followed) {
        text += fmt::format("{}: {}\n    {}\n", actor_text(world, actor), task_text(room, world.task(actor)),
                            needs_text(world, actor));
    }
    text += "\n";
    for (const Chronicle::Line& line : latest) text += dated(room, line);
    return text;
}

}  // namespace steelyard::report
