#include "report/finding.hpp"

#include <array>

#include <fmt/core.h>

#include "content/text.hpp"
#include "report/sentences.hpp"
#include "world/room_data.hpp"

namespace steelyard::report {
namespace {

using Level = Finding::Level;

std::string unmoved_text(const Room& room, const std::vector<ThingId>& things) {
    const RoomData& data = RoomData::of(room);
    const Weight limit = data.has_bonuses() ? no_limit : hard_limit(data.actors[the_player].carry);
    std::vector<std::string> names;
    names.reserve(things.size());
    for (const ThingId id : things) {
        const Thing& thing = room.thing(id);
        const bool is_too_heavy = !thing.is_block && !data.drift_of_thing[id] && thing.weight > limit;
        names.push_back(thing.name + (is_too_heavy ? " (too heavy to lift)" : ""));
    }
    return "Never moved: " + listed(names);
}

std::string barrier_text(const Room& room, PlaceId barrier) {
    if (!barrier) return "No way leads there, whatever is open";
    return fmt::format("No closed door is to blame: the way there is through {}, {}", room.name_of(barrier),
                       room.place(barrier).kind == Place::Kind::pit ? "which is a pit"
                                                                    : "where a block is always in the way");
}

/// For an expression that holds, but no longer once the player has got to where it counts.
void add_clocks(const Room& room, const Impasse::Obstacle& obstacle, std::vector<Remark>& reasons) {
    const RoomData& data = RoomData::of(room);
    for (const Impasse::Obstacle::Value& value : obstacle.values) {
        const VarId var = room.find_var(value.term);
        if (!obstacle.holds_elsewhere || !var || !data.drift_of_var[var]) continue;
        reasons.push_back({fmt::format("{} runs down on the way, from at most {}, its `max`", value.term,
                                       data.vars[var].max),
                           origin_of(room, value.term)});
    }
}

std::vector<Remark> reasons_for(const Room& room, const Impasse& impasse) {
    const RoomData& data = RoomData::of(room);
    std::vector<Remark> reasons;
    if (!impasse.is_whole) {
        reasons.push_back({"What follows is of the states that were seen before --review-moves ran out"});
    }
    if (!impasse.unreached_areas.empty()) {
        reasons.push_back({"Never reached: " + listed(names_of(room, impasse.unreached_areas))});
    } else if (!impasse.reaches_goal) {
        reasons.push_back(
            {"Never reached: the goal, " + data.sites[data.goal.reach].name, origin_of(room, Sources::goal)});
    }
    if (!impasse.unmoved.empty()) reasons.push_back({unmoved_text(room, impasse.unmoved)});
    if (impasse.is_given_when && data.goal.when) {
        reasons.push_back(
            {fmt::format("The goal's place is never reached while `{}` holds. What follows is of those times",
                         content::shortened(data.goal.when->text, 200)),
             origin_of(room, Sources::when)});
    }
    for (const Impasse::Obstacle& obstacle : impasse.obstacles) {
        reasons.push_back({sentence_for(obstacle), origin_of(room, obstacle)});
        add_clocks(room, obstacle, reasons);
    }
    for (const Impasse::Shortfall& shortfall : impasse.shortfalls) {
        reasons.push_back({sentence_for(room, shortfall), origin_of(room, room.name_of(shortfall.scale))});
    }
    if (impasse.is_whole && !impasse.reaches_goal && impasse.obstacles.empty()) {
        reasons.push_back({barrier_text(room, impasse.barrier)});
    }
    return reasons;
}

Finding undecided(const CheckedRoom& checked, SearchLimits::Kind limit) {
    Finding finding{Level::undecided, "undecided", {limit_sentence(limit, checked.limits)}};
    for (const Multiplier& multiplier : checked.result.multipliers) {
        finding.reasons.push_back(
            {sentence_for(multiplier), origin_of(checked.room, multiplier.names.front())});
    }
    for (const std::string& advice : advice_for(checked.room, checked.result)) {
        finding.reasons.push_back({"Try: " + advice});
    }
    return finding;
}

Finding finding_for(const Room& room, const Warning& warning) {
    Finding finding{Level::warning,
                    std::string(to_string(warning.kind)),
                    {sentence_for(room, warning), origin_of(room, warning)}};
    finding.silence = finding.rule + (warning.subject.empty() ? "" : ":" + warning.subject);
    if (warning.trace) finding.trace = &*warning.trace;
    if (warning.dead_end) finding.reasons = reasons_for(room, warning.dead_end->impasse);
    finding.ends_stuck = warning.dead_end.has_value();
    return finding;
}

}  // namespace

std::string CheckedRoom::label() const {
    return level ? fmt::format("{} level {}", file, *level) : file;
}

std::string Remark::text_within(const std::string& file) const {
    if (origin == nullptr) return text;
    return origin->file == file ? fmt::format("{} (line {})", text, origin->line)
                                : fmt::format("{} ({}:{})", text, origin->file, origin->line);
}

const Origin* origin_of(const Room& room, std::string_view key) {
    for (const std::string_view choice : {key, Sources::goal, Sources::whole}) {
        if (const Origin* const origin = RoomData::of(room).sources.find(choice)) return origin;
    }
    return nullptr;
}

const Origin* origin_of(const Room& room, const Impasse::Obstacle& obstacle) {
    if (obstacle.kind == Impasse::Obstacle::Kind::goal) return origin_of(room, Sources::when);
    if (obstacle.kind == Impasse::Obstacle::Kind::lose) return origin_of(room, Sources::lose);
    return origin_of(room, obstacle.name);
}

const Origin* origin_of(const Room& room, const Violation& violation) {
    if (violation.kind == Violation::Kind::min_actions) return origin_of(room, Sources::min_actions);
    return origin_of(room, violation.kind == Violation::Kind::unique ? violation.expression
                                                                     : Sources::rule(violation.expression));
}

const Origin* origin_of(const Room& room, const Warning& warning) {
    const bool is_of_legend = warning.kind == Warning::Kind::mixed_units;
    return origin_of(room,
                     is_of_legend ? fmt::format("{}.{}", warning.subject, Sources::legend) : warning.subject);
}

std::string_view key_of(Violation::Kind kind) {
    constexpr std::array<std::string_view, 4> keys{"never", "requires", "min_actions", "unique"};
    return keys[static_cast<std::size_t>(kind)];
}

std::vector<Finding> findings_of(const CheckedRoom& checked) {
    const Room& room = checked.room;
    const CheckResult& result = checked.result;
    std::vector<Finding> findings;
    if (result.impasse) {
        findings.push_back({Level::fault,
                            "unsolvable",
                            {"No sequence of commands wins", origin_of(room, Sources::goal)},
                            nullptr,
                            reasons_for(room, *result.impasse)});
    }
    for (const Softlock& softlock : result.softlocks) {
        findings.push_back({Level::fault,
                            "softlock",
                            {sentence_for(room, softlock), origin_of(room, softlock.subject)},
                            &softlock.trace,
                            reasons_for(room, softlock.impasse),
                            true});
    }
    for (const Violation& violation : result.violations) {
        findings.push_back({Level::fault,
                            std::string(key_of(violation.kind)),
                            {sentence_for(room, violation), origin_of(room, violation)},
                            &violation.trace});
    }
    if (result.stopped_by) findings.push_back(undecided(checked, *result.stopped_by));
    for (const Warning& warning : result.warnings) findings.push_back(finding_for(room, warning));

    std::vector<std::string> open;
    if (!result.has_every_softlock) open.emplace_back("other causes of softlocks");
    for (const Warning::Kind kind : result.cut_short) open.emplace_back(to_string(kind));
    if (!open.empty()) {
        findings.push_back(
            {Level::note,
             "cut_short",
             {fmt::format("The search for {} was cut short; raise --review-moves to go on", listed(open))}});
    }
    return findings;
}

}  // namespace steelyard::report
