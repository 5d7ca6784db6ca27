#include "support/network.hpp"

#include <algorithm>

#include "support/random_play.hpp"
#include "support/rooms.hpp"

namespace steelyard::test {

Network::Network(const std::vector<World>& worlds, SessionOptions options, Weather weather)
    : is_off(worlds.size()), is_paused(worlds.size()), hashes(worlds.size()), weather_(weather) {
    const IdRange<ActorId> actors(worlds.size());
    options.actors.clear();
    std::ranges::copy(actors, std::back_inserter(options.actors));
    for (const World& world : worlds) {
        options.self = PeerId{peers.size()};
        peers.push_back(Session::create(world, options).value());
    }
}

void Network::send(const InFlight& packet) {
    largest_packet = std::max(largest_packet, packet.bytes.size());
    if (dice_.chance(weather_.loss_percent)) return;
    for (int copies = dice_.chance(weather_.duplicate_percent) ? 2 : 1; copies > 0; --copies) {
        in_flight_.emplace(frame_ + dice_.between(0, weather_.longest_delay), packet);
    }
}

void Network::run_frame() {
    ++frame_;
    for (; !in_flight_.empty() && in_flight_.begin()->first <= frame_; in_flight_.erase(in_flight_.begin())) {
        const auto& [from, to, bytes] = in_flight_.begin()->second;
        if (!is_off[to.index()]) must(peers[to.index()].receive(from, bytes));
    }
    const IdRange<PeerId> all(peers.size());
    for (const PeerId self : all) {
        if (is_off[self.index()]) continue;
        Session& session = peers[self.index()];
        if (dice_.chance(command_percent)) {
            std::ignore = session.submit(random_command(session.world(), session.actor(), dice_));
        }
        const Advance advance = is_paused[self.index()] ? Advance{} : session.advance();
        for (const ConfirmedTick& tick : advance.confirmed) hashes[self.index()].push_back(tick.hash);
        if (self == PeerId{0}) newly_confirmed = advance.confirmed;
        for (const PeerId other : all) {
            if (other != self) send({self, other, session.packet_for(other)});
        }
    }
}

bool Network::run_to_end(int frames) {
    const auto is_done = [&](PeerId peer) {
        return is_off[peer.index()] || is_paused[peer.index()] || peers[peer.index()].ending();
    };
    for (; frames > 0; --frames) {
        if (std::ranges::all_of(IdRange<PeerId>(peers.size()), is_done)) return true;
        run_frame();
    }
    return false;
}

}  // namespace steelyard::test
