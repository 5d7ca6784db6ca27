#include "capi/tools/check.hpp"

#include "capi/tools/guarded.hpp"
#include "capi/tools/threads.hpp"
#include "capi/writer.hpp"
#include "report/finding.hpp"

namespace steelyard::capi {
namespace {

sy_check_options default_check_options() {
    const CheckOptions usual;
    return {.struct_size = sizeof(sy_check_options),
            .max_states = static_cast<std::int64_t>(usual.limits.states),
            .max_memory = static_cast<std::int64_t>(usual.limits.memory),
            .max_moves = static_cast<std::int64_t>(usual.limits.moves),
            .review_moves = static_cast<std::int64_t>(usual.review_moves),
            .max_milliseconds = SY_NO_LIMIT,
            .threads = static_cast<std::int32_t>(usual.threads)};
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

sy_secret_case_list written_cases(Results& out, const std::vector<Seed>& cases) {
    return out.list(cases, [](Seed seed) { return sy_secret_case{.seed = static_cast<std::int64_t>(seed)}; });
}

/// Lists the tree's branches breadth first, so that each comes after its parent.
sy_strategy_branch_list written_strategy(Results& out, const Room& room,
                                         const std::optional<Strategy>& root) {
    std::vector<std::pair<const Strategy*, std::int32_t>> branches;
    if (root) branches.emplace_back(&*root, SY_NO_ID);
    for (std::size_t index = 0; index < branches.size(); ++index) {
        for (const Strategy& next : branches[index].first->branches) {
            branches.emplace_back(&next, static_cast<std::int32_t>(index));
        }
    }
    return out.list(branches, [&](const auto& entry) {
        return sy_strategy_branch{.parent = entry.second,
                                  .cases = written_cases(out, entry.first->cases),
                                  .commands = ResultWriter(out, room).write(entry.first->commands)};
    });
}

const sy_dilemma* written_dilemma(Results& out, const Room& room, const std::optional<Dilemma>& dilemma) {
    if (!dilemma) return nullptr;
    return out.keep(sy_dilemma{.trace = written_trace(out, room, &dilemma->trace),
                               .cases = written_cases(out, dilemma->cases)});
}

sy_remark written_remark(Results& out, const report::Remark& remark) {
    const Origin* const origin = remark.origin;
    return {.text = out.text(remark.text),
            .file = origin != nullptr ? out.text(origin->file) : nullptr,
            .line = origin != nullptr ? static_cast<std::int32_t>(origin->line) : SY_NO_ID};
}

sy_finding written_finding(Results& out, const report::CheckedRoom& checked, const report::Finding& finding) {
    static_assert(SY_FINDING_LEVEL_NOTE == code_of(report::Finding::Level::note));
    using report::Remark;
    const sy_remark headline = written_remark(out, finding.headline);
    return {.level = code_of(finding.level),
            .rule = out.text(finding.rule),
            .message = headline.text,
            .file = headline.file,
            .line = headline.line,
            .reasons =
                out.list(finding.reasons, [&](const Remark& one) { return one.text_within(checked.file); }),
            .trace = written_trace(out, checked.room, finding.trace),
            .remarks = out.list(finding.reasons, [&](const Remark& one) { return written_remark(out, one); }),
            .subject = out.text_or_null(finding.subject)};
}

sy_status give_check(Call<sy_room>& call, const SearchSettings& settings, const sy_check_result** result) {
    const auto search = [&] {
        // Earlier results stay valid if the search throws.
        const report::CheckedRooms all = run_check(*call, settings);
        return written_result(call.out(), all);
    };
    return call.give(result, guarded(call, search));
}

}  // namespace

SearchSettings search_settings_of(Request& request, const sy_check_options* options) {
    const sy_check_options given = request.has_optional(options, "the options")
                                       ? completed(options, sy_check_options_init)
                                       : default_check_options();
    const auto limit = [&](std::int64_t value, std::int64_t least, std::string_view what) {
        request.is_in_range(value, least, INT64_MAX, what);
        return static_cast<std::uint64_t>(value);
    };
    CheckOptions chosen{.limits = {limit(given.max_states, 1, "the most states"),
                                   limit(given.max_memory, 1, "the most memory"),
                                   limit(given.max_moves, 1, "the most moves")},
                        .no_reset = given.no_reset != 0,
                        .review_moves = limit(given.review_moves, 0, "the review's moves"),
                        .threads = threads_for(request, given.threads),
                        .shortest = given.shortest != 0};
    // In a small address space, a search must stop as undecided before the addresses run out.
    chosen.limits.memory = std::min<std::uint64_t>(chosen.limits.memory, (SIZE_MAX / 4) + 1);
    if (given.max_milliseconds == SY_NO_LIMIT) return {chosen, std::nullopt};
    const std::uint64_t milliseconds = limit(given.max_milliseconds, 1, "the most milliseconds");
    return {chosen, std::chrono::duration<double, std::milli>(static_cast<double>(milliseconds))};
}

report::CheckedRooms run_check(const Held<sy_room>& held, const SearchSettings& settings) {
    const CheckOptions& options = settings.options;
    auto [found, timed_out_after] = report::check_within(settings.time, held.room, options);
    report::CheckedRooms all;
    all.rooms.push_back({held.label(), held.level, held.room, options.limits, std::move(found),
                         timed_out_after, options.shortest});
    return all;
}

const sy_check_result* written_result(Results& out, const report::CheckedRooms& all) {
    const report::CheckedRoom& checked = all.rooms.front();
    const CheckResult& result = checked.result;
    const auto finding_of = [&](const report::Finding& one) { return written_finding(out, checked, one); };
    return out.keep(sy_check_result{.verdict = code_of(result.verdict()),
                                    .states = static_cast<std::int64_t>(result.states),
                                    .solution = written_trace(out, checked.room, result.solution),
                                    .findings = out.list(findings_of(checked), finding_of),
                                    .text = out.text(check_text(checked, true)),
                                    .json = out.text(check_json(all)),
                                    .covered = out.text_or_null(result.covered),
                                    .strategy = written_strategy(out, checked.room, result.strategy),
                                    .dilemma = written_dilemma(out, checked.room, result.dilemma)});
}

}  // namespace steelyard::capi

using namespace steelyard;
using namespace steelyard::capi;

sy_status sy_check_options_init(sy_check_options* options, uint32_t struct_size) {
    return Request::init(options, struct_size, default_check_options());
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
