#pragma once

#include <memory>
#include <string>
#include <vector>

#include "soak/faults.hpp"
#include "steelyard/content/diagnostic.hpp"

// What `soak` prints and writes.
namespace steelyard::report {

/// A fault in words. They may quote content's own text, unescaped.
struct SoakFinding {
    soak::Fault fault;
    Origin origin{};
    std::string headline{};
    std::vector<std::string> evidence{};
    /// The replay's file, once it is written.
    std::string replay{};

    /// As in "liar:fridge.snack", which is also what silences it.
    [[nodiscard]] std::string label() const;
};

struct SoakedWorld {
    SoakedWorld(std::string path, std::unique_ptr<const soak::Soak> finished);

    /// The command that shows more of a finding.
    [[nodiscard]] std::string command_for(const SoakFinding& finding) const;
    [[nodiscard]] std::string verdict() const;
    /// As in "100 runs of up to 4,320 ticks, 41 won and 59 lost".
    [[nodiscard]] std::string figures() const;

    std::string file;
    std::unique_ptr<const soak::Soak> soak;
    std::vector<SoakFinding> findings;
    std::vector<std::string> silenced;
};

struct SoakedWorlds {
    std::vector<SoakedWorld> worlds;
    std::vector<Diagnostics> unread;
};

[[nodiscard]] std::string soak_text(const SoakedWorld& world);
[[nodiscard]] std::string summary_text(const SoakedWorlds& all);
[[nodiscard]] std::string soak_json(const SoakedWorlds& all);
[[nodiscard]] std::string soak_html(const SoakedWorlds& all);

}  // namespace steelyard::report
