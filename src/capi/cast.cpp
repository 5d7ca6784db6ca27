#include "capi/forward.hpp"

using namespace steelyard;
using namespace steelyard::capi;

sy_status sy_cast_read_cooked(sy_bytes cooked, sy_cast** cast) {
    Request request;
    const ByteView bytes = request.items(cooked, "the bytes' address");
    return request.make(cast, [&] { return hold_accepted<sy_cast>(request, {}, read_cooked_cast(bytes)); });
}

sy_status sy_cast_cook(sy_cast* cast, sy_bytes* cooked) {
    Call call(cast);
    return call.give(cooked, [&] { return to_c(call, cook(call->cast)); });
}

sy_status sy_cast_kinds(sy_cast* cast, sy_text_list* names) {
    return ask(Call(cast), names, &Cast::kinds);
}

sy_status sy_cast_needs(sy_cast* cast, sy_text_list* names) {
    return ask(Call(cast), names, &Cast::needs);
}

sy_status sy_cast_offers(sy_cast* cast, sy_text_list* names) {
    return ask(Call(cast), names, &Cast::offers);
}

sy_status sy_cast_relations(sy_cast* cast, sy_text_list* names) {
    return ask(Call(cast), names, &Cast::relations);
}

sy_status sy_cast_stats(sy_cast* cast, sy_text_list* names) {
    return ask(Call(cast), names, &Cast::stats);
}

sy_status sy_cast_templates(sy_cast* cast, sy_text_list* names) {
    return ask(Call(cast), names, &Cast::templates);
}

sy_status sy_cast_traits(sy_cast* cast, sy_text_list* names) {
    return ask(Call(cast), names, &Cast::traits);
}
