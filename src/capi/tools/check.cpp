#include "capi/held.hpp"
#include "capi/tools/guarded.hpp"
#include "capi/writer.hpp"
#include "report/finding.hpp"

using namespace steelyard;
using namespace steelyard::capi;

namespace {

CheckOptions check_options_of(Request& request, const sy_check_options* options) {
    const auto limit = [&](std::int64_t value, std::int64_t least, std::string_view what) {
        request.is_in_range(value, least, INT64_MAX, what);
        return static_cast<std::uint64_t>(value);
    };
    CheckOptions chosen;
    if (request.has_optional(options, "the options")) {
        chosen.limits = {limit(options->max_states, 1, "the most states"),
                         limit(options->max_memory, 1, "the most memory"),
                         limit(options->max_moves, 1, "the most moves")};
        chosen.no_reset = options->no_reset != 0;
        chosen.review_moves = limit(options->review_moves, 0, "the review's moves");
    }
    // In a small address space, a search must stop as undecided before the addresses run out.
    chosen.limits.memory = std::min<std::uint64_t>(chosen.limits.memory, (SIZE_MAX / 4) + 1);
    return chosen;
}

/// Takes a pointer to a trace, or an optional one.
const sy_trace* written_trace(Results& out, const Room& room, const auto& trace) {
    if (!trace) return nullptr;
    return out.keep(sy_trace{.commands = ResultWriter(out, room).write(trace->commands),
                             .actions = trace->actions(),
                             .fatal = number_of(trace->fatal)});
}

const sy_check_result* written_result(Results& out, const report::CheckedRooms& all) {
    static_assert(SY_FINDING_LEVEL_NOTE == code_of(report::Finding::Level::note));
    const report::CheckedRoom& checked = all.rooms.front();
    const auto finding_of = [&](const report::Finding& finding) {
        const Origin* const origin = finding.headline.origin;
        return sy_finding{.level = code_of(finding.level),
                          .rule = out.text(finding.rule),
                          .message = out.text(finding.headline.text),
                          .file = origin != nullptr ? out.text(origin->file) : nullptr,
                          .line = origin != nullptr ? static_cast<std::int32_t>(origin->line) : SY_NO_ID,
                          .reasons = out.list(
                              finding.reasons,
                              [&](const report::Remark& reason) { return reason.text_within(checked.file); }),
                          .trace = written_trace(out, checked.room, finding.trace)};
    };
    return out.keep(sy_check_result{.verdict = code_of(checked.result.verdict()),
                                    .states = static_cast<std::int64_t>(checked.result.states),
                                    .solution = written_trace(out, checked.room, checked.result.solution),
                                    .findings = out.list(findings_of(checked), finding_of),
                                    .text = out.text(check_text(checked, true)),
                                    .json = out.text(check_json(all))});
}

}  // namespace

sy_status sy_check_options_init(sy_check_options* options, uint32_t struct_size) {
    const CheckOptions usual;
    return Request::init(options, struct_size,
                         {.max_states = static_cast<std::int64_t>(usual.limits.states),
                          .max_memory = static_cast<std::int64_t>(usual.limits.memory),
                          .max_moves = static_cast<std::int64_t>(usual.limits.moves),
                          .review_moves = static_cast<std::int64_t>(usual.review_moves)});
}

sy_status sy_check(sy_room* room, const sy_check_options* options, sy_progress on_progress, void* user,
                   const sy_check_result** result) {
    Call call(room);
    CheckOptions chosen = check_options_of(call, options);
    if (on_progress != nullptr) {
        chosen.on_progress = [&](const SearchProgress& progress) {
            on_progress(user, static_cast<std::int64_t>(progress.states),
                        static_cast<std::int64_t>(progress.moves));
        };
    }
    const auto search = [&] {
        report::CheckedRooms all;
        const std::string& file = call->file.empty() ? call->room.name() : call->file;
        all.rooms.push_back({file, call->level, call->room, chosen.limits, check(call->room, chosen)});
        return written_result(call.out(), all);
    };
    return call.give(result, guarded(call, search));
}

sy_status sy_find_hint(sy_world* world, const sy_check_options* options, const sy_hint** hint) {
    Call call(world);
    const SearchLimits limits = check_options_of(call, options).limits;
    const auto search = [&] {
        const Hint found = find_hint(call->world(), limits);
        return call.out().keep(sy_hint{.is_decided = flag_of(found.solution || !found.stopped_by),
                                       .solution = written_trace(call.out(), call->room(), found.solution)});
    };
    return call.give(hint, guarded(call, search));
}
