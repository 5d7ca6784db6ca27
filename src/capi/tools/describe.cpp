#include "capi/forward.hpp"
#include "report/life/chronicle.hpp"
#include "report/life/words.hpp"
#include "report/scene.hpp"
#include "report/turn.hpp"

using namespace steelyard;
using namespace steelyard::capi;

sy_status sy_describe_goal(sy_room* room, sy_text_list* parts) {
    Call call(room);
    return call.give(parts, [&] { return call.out().list(report::goal_parts(call->room), std::identity{}); });
}

sy_status sy_describe_time(sy_room* room, int64_t tick, const char** text) {
    Call call(room);
    call.is_in_range(tick, 0, INT64_MAX - 1, "the tick");
    return call.give(text, [&] { return call.out().text(report::time_of(call->room, tick)); });
}

sy_status sy_describe_refusal(sy_world* world, const char* command, const char** text) {
    Call call(world);
    const std::string line(call.text(command, "the command"));
    return call.give(text, [&] {
        const auto read = parse_command(call->room(), line);
        const report::Turn turn = read ? report::Turn{line, *read, call->world().preview(*read)}
                                       : report::Turn{line, {}, {.reason = read.error()}};
        return call.out().text_or_null(report::objection_text(call->world(), turn));
    });
}

sy_status sy_describe_events(sy_world* world, const char* actor, sy_text_list* clauses) {
    Call call(world);
    const ActorId you = id_named(call, NameOr{actor, the_player});
    return call.give(clauses, [&] {
        return call.out().list(report::clauses_of(call->world(), you, [](const Event&) { return true; }),
                               std::identity{});
    });
}

sy_status sy_describe_deeds(sy_world* world, sy_text_list followed, sy_deed_list* deeds) {
    Call call(world);
    std::vector<ActorId> actors;
    for (const char* const name : call.items(followed, "the list of actors")) {
        actors.push_back(id_named<ActorId>(call, name));
    }
    return call.give(deeds, [&] {
        report::Chronicle chronicle(actors, report::Chronicle::Idling::untold);
        return call.out().list(chronicle.lines_of(call->world()), [&](const report::Chronicle::Line& line) {
            return sy_deed{.actor = call.out().name_or_null(call->room(), line.who),
                           .text = call.out().text(line.text)};
        });
    });
}
