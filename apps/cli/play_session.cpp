#include "cli/play_session.hpp"

#include <algorithm>
#include <ostream>
#include <utility>

#include <fmt/format.h>

#include "cli/script.hpp"
#include "cli/stored_files.hpp"
#include "content/limits.hpp"
#include "content/text.hpp"
#include "session/recorder_state.hpp"
#include "steelyard/content/load.hpp"
#include "steelyard/world/cooked.hpp"

namespace steelyard::cli {

Result<PlaySession, Diagnostics> PlaySession::open(const PlaySessionRequest& request, const Console& console,
                                                   Outputs outputs) {
    const auto room = load_room(request.room, request.level);
    if (!room) return failure(room.error());
    add_sources(outputs, request.room, *room);
    PlaySession session(request, World(*room, Seed{request.seed}), console, std::move(outputs));
    const auto ready = session.load().and_then([&] { return session.reserve_files(); });
    if (!ready) return failure(ready.error());
    session.start_recording();
    return session;
}

PlaySession::PlaySession(PlaySessionRequest request, World world, const Console& console, Outputs outputs)
    : request_(std::move(request)),
      world_(std::move(world)),
      console_(&console),
      outputs_(std::move(outputs)) {
    if (request_.save) save_.emplace(Output{*request_.save, FileKind::save, world_.room().name()});
    if (request_.record) replay_.emplace(Output{*request_.record, FileKind::replay});
}

Result<void, Diagnostics> PlaySession::load() {
    if (!request_.load) return {};
    const std::string& path = *request_.load;
    const bool is_saved_again = save_ && are_one_file(path, save_->output().path);
    if (std::error_code ignored; is_saved_again && !std::filesystem::exists(path, ignored)) return {};
    const auto bytes = read_stored(path);
    if (!bytes) return failure(bytes.error());
    is_saved_again ? save_->carry_on_from(*bytes) : outputs_.add_input(path);
    // A patch may rename a room, so another name is no error.
    if (const auto note = other_room_of(*bytes, world_.room().name())) {
        console_->err << content::printable(path + ": note: " + *note) << '\n';
    }
    return of_file(path, world_.restore(*bytes));
}

Result<void, Diagnostics> PlaySession::reserve_files() {
    if (save_) {
        if (auto ready = outputs_.reserve(save_->output()); !ready) return ready;
    }
    if (replay_) {
        if (auto ready = outputs_.reserve(replay_->output()); !ready) return ready;
        // Recording again under the same name replaces the old recording, with no backup.
        replay_->carry_on_from(read_stored(replay_->output().path).value_or(Bytes{}));
    }
    if (!request_.telemetry) return {};
    return PlayLog::open(outputs_, *request_.telemetry, world_, console_->in_is_terminal)
        .map([&](PlayLog log) { log_.emplace(std::move(log)); });
}

void PlaySession::start_recording() {
    // A crowd's key frames are large, so it gets fewer.
    const Tick key_frame_every =
        std::max<Tick>(RecordingOptions{}.key_frame_every, std::ssize(RoomData::of(world_.room()).actors));
    if (replay_) {
        recorder_ =
            std::make_shared<RecorderState>(world_, RecordingOptions{.key_frame_every = key_frame_every});
    }
}

bool PlaySession::play(const std::function<void()>& play) {
    interrupts_ = std::make_unique<DeferredSignals>(DeferredSignals::Group::interrupts);
    try {
        play();
    } catch (const Stopped&) {
        if (log_) log_->watch(world_);
    }
    Diagnostics errors = write_files();
    if (const auto logged = log_ ? log_->leave(world_) : Result<void, Diagnostics>{}; !logged) {
        errors.push_back(logged.error().front());
    }
    if (save_) save_->show_backups(*console_);
    if (replay_) replay_->show_backups(*console_);
    console_->show(errors);
    return errors.empty();
}

bool PlaySession::should_stop() const {
    return is_interrupted() || !console_->out;
}

void PlaySession::stop_if_asked() const {
    if (should_stop()) throw Stopped();
}

void PlaySession::step(std::span<const Command> commands) {
    stop_if_asked();
    recorder_ ? recorder_->step(world_, commands) : world_.step(commands);
}

report::Turn PlaySession::take_turn(const std::string& line) {
    stop_if_asked();
    const auto command = parse_script_line(world_.room(), line);
    if (!command) return {line, std::nullopt, {.reason = command.error()}};
    const auto stops = [this] { return should_stop(); };
    const Outcome outcome = recorder_ ? recorder_->apply(world_, *command, stops)
                                      : WorldState::apply(world_, *command, [] {}, stops);
    // A command that was cut short must not be reported as done.
    if (outcome.ok && world_.busy_for(command->actor) > 0) stop_if_asked();
    if (outcome.ok) keep_up();
    return {line, *command, outcome};
}

void PlaySession::rewind(Checkpoint checkpoint) {
    stop_if_asked();
    world_.rewind(checkpoint);
    keep_up();
}

Result<bool, Diagnostics> PlaySession::reload() {
    const auto room = load_room(request_.room, request_.level);
    if (!room) return failure(room.error());
    if (fingerprint(*room) == fingerprint(world_.room())) return false;
    if (const auto kept = write_replay(); !kept) return failure(kept.error());
    if (const auto done = of_file(request_.room, world_.reload(*room)); !done) return failure(done.error());
    if (replay_) replay_->start_afresh();
    start_recording();
    return true;
}

/// A person's files are kept up to date, so that not even a crash loses a move. A failure here is reported at
/// the end of `play`.
void PlaySession::keep_up() {
    if (log_) log_->watch(world_);
    if (console_->in_is_terminal) std::ignore = write_files();
}

Result<void, Diagnostics> PlaySession::write_replay() {
    using content::limits::stored_bytes;
    if (!replay_) return {};
    const Bytes whole = recorder_->finish(world_);
    if (whole.size() <= stored_bytes) return replay_->write(outputs_, whole);
    if (auto written = replay_->write(outputs_, recorder_->start_within(stored_bytes)); !written) {
        return written;
    }
    return fault_of(replay_->output().path,
                    fmt::format("a replay may be at most {} MiB, so this holds only the start of the game",
                                stored_bytes / content::limits::mebibyte));
}

Diagnostics PlaySession::write_files() {
    Diagnostics errors;
    for (const auto& written :
         {save_ ? save_->write(outputs_, world_.save()) : Result<void, Diagnostics>{}, write_replay()}) {
        if (!written) errors.push_back(written.error().front());
    }
    return errors;
}

}  // namespace steelyard::cli
