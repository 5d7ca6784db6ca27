#include "steelyard/session/telemetry.hpp"

#include <algorithm>
#include <utility>

#include "session/telemetry_words.hpp"

namespace steelyard {
namespace {

std::string in_hexadecimal(std::uint64_t number, std::size_t digits) {
    std::string text(digits, '0');
    for (; digits > 0; number >>= 4U) text[--digits] = std::string_view("0123456789abcdef")[number % 16];
    return text;
}

std::string as_json(std::string_view text) {
    std::string quoted = "\"";
    for (const char c : text) {
        const auto byte = static_cast<std::uint8_t>(c);
        const bool is_plain = byte >= ' ' && c != '"' && c != '\\';
        quoted += is_plain ? std::string(1, c) : "\\u" + in_hexadecimal(byte, 4);
    }
    return quoted + '"';
}

}  // namespace

std::string TelemetryEvent::json_line() const {
    std::string line;
    const auto add = [&](std::string_view key, const std::string& value) {
        line.append(line.empty() ? "{" : ",").append(as_json(key)).append(":").append(value);
    };
    add("event", as_json(telemetry_words[static_cast<std::size_t>(kind)]));
    add("room", as_json(room));
    add("scale", as_json(scale));
    add("reading", std::to_string(load.reading()));
    add("right", std::to_string(load.right));
    add("state_hash", as_json(in_hexadecimal(state_hash, 16)));
    add("time_ms", std::to_string(time));
    add("on_pan_ms", std::to_string(time_on_pan));
    return line + "}\n";
}

void Telemetry::Attempt::let_time_pass(Millis now) {
    const Millis passed = std::max<Millis>(0, saturating::subtract(now, std::exchange(seen_at, now)));
    if (stage != Stage::open) return;
    latest.time = saturating::add(latest.time, passed);
    if (latest.load != ScaleLoad{}) latest.time_on_pan = saturating::add(latest.time_on_pan, passed);
}

void Telemetry::note(const std::string& scale, ScaleLoad load, std::uint64_t state, bool is_on, Millis now) {
    using Kind = TelemetryEvent::Kind;
    using Stage = Attempt::Stage;
    if (!attempts_.contains(scale)) {
        attempts_[scale] = {
            {Kind::read, room_, scale, load, state}, is_on, is_on ? Stage::solved : Stage::untouched};
    }
    Attempt& attempt = attempts_[scale];
    attempt.let_time_pass(now);
    const bool has_changed = std::exchange(attempt.latest.state_hash, state) != state;
    const bool has_turned_on = !std::exchange(attempt.is_on, is_on) && is_on;
    attempt.latest.load = load;
    const auto raise = [&](Kind kind, Stage next) {
        events_.emplace_back(attempt.latest).kind = kind;
        attempt.stage = next;
    };
    if (attempt.stage == Stage::untouched && (has_changed || has_turned_on)) {
        raise(Kind::started, Stage::open);
    } else if (attempt.stage == Stage::open && has_changed && !has_turned_on) {
        raise(Kind::read, Stage::open);
    }
    if (attempt.stage == Stage::open && has_turned_on) raise(Kind::solved, Stage::solved);
}

std::span<const TelemetryEvent> Telemetry::watch(const ScaleSet& scales, Millis now) {
    events_.clear();
    for (const ScaleId scale : scales.scales()) {
        const ScaleView view = scales.view(scale);
        note(scales.name_of(scale), view.settled.load, view.settled.state_hash, view.is_on, now);
    }
    return events_;
}

std::span<const TelemetryEvent> Telemetry::watch(const World& world, Millis now) {
    events_.clear();
    for (const ScaleId scale : world.room().scales()) {
        const Readout readout = world.readout(scale);
        note(world.room().name_of(scale), readout.load, readout.state_hash, readout.is_on, now);
    }
    return events_;
}

std::span<const TelemetryEvent> Telemetry::leave(Millis now) {
    events_.clear();
    for (auto& [scale, attempt] : std::exchange(attempts_, {})) {
        attempt.let_time_pass(now);
        if (attempt.stage == Attempt::Stage::open) {
            events_.emplace_back(attempt.latest).kind = TelemetryEvent::Kind::abandoned;
        }
    }
    return events_;
}

}  // namespace steelyard
