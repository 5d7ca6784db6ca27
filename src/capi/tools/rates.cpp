#include "capi/held.hpp"
#include "capi/tools/guarded.hpp"
#include "report/production/production_report.hpp"

using namespace steelyard;
using namespace steelyard::capi;

sy_status sy_rates(sy_room* room, int64_t max_moves, const sy_rates_result** result) {
    Call call(room);
    const Work moves = given(max_moves).value_or(economy::Rates::usual_work);
    call.is_in_range(moves, 1, INT64_MAX, "the most moves");
    const auto work_out = [&] {
        const economy::Rates rates(call->room, moves);
        return call.out().keep(sy_rates_result{.faults = static_cast<std::int64_t>(rates.faults()),
                                               .is_decided = flag_of(rates.is_decided()),
                                               .text = call.out().text(report::rates_text(rates)),
                                               .json = call.out().text(report::rates_json(rates))});
    };
    return call.give(result, guarded(call, work_out));
}
