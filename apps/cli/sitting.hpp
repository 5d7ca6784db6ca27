#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "cli/console.hpp"
#include "cli/play_log.hpp"
#include "report/turn.hpp"
#include "steelyard/session/replay.hpp"

namespace steelyard::cli {

struct SittingRequest {
    std::string room;
    std::size_t level = 1;
    std::optional<std::string> load;
    std::optional<std::string> save;
    std::optional<std::string> record;
    std::optional<std::string> telemetry;
    std::uint64_t seed = 0;
};

/// A world that is played in turns, with the files that it came from and goes to.
class Sitting {
public:
    /// Fails if a file cannot be read, or could not be written later.
    [[nodiscard]] static Result<Sitting, Diagnostics> open(const SittingRequest& request,
                                                           const Console& console);

    [[nodiscard]] const World& world() const { return world_; }

    /// Reads a line and applies it.
    report::Turn take_turn(const std::string& line);
    /// One tick. Call `keep_up` when a person's turn is over.
    void step(std::span<const Command> commands = {});
    void keep_up();
    [[nodiscard]] Checkpoint checkpoint() { return world_.checkpoint(); }
    void rewind(Checkpoint checkpoint);
    /// Reads the room again, and says whether it has changed. A replay holds one room, so the recording then
    /// starts afresh.
    [[nodiscard]] Result<bool, Diagnostics> reload();

    /// Writes the save and the replay, and ends the log, where they were asked for.
    [[nodiscard]] Result<void, Diagnostics> finish();

private:
    Sitting(SittingRequest request, World world, bool is_typed);
    void start_recording();
    [[nodiscard]] Result<void, Diagnostics> write_files() const;

    SittingRequest request_;
    World world_;
    std::optional<Recorder> recorder_;
    std::optional<PlayLog> log_;
    bool is_typed_;
};

}  // namespace steelyard::cli
