#include "cli/sitting.hpp"

#include <ostream>
#include <utility>

#include <fmt/core.h>

#include "cli/stored_files.hpp"
#include "content/text.hpp"
#include "steelyard/content/load.hpp"
#include "steelyard/world/cooked.hpp"
#include "world/saves.hpp"

namespace steelyard::cli {
namespace {

/// If the bytes are a save that names another room: a sentence that says so.
std::optional<std::string> other_room_of(ByteView bytes, const Room& room) {
    const auto save = unsealed<Save>(Format::save, bytes);
    if (!save || save->room_name == room.name()) return std::nullopt;
    return fmt::format("this save was made in {}, not in {}", content::quote(save->room_name),
                       content::quote(room.name()));
}

Result<void, Diagnostics> load_save(World& world, const std::string& path, const Console& console) {
    const auto bytes = read_stored(path);
    if (!bytes) return failure(bytes.error());
    // A patch may rename a room, so another name is no error.
    if (const auto note = other_room_of(*bytes, world.room())) {
        console.err << content::printable(path + ": note: " + *note) << '\n';
    }
    return of_file(path, world.restore(*bytes));
}

Result<void, Diagnostics> can_write_save(const std::string& path, const Room& room) {
    if (auto writable = can_write_stored(path, Format::save); !writable) return writable;
    const auto note = other_room_of(read_stored(path).value_or(Bytes{}), room);
    if (note) return fault_of(path, *note + ", so it is left alone; save under another name");
    return {};
}

}  // namespace

Result<Sitting, Diagnostics> Sitting::open(const SittingRequest& request, const Console& console) {
    const auto room = load_room(request.room, request.level);
    if (!room) return failure(room.error());
    if (request.save && request.record && are_one_file(*request.save, *request.record)) {
        return fault_of(*request.save, "the save and the replay need a file each");
    }
    World world(*room, Seed{request.seed});
    Result<void, Diagnostics> ready;
    std::error_code ignored;
    const bool is_first_time =
        request.load && request.load == request.save && !std::filesystem::exists(*request.load, ignored);
    if (request.load && !is_first_time) ready = load_save(world, *request.load, console);
    if (ready && request.save) ready = can_write_save(*request.save, *room);
    if (ready && request.record) ready = can_write_stored(*request.record, Format::replay);
    if (!ready) return failure(ready.error());
    Sitting sitting(request, std::move(world), console.in_is_terminal);
    if (request.telemetry) {
        auto log = PlayLog::open(*request.telemetry, sitting.world_, console.in_is_terminal);
        if (!log) return failure(log.error());
        sitting.log_.emplace(std::move(*log));
    }
    return sitting;
}

Sitting::Sitting(SittingRequest request, World world, bool is_typed)
    : request_(std::move(request)), world_(std::move(world)), is_typed_(is_typed) {
    start_recording();
}

void Sitting::start_recording() {
    // A crowd's key frames are large, so it gets fewer.
    const Tick key_frame_every =
        std::max<Tick>(RecordingOptions{}.key_frame_every, std::ssize(RoomData::of(world_.room()).actors));
    if (request_.record) recorder_.emplace(world_, RecordingOptions{.key_frame_every = key_frame_every});
}

void Sitting::step(std::span<const Command> commands) {
    recorder_ ? recorder_->step(world_, commands) : world_.step(commands);
}

report::Turn Sitting::take_turn(const std::string& line) {
    const auto command = parse_command(world_.room(), line);
    if (!command) return {line, std::nullopt, {.reason = command.error()}};
    const Outcome outcome = recorder_ ? recorder_->apply(world_, *command) : world_.apply(*command);
    if (outcome.ok) keep_up();
    return {line, *command, outcome};
}

void Sitting::rewind(Checkpoint checkpoint) {
    world_.rewind(checkpoint);
    keep_up();
}

Result<bool, Diagnostics> Sitting::reload() {
    const auto room = load_room(request_.room, request_.level);
    if (!room) return failure(room.error());
    if (fingerprint(*room) == fingerprint(world_.room())) return false;
    if (const auto done = of_file(request_.room, world_.reload(*room)); !done) return failure(done.error());
    start_recording();
    return true;
}

/// A person may end the program with Ctrl-C or by closing the terminal, so their files are kept up to date.
/// A failure here is reported by `finish`.
void Sitting::keep_up() {
    if (log_) log_->watch(world_);
    if (is_typed_) std::ignore = write_files();
}

Result<void, Diagnostics> Sitting::finish() {
    auto written = write_files();
    auto logged = log_ ? log_->leave(world_) : Result<void, Diagnostics>{};
    return written ? std::move(logged) : std::move(written);
}

Result<void, Diagnostics> Sitting::write_files() const {
    Diagnostics errors;
    const auto write = [&](const std::string& path, Format format, const Bytes& bytes) {
        if (const auto done = write_stored(path, format, bytes); !done) {
            errors.push_back(done.error().front());
        }
    };
    if (request_.save) write(*request_.save, Format::save, world_.save());
    if (request_.record && recorder_) write(*request_.record, Format::replay, recorder_->finish(world_));
    if (errors.empty()) return {};
    return failure(errors);
}

}  // namespace steelyard::cli
