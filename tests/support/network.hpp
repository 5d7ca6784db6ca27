#pragma once

#include <map>
#include <vector>

#include "steelyard/session/session.hpp"
#include "support/dice.hpp"

namespace steelyard::test {

struct Weather {
    int loss_percent = 20;
    int duplicate_percent = 10;
    /// Each packet takes any time up to this, so they overtake each other. 15 frames are 250 ms at 60 a
    /// second.
    int longest_delay = 15;
};

/// Sessions that play over a simulated network, peer N with actor N.
class Network {
public:
    /// One peer for each world. The options' `actors` and `self` are filled in.
    Network(const std::vector<World>& worlds, SessionOptions options, Weather weather = {});

    /// Each peer takes the packets that are due, advances and sends.
    void run_frame();
    /// Returns false if some peer that is running has no end after so many frames.
    bool run_to_end(int frames = 2000);

    std::vector<Session> peers;
    std::vector<bool> is_off;
    /// Such a peer moves packets, and does not advance.
    std::vector<bool> is_paused;
    /// By the first peer, in the last frame.
    std::span<const ConfirmedTick> newly_confirmed;
    /// How often each peer gives a random command in a frame.
    int command_percent = 0;
    /// By peer, the hash of each confirmed tick.
    std::vector<std::vector<std::uint64_t>> hashes;
    std::size_t largest_packet = 0;

private:
    struct InFlight {
        PeerId from;
        PeerId to;
        Bytes bytes;
    };

    void send(const InFlight& packet);

    Weather weather_;
    Dice dice_{1};
    std::int64_t frame_ = 0;
    std::multimap<std::int64_t, InFlight> in_flight_;
};

}  // namespace steelyard::test
