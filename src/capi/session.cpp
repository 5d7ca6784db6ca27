#include "capi/command.hpp"
#include "capi/forward.hpp"

using namespace steelyard;
using namespace steelyard::capi;

namespace {

static_assert(SY_SESSION_MODE_SYNC_TEST == code_of(SessionOptions::Mode::sync_test));
static_assert(SY_ENDING_CAUSE_DESYNC == code_of(SessionEnding::Cause::desync));

SessionOptions session_options_of(Call<sy_world>& call, const sy_session_options* options) {
    SessionOptions chosen;
    if (!call.has_optional(options, "the options")) return chosen;
    if (options->actors.count > 0) chosen.actors.clear();
    for (const char* const name : call.items(options->actors, "the list of actors")) {
        chosen.actors.push_back(id_named<ActorId>(call, name));
    }
    call.is_in_range(options->largest_packet, 0, INT32_MAX, "the largest packet");
    chosen.match = static_cast<std::uint64_t>(options->match);
    chosen.self = PeerId{static_cast<std::uint32_t>(options->self)};
    chosen.mode = call.choice(options->mode, SessionOptions::Mode::sync_test, "the mode");
    chosen.input_delay = options->input_delay;
    chosen.max_rollback = options->max_rollback;
    chosen.patience = options->patience;
    chosen.largest_packet = static_cast<std::size_t>(options->largest_packet);
    if (options->records != 0) chosen.recording.emplace();
    return chosen;
}

/// A line that names no actor is this peer's own.
Result<Command, Reason> own_command(const Session& session, std::string_view line) {
    const Room& room = session.world().room();
    const auto read = parse_command(room, room.name_of(session.actor()) + ": " += line);
    return read || read.error() != Reason::syntax ? read : parse_command(room, line);
}

}  // namespace

sy_status sy_session_options_init(sy_session_options* options, uint32_t struct_size) {
    const SessionOptions usual;
    return Request::init(options, struct_size,
                         {.mode = code_of(usual.mode),
                          .input_delay = usual.input_delay,
                          .max_rollback = usual.max_rollback,
                          .patience = usual.patience,
                          .largest_packet = static_cast<std::int32_t>(usual.largest_packet)});
}

sy_status sy_session_create(sy_world* world, const sy_session_options* options, sy_session** session) {
    Call call(world);
    const SessionOptions chosen = session_options_of(call, options);
    return call.make(session, [&] {
        return hold_accepted<sy_session>(call, call->memory, Session::create(call->world(), chosen), chosen);
    });
}

sy_status sy_session_submit(sy_session* session, const char* command, sy_bool* is_queued) {
    Call call(session);
    const std::string_view line = call.text(command, "the command");
    return call.give(is_queued, [&] {
        const auto read = own_command(call->session, line);
        if (!read) {
            call.fail(SY_BAD_ARGUMENT, "'" + std::string(line) + "' is no command in this room",
                      to_string(read.error()));
        }
        return flag_of(read && call->session.submit(*read));
    });
}

sy_status sy_session_submit_command(sy_session* session, const sy_command* command, sy_bool* is_queued) {
    Call call(session);
    return call.give(is_queued, [&] {
        const Command read = command_of(call, command, call->session.actor());
        return flag_of(call && call->session.submit(read));
    });
}

sy_status sy_session_advance(sy_session* session, sy_bool* has_ticked) {
    Call call(session);
    return call.give(has_ticked, [&] {
        const Advance advance = call->session.advance();
        call->confirmed = advance.confirmed;
        return flag_of(advance.has_ticked);
    });
}

sy_status sy_session_confirmed_events(sy_session* session, sy_game_event_list* events) {
    Call call(session);
    return call.give(events, [&] {
        const ResultWriter writer = writer_of(call);
        std::vector<sy_game_event> all;
        for (const ConfirmedTick& tick : call->confirmed) {
            for (const Event& event : tick.events) all.push_back(writer.event(event, call->session.world()));
        }
        return call.out().list(all, std::identity{});
    });
}

sy_status sy_session_confirmed_commands(sy_session* session, sy_confirmed_command_list* commands) {
    Call call(session);
    return call.give(commands, [&] {
        std::vector<sy_confirmed_command> all;
        for (const ConfirmedTick& tick : call->confirmed) {
            for (std::size_t index = 0; index < tick.commands.size(); ++index) {
                all.push_back({.tick = tick.tick,
                               .command = to_c(call, to_string(names_of(call), tick.commands[index])),
                               .outcome = call.out().keep(outcome_of(tick.outcomes[index]))});
            }
        }
        return call.out().list(all, std::identity{});
    });
}

sy_status sy_session_receive(sy_session* session, int32_t peer, sy_bytes packet) {
    return tell(Call(session), &Session::receive, peer, packet);
}

sy_status sy_session_packet_for(sy_session* session, int32_t peer, sy_bytes* packet) {
    return ask(Call(session), packet, &Session::packet_for, peer);
}

sy_status sy_session_leave(sy_session* session) {
    return tell(Call(session), &Session::leave);
}

sy_status sy_session_drop(sy_session* session, int32_t peer) {
    return tell(Call(session), &Session::drop, peer);
}

sy_status sy_session_get_ending(sy_session* session, const sy_session_ending** ending) {
    return ask(Call(session), ending, &Session::ending);
}

sy_status sy_session_get_is_delivered(sy_session* session, sy_bool* is_delivered) {
    return ask(Call(session), is_delivered, &Session::is_delivered);
}

sy_status sy_session_world(sy_session* session, sy_world** world) {
    Request request;
    const auto held = request.share(session);
    return request.make(world, [&] {
        auto view = hold<sy_world>(held->memory, nullptr, held);
        view->is_busy = held->is_busy;
        return view;
    });
}

sy_status sy_session_confirmed_world(sy_session* session, sy_world** world) {
    Call call(session);
    return call.make(world, [&] {
        return hold<sy_world>(call->memory, std::make_unique<World>(call->session.confirmed_world()));
    });
}

sy_status sy_session_get_confirmed_tick(sy_session* session, int64_t* tick) {
    return ask(Call(session), tick, &Session::confirmed_tick);
}

sy_status sy_session_get_agreed_tick(sy_session* session, int64_t* tick) {
    return ask(Call(session), tick, &Session::agreed_tick);
}

sy_status sy_session_get_ticks_ahead(sy_session* session, int64_t* ticks) {
    return ask(Call(session), ticks, &Session::ticks_ahead);
}

sy_status sy_session_get_ticks_rolled_back(sy_session* session, int64_t* ticks) {
    return ask(Call(session), ticks, &Session::ticks_rolled_back);
}

sy_status sy_session_replay(sy_session* session, sy_bytes* replay) {
    Call call(session);
    if (call) {
        call.require(call->options.recording.has_value(), "the session's options asked for no recording",
                     SY_REFUSED);
    }
    return ask(call, replay, &Session::replay);
}
