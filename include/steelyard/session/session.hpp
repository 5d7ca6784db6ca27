#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "steelyard/session/replay.hpp"
#include "steelyard/world/world.hpp"

namespace steelyard {

/// One machine in a session. It is an index into `SessionOptions::actors`.
using PeerId = Id<struct PeerTag>;

struct SessionOptions {
    enum class Mode : std::uint8_t {
        /// A tick waits for every peer's commands.
        lockstep,
        /// A tick runs on the prediction that the other peers did nothing, and runs again if that was wrong.
        rollback,
        /// Lockstep that also rolls back after every tick, runs again and compares. It is slow, and finds
        /// state that a rollback would miss. If there is only one peer, it may command every actor.
        sync_test,
    };

    static constexpr std::size_t most_peers = 64;
    /// The largest `input_delay` and `max_rollback`.
    static constexpr Tick longest_window = 256;

    /// The actor that each peer commands. This and `match` must be the same on every peer.
    std::vector<ActorId> actors{the_player};
    /// Any number that identifies this game. Using a new one each time keeps out packets from an earlier
    /// game.
    std::uint64_t match = 0;

    // Each peer chooses the rest for itself.
    PeerId self{0};
    Mode mode = Mode::rollback;
    /// A command takes effect this many ticks late, which hides that much network latency.
    Tick input_delay = 2;
    /// How many ticks may be predicted ahead, from 1. In a sync test, it is how many ticks are run again.
    Tick max_rollback = 8;
    /// A peer times out after this many calls of `advance` with no packet from it. 0 means never.
    std::int64_t patience = 600;
    /// The largest packet to send, in bytes. It must be at least 128.
    std::size_t largest_packet = 1200;
    /// If set, the session keeps a replay.
    std::optional<RecordingOptions> recording{};
};

/// A tick that will not be rolled back.
struct ConfirmedTick {
    Tick tick = 0;  ///< The world's `tick()` after this tick has run.
    std::uint64_t hash = 0;
    std::vector<Command> commands{};
    std::vector<Outcome> outcomes{};
    std::vector<Event> events{};
};

/// What one call of `Session::advance` did.
struct Advance {
    /// False if the next tick has to wait for a peer, or the session is over.
    bool has_ticked = false;
    /// The ticks that became final, in order. There may be any number, and each is reported only once. Use
    /// these for anything that must not be undone by a rollback. The span is valid until the next `advance`.
    std::span<const ConfirmedTick> confirmed{};
};

struct SessionEnding {
    enum class Cause : std::uint8_t {
        /// The peer left. Everyone stops at the tick of its last commands, with the same world.
        left,
        lost,           ///< The peer timed out, or was dropped. Others may have run a few ticks further.
        other_content,  ///< The peer has a different room, or an incompatible version of Steelyard.
        other_start,    ///< The peer began with another state, seed or list of actors.
        misbehaved,     ///< The peer commanded an actor that is not its own, or broke the protocol.
        /// The peer got a different world from the same commands. In a sync test, `peer` is this one.
        desync,
    };

    Cause cause = Cause::left;
    PeerId peer{};
    /// For a desync, the first tick that differed. Otherwise, the last confirmed tick.
    Tick tick = 0;
    /// For a desync, the values that differed at that tick. It is empty if the peer was lost before it sent
    /// them.
    std::vector<Difference> differences{};
    /// More detail in English, if there is any: why a lost peer's last packet was refused, or why a peer
    /// left.
    std::string detail{};

    /// Returns a line such as "desync with peer 1 at tick 40: var.value of turns: 3 against 4".
    [[nodiscard]] std::string text() const;
};

class SessionState;

/// Keeps one world the same on several machines by sending only commands. It has no sockets and no clock: the
/// game moves the packets, over any transport. Packets may be lost, repeated or reordered.
///
///     for (const auto& [peer, packet] : arrived()) session.receive(peer, packet);
///     session.submit(command.by(session.actor()));
///     while (clock.next_tick(now())) announce(session.advance().confirmed);
///     for (PeerId peer : others) send(peer, session.packet_for(peer));
class Session {
public:
    /// Every peer must start from the same world: a new one, or the same save. The session copies it. Fails
    /// with an English message if the options are invalid.
    [[nodiscard]] static Result<Session, std::string> create(const World& world,
                                                             const SessionOptions& options);

    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    Session(Session&& other) noexcept;
    Session& operator=(Session&& other) noexcept;
    ~Session();

    /// The actor that this peer commands.
    [[nodiscard]] ActorId actor() const;
    /// Queues a command for the next tick that is still open. Returns false, and queues nothing, if the
    /// command is another actor's, if its key or answer is too long, if this peer has left, or if the session
    /// has ended.
    [[nodiscard]] bool submit(const Command& command);
    /// Rolls back and corrects any wrong prediction, then runs the next tick if it can.
    Advance advance();

    /// Takes a packet that the transport received from a peer. A bad packet does not change the world.
    Result<void, ReadError> receive(PeerId from, ByteView packet);
    /// Returns the packet to send to a peer now. Call it once a frame. The packet repeats all that the peer
    /// has not acknowledged, as far as that fits. It is empty if `peer` is not one of the other peers.
    [[nodiscard]] Bytes packet_for(PeerId peer) const;

    /// Leaves the game, which ends the session for everyone. Keep the session running until it has an
    /// `ending`. A peer that has paused can delay that by up to `patience`.
    void leave();
    /// Disconnects a peer, as when the transport has lost it.
    void drop(PeerId peer);
    /// Why the session ended, or empty while it runs. Once it is set, the world stays at the last confirmed
    /// tick.
    [[nodiscard]] const std::optional<SessionEnding>& ending() const;
    /// Whether the other peers have acknowledged all that this one has sent. After the end, keep exchanging
    /// packets until they have, or for a second or so, so that they too learn why it ended.
    [[nodiscard]] bool is_delivered() const;

    /// The newest world, which may depend on predictions. Its events are those of its last tick.
    [[nodiscard]] const World& world() const;
    [[nodiscard]] Tick confirmed_tick() const;
    /// A copy of the world at `confirmed_tick`, which is the one to save.
    [[nodiscard]] World confirmed_world() const;
    /// The last tick whose hash every peer is known to share.
    [[nodiscard]] Tick agreed_tick() const;
    /// How many ticks this peer runs ahead of the slowest other, on a recent average. At 2 or more, run its
    /// clock a few percent slower, or this peer will do all of the rolling back.
    [[nodiscard]] Tick ticks_ahead() const;
    /// How many ticks have been run again.
    [[nodiscard]] Tick ticks_rolled_back() const;
    /// Returns the replay up to `confirmed_tick`. It is empty unless `SessionOptions::recording` was set.
    [[nodiscard]] Bytes replay() const;

private:
    explicit Session(std::unique_ptr<SessionState> state);

    std::unique_ptr<SessionState> state_;
};

}  // namespace steelyard
