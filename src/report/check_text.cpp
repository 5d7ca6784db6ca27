#include <algorithm>
#include <map>
#include <span>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "check/start.hpp"
#include "content/text.hpp"
#include "report/answers_text.hpp"
#include "report/finding.hpp"
#include "report/sketch.hpp"
#include "report/story/quest_text.hpp"
#include "report/strategy_text.hpp"
#include "report/trace_text.hpp"
#include "report/wording.hpp"
#include "world/design_notes.hpp"

namespace steelyard::report {
namespace {

/// Builds text a line at a time, and keeps users' text from driving a terminal.
struct Lines {
    void add(std::size_t depth, std::string_view line) {
        text += fmt::format("{}{:{}}{}\n", indent, "", 2 * depth, content::printable(line));
    }

    void add_trace(const Room& room, const Trace& trace, bool ends_stuck = false) {
        if (trace.seed != Seed{}) add(2, seed_text(trace));
        for (const Step& step : steps_of(World(room, trace.seed), trace)) add(2, step.line(ends_stuck));
    }

    std::string_view indent;
    std::string text{};
};

void add_answers(Lines& lines, const AnswersText& scale) {
    constexpr std::size_t most = 8;
    const auto& [heading, answers] = scale;
    lines.add(0, heading + (answers.empty() ? "." : ":"));
    for (const std::string& answer : std::span(answers).first(std::min(most, answers.size()))) {
        lines.add(2, answer);
    }
    if (answers.size() > most) {
        lines.add(2, fmt::format("and {} more, which --json lists", answers.size() - most));
    }
}

std::string pocket_text(const Room& room, const CheckResult& result) {
    if (result.starts == 1) return {};
    if (result.verdict() == Verdict::ok) {
        return fmt::format("That holds for each of its {} starts.", grouped(result.starts));
    }
    const auto things = texts_of(result.brought, [&](const Pile& pile) {
        return fmt::format("{} {}", pile.count, room.name_of(pile.thing));
    });
    return fmt::format("Of its {} starts, this is the one where the player brings {}.",
                       grouped(result.starts), fmt::join(things, ", "));
}

}  // namespace

std::string figures_text(const CheckResult& result) {
    std::string states = result.covered.empty()
                             ? counted(result.states, "state")
                             : fmt::format("{} state{} covered, {} held", large_number(result.covered),
                                           result.covered == "1" ? "" : "s", grouped(result.states));
    if (!result.has_goal) return "no goal, " + states;
    if (!result.solution) return states;
    return fmt::format("solved in {}{}, {}", result.strategy ? "at most " : "",
                       counted(result.solution->actions(), "action"), states);
}

std::string solution_heading(const Trace& solution) {
    return solution.is_shortest ? "A shortest solution" : "A solution (there may be a shorter one)";
}

std::string progress_text(const SearchProgress& progress) {
    std::string_view stage = "checking";
    if (progress.has_solution) stage = "can be won; looking for faults";
    if (progress.has_verdict) stage = "verdict settled; explaining";
    return fmt::format("{}: {}, {}", stage, counted(progress.states, "state"),
                       counted(progress.moves, "move"));
}

std::string start_text(const Room& room, const CheckResult& result) {
    std::string pocket = pocket_text(room, result);
    if (RoomData::of(room).secrets.empty() || result.dilemma || !result.has_fault()) return pocket;
    return fmt::format("Of its {} cases, this is the one where {} (--seed {}).{}{}",
                       RoomData::of(room).cases(), case_text(room, result.seed),
                       static_cast<std::uint64_t>(result.seed), pocket.empty() ? "" : " ", pocket);
}

std::string finding_text(const CheckedRoom& checked, const Finding& finding, std::string_view indent) {
    Lines lines{indent};
    const bool has_commands = finding.trace != nullptr && !finding.trace->commands.empty();
    const bool has_steps = has_commands || (finding.trace != nullptr && finding.trace->seed != Seed{});
    lines.add(0, fmt::format("{}{}{}", finding.silence.empty() ? "" : "Warning " + finding.silence + ". ",
                             finding.headline.text_within(checked.file), has_steps ? ":" : "."));
    if (has_steps) lines.add_trace(checked.room, *finding.trace, finding.ends_stuck);
    if (finding.ends_stuck) lines.add(1, "From there:");
    for (const Remark& reason : finding.reasons) lines.add(2, reason.text_within(checked.file) + ".");
    if (finding.ends_stuck && has_commands && is_worth_drawing(checked.room)) {
        lines.add(1, "It ends like this:");
        for (const std::string& line : sketch_lines(search::played(checked.room, *finding.trace))) {
            lines.add(2, line);
        }
    }
    return lines.text;
}

std::string check_text(const CheckedRoom& checked, bool with_solution_and_scales) {
    const Room& room = checked.room;
    const CheckResult& result = checked.result;
    Lines lines{""};
    lines.add(0, fmt::format("{}: {} ({}; {})", checked.label(), to_string(result.verdict()), room.name(),
                             figures_text(result)));
    lines.indent = "  ";
    if (const std::string start = start_text(room, result); !start.empty()) lines.add(0, start);
    if (const RoomData& data = RoomData::of(room); data.players() > 1 && !data.can_restart &&
                                                   result.verdict() == Verdict::ok &&
                                                   data.notes->expect.allow_stuck.empty()) {
        lines.add(0, "No player can strand another, in any order of their commands.");
    }
    for (const Finding& finding : findings_of(checked)) {
        lines.text += finding_text(checked, finding, lines.indent);
    }
    if (with_solution_and_scales) {
        if (result.strategy) {
            lines.add(0, strategy_heading(room) + ":");
            for (const auto& [depth, text] : strategy_lines(room, *result.strategy)) {
                lines.add(2 + depth, text);
            }
        } else if (result.solution) {
            lines.add(0, result.solution->commands.empty() ? "It is won at the start."
                                                           : solution_heading(*result.solution) + ":");
            lines.add_trace(room, *result.solution);
        }
        for (const AnswersText& scale : answers_text(room, result.scales)) add_answers(lines, scale);
    }
    for (const auto& [trace, path] : checked.replays) lines.add(0, "Wrote " + path);
    return lines.text;
}

std::string summary_text(const CheckedRooms& all) {
    std::map<Verdict, std::size_t> verdicts;
    std::size_t warnings = 0;
    for (const CheckedRoom& checked : all.rooms) {
        ++verdicts[checked.result.verdict()];
        warnings += checked.result.warnings.size();
    }
    std::vector<std::string> parts;
    for (const auto& [verdict, count] : verdicts) {
        parts.insert(parts.begin(), fmt::format("{} {}", grouped(count), to_string(verdict)));
    }
    return fmt::format("Checked {}{}{}{}{}.\n", counted(all.rooms.size(), "room"), parts.empty() ? "" : ": ",
                       fmt::join(parts, ", "), warnings > 0 ? "; " + counted(warnings, "warning") : "",
                       all.unread.empty() ? "" : fmt::format("; {} could not be read", all.unread.size()));
}

}  // namespace steelyard::report
