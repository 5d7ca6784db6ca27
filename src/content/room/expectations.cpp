#include "content/room/expectations.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "base/names.hpp"
#include "content/room/common.hpp"
#include "content/silence.hpp"
#include "content/spelling.hpp"
#include "content/text.hpp"

namespace steelyard::content {
namespace {

void read_unique(const Node* node, ErrorLog& log, RoomContent& room) {
    std::vector<ScaleId>& unique = room.expect.unique;
    if (node != nullptr && node->kind == Node::Kind::boolean) {
        if (node->number != 0) std::ranges::copy(room.scales.ids(), std::back_inserter(unique));
        node = nullptr;
    }
    std::vector<std::string_view> names;
    for (const Scale& scale : room.scales) names.emplace_back(scale.name);
    for (const Node& name : one_or_many(node)) {
        if (!is_a(Node::Kind::text, &name, log)) continue;
        if (const ScaleId scale = find_by_name(room.scales, name.text)) {
            unique.push_back(scale);
        } else {
            log.report(name.position, "no scale named " + quote(name.text) + suggestion(name.text, names));
        }
    }
    std::ranges::sort(unique);
    unique.erase(std::ranges::unique(unique).begin(), unique.end());
}

/// Empty if the warning can be about that name.
std::string_view kind_wanted(const RoomDefinition& room, std::string_view warning, std::string_view subject) {
    const bool fits_any = warning == "dead_end" || warning == "mixed_weights";
    if (fits_any || subject.empty() || std::ranges::count(room.zone_rooms, subject, &ZoneRoom::name) > 0) {
        return {};
    }
    if (warning == "mixed_units" || warning == "unread" || warning == "not_in_zone") return "room of a zone";
    if (warning == "destructible") return find_by_name(room.things, subject) ? "" : "thing";
    if (warning == "many_targets") return find_by_name(room.pans, subject) ? "" : "pan";
    return find_by_name(room.scales, subject) ? "" : "scale";
}

void read_silence(const Node& entry, ErrorLog& log, RoomContent& room) {
    const auto silence = silence_in(entry, "warning", warning_names, log);
    if (!silence) return;
    const std::string_view warning = warning_names[silence->kind];
    const std::string_view subject = silence->subject.value_or("");
    if (silence->subject && room.sources.find(subject) == nullptr) {
        std::vector<std::string_view> names;
        names.reserve(room.sources.origins.size());
        for (const auto& [name, origin] : room.sources.origins) names.emplace_back(name);
        log.report(entry.position, "nothing here is named " + quote(subject) + suggestion(subject, names));
    } else if (const std::string_view wanted = kind_wanted(room, warning, subject); !wanted.empty()) {
        log.report(entry.position,
                   fmt::format("{} is about a {}, and {} is none", quote(warning), wanted, quote(subject)));
    }
    room.expect.silenced.push_back({std::string(warning), std::string(subject)});
}

}  // namespace

void read_expectations(const Node* table, const Resolver& resolve, std::string_view source, ErrorLog& log,
                       RoomContent& room) {
    static constexpr std::array<std::string_view, 6> keys{"never",       "requires", "min_actions",
                                                          "allow_stuck", "unique",   "silence"};
    const Fields fields(table, "[expect]", keys, log, keys_of_the_top);
    const auto add = [&](std::span<const Node> entries, std::vector<Condition>& list) {
        for (const Node& entry : entries) {
            auto condition = read_condition(&entry, resolve, source, log);
            if (!condition) continue;
            room.sources.origins.emplace(Sources::rule(condition->text), log.origin_at(entry.position));
            list.push_back(std::move(*condition));
        }
    };
    add(entries_of(Node::Kind::array, fields.find("never"), log), room.expect.never);
    add(entries_of(Node::Kind::array, fields.find("requires"), log), room.expect.required);
    add(one_or_many(fields.find("allow_stuck")), room.expect.allow_stuck);

    room.expect.min_actions = fields.number("min_actions", 0, not_negative);
    note_origin(room, Sources::min_actions, fields.find("min_actions"), log);
    read_unique(fields.find("unique"), log, room);
    for (const Node& entry : one_or_many(fields.find("silence"))) {
        if (is_a(Node::Kind::text, &entry, log)) read_silence(entry, log, room);
    }
}

}  // namespace steelyard::content
