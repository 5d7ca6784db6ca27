#include "report/life/chronicle.hpp"

#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "report/life/words.hpp"
#include "report/story/story_report.hpp"
#include "report/turn.hpp"
#include "world/room_data.hpp"
#include "world/roster_names.hpp"

namespace steelyard::report {
namespace {

constexpr std::size_t largest_village = 100;

/// The character that an event is about, if any.
ActorId subject_of(const Event& event) {
    if (const auto* const things = std::get_if<ThingsMoved>(&event)) {
        return things->to.carrier ? things->to.carrier : things->from.carrier;
    }
    return std::visit(
        [](const auto& held) {
            if constexpr (requires { held.actor; }) {
                return held.actor;
            } else {
                return ActorId{};
            }
        },
        event);
}

std::string decision_text(const World& world, const Decided& decided) {
    const Cast& cast = world.room().cast();
    std::string errand = (decided.object ? "goes to " : "chooses to ") +
                         errand_text(world.room(), decided.offer, decided.object, decided.other);
    if (world.task(decided.actor).is_ordered) return errand + ", as ordered";
    // Once a step is done, the levels are no longer those that it chose by.
    if (const Task task = world.task(decided.actor); !task.offer || task.step > 0) return errand;
    std::vector<std::string> needs;
    for (const auto [need, change] : CastData::of(cast).offers[decided.offer].advertises) {
        if (change >= 0 || lacks(world, decided.actor, need)) continue;
        needs.push_back(
            fmt::format("{} {}", cast.name_of(need), world.need(decided.actor, need).whole_percent()));
    }
    return needs.empty() ? errand : fmt::format("{} ({})", errand, fmt::join(needs, ", "));
}

std::string ending_text(const Room& room, const TaskEnded& ended) {
    constexpr std::array<std::string_view, 8> reasons{"",
                                                      "something else matters more",
                                                      "interrupted",
                                                      "it is no longer on offer",
                                                      "it is broken",
                                                      "it is too crowded",
                                                      "a step cannot be done",
                                                      "there is no way there"};
    if (ended.ending == TaskEnding::finished || ended.ending == TaskEnding::refused) return {};
    return fmt::format("gives up on {}: {}", errand_text(room, ended.offer, ended.object, ended.other),
                       reasons[static_cast<std::size_t>(ended.ending)]);
}

std::string handling_text(const World& world, const ThingsMoved& moved) {
    const Room& room = world.room();
    const std::string things = fmt::format("{} {}", moved.count, room.name_of(moved.thing));
    if (moved.to.carrier) return "takes " + things;
    if (!moved.to.place) return "uses up " + things;
    const PanId pan = room.place(moved.to.place).pan;
    return fmt::format("puts {} {}", things,
                       pan ? "on " + room.name_of(pan) : "at " + room.name_of(moved.to.place));
}

/// Empty for any other event.
std::string dealing_text(const Room& room, const Event& event) {
    if (const auto* const told = std::get_if<MemoryTold>(&event)) {
        return fmt::format("tells {} of {}{}", name_of(room, told->other), room.cast().name_of(told->memory),
                           told->about ? " (" + name_of(room, told->about) + ")" : "");
    }
    const auto* const answer = std::get_if<MoveAnswered>(&event);
    return answer != nullptr && !answer->accepts ? "is turned down by " + name_of(room, answer->other) : "";
}

bool is_news(const Event& event) {
    return std::holds_alternative<ScaleChanged>(event) || std::holds_alternative<DoorChanged>(event) ||
           std::holds_alternative<ObjectChanged>(event) || std::holds_alternative<WallChanged>(event) ||
           std::holds_alternative<StatusChanged>(event) || std::holds_alternative<QuestionAsked>(event) ||
           std::holds_alternative<PresenceChanged>(event) || std::holds_alternative<CharacterAdded>(event);
}

}  // namespace

Chronicle::Chronicle(const std::vector<ActorId>& followed, Idling idling) {
    for (const ActorId actor : followed) is_idle_.emplace(actor, idling == Idling::untold);
}

/// In a crowd, an event that fires for each character is told only for those who are followed.
Chronicle::Line Chronicle::story_line(const World& world, const StoryEventFired& fired) const {
    const story::StoryDefinition& story = RoomData::of(world.room()).story;
    const HookId hook = story.events[fired.event].hook;
    const bool is_of_a_crowd =
        hook && story.hooks[hook].is_for_each && RoomData::of(world.room()).actors.size() > largest_village;
    if (is_of_a_crowd && !is_idle_.contains(fired.roles[0])) return {};
    return {.tick = world.tick(), .who = fired.roles[0], .text = world.text_of(fired), .is_story = true};
}

Chronicle::Line Chronicle::line_of(const World& world, const Event& event) {
    if (is_news(event)) return {world.tick(), {}, clause_of(world, the_player, event)};
    if (const auto* const fired = std::get_if<StoryEventFired>(&event)) return story_line(world, *fired);
    const auto followed = is_idle_.find(subject_of(event));
    if (followed == is_idle_.end()) return {};

    std::string deed = dealing_text(world.room(), event);
    if (const auto* const decided = std::get_if<Decided>(&event);
        decided != nullptr && !decided->carries_on) {
        const bool was_idle = std::exchange(followed->second, !decided->offer);
        if (decided->offer || (!was_idle && !CastData::of(world.room().cast()).offers.empty())) {
            deed = decided->offer ? decision_text(world, *decided) : "has nothing to do";
        }
    } else if (const auto* const ended = std::get_if<TaskEnded>(&event)) {
        deed = ending_text(world.room(), *ended);
    } else if (const auto* const moved = std::get_if<ThingsMoved>(&event)) {
        deed = handling_text(world, *moved);
    } else if (const auto* const burden = std::get_if<BurdenChanged>(&event);
               burden != nullptr && burden->to != Burden::light) {
        deed = fmt::format("slows to {} % under the load", world.speed(burden->actor).whole_percent());
    }
    return {world.tick(), followed->first,
            deed.empty() ? "" : actor_text(world, followed->first) + " " + deed};
}

std::vector<Chronicle::Line> Chronicle::lines_of(const World& world) {
    std::vector<Line> lines;
    for (const Event& event : world.events()) {
        Line line = line_of(world, event);
        if (line.text.empty()) continue;
        line.since_restart = std::max<Tick>(0, line.tick - world.calendar_start());
        lines.push_back(std::move(line));
    }
    return lines;
}

std::string dated(const Room& room, const Chronicle::Line& line) {
    return fmt::format("{:>6}  {}  {}\n", line.tick, time_of(room, line.since_restart), passage(line.text));
}

}  // namespace steelyard::report
