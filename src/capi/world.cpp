// Making a world, and changing it.

#include <algorithm>

#include "capi/command.hpp"
#include "capi/forward.hpp"
#include "capi/workers.hpp"

using namespace steelyard;
using namespace steelyard::capi;

namespace {

/// A call that changes a world, which must therefore be the handle's own.
class MutatingCall : public Call<sy_world> {
public:
    explicit MutatingCall(sy_world* world, const char* function = __builtin_FUNCTION())
        : Call(world, function) {
        if (*this) {
            require((*this)->own != nullptr, "a session's world changes only through the session",
                    SY_REFUSED);
        }
    }
};

Outcome apply_to(Held<sy_world>& held, const Command& command) {
    return held.recorder ? held.recorder->apply(*held.own, command) : held.own->apply(command);
}

/// Runs a tick with the handle's `commands`.
std::span<const Outcome> step_once(Held<sy_world>& held) {
    return held.recorder ? held.recorder->step(*held.own, held.commands) : held.own->step(held.commands);
}

/// A line that is no command is refused like any other.
sy_status give_outcome(Call<sy_world>& call, const char* command, const sy_outcome** outcome,
                       const auto& carry_out) {
    const std::string_view line = call.text(command, "the command");
    return call.give(outcome, [&] {
        const auto read = parse_command(call->room(), line);
        // An action that no room has stands in for it, so that the last command's events are dropped.
        const Outcome result = carry_out(read.value_or(Command::act({})));
        return call.out().keep(outcome_of(read ? result : Outcome{.reason = read.error()}));
    });
}

}  // namespace

sy_status sy_world_create(sy_room* room, int64_t seed, const sy_allocator* allocator, sy_world** world) {
    Request request;
    const auto held = request.share(room);
    const SharedMemory memory = request.memory(allocator);
    const Seed start{static_cast<std::uint64_t>(given(seed).value_or(0))};
    return request.make(world, [&] {
        return hold<sy_world>(memory, std::make_unique<World>(held->room, start, resource_of(memory)));
    });
}

sy_status sy_world_copy(sy_world* world, sy_world** copy) {
    Call call(world);
    return call.make(copy,
                     [&] { return hold<sy_world>(call->memory, std::make_unique<World>(call->world())); });
}

sy_status sy_world_room(sy_world* world, sy_room** room) {
    Call call(world);
    return call.make(room, [&] { return hold<sy_room>({}, call->room()); });
}

sy_status sy_world_apply(sy_world* world, const char* command, const sy_outcome** outcome) {
    MutatingCall call(world);
    return give_outcome(call, command, outcome, [&](const Command& read) { return apply_to(*call, read); });
}

sy_status sy_world_apply_command(sy_world* world, const sy_command* command, const sy_outcome** outcome) {
    MutatingCall call(world);
    const Command read = command_of(call, command);
    return call.give(outcome, [&] { return call.out().keep(outcome_of(apply_to(*call, read))); });
}

sy_status sy_world_edit(sy_world* world, const char* command, const sy_outcome** outcome) {
    MutatingCall call(world);
    return give_outcome(call, command, outcome, [&](const Command& read) {
        auto& recorder = call->recorder;
        return recorder ? recorder->edit(*call->own, read) : call->own->edit(read);
    });
}

sy_status sy_world_preview(sy_world* world, const char* command, const sy_outcome** outcome) {
    Call call(world);
    return give_outcome(call, command, outcome,
                        [&](const Command& read) { return call->world().preview(read); });
}

sy_status sy_world_preview_command(sy_world* world, const sy_command* command, const sy_outcome** outcome) {
    Call call(world);
    const Command read = command_of(call, command);
    return call.give(outcome, [&] { return call.out().keep(outcome_of(call->world().preview(read))); });
}

sy_status sy_world_step(sy_world* world, sy_text_list commands, sy_outcome_list* outcomes) {
    MutatingCall call(world);
    const auto lines = call.items(commands, "the list of commands");
    call.require(std::ranges::count(lines, nullptr) == 0, "a command is missing");
    return call.give(outcomes, [&] {
        call->commands.clear();
        call->misreadings.clear();
        for (const char* const line : lines) {
            auto read = parse_command(call->room(), line);
            call->misreadings.push_back(read ? Reason::none : read.error());
            if (read) call->commands.push_back(std::move(*read));
        }
        auto next = step_once(*call).begin();
        return call.out().list(call->misreadings, [&](Reason misreading) {
            return outcome_of(misreading == Reason::none ? *next++ : Outcome{.reason = misreading});
        });
    });
}

sy_status sy_world_step_commands(sy_world* world, sy_command_list commands, sy_outcome_list* outcomes) {
    MutatingCall call(world);
    const auto inputs = call.items(commands, "the list of commands");
    call.run([&] {
        call->commands.clear();
        for (const sy_command* const input : inputs) call->commands.push_back(command_of(call, input));
    });
    return call.give(outcomes, [&] { return call.out().list(step_once(*call), outcome_of); });
}

sy_status sy_world_duration_of(sy_world* world, const char* command, int64_t* ticks) {
    Call call(world);
    const std::string_view line = call.text(command, "the command");
    return call.give(ticks, [&] {
        const auto read = parse_command(call->room(), line);
        return read ? call->world().duration_of(*read) : 0;
    });
}

sy_status sy_world_checkpoint(sy_world* world, int64_t* checkpoint) {
    MutatingCall call(world);
    return call.give(checkpoint, [&] { return call->checkpoints.take(*call->own); });
}

sy_status sy_world_rewind(sy_world* world, int64_t checkpoint) {
    MutatingCall call(world);
    return call.run([&] { call->checkpoints.rewind(call, *call->own, checkpoint); });
}

sy_status sy_world_forget_checkpoints(sy_world* world, int64_t before) {
    MutatingCall call(world);
    return call.run([&] { call->checkpoints.forget_before(call, *call->own, before); });
}

sy_status sy_world_set_workers(sy_world* world, sy_workers* workers) {
    MutatingCall call(world);
    const std::shared_ptr<Workers> lent = link_to(call, workers);
    return call.run([&] {
        call->workers = lent;
        call->own->set_workers(lent.get());
    });
}

sy_status sy_world_save(sy_world* world, sy_bytes* save) {
    return ask(Call(world), save, &World::save);
}

sy_status sy_world_restore(sy_world* world, sy_bytes save) {
    MutatingCall call(world);
    const auto bytes = from_c<ByteView>(call, save);
    return call.run([&] {
        if (call.accept(call->own->restore(bytes))) call->checkpoints.clear();
    });
}

sy_status sy_world_reload(sy_world* world, sy_room* edited) {
    MutatingCall call(world);
    const auto held = call.share(edited);
    return call.run([&] {
        if (call.accept(call->own->reload(held->room))) call->checkpoints.clear();
    });
}

sy_status sy_world_record(sy_world* world) {
    MutatingCall call(world);
    return call.run([&] { call->recorder.emplace(*call->own); });
}

sy_status sy_world_replay(sy_world* world, sy_bytes* replay) {
    Call call(world);
    if (call) call.require(call->recorder.has_value(), "the world is not being recorded", SY_REFUSED);
    // NOLINTNEXTLINE(bugprone-unchecked-optional-access): the call has failed if there is none.
    return call.give(replay, [&] { return to_c(call, call->recorder->finish(call->world())); });
}
