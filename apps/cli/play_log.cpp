#include "cli/play_log.hpp"

#include "content/text.hpp"

namespace steelyard::cli {

Result<PlayLog, Diagnostics> PlayLog::open(const std::string& path, const World& world, bool is_typed) {
    std::error_code ignored;
    const std::string start =
        std::filesystem::is_regular_file(path, ignored) ? content::read_file(path, 16).value_or("") : "";
    if (!start.empty() && !content::without_byte_order_mark(start).starts_with("{\"")) {
        return content::fault_of(path, "this file is not a log, so it is left alone; choose another name");
    }
    PlayLog log(path, world, is_typed);
    if (!log.file_) return content::fault_of(path, "cannot write this file");
    // The last line may have been cut off by a crash.
    std::ifstream old(path, std::ios::binary);
    if (!start.empty() && old.seekg(-1, std::ios::end).get() != '\n') log.file_ << '\n';
    log.watch(world);
    return log;
}

PlayLog::PlayLog(const std::string& path, const World& world, bool is_typed)
    : path_(path),
      file_(path, std::ios::binary | std::ios::app),
      telemetry_(world.room().name()),
      is_typed_(is_typed) {}

Millis PlayLog::now(const World& world) const {
    using namespace std::chrono_literals;
    return is_typed_ ? std::chrono::steady_clock::now().time_since_epoch() / 1ms
                     : saturating::multiply(world.tick(), 1000);
}

void PlayLog::write(std::span<const TelemetryEvent> events) {
    for (const TelemetryEvent& event : events) file_ << event.json_line() << std::flush;
}

void PlayLog::watch(const World& world) {
    write(telemetry_.watch(world, now(world)));
}

Result<void, Diagnostics> PlayLog::leave(const World& world) {
    write(telemetry_.leave(now(world)));
    if (!file_) return content::fault_of(path_, "cannot write this file");
    return {};
}

}  // namespace steelyard::cli
