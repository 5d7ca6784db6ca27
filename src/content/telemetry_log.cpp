#include "content/telemetry_log.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <span>
#include <stdexcept>

#include <nlohmann/json.hpp>

#include "content/limits.hpp"
#include "content/spelling.hpp"
#include "content/text.hpp"
#include "session/telemetry_words.hpp"

namespace steelyard::content {
namespace {

using Json = nlohmann::json;

/// Languages with one kind of number write 5 as 5.0.
std::int64_t number_at(const Json& line, const char* key, std::int64_t least,
                       std::optional<std::int64_t> fallback = {}) {
    constexpr std::int64_t largest = RoomDefinition::max_total_weight / 2;
    const auto found = line.find(key);
    if (found == line.end() && fallback) return *fallback;
    const double rough = found != line.end() && found->is_number() ? found->get<double>() : 0.5;
    if (rough != std::floor(rough) || rough < static_cast<double>(least) ||
        std::abs(rough) > static_cast<double>(largest)) {
        throw std::invalid_argument("this event needs a whole number" +
                                    std::string(least == 0 ? " from 0" : "") + " as its " + quote(key));
    }
    return found->get<std::int64_t>();
}

std::string text_at(const Json& line, const char* key) {
    const auto found = line.find(key);
    if (found != line.end() && !found->is_string()) {
        throw std::invalid_argument("this event needs text as its " + quote(key));
    }
    return found != line.end() ? found->get<std::string>() : "";
}

std::uint64_t state_in(const Json& line) {
    const std::string digits = text_at(line, "state_hash");
    std::uint64_t state = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), state, 16);
    if (!digits.empty() && (error != std::errc{} || end != digits.data() + digits.size())) {
        throw std::invalid_argument("this event's 'state_hash' is not up to 16 hexadecimal digits");
    }
    return state;
}

/// A line may have fields of the game's own, so only one that is plainly a slip for a missing field is an
/// error. A short name has too many honest neighbours, such as "zoom" for "room", unless it keeps its
/// letters.
void refuse_misspelling(const Json& line, std::string_view field) {
    if (line.contains(std::string(field))) return;
    for (const auto& member : line.items()) {
        const std::string& key = member.key();
        const std::string letters = lower_case(key);
        const bool keeps_letters = letters.find_first_not_of(field) == std::string::npos;
        if ((field.size() > 5 || keeps_letters) && nearest_word(key, std::span(&field, 1))) {
            throw std::invalid_argument("unknown field " + quote(key) + "; did you mean " + quote(field) +
                                        "?");
        }
    }
}

/// Gives nothing for an event of the game's own.
std::optional<LoggedEvent> event_in(std::string_view text, std::size_t number) {
    const Json line = Json::parse(text, nullptr, false);
    if (!line.is_object()) throw std::invalid_argument("this line is not one whole JSON object");
    const auto named = line.find("event");
    const bool is_reading = line.contains("scale") && line.contains("reading");
    if (named == line.end() || !named->is_string()) {
        if (is_reading) throw std::invalid_argument("this reading of a scale needs text as its 'event'");
        return std::nullopt;
    }
    const std::string written = named->get<std::string>();
    const auto* const word = std::ranges::find(telemetry_words, written);
    if (word == telemetry_words.end()) {
        const std::string meant = is_reading ? suggestion(written, telemetry_words) : "";
        if (meant.empty()) return std::nullopt;
        throw std::invalid_argument("no event is named " + quote(written) + meant);
    }
    if (!line.contains("scale")) {
        if (line.contains("reading")) throw std::invalid_argument("this event needs text as its 'scale'");
        return std::nullopt;
    }
    for (const std::string_view field : {"room", "right", "state_hash", "on_pan_ms"}) {
        refuse_misspelling(line, field);
    }

    const auto kind = static_cast<TelemetryEvent::Kind>(word - telemetry_words.begin());
    const bool is_end = kind == TelemetryEvent::Kind::solved || kind == TelemetryEvent::Kind::abandoned;
    const Weight right = number_at(line, "right", 0, 0);
    TelemetryEvent event{kind,
                         text_at(line, "room"),
                         text_at(line, "scale"),
                         {number_at(line, "reading", INT64_MIN) + right, right},
                         state_in(line),
                         number_at(line, "time_ms", 0, is_end ? std::nullopt : std::optional<Millis>(0)),
                         number_at(line, "on_pan_ms", 0, 0)};
    return LoggedEvent{std::move(event), line.contains("right"), line.contains("on_pan_ms"), number};
}

}  // namespace

Diagnostics read_telemetry_log(std::string_view log, const std::string& file, const LoggedEventReader& read) {
    if (const auto objection = objection_to_text(log, limits::log_bytes)) {
        return fault_of(utf8_path(file), *objection).value();
    }
    Diagnostics errors;
    for (std::size_t number = 1; !log.empty() && errors.size() < limits::errors; ++number) {
        // Logs that were joined end to end have a mark where each began.
        const std::string_view text = trimmed(without_byte_order_mark(take_line(log)));
        try {
            if (text.size() > limits::log_line_bytes) {
                throw std::invalid_argument("a line of a log may be at most 1 MiB");
            }
            const auto event = text.empty() ? std::nullopt : event_in(text, number);
            if (auto objection = event ? read(*event) : std::nullopt) throw std::invalid_argument(*objection);
        } catch (const std::invalid_argument& fault) {
            errors.push_back({file, number, 1, fault.what()});
        }
    }
    if (!log.empty()) {
        errors.push_back({file, errors.back().line, 1, "there are too many errors, so the rest is not read"});
    }
    return errors;
}

}  // namespace steelyard::content
