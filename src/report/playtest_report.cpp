#include "report/playtest_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "report/json.hpp"
#include "report/sentences.hpp"

namespace steelyard::report {
namespace {

using search::ScaleSummary;

std::string seconds(Millis time) {
    return fmt::format("{:.1f} s", static_cast<double>(time) / 1000);
}

std::optional<double> solve_rate(const ScaleSummary& summary) {
    const std::size_t ended = summary.solved + summary.abandoned;
    return ended > 0 ? std::optional(static_cast<double>(summary.solved) / static_cast<double>(ended))
                     : std::nullopt;
}

std::string scale_text(const Room& room, const ScaleSummary& summary) {
    const Scale& scale = room.scale(summary.scale);
    const bool is_balance = static_cast<bool>(scale.right_pan);
    const auto reading = [&](ScaleLoad load) { return load_text(load, is_balance || load.right != 0); };
    const std::optional<double> rate = solve_rate(summary);
    std::string text = scale.name + ": ";
    text += rate ? fmt::format("solved {} of {} ({:.0f} %)", grouped(summary.solved),
                               grouped(summary.solved + summary.abandoned), *rate * 100)
                 : "no attempt has ended";
    if (summary.median_time) text += ", in a median of " + seconds(*summary.median_time);
    if (summary.median_time_on_pan) {
        text += fmt::format(", with {} on the pan", seconds(*summary.median_time_on_pan));
    }
    text += summary.unfinished > 0
                ? fmt::format("; {} started and never ended\n", grouped(summary.unfinished))
                : "\n";

    const auto cluster_line = [&](const ScaleSummary::Cluster& one) {
        return fmt::format("{} gave up at {}{}, after a median of {}", grouped(one.attempts),
                           reading(one.load),
                           one.things ? " (" + combination_text(room, *one.things, is_balance) + ")" : "",
                           seconds(one.median_time));
    };
    text += first_lines(texts_of(summary.clusters, cluster_line), "  ");

    std::vector<std::string> lines;
    for (const ScaleSummary::Impossibility& one : summary.impossibilities) {
        const std::vector<std::string> doubled = names_of(room, one.doubled);
        lines.push_back(fmt::format(
            "Impossible: the room's things cannot make {}, which is in {}, first at {}:{}. {}",
            reading(one.load), counted(one.times, "event"), one.first.file, one.first.line,
            doubled.empty() ? "Does the game have other weights than this file?"
                            : fmt::format("Is a collider of {} counted twice?", fmt::join(doubled, " or "))));
    }
    if (summary.false_solves > 0) {
        lines.push_back(
            fmt::format("Impossible: {} solved it at a reading that does not satisfy it. Does the game have "
                        "another target than this file?",
                        counted(summary.false_solves, "attempt")));
    }
    if (summary.undecided > 0) {
        lines.push_back(counted(summary.undecided, "reading") + " had too many sums to try");
    }
    return text + first_lines(lines, "  ");
}

Json scale_json(const Room& room, const ScaleSummary& summary) {
    const auto cluster = [&](const ScaleSummary::Cluster& one) {
        return Json{{"reading", one.load.reading()},
                    {"right", one.load.right},
                    {"state_hash", hexadecimal(one.state)},
                    {"things", one.things ? combination_json(room, *one.things) : Json()},
                    {"attempts", one.attempts},
                    {"median_time_ms", one.median_time}};
    };
    const auto impossibility = [&](const ScaleSummary::Impossibility& one) {
        return Json{{"reading", one.load.reading()}, {"right", one.load.right},
                    {"events", one.times},           {"file", one.first.file},
                    {"line", one.first.line},        {"doubled", names_of(room, one.doubled)}};
    };
    return {{"scale", room.name_of(summary.scale)},
            {"solved", summary.solved},
            {"abandoned", summary.abandoned},
            {"unfinished", summary.unfinished},
            {"solve_rate", or_null(solve_rate(summary))},
            {"median_time_ms", or_null(summary.median_time)},
            {"median_on_pan_ms", or_null(summary.median_time_on_pan)},
            {"clusters", array_of(summary.clusters, cluster)},
            {"impossible", array_of(summary.impossibilities, impossibility)},
            {"false_solves", summary.false_solves},
            {"undecided", summary.undecided}};
}

}  // namespace

std::string playtest_text(const PlaytestReport& report) {
    std::string heading = fmt::format("{}: {}", report.room.name(), counted(report.events, "event"));
    if (report.other_events > 0) {
        heading += fmt::format("; {} more {} of {}", grouped(report.other_events),
                               report.other_events == 1 ? "is" : "are",
                               listed({report.other_rooms.begin(), report.other_rooms.end()}));
    }
    std::string text = printable_line(heading);
    for (const ScaleSummary& summary : report.scales) text += scale_text(report.room, summary);
    return text;
}

std::string playtest_json(const PlaytestReport& report) {
    return on_one_line({{"name", report.room.name()},
                        {"events", report.events},
                        {"other_events", report.other_events},
                        {"scales",
                         array_of(report.scales,
                                  [&](const ScaleSummary& one) { return scale_json(report.room, one); })}}) +
           "\n";
}

}  // namespace steelyard::report
