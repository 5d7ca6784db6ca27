// A world's [soak] table.

#include <algorithm>

#include <fmt/format.h>

#include "content/silence.hpp"
#include "content/spelling.hpp"
#include "content/story/story_draft.hpp"
#include "content/text.hpp"

namespace steelyard::content {
namespace {

using Fault = SoakPlan::Fault;
using Part = SoakPlan::Part;

bool can_be_about(Fault fault, Part part) {
    switch (fault) {
        case Fault::magnet: return part == Part::provider;
        case Fault::liar:
        case Fault::dithering: return part == Part::offer;
        case Fault::starving: return part == Part::need;
        case Fault::lopsided: return part == Part::consideration;
        case Fault::dominant:
        case Fault::unreached: return part == Part::offer || part == Part::event;
        case Fault::repeats:
        case Fault::dry: return part == Part::hook;
        case Fault::stalled: return part == Part::machine;
        case Fault::unwon:
        case Fault::dead_end:
        case Fault::mismatch: break;
    }
    return false;
}

void read_silence(const Node& entry, ErrorLog& log, SoakPlan& plan) {
    const auto kinds = std::span(SoakPlan::fault_names).first(static_cast<std::size_t>(Fault::mismatch));
    const auto silence = silence_in(entry, "finding", kinds, log);
    if (!silence) return;
    const auto fault = static_cast<Fault>(silence->kind);
    const std::string_view subject = silence->subject.value_or("");
    std::vector<std::string_view> valid;
    for (const auto& [key, written] : plan.parts) {
        if (can_be_about(fault, key.first)) valid.emplace_back(key.second);
    }
    if (silence->subject && std::ranges::count(valid, subject) == 0) {
        log.report(entry.position,
                   fmt::format("{} can be about nothing named {}{}", quote(kinds[silence->kind]),
                               quote(subject), suggestion(subject, valid)));
    }
    plan.silenced.emplace(fault, subject);
}

}  // namespace

void read_soak(StoryDraft& draft, const Node* table) {
    constexpr Range percentage{1, 100};
    CastDraft& cast = draft.cast;
    SoakPlan& plan = cast.soak;
    const Fields fields(table, "[soak]",
                        {"runs", "ticks", "repeat", "score", "silence", "evidence", "magnet", "liar",
                         "dithering", "starving", "lopsided", "dominant", "repeats", "dry"},
                        draft.log, keys_of_the_top);
    plan.runs = fields.number("runs", plan.runs, {1, SoakPlan::most_runs});
    if (const Node* const ticks = fields.find("ticks")) plan.ticks = cast.span(ticks, 1, 1);
    if (fields.has("score")) plan.score = cast.expression(fields.find("score"), draft.frame_of({}));
    for (const Node* const entry : cast.texts(fields.find("silence"))) read_silence(*entry, draft.log, plan);

    SoakPlan::Thresholds& all = plan.thresholds;
    all.evidence = fields.number("evidence", all.evidence, {1, RoomDefinition::max_count});
    all.magnet = fields.number("magnet", all.magnet, percentage);
    all.liar = fields.number("liar", all.liar, percentage);
    all.dithering = fields.number("dithering", all.dithering, percentage);
    if (const Node* const span = fields.find("starving")) all.starving = cast.span(span, 1, 1);
    all.lopsided = fields.number("lopsided", all.lopsided, percentage);
    all.dominant = fields.number("dominant", all.dominant, percentage);
    all.repeats = fields.number("repeats", all.repeats, {1, RoomDefinition::max_count});
    all.dry = fields.number("dry", all.dry, percentage);
}

}  // namespace steelyard::content
