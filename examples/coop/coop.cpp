// Two processes solve a room for two, each commanding one player. See README.md.

#include <array>
#include <charconv>
#include <chrono>
#include <iostream>
#include <string>
#include <thread>
#include <vector>

#include <steelyard/content/load.hpp>
#include <steelyard/session/clock.hpp>
#include <steelyard/session/session.hpp>

#include "wire.hpp"

namespace {

using namespace steelyard;

Micros now() {
    const auto since_start = std::chrono::steady_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::microseconds>(since_start).count();
}

/// Stands in for a person: it gives each command once its cue is on, and again if it was refused.
class Bot {
public:
    struct Step {
        std::string_view cue;  ///< A scale, or nothing.
        std::string_view command;
    };
    using Steps = std::array<Step, 3>;

    static constexpr Steps ada{{{"", "walk plate"}, {"winch", "walk hall"}, {"", "walk vault"}}};
    static constexpr Steps bo{{{"treadle", "walk vault"}, {"", "take anvil"}, {"", "put anvil on basket"}}};

    explicit Bot(const Steps& steps) : steps_(steps) {}

    void act(Session& session) {
        if (is_waiting_ || done_ == steps_.size()) return;
        const World& world = session.world();
        const ScaleId cue = world.room().find_scale(steps_[done_].cue);
        const auto command = parse_command(world.room(), steps_[done_].command);
        if (command && (!cue || world.is_on(cue))) is_waiting_ = session.submit(command->by(session.actor()));
    }

    void hear(const Outcome& own) {
        is_waiting_ = false;
        if (own.ok) ++done_;
    }

private:
    Steps steps_;
    std::size_t done_ = 0;
    bool is_waiting_ = false;
};

/// Only confirmed ticks are printed, so both processes tell the same story.
void follow(Session& session, std::span<const ConfirmedTick> confirmed, Bot& bot) {
    const Room& room = session.world().room();
    for (const ConfirmedTick& tick : confirmed) {
        for (std::size_t index = 0; index < tick.commands.size(); ++index) {
            const Command& command = tick.commands[index];
            if (command.actor == session.actor()) bot.hear(tick.outcomes[index]);
            if (!tick.outcomes[index].ok) continue;
            std::cout << "tick " << tick.tick << ", " << room.name_of(command.actor) << ": "
                      << to_string(room, command.by(the_player)) << '\n';
        }
        for (const Event& event : tick.events) {
            if (std::holds_alternative<StatusChanged>(event)) session.leave();
        }
    }
}

bool play(const Room& room, Wire& wire, bool is_host) {
    const PeerId other{is_host ? 1U : 0U};
    auto session = Session::create(World(room), {.actors = {room.find_actor("ada"), room.find_actor("bo")},
                                                 .self = PeerId{is_host ? 0U : 1U}});
    if (!session) throw std::runtime_error(session.error());
    Bot bot(is_host ? Bot::ada : Bot::bo);
    Clock clock;
    // After the end it goes on until the other has heard everything, but not for ever.
    for (int grace = 500; grace > 0 && !(session->ending() && session->is_delivered());) {
        if (!wire.receive([&](ByteView packet) { session->receive(other, packet); })) session->drop(other);
        bot.act(*session);
        clock.set_speed(Fraction::from_percent(session->ticks_ahead() >= 2 ? 95 : 100));
        clock.begin_frame(now());
        while (clock.next_tick(now())) follow(*session, session->advance().confirmed, bot);
        wire.send(session->packet_for(other));
        std::this_thread::sleep_for(std::chrono::milliseconds(4));
        if (session->ending()) --grace;
    }
    wire.hang_up();

    const World& world = session->world();
    const SessionEnding end = session->ending().value_or(SessionEnding{});
    const bool is_won = end.cause == SessionEnding::Cause::left && world.status() == Status::won;
    if (is_won) {
        std::cout << "won; the hash at tick " << world.tick() << " is " << std::hex << world.hash() << '\n';
    } else {
        std::cout << end.text() << '\n';
    }
    return is_won;
}

int run(const std::vector<std::string>& arguments) {
    const std::string digits = arguments.size() > 2 ? arguments[2] : "47474";
    std::uint16_t port = 0;
    const auto [stop, error] = std::from_chars(digits.data(), digits.data() + digits.size(), port);
    if (arguments.size() < 2 || (arguments[0] != "host" && arguments[0] != "join") || error != std::errc{} ||
        *stop != '\0') {
        throw std::runtime_error("usage: steelyard_coop host|join ROOM [PORT [ADDRESS]]");
    }
    const auto room = load_room(arguments[1]);
    if (!room) throw std::runtime_error(room.error().front().text());
    if (!room->find_actor("ada") || !room->find_actor("bo")) {
        throw std::runtime_error("the room needs the players ada and bo");
    }
    if (enet_initialize() != 0) throw std::runtime_error("cannot start ENet");

    const bool is_host = arguments[0] == "host";
    Wire wire(is_host ? Wire::Role::host : Wire::Role::guest,
              arguments.size() > 3 ? arguments[3] : "127.0.0.1", port);
    if (is_host) std::cerr << "waiting on port " + std::to_string(wire.port()) + "\n";
    wire.wait_for_peer(60'000);
    return play(*room, wire, is_host) ? 0 : 1;
}

}  // namespace

int main(int argc, char** argv) {
    try {
        return run({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
