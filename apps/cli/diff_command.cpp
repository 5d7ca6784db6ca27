#include <algorithm>
#include <ostream>
#include <variant>

#include "cli/commands.hpp"
#include "cli/stored_files.hpp"
#include "report/replay_report.hpp"
#include "steelyard/world/cooked.hpp"
#include "world/saves.hpp"

namespace steelyard::cli {
namespace {

using Side = std::variant<Save, Replay>;

Result<Side, Diagnostics> read_side(const std::string& path) {
    const auto bytes = read_stored(path);
    if (!bytes) return failure(bytes.error());
    const std::optional<Format> format = format_of(*bytes);
    if (format == Format::replay) return of_file(path, Replay::read(*bytes));
    if (format == Format::save) return of_file(path, unsealed<Save>(Format::save, *bytes));
    if (!format) return fault_of(path, "this is neither a save nor a replay");
    return fault_of(path, "this is " + std::string(name_of(*format)) +
                              ", and only worlds' saves and replays can be compared");
}

/// `compare` is given the replay's state at that tick, or at the nearest end.
template <class Compare>
std::optional<Divergence> compare_at(const Replay& replay, Tick tick, const Compare& compare) {
    const World world = replay.world_at(tick);
    if (world.tick() < std::min(tick, replay.last_tick())) {
        return Divergence{.tick = tick, .compared_at = tick, .is_from_earlier_version = true};
    }
    std::optional<Divergence> found = compare(Save::of(world));
    if (found && replay.is_from_earlier_version()) {
        // A save does not say which version played it, so corrected rules may be the cause.
        const std::optional<Divergence> departure = replay.verify();
        found->is_from_earlier_version = departure && departure->tick <= tick;
    }
    return found;
}

/// When it is compared with a save, a replay stands for its state at the save's tick.
struct Comparer {
    std::optional<Divergence> operator()(const Replay& ours, const Replay& theirs) const {
        return ours.compare(theirs);
    }

    std::optional<Divergence> operator()(const Save& ours, const Save& theirs) const {
        const Tick tick = std::min(tick_of(ours.snapshot), tick_of(theirs.snapshot));
        Divergence found{tick, tick, differences(ours.named(), theirs.named())};
        if (found.differences.empty()) return std::nullopt;
        return found;
    }

    std::optional<Divergence> operator()(const Save& ours, const Replay& theirs) const {
        return compare_at(theirs, tick_of(ours.snapshot),
                          [&](const Save& recorded) { return (*this)(ours, recorded); });
    }

    std::optional<Divergence> operator()(const Replay& ours, const Save& theirs) const {
        return compare_at(ours, tick_of(theirs.snapshot),
                          [&](const Save& recorded) { return (*this)(recorded, theirs); });
    }
};

/// The result is empty unless both are replays, since a save does not hold its room.
std::optional<bool> have_the_same_content(const Side& ours, const Side& theirs) {
    const auto* const first = std::get_if<Replay>(&ours);
    const auto* const second = std::get_if<Replay>(&theirs);
    if (first == nullptr || second == nullptr) return std::nullopt;
    return fingerprint(first->room()) == fingerprint(second->room());
}

}  // namespace

ExitStatus diff_command(const DiffRequest& request, const Console& console) {
    const auto ours = read_side(request.ours);
    const auto theirs = read_side(request.theirs);
    const bool ours_is_read = console.accepts(ours);
    if (!console.accepts(theirs) || !ours_is_read) return ExitStatus::bad_input;

    const std::optional<Divergence> divergence = std::visit(Comparer{}, *ours, *theirs);
    const std::optional<bool> same_content = have_the_same_content(*ours, *theirs);
    console.out << (request.json ? report::diff_json(divergence, same_content) + "\n"
                                 : report::diff_text(request.ours, request.theirs, divergence, same_content));
    if (!divergence) return ExitStatus::ok;
    return divergence->is_from_earlier_version ? ExitStatus::undecided : ExitStatus::fault;
}

}  // namespace steelyard::cli
