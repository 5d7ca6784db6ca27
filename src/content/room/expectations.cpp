#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "content/name_index.hpp"
#include "content/room/common.hpp"
#include "content/silence.hpp"
#include "content/spelling.hpp"
#include "content/text.hpp"

namespace steelyard::content {
namespace {

void read_unique(const Node* node, ErrorLog& log, RoomContent& room, RoomNames& names) {
    std::vector<ScaleId>& unique = room.expect.unique;
    if (node != nullptr && node->kind == Node::Kind::boolean) {
        if (node->number != 0) std::ranges::copy(room.scales.ids(), std::back_inserter(unique));
        node = nullptr;
    }
    for (const Node* const name : texts_among(one_or_many(node), log)) {
        unique.push_back(names.scales.find(room.scales, name->text));
        if (!unique.back()) log.report(name->position, no_such("scale", name->text, row_names(room.scales)));
    }
    std::ranges::sort(unique);
    unique.erase(std::ranges::unique(unique).begin(), unique.end());
}

/// What the warning must be about, or nothing if the subject fits.
std::string_view kind_wanted(const RoomDefinition& room, RoomNames& names, std::string_view warning,
                             std::string_view subject) {
    const bool fits_any = warning == "dead_end" || warning == "mixed_weights";
    if (fits_any || subject.empty() || std::ranges::count(room.zone_rooms, subject, &ZoneRoom::name) > 0) {
        return {};
    }
    if (warning == "mixed_units" || warning == "unread" || warning == "not_in_zone") return "room of a zone";
    if (warning == "first_player") return room.actors[the_player].name == subject ? "" : "first player";
    if (warning == "destructible") return names.things.find(room.things, subject) ? "" : "thing";
    if (warning == "many_targets") return names.pans.find(room.pans, subject) ? "" : "pan";
    return names.scales.find(room.scales, subject) ? "" : "scale";
}

/// What a `dead` or an `unset` warning can be about.
std::vector<std::string> subjects_in_story(const RoomDefinition& room, std::string_view warning) {
    std::vector<std::string> subjects;
    const auto add_names = [&](const auto& rows) {
        for (const auto& row : rows) subjects.push_back(row.name);
    };
    if (warning == "unset") {
        add_names(room.vars);
        add_names(room.cast.stats);
        add_names(room.cast.object_vars);
        return subjects;
    }
    add_names(room.story.events);
    if (room.goal.lose) subjects.emplace_back("lose");
    for (const story::Meter& meter : room.story.meters) {
        if (!room.vars.contains(VarId{meter.var})) continue;
        for (const char* end : {".empty", ".full"}) {
            subjects.push_back(room.vars[VarId{meter.var}].name + end);
        }
    }
    return subjects;
}

void read_silence(const Node& entry, ErrorLog& log, RoomContent& room, RoomNames& names) {
    const auto silence = silence_in(entry, "warning", warning_names, log);
    if (!silence) return;
    const std::string_view warning = warning_names[silence->kind];
    const std::string_view subject = silence->subject.value_or("");
    if (warning == "dead" || warning == "unset" || (warning == "dead_end" && room.is_world)) {
        std::vector<std::string> subjects = subjects_in_story(room, warning);
        for (const story::Hook& hook : room.story.hooks) {
            if (warning == "dead_end") subjects.push_back(hook.name);
        }
        if (silence->subject && std::ranges::count(subjects, subject) == 0) {
            log.report(entry.position,
                       fmt::format("{} can be about nothing named {}{}", quote(warning), quote(subject),
                                   suggestion(subject, KeyList(subjects.begin(), subjects.end()))));
        }
    } else if (silence->subject && room.sources.find(subject) == nullptr) {
        KeyList known;
        for (const auto& [name, origin] : room.sources.origins) known.emplace_back(name);
        log.report(entry.position, "nothing here is named " + quote(subject) + suggestion(subject, known));
    } else if (const std::string_view wanted = kind_wanted(room, names, warning, subject); !wanted.empty()) {
        log.report(entry.position,
                   fmt::format("{} is about a {}, and {} is none", quote(warning), wanted, quote(subject)));
    }
    room.expect.silenced.push_back({std::string(warning), std::string(subject)});
}

}  // namespace

void read_expectations(const FileDraft& draft, const Node* table, const Resolver& resolve,
                       RoomContent& room) {
    ErrorLog& log = draft.log;
    const Fields fields = draft.fields_of(
        table, "[expect]", {"never", "requires", "min_actions", "allow_stuck", "unique", "silence"});
    if (room.is_world) {
        fields.forbid_each({"min_actions", "unique"}, "can be proved of a room, but not of a world");
    }
    if (room.is_world && !room.goal.when && !room.goal.reach) {
        fields.forbid_each({"requires", "allow_stuck"}, "needs a goal that can be won");
    }
    const auto add = [&](std::span<const Node> entries, std::vector<Condition>& list) {
        for (const Node& entry : entries) {
            auto condition = draft.read_condition(&entry, resolve);
            if (!condition) continue;
            room.sources.origins.emplace(Sources::rule(condition->text), log.origin_at(entry.position));
            list.push_back(std::move(*condition));
        }
    };
    add(fields.list("never"), room.expect.never);
    add(fields.list("requires"), room.expect.required);
    add(one_or_many(fields.find("allow_stuck")), room.expect.allow_stuck);

    room.expect.min_actions = fields.number("min_actions", 0, not_negative);
    note_origin(room, Sources::min_actions, fields.find("min_actions"), log);
    RoomNames names;
    read_unique(fields.find("unique"), log, room, names);
    for (const Node* const entry : draft.texts(fields.find("silence"))) {
        read_silence(*entry, log, room, names);
    }
}

}  // namespace steelyard::content
