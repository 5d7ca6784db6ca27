#include <algorithm>
#include <utility>

#include "session/session_state.hpp"
#include "world/saves.hpp"

// How a session finds that it is over, and why.
namespace steelyard {

void SessionState::compare_hashes(PeerId id) {
    Peer& peer = peers_[id];
    while (!peer.differs && !peer.hashes.empty() && peer.agreed < timeline_.confirmed()) {
        if (peer.hashes.front() == timeline_.hash_at(peer.agreed + 1)) {
            peer.hashes.pop_front();
            ++peer.agreed;
            continue;
        }
        peer.differs = true;
        const Snapshot before = snapshot_of(timeline_.world_at(peer.agreed));
        const Snapshot after = snapshot_of(timeline_.world_at(peer.agreed + 1));
        peer.link.send(encoded(Message{Evidence{change_between(before, after)}}));
    }
}

PeerId SessionState::first_to_differ() const {
    PeerId first;
    for (const PeerId peer : others_) {
        if (peers_[peer].differs && (!first || peers_[peer].agreed < peers_[first].agreed)) first = peer;
    }
    return first;
}

std::vector<Difference> SessionState::differences_with(const Peer& peer) const {
    if (!peer.evidence) return {};
    const Rosters rosters = rosters_of(timeline_.world());
    const Snapshot ours = snapshot_of(timeline_.world_at(peer.agreed + 1));
    const Snapshot theirs = with_change(snapshot_of(timeline_.world_at(peer.agreed)), *peer.evidence);
    return differences({ours, rosters}, {theirs, rosters});
}

void SessionState::conclude() {
    if (const PeerId id = first_to_differ()) {
        const Peer& peer = peers_[id];
        if (peer.evidence || peer.is_cut_off) {
            finish({SessionEnding::Cause::desync, id, peer.agreed + 1, differences_with(peer)});
        }
        return;
    }
    const Tick last = timeline_.confirmed();
    const auto is_settled = [&](PeerId id) {
        const Peer& peer = peers_[id];
        return peer.is_cut_off || peer.has_stopped || (peer.has_sent_hello && peer.agreed == last);
    };
    for (const PeerId id : peers_.ids()) {
        if (peers_[id].has_left && timeline_.known_through(id) == last &&
            std::ranges::all_of(others_, is_settled)) {
            finish({SessionEnding::Cause::left, id, last});
        }
    }
}

void SessionState::drop(PeerId peer) {
    if (!is_other(peer)) return;
    // Such a peer has already sent all that the session needs in order to end.
    if (peers_[peer].has_left || peers_[peer].has_stopped || peers_[peer].differs) {
        peers_[peer].is_cut_off = true;
    } else {
        cut_off(peer, SessionEnding::Cause::lost);
    }
}

void SessionState::cut_off(PeerId peer, SessionEnding::Cause cause) {
    peers_[peer].is_cut_off = true;
    finish({cause, peer, timeline_.confirmed()});
}

void SessionState::finish(SessionEnding end) {
    if (end_) return;
    tell_all(Stopped{end.cause, end.peer, end.tick});
    if (end.cause == SessionEnding::Cause::left || end.cause == SessionEnding::Cause::lost) {
        end.detail = peers_[end.peer].detail;
    }
    end_ = std::move(end);
    timeline_.drop_predictions();
}

std::string SessionEnding::text() const {
    const std::string who = "peer " + std::to_string(peer.index());
    const std::string when = " at tick " + std::to_string(tick) + (detail.empty() ? "" : "; " + detail);
    switch (cause) {
        case Cause::left: return who + " left" + when;
        case Cause::lost: return who + " was lost" + when;
        case Cause::other_content: return who + " has other content, or another version of Steelyard";
        case Cause::other_start: return who + " began with another state, seed or list of actors";
        case Cause::misbehaved: return who + " commanded another's actor or broke the protocol," + when;
        case Cause::desync: break;
    }
    std::string text = "desync with " + who + when;
    if (!differences.empty()) text += ": " + differences.front().text();
    if (differences.size() > 1) text += ", and " + std::to_string(differences.size() - 1) + " more";
    return text;
}

}  // namespace steelyard
