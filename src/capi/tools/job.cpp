#include "capi/tools/job.hpp"

#include "capi/tools/guarded.hpp"

namespace steelyard::capi {

template <>
struct Held<sy_job> : HandleState {
    static constexpr std::string_view noun = "a job";
    std::unique_ptr<Job> job;
};

}  // namespace steelyard::capi

using namespace steelyard;
using namespace steelyard::capi;

namespace {

sy_status start_job(Request& request, const std::shared_ptr<Held<sy_room>>& room, const auto& settings,
                    sy_job** job) {
    const auto start = [&] { return hold<sy_job>({}, std::make_unique<Job>(room, settings)); };
    return request.make(job, guarded(request, start));
}

}  // namespace

sy_status sy_job_start_check(sy_room* room, const sy_check_options* options, sy_job** job) {
    Request request;
    const auto held = request.share(room);
    return start_job(request, held, search_settings_of(request, options), job);
}

sy_status sy_job_start_soak(sy_room* room, const sy_soak_options* options, sy_job** job) {
    Request request;
    const auto held = request.share(room);
    return start_job(request, held, soak_settings_of(request, held.get(), options), job);
}

sy_status sy_job_get_progress(sy_job* job, const sy_job_progress** progress) {
    Call call(job);
    return call.give(progress, [&] { return call->job->write_progress(call.out()); });
}

sy_status sy_job_cancel(sy_job* job) {
    Request request;
    const auto held = request.share(job);
    return request.run([&] { held->job->cancel(); });
}

sy_status sy_job_check_result(sy_job* job, const sy_check_result** result) {
    Call call(job);
    if (call) call.require(!call->job->is_soak(), "this job is a soak, not a check", SY_REFUSED);
    const auto await = [&] {
        call->job->finish();
        return written_result(call.out(), call->job->checked());
    };
    return call.give(result, guarded(call, await));
}

sy_status sy_job_soak_result(sy_job* job, const sy_soak_result** result) {
    Call call(job);
    if (call) call.require(call->job->is_soak(), "this job is a check, not a soak", SY_REFUSED);
    const auto await = [&]() -> const sy_soak_result* {
        call->job->finish();
        if (const auto& soaked = call->job->soaked()) return written_result(call.out(), *soaked);
        call.fail(SY_REFUSED, "the soak was cancelled", "cancelled");
        return nullptr;
    };
    return call.give(result, guarded(call, await));
}
