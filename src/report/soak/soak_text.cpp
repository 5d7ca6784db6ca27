#include <fmt/format.h>

#include "report/soak/measures.hpp"
#include "report/soak/soak_report.hpp"
#include "report/wording.hpp"

namespace steelyard::report {

std::string soak_text(const SoakedWorld& world) {
    const soak::Subject& subject = world.soak->subject();
    std::string text;
    const auto add_line = [&](const std::string& line) { text += printable_line(line); };
    add_line(
        fmt::format("{}: {} ({}; {})", world.file, world.verdict(), subject.room().name(), world.figures()));
    for (const SoakFinding& finding : world.findings) {
        add_line(fmt::format("  {}:{}: {} [{}]", finding.origin.file, finding.origin.line, finding.headline,
                             finding.label()));
        for (const std::string& evidence : finding.evidence) add_line("      " + evidence);
        if (finding.replay.empty()) continue;
        add_line(fmt::format("      {}: {}", moment_text(subject, finding.fault.moment),
                             world.command_for(finding)));
    }
    if (!world.silenced.empty()) add_line("  Silenced: " + some_of(world.silenced) + ".");
    for (auto [name, sentences] : limits_of(*world.soak)) {
        for (const std::string& sentence : sentences) {
            add_line(fmt::format("  {:14} {}", std::exchange(name, ""), sentence));
        }
    }
    return text;
}

std::string summary_text(const SoakedWorlds& all) {
    std::size_t clean = 0;
    std::size_t faults = 0;
    for (const SoakedWorld& world : all.worlds) {
        clean += world.findings.empty() ? 1U : 0U;
        faults += world.findings.size();
    }
    return fmt::format("Soaked {}: {} clean{}{}.\n", counted(all.worlds.size(), "world"), grouped(clean),
                       faults > 0 ? "; " + counted(faults, "fault") : "",
                       all.unread.empty() ? "" : fmt::format("; {} could not be read", all.unread.size()));
}

}  // namespace steelyard::report
