#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "base/table.hpp"
#include "session/protocol.hpp"
#include "session/timeline.hpp"

namespace steelyard {

/// The protocol between peers, over a `Timeline`. The calls are those of `Session`.
///
/// A peer that finds a fault stops, but the others do not rely on its report. Whoever agrees with one of two
/// peers that differ must differ from the other, and has been sent the hashes that show it.
class SessionState {
public:
    /// The options must be valid.
    SessionState(const World& world, const SessionOptions& options);

    [[nodiscard]] ActorId actor() const { return options_.actors[options_.self.index()]; }
    [[nodiscard]] bool submit(const Command& command);
    Advance advance();
    Result<void, ReadError> receive(PeerId from, ByteView bytes);
    [[nodiscard]] Bytes packet_for(PeerId peer) const;
    void leave();
    void drop(PeerId peer);
    [[nodiscard]] bool is_delivered() const;
    [[nodiscard]] Tick agreed_tick() const;
    [[nodiscard]] Tick ticks_ahead() const;

    [[nodiscard]] const std::optional<SessionEnding>& end() const { return end_; }
    [[nodiscard]] const Timeline& timeline() const { return timeline_; }

private:
    /// What we know of a peer. For the local peer, only `has_left` is used.
    struct Peer {
        Link link{};
        Pacing pacing{};
        /// Its hashes from the tick after `agreed` on.
        std::deque<Hash> hashes{};
        Tick agreed = 0;
        /// True once its hash of the tick after `agreed` is known to differ from ours.
        bool differs = false;
        std::optional<Snapshot> evidence{};
        std::int64_t silence = 0;
        /// For `SessionEnding::detail`.
        std::string detail{};
        bool has_sent_hello = false;
        bool has_left = false;
        bool has_stopped = false;
        /// It was dropped or is at fault, so its messages are ignored.
        bool is_cut_off = false;
    };

    [[nodiscard]] bool is_other(PeerId peer) const { return peers_.contains(peer) && peer != options_.self; }
    void tell_all(const Message& message);

    void close_input();
    void send_input(std::ptrdiff_t most_commands);
    [[nodiscard]] bool can_step() const;
    void confirm();

    [[nodiscard]] Result<void, ReadError> take_packet(PeerId from, ByteView bytes);
    // Each is false if the message breaks the protocol.
    [[nodiscard]] bool handle(PeerId from, const Hello& hello);
    [[nodiscard]] bool handle(PeerId from, const Input& input);
    [[nodiscard]] bool handle(PeerId from, const TickHash& tick_hash);
    [[nodiscard]] bool handle(PeerId from, const Leave& leave);
    [[nodiscard]] bool handle(PeerId from, const Stopped& stopped);
    [[nodiscard]] bool handle(PeerId from, const Evidence& evidence);

    void compare_hashes(PeerId id);
    /// The peer whose hashes differ from ours earliest, or null.
    [[nodiscard]] PeerId first_to_differ() const;
    void conclude();
    [[nodiscard]] std::vector<Difference> differences_with(const Peer& peer) const;
    void cut_off(PeerId peer, SessionEnding::Cause cause);
    void finish(SessionEnding end);

    SessionOptions options_;
    Hello hello_;
    Timeline timeline_;
    Table<PeerId, Peer> peers_;
    std::vector<PeerId> others_;
    std::vector<Command> submitted_;
    std::vector<ConfirmedTick> newly_confirmed_;
    std::optional<SessionEnding> end_;
};

}  // namespace steelyard
