#include <algorithm>
#include <utility>

#include "session/session_state.hpp"
#include "steelyard/world/cooked.hpp"

// A session's own side: taking commands, and running and confirming ticks.
namespace steelyard {

SessionState::SessionState(const World& world, const SessionOptions& options)
    : options_(options),
      hello_{Hash{fingerprint(world.room())}, Hash{world.hash()}, options.actors},
      timeline_(world, options.actors.size(), options.recording),
      peers_(options.actors.size(), {.agreed = world.tick()}) {
    std::ranges::copy_if(peers_.ids(), std::back_inserter(others_),
                         [&](PeerId peer) { return is_other(peer); });
    tell_all(hello_);
}

void SessionState::tell_all(const Message& message) {
    const Bytes bytes = encoded(message);
    for (const PeerId peer : others_) peers_[peer].link.send(bytes);
}

bool SessionState::submit(const Command& command) {
    const bool fits =
        command.key.size() <= Command::longest_key && command.text.size() <= Command::longest_answer;
    const bool is_ours =
        command.actor == actor() || (others_.empty() && options_.mode == SessionOptions::Mode::sync_test);
    if (end_ || peers_[options_.self].has_left || !is_ours || !fits) return false;
    submitted_.push_back(command);
    return true;
}

Advance SessionState::advance() {
    newly_confirmed_.clear();
    for (const PeerId peer : others_) {
        if (++peers_[peer].silence == options_.patience) drop(peer);
    }
    if (end_) return {};

    close_input();
    timeline_.correct();
    confirm();
    const bool steps = can_step();
    if (steps) {
        timeline_.step();
        confirm();
    }
    if (steps && options_.mode == SessionOptions::Mode::sync_test) {
        if (std::optional<Divergence> found = timeline_.test_rollback(options_.max_rollback)) {
            finish({SessionEnding::Cause::desync, options_.self, found->tick, std::move(found->differences)});
        }
    }
    conclude();
    timeline_.forget_before(std::min(agreed_tick(), timeline_.confirmed() - options_.max_rollback));
    return {steps, newly_confirmed_};
}

/// Fixes our commands for the tick that the input delay has reached.
void SessionState::close_input() {
    const Tick last = timeline_.world().tick() + 1 + options_.input_delay;
    while (!peers_[options_.self].has_left && timeline_.known_through(options_.self) < last) {
        send_input(timeline_.known_through(options_.self) + 1 == last ? Input::most_commands : 0);
    }
}

void SessionState::send_input(std::ptrdiff_t most_commands) {
    const auto taken = submitted_.begin() + std::min(std::ssize(submitted_), most_commands);
    const Input input{{submitted_.begin(), taken}};
    submitted_.erase(submitted_.begin(), taken);
    timeline_.add_input(options_.self, input.commands);
    tell_all(input);
}

bool SessionState::can_step() const {
    const Tick next = timeline_.world().tick() + 1;
    const Tick predicted = options_.mode == SessionOptions::Mode::rollback ? options_.max_rollback : 0;
    const auto blocks_it = [&](PeerId id) {
        const Peer& peer = peers_[id];
        return peer.differs || next > timeline_.known_through(id) + (peer.has_left ? 0 : predicted);
    };
    return next <= agreed_tick() + longest_lead && std::ranges::none_of(peers_.ids(), blocks_it);
}

void SessionState::confirm() {
    const std::size_t had = newly_confirmed_.size();
    timeline_.confirm(newly_confirmed_);
    for (const ConfirmedTick& tick : std::span(newly_confirmed_).subspan(had)) {
        tell_all(TickHash{Hash{tick.hash}});
    }
    for (const PeerId peer : others_) compare_hashes(peer);
}

void SessionState::leave() {
    if (end_ || peers_[options_.self].has_left) return;
    while (!submitted_.empty()) send_input(Input::most_commands);
    peers_[options_.self].has_left = true;
    tell_all(Leave{});
}

Tick SessionState::agreed_tick() const {
    Tick agreed = timeline_.confirmed();
    for (const PeerId peer : others_) agreed = std::min(agreed, peers_[peer].agreed);
    return agreed;
}

}  // namespace steelyard
