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

/// A machine in a session, by its place in `SessionOptions::actors`.
using PeerId = Id<struct PeerTag>;

struct SessionOptions {
    enum class Mode : std::uint8_t {
        /// A tick waits for every peer's commands.
        lockstep,
        /// A tick runs on the guess that the others did nothing, and runs again if they did.
        rollback,
        /// Lockstep that also rolls back after every tick, runs again and compares. It is slow, and finds
        /// state that a rollback would miss.
        /// A peer that is alone in it may command every actor.
        sync_test,
    };

    static constexpr std::size_t most_peers = 64;
    /// The largest `input_delay` and `max_rollback`.
    static constexpr Tick longest_window = 256;

    /// The actor that each peer commands. It is the same on all of them, and so is `match`.
    std::vector<ActorId> actors{the_player};
    /// Any number. One that is new for each game keeps out stray packets from an earlier one.
    std::uint64_t match = 0;

    // Each peer chooses the rest for itself.
    PeerId self{0};
    Mode mode = Mode::rollback;
    /// A command takes effect this many ticks late, which hides as much of the network's delay.
    Tick input_delay = 2;
    /// How many ticks may rest on guesses, from 1; in a sync test, how many are run again.
    Tick max_rollback = 8;
    /// A peer is lost after so many calls of `advance` with no packet from it. 0 waits for ever.
    std::int64_t patience = 600;
    /// In bytes, from 128.
    std::size_t largest_packet = 1200;
    /// If set, the session keeps a replay.
    std::optional<RecordingOptions> recording{};
};

/// A tick that will not be rolled back.
struct ConfirmedTick {
    Tick tick = 0;  ///< The world's, after it.
    std::uint64_t hash = 0;
    std::vector<Command> commands{};
    std::vector<Outcome> outcomes{};
    std::vector<Event> events{};
};

/// What one call of `Session::advance` did.
struct Advance {
    /// False if the next tick has to wait for a peer, or the session is over.
    bool has_ticked = false;
    /// The ticks that became final, in order: any number, and each only this once. Act on these where a guess
    /// will not do. Valid until the next `advance`.
    std::span<const ConfirmedTick> confirmed{};
};

struct SessionEnding {
    enum class Cause : std::uint8_t {
        left,           ///< The peer left. All stop at the tick of its last commands, with the same world.
        lost,           ///< The peer fell silent, or was dropped. Others may have got a few ticks further.
        other_content,  ///< The peer has another room, or a version of Steelyard that cannot play with ours.
        other_start,    ///< The peer began with another state, seed or list of actors.
        misbehaved,     ///< The peer commanded an actor that is not its own, or broke the protocol.
        desync,         ///< The peer made another world of the same commands. In a sync test, it is this one.
    };

    Cause cause = Cause::left;
    PeerId peer{};
    /// For a desync, the first tick that differed. Otherwise the last that was confirmed.
    Tick tick = 0;
    /// For a desync: what differed at that tick. Empty if the peer was lost before it could say.
    std::vector<Difference> differences{};
    /// In English, where more is known: why a lost peer's last packet was refused, or what made one leave.
    std::string detail{};

    /// In English, as in "desync with peer 1 at tick 40: var.value of turns: 3 against 4".
    [[nodiscard]] std::string text() const;
};

class SessionState;

/// One world, kept the same on several machines by sending only commands. It has no sockets and no clock: the
/// host moves the packets, over any transport. They may be lost, repeated or reordered.
///
///     for (const auto& [peer, packet] : arrived()) session.receive(peer, packet);
///     session.submit(command.by(session.actor()));
///     while (clock.next_tick(now())) announce(session.advance().confirmed);
///     for (PeerId peer : others) send(peer, session.packet_for(peer));
class Session {
public:
    /// Every peer starts from the same world: a new one, or one save. Fails with what is wrong with the
    /// options.
    [[nodiscard]] static Result<Session, std::string> create(const World& world,
                                                             const SessionOptions& options);

    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    Session(Session&& other) noexcept;
    Session& operator=(Session&& other) noexcept;
    ~Session();

    /// The one that this peer commands.
    [[nodiscard]] ActorId actor() const;
    /// Queues a command for the next tick that is still open. False, with nothing queued, if it is another
    /// actor's, if its key or answer is too long, or if this peer has left or the session has ended.
    [[nodiscard]] bool submit(const Command& command);
    /// Puts right any wrong guess, then runs the next tick if it can.
    Advance advance();

    /// Takes a packet that the transport says is from that peer. A bad one changes nothing.
    Result<void, ReadError> receive(PeerId from, ByteView packet);
    /// What to send now; ask once a frame. It holds all that the peer has not acknowledged, as far as that
    /// fits. It is empty for a peer that is none of the others.
    [[nodiscard]] Bytes packet_for(PeerId peer) const;

    /// Gives no more commands, which ends the session for all. Keep it running until it has an `ending`,
    /// which a peer that has paused can put off by `patience`.
    void leave();
    /// Gives up on a peer, as when the transport has lost it.
    void drop(PeerId peer);
    /// Once it is set, the world is at the last confirmed tick and stays there.
    [[nodiscard]] const std::optional<SessionEnding>& ending() const;
    /// Whether the others have all that this peer has to tell them. After the end, keep packets moving until
    /// they have, or for a second or so, so that they learn why it ended too.
    [[nodiscard]] bool is_delivered() const;

    /// The newest world, which may rest on guesses. Its events are those of its last tick.
    [[nodiscard]] const World& world() const;
    [[nodiscard]] Tick confirmed_tick() const;
    /// A copy of the world at `confirmed_tick`, which is the one to save.
    [[nodiscard]] World confirmed_world() const;
    /// The last tick whose hash every peer is known to share.
    [[nodiscard]] Tick agreed_tick() const;
    /// How far this peer runs ahead of the slowest other, on recent average. From 2 or so, run its clock a
    /// few percent slower: otherwise it does all of the rolling back.
    [[nodiscard]] Tick ticks_ahead() const;
    /// How many ticks have been run again.
    [[nodiscard]] Tick ticks_rolled_back() const;
    /// Up to `confirmed_tick`. Empty unless the options asked for a recording.
    [[nodiscard]] Bytes replay() const;

private:
    explicit Session(std::unique_ptr<SessionState> state);

    std::unique_ptr<SessionState> state_;
};

}  // namespace steelyard
