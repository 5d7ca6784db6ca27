#include <algorithm>

#include "base/envelope.hpp"
#include "session/session_state.hpp"

// A session's dealings with the other peers: packets, and the messages in them.
namespace steelyard {
namespace {

auto rejected(const char* why) {
    return failure(ReadError{ReadError::Kind::foreign, why});
}

}  // namespace

Bytes SessionState::packet_for(PeerId peer) const {
    if (!is_other(peer)) return {};
    const Segment segment = peers_[peer].link.segment(options_.largest_packet - Packet::overhead);
    const Pacing::Report pacing = peers_[peer].pacing.report(timeline_.world().tick());
    return seal(Format::packet, encoded(Packet{Hash{options_.match}, options_.self, peer, segment, pacing}));
}

Result<void, ReadError> SessionState::receive(PeerId from, ByteView bytes) {
    if (!is_other(from)) return rejected("there is no such other peer");
    auto taken = take_packet(from, bytes);
    if (!peers_[from].has_stopped) {
        peers_[from].detail = taken ? "" : "its last packet was refused: " + taken.error().message;
    }
    return taken;
}

Result<void, ReadError> SessionState::take_packet(PeerId from, ByteView bytes) {
    if (const auto body = unseal(Format::packet, bytes);
        body && body->version() < version_of(Format::packet)) {
        cut_off(from, SessionEnding::Cause::other_content);
        return rejected("this packet is from an earlier version of Steelyard");
    }
    const auto packet = unsealed<Packet>(Format::packet, bytes);
    if (!packet) {
        if (packet.error().kind == ReadError::Kind::newer) cut_off(from, SessionEnding::Cause::other_content);
        return failure(packet.error());
    }
    if (packet->match != Hash{options_.match}) return rejected("this packet is from another match");
    if (packet->from != from || packet->to != options_.self) {
        return rejected("this packet is between other peers");
    }

    Peer& peer = peers_[from];
    if (!peer.link.take(packet->segment)) return rejected("this packet does not follow from those before it");
    // Once we have left, packets alone do not reset the timeout, so a paused peer cannot hold us.
    if (!peers_[options_.self].has_left) peer.silence = 0;
    peer.pacing.hear(packet->pacing, timeline_.world().tick());
    while (const std::optional<Bytes> encoded_message = peer.link.next_message()) {
        if (peer.is_cut_off) continue;
        peer.silence = 0;
        const std::optional<Message> message = decoded<Message>(*encoded_message);
        const bool is_in_turn = message && peer.has_sent_hello != std::holds_alternative<Hello>(*message);
        if (!is_in_turn || !std::visit([&](const auto& held) { return handle(from, held); }, *message)) {
            cut_off(from, SessionEnding::Cause::misbehaved);
        }
    }
    compare_hashes(from);
    return {};
}

bool SessionState::handle(PeerId from, const Hello& hello) {
    peers_[from].has_sent_hello = true;
    if (hello.content != hello_.content) {
        cut_off(from, SessionEnding::Cause::other_content);
    } else if (hello.start != hello_.start || hello.actors != hello_.actors) {
        cut_off(from, SessionEnding::Cause::other_start);
    }
    return true;
}

bool SessionState::handle(PeerId from, const Input& input) {
    const auto is_own = [&](const Command& command) {
        return command.actor == options_.actors[from.index()];
    };
    if (peers_[from].has_left || std::ssize(input.commands) > Input::most_commands ||
        !std::ranges::all_of(input.commands, is_own) ||
        timeline_.known_through(from) > timeline_.known_through(options_.self) + longest_lead) {
        return false;
    }
    timeline_.add_input(from, input.commands);
    return true;
}

bool SessionState::handle(PeerId from, const TickHash& tick_hash) {
    Peer& peer = peers_[from];
    // It cannot have confirmed a tick for which we have given no commands.
    if (peer.agreed + std::ssize(peer.hashes) >= timeline_.known_through(options_.self)) return false;
    peer.hashes.push_back(tick_hash.hash);
    return true;
}

bool SessionState::handle(PeerId from, const Leave& /*leave*/) {
    peers_[from].has_left = true;
    return true;
}

bool SessionState::handle(PeerId from, const Stopped& stopped) {
    peers_[from].has_stopped = true;
    if (stopped.cause == SessionEnding::Cause::left) return true;
    // A fault that only it sees, such as losing a peer that we still hear, counts for us as its leaving.
    peers_[from].has_left = true;
    peers_[from].detail = "for it, " + SessionEnding{stopped.cause, stopped.peer, stopped.tick}.text();
    return true;
}

bool SessionState::handle(PeerId from, const Evidence& evidence) {
    compare_hashes(from);
    peers_[from].evidence = evidence.change;
    return peers_[from].differs;
}

Tick SessionState::ticks_ahead() const {
    Tick most = 0;
    for (const PeerId peer : others_) most = std::max(most, peers_[peer].pacing.ticks_ahead());
    return most;
}

bool SessionState::is_delivered() const {
    return std::ranges::all_of(others_, [&](PeerId peer) { return peers_[peer].link.is_delivered(); });
}

}  // namespace steelyard
