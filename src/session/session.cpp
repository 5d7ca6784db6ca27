#include <algorithm>
#include <utility>

#include "session/session_state.hpp"
#include "world/room_data.hpp"

namespace steelyard {
namespace {

std::optional<std::string> objection_to_options(const SessionOptions& options, const Room& room) {
    const std::vector<ActorId>& actors = options.actors;
    const std::string window = std::to_string(SessionOptions::longest_window);
    if (actors.empty() || actors.size() > SessionOptions::most_peers) {
        return "a session has from 1 to " + std::to_string(SessionOptions::most_peers) + " peers";
    }
    for (const ActorId actor : actors) {
        if (!RoomData::of(room).actors.contains(actor)) return "a peer's actor is not one of the room's";
        if (std::ranges::count(actors, actor) > 1) {
            return "two peers have the actor '" + room.name_of(actor) + "'";
        }
    }
    if (options.self.index() >= actors.size()) return "'self' is not one of the peers";
    if (options.mode > SessionOptions::Mode::sync_test) return "there is no such mode";
    if (options.input_delay < 0 || options.input_delay > SessionOptions::longest_window) {
        return "'input_delay' is from 0 to " + window;
    }
    if (options.max_rollback < 1 || options.max_rollback > SessionOptions::longest_window) {
        return "'max_rollback' is from 1 to " + window;
    }
    if (options.patience < 0) return "'patience' cannot be negative";
    if (options.largest_packet < Packet::smallest) {
        return "'largest_packet' is at least " + std::to_string(Packet::smallest);
    }
    return std::nullopt;
}

}  // namespace

Result<Session, std::string> Session::create(const World& world, const SessionOptions& options) {
    if (auto objection = objection_to_options(options, world.room())) return failure(std::move(*objection));
    return Session(std::make_unique<SessionState>(world, options));
}

Session::Session(std::unique_ptr<SessionState> state) : state_(std::move(state)) {}
Session::Session(Session&& other) noexcept = default;
Session& Session::operator=(Session&& other) noexcept = default;
Session::~Session() = default;

// clang-format off
ActorId Session::actor() const { return state_->actor(); }
bool Session::submit(const Command& command) { return state_->submit(command); }
Advance Session::advance() { return state_->advance(); }

Result<void, ReadError> Session::receive(PeerId from, ByteView packet) { return state_->receive(from, packet); }
Bytes Session::packet_for(PeerId peer) const { return state_->packet_for(peer); }

void Session::leave() { state_->leave(); }
void Session::drop(PeerId peer) { state_->drop(peer); }
const std::optional<SessionEnding>& Session::ending() const { return state_->end(); }
bool Session::is_delivered() const { return state_->is_delivered(); }

const World& Session::world() const { return state_->timeline().world(); }
Tick Session::confirmed_tick() const { return state_->timeline().confirmed(); }
World Session::confirmed_world() const { return state_->timeline().world_at(confirmed_tick()); }
Tick Session::agreed_tick() const { return state_->agreed_tick(); }
Tick Session::ticks_ahead() const { return state_->ticks_ahead(); }
Tick Session::ticks_rolled_back() const { return state_->timeline().ticks_rolled_back(); }
Bytes Session::replay() const { return state_->timeline().replay(); }
// clang-format on

}  // namespace steelyard
