#include "cli/play_log.hpp"

#include <chrono>
#include <fstream>
#include <utility>

namespace steelyard::cli {
namespace {

bool ends_in_mid_line(const std::string& path) {
    std::error_code has_no_size;
    if (std::filesystem::file_size(path, has_no_size) == 0 || has_no_size) return false;
    return std::ifstream(path, std::ios::binary).seekg(-1, std::ios::end).get() != '\n';
}

}  // namespace

Result<PlayLog, Diagnostics> PlayLog::open(Outputs& outputs, const std::string& path, const World& world,
                                           bool is_typed) {
    auto file = outputs.open_log(path);
    if (!file) return failure(file.error());
    PlayLog log(std::move(*file), world, is_typed);
    // The last line may have been cut off by a crash.
    if (ends_in_mid_line(path)) log.written_ = log.file_.append("\n");
    log.watch(world);
    return log;
}

PlayLog::PlayLog(LogFile file, const World& world, bool is_typed)
    : file_(std::move(file)), telemetry_(world.room().name()), is_typed_(is_typed) {}

Millis PlayLog::now(const World& world) const {
    using namespace std::chrono_literals;
    return is_typed_ ? std::chrono::steady_clock::now().time_since_epoch() / 1ms
                     : saturating::multiply(world.tick(), 1000);
}

void PlayLog::write(std::span<const TelemetryEvent> events) {
    for (const TelemetryEvent& event : events) {
        if (written_) written_ = file_.append(event.json_line());
    }
}

void PlayLog::watch(const World& world) {
    write(telemetry_.watch(world, now(world)));
}

Result<void, Diagnostics> PlayLog::leave(const World& world) {
    write(telemetry_.leave(now(world)));
    return written_;
}

}  // namespace steelyard::cli
