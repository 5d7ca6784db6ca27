#include <cstddef>
#include <cstring>

#include "capi/held.hpp"
#include "capi/tools/guarded.hpp"
#include "capi/writer.hpp"
#include "report/finding.hpp"

using namespace steelyard;
using namespace steelyard::capi;

namespace {

/// Programs that were built against the first release pass options that end here.
constexpr std::uint32_t first_options_size = offsetof(sy_check_options, max_milliseconds);

sy_check_options default_check_options() {
    const CheckOptions usual;
    return {.struct_size = sizeof(sy_check_options),
            .max_states = static_cast<std::int64_t>(usual.limits.states),
            .max_memory = static_cast<std::int64_t>(usual.limits.memory),
            .max_moves = static_cast<std::int64_t>(usual.limits.moves),
            .review_moves = static_cast<std::int64_t>(usual.review_moves),
            .max_milliseconds = SY_NO_LIMIT};
}

struct SearchSettings {
    CheckOptions options;
    std::optional<report::Seconds> time;
};

SearchSettings search_settings_of(Request& request, const sy_check_options* options) {
    sy_check_options given = default_check_options();
    if (options != nullptr && options->struct_size == first_options_size) {
        std::memcpy(&given, options, first_options_size);
    } else if (request.has_optional(options, "the options")) {
        given = *options;
    }
    const auto limit = [&](std::int64_t value, std::int64_t least, std::string_view what) {
        request.is_in_range(value, least, INT64_MAX, what);
        return static_cast<std::uint64_t>(value);
    };
    CheckOptions chosen{.limits = {limit(given.max_states, 1, "the most states"),
                                   limit(given.max_memory, 1, "the most memory"),
                                   limit(given.max_moves, 1, "the most moves")},
                        .no_reset = given.no_reset != 0,
                        .review_moves = limit(given.review_moves, 0, "the review's moves"),
                        .shortest = given.shortest != 0};
    // In a small address space, a search must stop as undecided before the addresses run out.
    chosen.limits.memory = std::min<std::uint64_t>(chosen.limits.memory, (SIZE_MAX / 4) + 1);
    if (given.max_milliseconds == SY_NO_LIMIT) return {chosen, std::nullopt};
    const std::uint64_t milliseconds = limit(given.max_milliseconds, 1, "the most milliseconds");
    return {chosen, std::chrono::duration<double, std::milli>(static_cast<double>(milliseconds))};
}

/// Takes a pointer to a trace, or an optional one.
const sy_trace* written_trace(Results& out, const Room& room, const auto& trace) {
    if (!trace) return nullptr;
    return out.keep(sy_trace{.commands = ResultWriter(out, room).write(trace->commands),
                             .actions = trace->actions(),
                             .fatal = number_of(trace->fatal),
                             .is_shortest = flag_of(trace->is_shortest),
                             .seed = static_cast<std::int64_t>(trace->seed)});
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
                                    .json = out.text(check_json(all)),
                                    .covered = out.text_or_null(checked.result.covered)});
}

sy_status give_check(Call<sy_room>& call, const SearchSettings& settings, const sy_check_result** result) {
    const auto search = [&] {
        const CheckOptions& options = settings.options;
        auto [found, timed_out_after] = report::check_within(settings.time, call->room, options);
        report::CheckedRooms all;
        all.rooms.push_back({call->file.empty() ? call->room.name() : call->file, call->level, call->room,
                             options.limits, std::move(found), timed_out_after, options.shortest});
        return written_result(call.out(), all);
    };
    return call.give(result, guarded(call, search));
}

}  // namespace

sy_status sy_check_options_init(sy_check_options* options, uint32_t struct_size) {
    sy_check_options defaults = default_check_options();
    if (options == nullptr || struct_size != first_options_size) {
        return Request::init(options, struct_size, defaults);
    }
    defaults.struct_size = first_options_size;
    std::memcpy(options, &defaults, first_options_size);
    return SY_OK;
}

sy_status sy_check(sy_room* room, const sy_check_options* options, sy_progress on_progress, void* user,
                   const sy_check_result** result) {
    Call call(room);
    SearchSettings settings = search_settings_of(call, options);
    if (on_progress != nullptr) {
        settings.options.on_progress = [&](const SearchProgress& progress) {
            on_progress(user, static_cast<std::int64_t>(progress.states),
                        static_cast<std::int64_t>(progress.moves));
        };
    }
    return give_check(call, settings, result);
}

sy_status sy_check_until(sy_room* room, const sy_check_options* options, sy_should_stop should_stop,
                         void* user, const sy_check_result** result) {
    Call call(room);
    SearchSettings settings = search_settings_of(call, options);
    bool is_stopped = false;
    if (should_stop != nullptr) {
        settings.options.on_progress = [&](const SearchProgress& progress) {
            if (is_stopped) return;
            is_stopped = should_stop(user, static_cast<std::int64_t>(progress.states),
                                     static_cast<std::int64_t>(progress.moves),
                                     flag_of(progress.has_solution), flag_of(progress.has_verdict)) != 0;
        };
        settings.options.is_interrupted = [&] { return is_stopped; };
    }
    return give_check(call, settings, result);
}

sy_status sy_find_hint(sy_world* world, const sy_check_options* options, const sy_hint** hint) {
    Call call(world);
    SearchSettings settings = search_settings_of(call, options);
    // A hint is for the game as it is played, where the reset works.
    settings.options.no_reset = false;
    const auto search = [&] {
        const Hint found = report::hint_within(settings.time, call->world(), settings.options);
        return call.out().keep(sy_hint{.is_decided = flag_of(found.solution || !found.stopped_by),
                                       .solution = written_trace(call.out(), call->room(), found.solution)});
    };
    return call.give(hint, guarded(call, search));
}
