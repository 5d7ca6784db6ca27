#include "base/envelope.hpp"
#include "fuzz/targets.hpp"
#include "session/protocol.hpp"
#include "steelyard/world/cooked.hpp"
#include "support/random_play.hpp"
#include "support/rooms.hpp"

// The input is a list of steps that two other peers, and the host, put a session through.
namespace steelyard::test {
namespace {

struct FuzzStep {
    enum class Kind : std::uint8_t {
        packet,     ///< The bytes are a packet's body.
        message,    ///< The bytes are a message, and arrive in their turn.
        greeting,   ///< The `Hello` that the session wants, which no mutation would find.
        agreement,  ///< The right hash of the next confirmed tick, likewise.
        advance,
        leave,
        drop,
    };

    Kind kind = Kind::advance;
    bool from_second = false;
    Bytes bytes{};
};

auto stored_members(Either<FuzzStep> auto& step) {
    return std::tie(step.kind, step.from_second, step.bytes);
}

using Kind = FuzzStep::Kind;

const World& starting_world() {
    static const World world(fixture_room("yard"));
    return world;
}

class Victim {
public:
    explicit Victim(std::uint64_t mode)
        : options_{.actors = {ActorId{0}, ActorId{1}, ActorId{2}},
                   .mode = static_cast<SessionOptions::Mode>(mode % 3),
                   .max_rollback = 3,
                   .patience = 40,
                   .recording = RecordingOptions{.key_frame_every = 5}},
          session_(*Session::create(starting_world(), options_)) {}

    void undergo(const FuzzStep& step) {
        const PeerId from{step.from_second ? 2U : 1U};
        switch (step.kind) {
            case Kind::packet: std::ignore = session_.receive(from, seal(Format::packet, step.bytes)); break;
            case Kind::message: deliver(from, step.bytes); break;
            case Kind::greeting: greet(from); break;
            case Kind::agreement:
                if (agreed_[from] < hashes_.size()) {
                    deliver(from, encoded(Message{TickHash{hashes_[agreed_[from]++]}}));
                }
                break;
            case Kind::leave: session_.leave(); break;
            case Kind::drop: session_.drop(from); break;
            default: advance();
        }
        require(session_.packet_for(from).size() <= options_.largest_packet,
                "a packet is no larger than asked");
    }

    /// Whatever came, what was confirmed is a true game.
    [[nodiscard]] bool has_played() const {
        const Replay replay = must(Replay::read(session_.replay()));
        require(!replay.verify(), "the session's replay matches");
        require(replay.last_tick() == session_.confirmed_tick(), "the replay ends at the confirmed tick");
        if (const auto& end = session_.ending()) {
            require(!end->text().empty() && session_.world().tick() == session_.confirmed_tick(),
                    "an end is final");
        }
        return replay.last_tick() > 0;
    }

private:
    void greet(PeerId from) {
        static const Hash content{fingerprint(starting_world().room())};
        deliver(from, encoded(Message{Hello{content, Hash{starting_world().hash()}, options_.actors}}));
    }

    void deliver(PeerId from, ByteView message) {
        links_[from].send(message);
        const Packet packet{Hash{}, from, PeerId{0}, links_[from].segment(SIZE_MAX)};
        std::ignore = session_.receive(from, seal(Format::packet, encoded(packet)));
    }

    void advance() {
        std::ignore = session_.submit(random_command(session_.world(), session_.actor(), dice_));
        for (const ConfirmedTick& tick : session_.advance().confirmed) hashes_.push_back(Hash{tick.hash});
    }

    SessionOptions options_;
    Session session_;
    Dice dice_{1};
    Table<PeerId, Link> links_{3};
    Table<PeerId, std::size_t> agreed_{3};
    std::vector<Hash> hashes_;
};

}  // namespace

bool fuzz_session(ByteView input) {
    ByteReader in(input);
    Victim victim(in.number());
    while (!in.rest().empty()) {
        FuzzStep step;
        decode(in, step);
        victim.undergo(step);
    }
    return victim.has_played();
}

std::vector<Bytes> session_seeds() {
    const Snapshot change{
        {"key"}, {{"var.value", "var", "", "", {{0, 5}}}, {"actor.place", "actor", "", "place", {{1, 2}}}}};
    const std::vector<std::vector<Message>> endings{{Leave{}},
                                                    {Stopped{SessionEnding::Cause::lost, PeerId{2}, 3}},
                                                    {Input{}, TickHash{}, Evidence{change}}};
    std::vector<Bytes> seeds;
    for (const std::vector<Message>& ending : endings) {
        ByteWriter out;
        out.number(seeds.size());
        Dice dice(seeds.size());
        const auto both = [&](Kind kind) {
            for (const bool second : {false, true}) encode(out, FuzzStep{kind, second});
        };
        both(Kind::greeting);
        for (int tick = 0; tick < 4; ++tick) {
            both(Kind::advance);
            both(Kind::agreement);
            for (const std::size_t peer : {1U, 2U}) {
                const Input input{{random_command(starting_world(), ActorId{peer}, dice)}};
                encode(out, FuzzStep{Kind::message, peer == 2, encoded(Message{input})});
            }
        }
        both(Kind::advance);
        for (const Message& message : ending) encode(out, FuzzStep{Kind::message, false, encoded(message)});
        encode(out,
               FuzzStep{Kind::packet, true, encoded(Packet{Hash{}, PeerId{2}, PeerId{0}, {3, 0, {1, 2}}})});
        both(Kind::advance);
        seeds.push_back(out.take());
    }
    return seeds;
}

}  // namespace steelyard::test
