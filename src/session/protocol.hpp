#pragma once

#include <variant>
#include <vector>

#include "base/snapshot.hpp"
#include "session/link.hpp"
#include "session/pacing.hpp"
#include "session/stored_command.hpp"
#include "steelyard/session/session.hpp"

// What peers send each other. Each link delivers its messages in order, so none needs to carry a tick.
namespace steelyard {

/// No peer runs this many ticks past the last that all have agreed on, or sends input that far beyond ours.
/// That bounds what any peer can make another keep.
inline constexpr Tick longest_lead = 4 * SessionOptions::longest_window;

struct Packet {
    /// The most bytes that a packet has beside those of its segment, the envelope included.
    static constexpr std::size_t overhead = 72;
    static constexpr std::size_t smallest = 128;

    Hash match{};
    PeerId from{};
    PeerId to{};
    Segment segment{};
    Pacing::Report pacing{};
};

/// The first message.
struct Hello {
    Hash content{};
    Hash start{};
    std::vector<ActorId> actors{};
};

/// The sender's commands for its next tick.
struct Input {
    /// Further commands wait for the next tick.
    static constexpr std::ptrdiff_t most_commands = 256;

    std::vector<Command> commands{};
};

/// The hash of the sender's next confirmed tick.
struct TickHash {
    Hash hash{};
};

/// The sender is leaving, so no more input follows.
struct Leave {};

/// The sender's session has ended, so no more input or hashes follow.
struct Stopped {
    SessionEnding::Cause cause = SessionEnding::Cause::left;
    PeerId peer{};
    Tick tick = 0;
};

/// What the sender's world did in the first tick whose hashes differed. The two agreed on the tick before, so
/// this is all that the receiver needs, however large the world.
struct Evidence {
    Snapshot change{};
};

using Message = std::variant<Hello, Input, TickHash, Leave, Stopped, Evidence>;

auto stored_members(Either<Packet> auto& packet) {
    return std::tie(packet.match, packet.from, packet.to, packet.segment.received, packet.segment.offset,
                    packet.segment.bytes, packet.pacing.tick, packet.pacing.lead);
}

auto stored_members(Either<Hello> auto& hello) {
    return std::tie(hello.content, hello.start, hello.actors);
}

auto stored_members(Either<Input> auto& input) {
    return std::tie(input.commands);
}

auto stored_members(Either<TickHash> auto& tick_hash) {
    return std::tie(tick_hash.hash);
}

auto stored_members(Either<Leave> auto& /*leave*/) {
    return std::tie();
}

auto stored_members(Either<Stopped> auto& stopped) {
    return std::tie(stopped.cause, stopped.peer, stopped.tick);
}

auto stored_members(Either<Evidence> auto& evidence) {
    return std::tie(evidence.change);
}

}  // namespace steelyard
