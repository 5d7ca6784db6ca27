#include "report/story/quest_text.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "content/soak_plan.hpp"
#include "report/impasse_text.hpp"
#include "report/sentences.hpp"
#include "report/turn.hpp"
#include "world/design_notes.hpp"
#include "world/room_data.hpp"

namespace steelyard::report {

const Origin* origin_in_story(const Room& room, std::string_view name) {
    const DesignNotes& notes = *RoomData::of(room).notes;
    for (std::string part(name); notes.soak && !part.empty();) {
        for (const SoakPlan::Part kind : {SoakPlan::Part::event, SoakPlan::Part::hook}) {
            if (const SoakPlan::Written* const written = notes.soak->find(kind, part)) {
                return &written->origin;
            }
        }
        if (const Origin* const origin = notes.sources.find(part)) return origin;
        part.resize(part.find('.') != std::string::npos ? part.rfind('.') : 0);
    }
    return origin_of(room, name == "lose" ? Sources::lose : Sources::goal);
}

std::string cause_in_story(const Softlock& softlock) {
    if (softlock.trace.commands.empty()) return "what the seed draws for its characters is the cause";
    if (softlock.cause == Softlock::Cause::action) return softlock.subject + " cannot be undone";
    return softlock.subject.empty() ? "time runs out" : "what " + softlock.subject + " does cannot be undone";
}

std::string dead_text(const Room& room, const Warning& warning) {
    const Impasse none;
    std::string text = warning.obstacle ? ImpasseText(room, none).sentence(*warning.obstacle) : "";
    if (text.empty()) {
        const bool is_event = std::ranges::count(RoomData::of(room).story.events, warning.subject,
                                                 &story::StoryEvent::name) > 0;
        text = fmt::format("{}{} never happens: no course of events leads to it",
                           is_event ? "" : "The ending ", warning.subject);
    }
    if (warning.names.empty()) return text;
    return fmt::format("{}. So neither {} {}", text, warning.names.size() == 1 ? "does" : "do",
                       listed(warning.names));
}

Remark remark_on(const Room& room, const Doubt& doubt) {
    switch (doubt.kind) {
        case Doubt::Kind::term:
            return {fmt::format("It may depend on {}, which the search of a story cannot follow",
                                in_ticks(doubt.name)),
                    RoomData::of(room).notes->sources.find(doubt.name)};
        case Doubt::Kind::budget:
            return {"More could fall due on one tick than `budgets.story` allows; raise its `per_tick`"};
        case Doubt::Kind::cascade:
            return {doubt.name +
                        " could lead to more events at once than a tick allows; give a follow-up an `after`",
                    origin_in_story(room, doubt.name)};
        case Doubt::Kind::players: return {"A story can be searched for only one player"};
        case Doubt::Kind::rule:
            if (RoomData::of(room).matter) {
                return {"Nothing that could depend on cells can be proved; play this world with `soak`"};
            }
            if (!RoomData::of(room).factory.empty()) {
                return {"No search has been taught what a factory can do; try `rates`"};
            }
            return {"The world uses a rule that the search of a story has not been taught"};
        case Doubt::Kind::precision:
            return {"It depends on more or finer times, counts or orders of events than the search can keep"};
        case Doubt::Kind::seed:
            return {
                "Some draws would settle it, but no seed was found that gives them, so they may be very "
                "rare"};
        case Doubt::Kind::no_story: break;
    }
    return {"The world has no story, goal or expectation to prove"};
}

std::vector<std::string> news_of(const World& world, const Command& command) {
    constexpr std::size_t most = 8;
    const Room& room = world.room();
    std::vector<std::string> news;
    for (const Event& event : world.events()) {
        const auto* const fired = std::get_if<StoryEventFired>(&event);
        if (fired != nullptr && fired->event != command.option) {
            news.push_back(room.name_of(fired->event) + " happens");
        }
        if (std::holds_alternative<StoryEventLapsed>(event) || std::holds_alternative<VarChanged>(event) ||
            std::holds_alternative<PresenceChanged>(event) || std::holds_alternative<StatusChanged>(event)) {
            news.push_back(clause_of(world, the_player, event));
        }
    }
    std::erase(news, "");
    if (news.size() > most) {
        // What comes last is what the trace was waiting for.
        const std::size_t left_out = news.size() - most + 1;
        news.erase(news.begin(), news.begin() + static_cast<std::ptrdiff_t>(left_out));
        news.insert(news.begin(), counted(left_out, "earlier change"));
    }
    return news;
}

std::string seed_text(const Trace& trace) {
    return fmt::format("(with --seed {})", static_cast<std::uint64_t>(trace.seed));
}

bool is_worth_drawing(const Room& room) {
    return !RoomData::of(room).is_world || RoomData::of(room).places.size() > 1;
}

}  // namespace steelyard::report
