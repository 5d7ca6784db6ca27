#include <algorithm>

#include <fmt/format.h>

#include "content/text.hpp"
#include "report/check_report.hpp"
#include "report/trace_text.hpp"
#include "report/wording.hpp"

namespace steelyard::report {
namespace {

std::string actions_in(const Trace& trace) {
    return counted(static_cast<std::uint64_t>(trace.actions()), "action");
}

/// As in "after 2 actions".
std::string when(const Trace& trace) {
    const auto has = [&](Command::Verb verb) {
        return std::ranges::count(trace.commands, verb, &Command::verb) > 0;
    };
    if (trace.actions() > 0) return "after " + actions_in(trace);
    if (has(Command::Verb::wait)) {
        return has(Command::Verb::walk) ? "after walking and waiting alone" : "after waiting alone";
    }
    return has(Command::Verb::walk) ? "after walking alone" : "at the start";
}

std::string finding(const Room& room, const std::string& sentence, const Trace& trace) {
    std::string text =
        fmt::format("  {}{}\n", content::printable(sentence), trace.commands.empty() ? "." : ":");
    for (const std::string& line : trace_lines(room, trace)) text += fmt::format("      {}\n", line);
    return text;
}

std::string sentence_for(const Violation& violation) {
    const Trace& trace = violation.trace;
    switch (violation.kind) {
        case Violation::Kind::never:
            return fmt::format("`{}` should never hold, but does {}", violation.expression, when(trace));
        case Violation::Kind::required:
            return fmt::format("`{}` is required, but a solution of {} avoids it", violation.expression,
                               actions_in(trace));
        case Violation::Kind::min_actions: break;
    }
    return fmt::format("A solution should take at least {}, but one takes {}",
                       counted(static_cast<std::uint64_t>(violation.min_actions), "action"), trace.actions());
}

std::string start_line(const Room& room, const CheckResult& result) {
    if (result.starts == 1) return {};
    if (result.verdict() == Verdict::ok) {
        return fmt::format("  That holds for each of its {} starts.\n", grouped(result.starts));
    }
    std::vector<std::string> things;
    things.reserve(result.brought.size());
    for (const Pile& pile : result.brought) {
        things.push_back(fmt::format("{} {}", pile.count, room.name_of(pile.thing)));
    }
    return fmt::format("  Of its {} starts, this is the one where the player brings {}.\n",
                       grouped(result.starts), fmt::join(things, ", "));
}

std::string limit_reached(SearchLimits::Kind kind, const SearchLimits& limits) {
    constexpr std::uint64_t mebibyte = 1U << 20U;
    const auto advice = [](const std::string& limit, std::string_view option) {
        return fmt::format(
            "  The search reached its limit of {} with a question open.\n"
            "  Raise {}, or give the room fewer things or places.\n",
            limit, option);
    };
    switch (kind) {
        case SearchLimits::Kind::states: return advice(counted(limits.states, "state"), "--max-states");
        case SearchLimits::Kind::moves: return advice(counted(limits.moves, "move"), "--max-moves");
        case SearchLimits::Kind::players: return "  Only a room for one player can be searched.\n";
        case SearchLimits::Kind::memory: break;
    }
    return advice(limits.memory % mebibyte == 0 ? grouped(limits.memory / mebibyte) + " MiB"
                                                : counted(limits.memory, "byte"),
                  "--max-memory");
}

}  // namespace

std::string check_text(const CheckedRoom& checked, const SearchLimits& limits, bool with_solution) {
    const auto& [file, level, room, result, replays] = checked;
    const std::string heading =
        fmt::format("{}{}: {} ({}; {}{})", file, level ? fmt::format(" level {}", *level) : "",
                    to_string(result.verdict()), room.name(),
                    result.solution ? "solved in " + actions_in(*result.solution) + ", " : "",
                    counted(result.states, "state"));
    std::string text = content::printable(heading) + "\n" + start_line(room, result);

    if (result.verdict() == Verdict::unsolvable) text += "  No sequence of commands wins.\n";
    if (result.softlock) {
        const std::string cause = ends_in_waiting(*result.softlock) ? "; waiting is the cause" : "";
        text += finding(room, "The room can no longer be won " + when(*result.softlock) + cause,
                        *result.softlock);
    }
    for (const Violation& violation : result.violations) {
        text += finding(room, sentence_for(violation), violation.trace);
    }
    if (result.solution && with_solution) {
        text += finding(room,
                        result.solution->commands.empty() ? "It is won at the start" : "A shortest solution",
                        *result.solution);
    }
    if (result.stopped_by) text += limit_reached(*result.stopped_by, limits);
    for (const auto& [trace, path] : replays) text += "  Wrote " + content::printable(path) + "\n";
    return text;
}

std::string summary_text(const std::map<Verdict, std::size_t>& verdicts, std::size_t unread) {
    std::vector<std::string> parts;
    std::size_t rooms = 0;
    for (const auto& [verdict, count] : verdicts) {
        parts.insert(parts.begin(), fmt::format("{} {}", grouped(count), to_string(verdict)));
        rooms += count;
    }
    return fmt::format("Checked {}{}{}{}.\n", counted(rooms, "room"), parts.empty() ? "" : ": ",
                       fmt::join(parts, ", "),
                       unread > 0 ? fmt::format("; {} could not be read", unread) : "");
}

}  // namespace steelyard::report
