#include <algorithm>
#include <ostream>
#include <set>

#include "cli/commands.hpp"
#include "content/limits.hpp"
#include "content/spelling.hpp"
#include "content/telemetry_log.hpp"
#include "content/text.hpp"
#include "report/playtest_report.hpp"
#include "steelyard/content/load.hpp"

namespace steelyard::cli {
namespace {

std::string no_such_scale(const Room& room, const std::string& name) {
    std::vector<std::string_view> names;
    for (const ScaleId scale : room.scales()) names.emplace_back(room.name_of(scale));
    return "the room has no scale named " + content::quote(name) + content::suggestion(name, names);
}

}  // namespace

ExitStatus telemetry_command(const TelemetryRequest& request, const Console& console) {
    const auto room = load_room(request.room, request.level);
    if (!console.accepts(room)) return ExitStatus::bad_input;
    report::PlaytestReport report{*room};
    search::Playtests playtests(*room);
    std::set<std::string> unknown_scales;
    bool has_errors = false;
    for (const std::string& log : request.logs) {
        const auto read = [&](const content::LoggedEvent& logged) -> std::optional<std::string> {
            const TelemetryEvent& event = logged.event;
            if (!event.room.empty() && event.room != room->name()) {
                ++report.other_events;
                report.other_rooms.insert(content::quote(event.room));
            } else if (const ScaleId scale = room->find_scale(event.scale)) {
                if (room->scale(scale).right_pan && !logged.has_right) {
                    return "an event of a balance needs its 'right'";
                }
                ++report.events;
                playtests.add(scale, logged, log);
            } else if (unknown_scales.insert(event.scale).second) {
                return no_such_scale(*room, event.scale);
            }
            return std::nullopt;
        };
        const auto text = content::read_within(log, content::limits::log_bytes);
        const Diagnostics errors = text ? content::read_telemetry_log(*text, log, read)
                                        : content::fault_of(log, text.error()).value();
        console.show(errors);
        has_errors = has_errors || !errors.empty();
    }
    report.scales = playtests.summary();
    console.out << (request.json ? report::playtest_json(report) : report::playtest_text(report));
    if (has_errors) return ExitStatus::bad_input;
    const auto is_sound = [](const search::ScaleSummary& summary) {
        return summary.impossibilities.empty() && summary.false_solves == 0;
    };
    return std::ranges::all_of(report.scales, is_sound) ? ExitStatus::ok : ExitStatus::fault;
}

}  // namespace steelyard::cli
