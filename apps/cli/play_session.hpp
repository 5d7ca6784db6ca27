#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "cli/console.hpp"
#include "cli/play_log.hpp"
#include "cli/progress_file.hpp"
#include "cli/signals.hpp"
#include "report/turn.hpp"
#include "steelyard/session/replay.hpp"

namespace steelyard::cli {

struct PlaySessionRequest {
    std::string room;
    std::size_t level = 1;
    std::optional<std::string> load;
    std::optional<std::string> save;
    std::optional<std::string> record;
    std::optional<std::string> telemetry;
    std::uint64_t seed = 0;
};

/// A world that is played in turns, with the files that it came from and goes to. While it lasts, an
/// interrupt or a failed output stops the play between two ticks, and does not end the program.
class PlaySession {
public:
    /// Fails if a file cannot be read, or could not be written later. `outputs` knows any other inputs.
    [[nodiscard]] static Result<PlaySession, Diagnostics> open(const PlaySessionRequest& request,
                                                               const Console& console, Outputs outputs = {});

    [[nodiscard]] const World& world() const { return world_; }

    /// Calls `play` until it returns or is stopped. Then writes the save and the replay, and ends the log.
    /// False, with the errors shown, if any could not be written.
    [[nodiscard]] bool play(const std::function<void()>& play);

    // The rest are for use within `play`. The first three throw to leave it when play is stopped.

    /// Reads a line and applies it.
    report::Turn take_turn(const std::string& line);
    /// Runs one tick. Call `keep_up` when a person's turn is over.
    void step(std::span<const Command> commands = {});
    void rewind(Checkpoint checkpoint);
    void keep_up();
    [[nodiscard]] Checkpoint checkpoint() { return world_.checkpoint(); }
    /// Reads the room again, and says whether it has changed. A replay holds one room, so the recording then
    /// starts afresh, and the one so far is backed up.
    [[nodiscard]] Result<bool, Diagnostics> reload();

private:
    struct Stopped : std::exception {};

    PlaySession(PlaySessionRequest request, World world, const Console& console, Outputs outputs);
    [[nodiscard]] Result<void, Diagnostics> load();
    [[nodiscard]] Result<void, Diagnostics> reserve_files();
    void start_recording();
    [[nodiscard]] bool should_stop() const;
    void stop_if_asked() const;
    [[nodiscard]] Result<void, Diagnostics> write_replay();
    [[nodiscard]] Diagnostics write_files();

    PlaySessionRequest request_;
    World world_;
    const Console* console_;
    Outputs outputs_;
    std::optional<ProgressFile> save_;
    std::optional<ProgressFile> replay_;
    std::shared_ptr<RecorderState> recorder_;
    std::optional<PlayLog> log_;
    std::unique_ptr<DeferredSignals> interrupts_;
};

}  // namespace steelyard::cli
