#include "report/finding.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "check/review/causes.hpp"
#include "report/advice.hpp"
#include "report/impasse_text.hpp"
#include "report/sentences.hpp"
#include "report/story/quest_text.hpp"
#include "report/strategy_text.hpp"
#include "world/design_notes.hpp"
#include "world/room_data.hpp"

namespace steelyard::report {
namespace {

using Level = Finding::Level;

Finding undecided(const CheckedRoom& checked, SearchLimits::Kind limit) {
    Finding finding{Level::undecided, "undecided", {limit_sentence(limit, checked)}};
    for (const Doubt& doubt : checked.result.doubts) {
        finding.reasons.push_back(remark_on(checked.room, doubt));
    }
    for (const Multiplier& multiplier : checked.result.multipliers) {
        finding.reasons.push_back(remark_on(checked.room, multiplier));
    }
    for (const Remark& advice : advice_for(checked)) {
        finding.reasons.push_back({"Try: " + advice.text, advice.origin});
    }
    return finding;
}

/// Names what may have cut an explanation short.
std::string_view review_limit(const CheckedRoom& checked) {
    return checked.timed_out_after ? "--max-seconds or --review-moves" : "--review-moves";
}

Finding finding_for(const CheckedRoom& checked, const Warning& warning) {
    const Room& room = checked.room;
    Finding finding{Level::warning,
                    std::string(to_string(warning.kind)),
                    {sentence_for(room, warning), origin_of(room, warning)}};
    finding.silence = finding.rule + (warning.subject.empty() ? "" : ":" + warning.subject);
    finding.subject = warning.subject;
    if (warning.trace) finding.trace = &*warning.trace;
    if (warning.dead_end) {
        finding.reasons = ImpasseText(room, *warning.dead_end).reasons(review_limit(checked));
    }
    finding.ends_stuck = warning.dead_end.has_value();
    return finding;
}

bool are_nearest_first(const CheckResult& result) {
    return std::ranges::all_of(result.softlocks, [](const Softlock& one) { return one.trace.is_shortest; }) &&
           std::ranges::all_of(result.warnings, [](const Warning& one) {
               return !one.dead_end || one.dead_end->trace.is_shortest;
           });
}

/// Says which searches of the review did not finish.
void add_notes(const CheckedRoom& checked, std::vector<Finding>& findings) {
    const CheckResult& result = checked.result;
    if (!result.unproven.empty()) {
        findings.push_back(
            {Level::note,
             "unproven",
             {fmt::format("It is undecided whether {} can happen; 'steelyard soak' looks for what "
                          "cannot be proved",
                          listed(result.unproven)),
              origin_in_story(checked.room, result.unproven.front())}});
    }
    std::vector<std::string> open;
    if (!result.has_every_softlock && !result.has_more_causes) open.emplace_back("other causes of softlocks");
    for (const Warning::Kind kind : result.cut_short) {
        const bool is_of_causes = kind == Warning::Kind::dead_end || kind == Warning::Kind::destructible;
        if (!is_of_causes || !result.has_more_causes) open.emplace_back(to_string(kind));
    }
    if (result.has_more_causes) {
        findings.push_back(
            {Level::note,
             "cut_short",
             {fmt::format("Only {}{} ways to get stuck are looked for; mend those, and check again",
                          are_nearest_first(result) ? "the nearest " : "", search::most_causes)}});
    }
    if (checked.timed_out_after && !result.stopped_by) {
        findings.push_back(
            {Level::note,
             "cut_short",
             {timeout_text(*checked.timed_out_after) +
              ". The verdict stands, but there may be more to report; raise --max-seconds to go on"}});
    }
    if (open.empty()) return;
    // Time, or what stopped the verdict's search, may have stopped these too, and has its own advice.
    const bool has_advice = result.stopped_by || checked.timed_out_after;
    findings.push_back({Level::note,
                        "cut_short",
                        {fmt::format("The search for {} was cut short{}", listed(open),
                                     has_advice ? "" : "; raise --review-moves to go on")}});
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
        if (const Origin* const origin = RoomData::of(room).notes->sources.find(choice)) return origin;
    }
    return nullptr;
}

const Origin* origin_of(const Room& room, const Violation& violation) {
    if (violation.kind == Violation::Kind::min_actions) return origin_of(room, Sources::min_actions);
    return origin_of(room, violation.kind == Violation::Kind::unique ? violation.expression
                                                                     : Sources::rule(violation.expression));
}

const Origin* origin_of(const Room& room, const Softlock& softlock) {
    return RoomData::of(room).is_world ? origin_in_story(room, softlock.subject)
                                       : origin_of(room, softlock.subject);
}

const Origin* origin_of(const Room& room, const Warning& warning) {
    if (RoomData::of(room).is_world && warning.kind != Warning::Kind::unset) {
        return origin_in_story(room, warning.subject);
    }
    std::string_view part;
    if (warning.kind == Warning::Kind::mixed_units) part = Sources::legend;
    if (warning.kind == Warning::Kind::unread) part = Sources::first_unread;
    return origin_of(room, fmt::format("{}{}{}", warning.subject,
                                       warning.subject.empty() || part.empty() ? "" : ".", part));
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
                            ImpasseText(room, *result.impasse).reasons(review_limit(checked))});
    }
    if (result.dilemma) findings.push_back(finding_of(room, *result.dilemma));
    for (const Softlock& softlock : result.softlocks) {
        findings.push_back({Level::fault,
                            "softlock",
                            {sentence_for(room, softlock), origin_of(room, softlock)},
                            &softlock.trace,
                            ImpasseText(room, softlock).reasons(review_limit(checked)),
                            true});
        findings.back().subject = fmt::format("{}:{}", to_string(softlock.cause), softlock.subject);
    }
    for (const Violation& violation : result.violations) {
        findings.push_back({Level::fault,
                            std::string(key_of(violation.kind)),
                            {sentence_for(room, violation), origin_of(room, violation)},
                            &violation.trace});
        findings.back().subject = violation.expression;
    }
    if (result.stopped_by) findings.push_back(undecided(checked, *result.stopped_by));
    for (const Warning& warning : result.warnings) findings.push_back(finding_for(checked, warning));
    add_notes(checked, findings);
    return findings;
}

}  // namespace steelyard::report
