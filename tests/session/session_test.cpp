#include "steelyard/session/session.hpp"

#include <gmock/gmock.h>

#include "base/envelope.hpp"
#include "session/protocol.hpp"
#include "support/damage.hpp"
#include "support/dice.hpp"
#include "support/faulty_room.hpp"
#include "support/network.hpp"
#include "support/random_play.hpp"

namespace steelyard::test {
namespace {

using Mode = SessionOptions::Mode;
using Cause = SessionEnding::Cause;
using testing::Each;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::StartsWith;

constexpr Weather fair{0, 0, 0};

std::vector<World> yards(std::size_t peers) {
    return {peers, World(fixture_room("yard"))};
}

std::vector<std::string> endings_of(const Network& network) {
    std::vector<std::string> endings;
    endings.reserve(network.peers.size());
    for (const Session& peer : network.peers) {
        endings.push_back(peer.ending() ? must(peer.ending()).text() : "");
    }
    return endings;
}

void run_until_agreed(Network& network, Tick tick) {
    const auto is_behind = [&](const Session& peer) { return peer.agreed_tick() < tick; };
    for (Tick frames = 100 + (20 * tick); std::ranges::any_of(network.peers, is_behind); --frames) {
        ASSERT_GT(frames, 0) << testing::PrintToString(endings_of(network));
        network.run_frame();
    }
}

/// The tick at which peer 0 next sees this command confirmed.
Tick confirm(Network& network, std::size_t peer, const Command& command) {
    const Command own = command.by(network.peers[peer].actor());
    EXPECT_TRUE(network.peers[peer].submit(own));
    for (int frames = 0; frames < 2000; ++frames) {
        network.run_frame();
        for (const ConfirmedTick& tick : network.newly_confirmed) {
            if (std::ranges::count(tick.commands, own) > 0) return tick.tick;
        }
    }
    return -1;
}

class InEachMode : public testing::TestWithParam<Mode> {
protected:
    /// Lockstep hides the network's delay by delaying input, and rollback by guessing.
    [[nodiscard]] static SessionOptions options() {
        return {.mode = GetParam(), .input_delay = GetParam() == Mode::lockstep ? 15 : 2, .max_rollback = 16};
    }
};

INSTANTIATE_TEST_SUITE_P(Sessions, InEachMode, testing::Values(Mode::lockstep, Mode::rollback),
                         [](const auto& mode) {
                             return mode.param == Mode::lockstep ? "Lockstep" : "Rollback";
                         });

TEST_P(InEachMode, FourPeersAgreeAfter100000TicksOfBadWeather) {
    SessionOptions recorded = options();
    recorded.recording.emplace();
    Network network(yards(4), recorded);
    network.command_percent = 10;
    run_until_agreed(network, effort(100'000));
    network.peers[2].leave();
    ASSERT_TRUE(network.run_to_end());

    const Session& first = network.peers.front();
    EXPECT_THAT(endings_of(network), Each("peer 2 left at tick " + std::to_string(first.world().tick())));
    for (std::size_t peer = 0; peer < 4; ++peer) {
        EXPECT_TRUE(network.hashes[peer] == network.hashes.front());
        EXPECT_THAT(all_differences(network.peers[peer].world(), first.world()), IsEmpty());
        EXPECT_TRUE(network.peers[peer].replay() == first.replay());
        EXPECT_EQ(network.peers[peer].ticks_rolled_back() > effort(10'000), GetParam() == Mode::rollback);
    }
    EXPECT_LE(network.largest_packet, 1200);

    // A world with no session, given the same commands, goes the same way.
    const Replay replay = must(Replay::read(first.replay()));
    World alone(first.world().room());
    while (alone.tick() < replay.last_tick()) alone.step(replay.commands_of(alone.tick() + 1));
    EXPECT_EQ(alone.hash(), first.world().hash());
    EXPECT_GT(alone.profile().front().total, effort(30'000));
}

TEST_P(InEachMode, APlantedDesyncIsReportedWithItsFieldAndTick) {
    FaultyYard faulty;
    std::vector<World> worlds = yards(4);
    worlds[2] = World(faulty.room());
    Network network(worlds, options());
    network.command_percent = 10;
    run_until_agreed(network, 500);
    network.command_percent = 0;
    run_until_agreed(network, 600);

    faulty.miscount(3);
    const std::int64_t bells = network.peers.front().world().value(VarId{0});
    const Tick tick = confirm(network, 1, Command::act(ActionId{0}));
    ASSERT_TRUE(network.run_to_end());
    const std::string right = std::to_string(bells + 1);
    const std::string wrong = std::to_string(bells + 3);
    const std::string report = "desync with peer 2 at tick " + std::to_string(tick) +
                               ": var.value of bells: " + right + " against " + wrong;
    EXPECT_THAT(endings_of(network), ElementsAre(report, report, StartsWith("desync"), report));
    const SessionEnding seen_from_it = must(network.peers[2].ending());
    EXPECT_EQ(seen_from_it.tick, tick);
    EXPECT_THAT(seen_from_it.differences, ElementsAre(Difference{"var.value", "bells", "", wrong, right}));
}

TEST_P(InEachMode, OtherContentOrAnotherStartEndsItForAll) {
    std::vector<World> worlds = yards(3);
    worlds[1] = World(room_from(replaced(fixture_text("yard.toml"), "weight = 4,", "weight = 5,")));
    Network patched(worlds, options());
    ASSERT_TRUE(patched.run_to_end());
    EXPECT_EQ(endings_of(patched)[0], "peer 1 has other content, or another version of Steelyard");
    for (const Session& peer : patched.peers) EXPECT_EQ(must(peer.ending()).cause, Cause::other_content);

    worlds[1] = World(worlds[0].room(), Seed{1});
    Network reseeded(worlds, options());
    ASSERT_TRUE(reseeded.run_to_end());
    for (const Session& peer : reseeded.peers) {
        EXPECT_EQ(must(peer.ending()).cause, Cause::other_start);
        EXPECT_EQ(peer.world().tick(), 0);
    }
}

TEST_P(InEachMode, ASilentPeerIsLost) {
    Network network(yards(2), options());
    run_until_agreed(network, 50);
    network.is_off[1] = true;
    EXPECT_FALSE(network.run_to_end(590));
    ASSERT_TRUE(network.run_to_end(30));
    const Session& left_alone = network.peers.front();
    EXPECT_EQ(endings_of(network)[0], "peer 1 was lost at tick " + std::to_string(left_alone.world().tick()));
    EXPECT_EQ(left_alone.world().hash(), network.hashes.front().back());
}

TEST_P(InEachMode, NobodyWaitsForAPeerThatHasDroppedAnother) {
    SessionOptions patient = options();
    patient.patience = 0;
    Network network(yards(3), patient);
    run_until_agreed(network, 50);
    network.peers[0].drop(PeerId{1});
    ASSERT_TRUE(network.run_to_end());
    EXPECT_THAT(endings_of(network),
                ElementsAre(StartsWith("peer 1 was lost"), StartsWith("peer 0 left"),
                            testing::MatchesRegex("peer 0 left .*; for it, peer 1 was lost .*")));
}

TEST_P(InEachMode, APausedPeerHoldsUpTheGameButNotOurLeaving) {
    Network network(yards(2), options());
    run_until_agreed(network, 50);
    network.is_paused[1] = true;
    EXPECT_FALSE(network.run_to_end(1000));
    network.is_paused[1] = false;
    run_until_agreed(network, 150);
    network.is_paused[1] = true;
    EXPECT_FALSE(network.run_to_end(100));
    network.peers[0].leave();
    EXPECT_TRUE(network.run_to_end(601));
}

TEST_P(InEachMode, AQuestionIsAskedOnceAndEveryPeerKeepsTheFirstAnswer) {
    SessionOptions small = options();
    small.largest_packet = 128;
    Network network(yards(3), small);
    confirm(network, 0, Command::ask("name"));
    EXPECT_TRUE(network.peers[2].submit(Command::answer("name", std::string(2000, 'z')).by(ActorId{2})));
    const Tick tick = confirm(network, 1, Command::answer("name", "late"));
    run_until_agreed(network, tick + 50);
    const std::string first = must(network.peers[0].world().answer_to("name"));
    for (const Session& peer : network.peers) EXPECT_EQ(peer.world().answer_to("name"), first);
    EXPECT_LE(network.largest_packet, 128);
}

TEST(Sessions, DelayInputAndGuessNoFurtherThanAllowed) {
    Network network(yards(2), {.input_delay = 3, .max_rollback = 5}, fair);
    network.is_off[1] = true;
    Session& alone = network.peers.front();
    EXPECT_TRUE(alone.submit(Command::act(ActionId{0})));
    std::vector<std::int64_t> bells;
    while (alone.advance().has_ticked) bells.push_back(alone.world().value(VarId{0}));
    EXPECT_THAT(bells, ElementsAre(0, 0, 0, 1, 1));
    EXPECT_EQ(alone.confirmed_tick(), 0);
    EXPECT_EQ(alone.confirmed_world().hash(), yards(1).front().hash());
}

TEST(Sessions, PutAWrongGuessRight) {
    Network network(yards(2), {.input_delay = 0}, fair);
    Session& ada = network.peers[0];
    Session& bo = network.peers[1];
    EXPECT_TRUE(bo.submit(Command::walk(Direction::west).by(bo.actor())));
    bo.advance();
    for (int tick = 0; tick < 3; ++tick) ada.advance();
    EXPECT_FALSE(ada.world().is_open(DoorId{0}));

    must(ada.receive(PeerId{1}, bo.packet_for(PeerId{0})));
    const std::span<const ConfirmedTick> confirmed = ada.advance().confirmed;
    EXPECT_TRUE(ada.world().is_open(DoorId{0}));
    EXPECT_EQ(ada.ticks_rolled_back(), 3);
    ASSERT_EQ(confirmed.size(), 1);
    EXPECT_TRUE(std::holds_alternative<DoorChanged>(confirmed.front().events.back()));
}

TEST(Sessions, TellAPeerThatItRunsAheadWhateverTheDelay) {
    Network network(yards(2), {.max_rollback = 64}, {.longest_delay = 10});
    run_until_agreed(network, 300);
    EXPECT_LE(network.peers[0].ticks_ahead(), 1);
    for (int extra = 0; extra < 7; ++extra) network.peers[0].advance();
    run_until_agreed(network, 600);
    EXPECT_NEAR(static_cast<double>(network.peers[0].ticks_ahead()), 7, 1);
    EXPECT_EQ(network.peers[1].ticks_ahead(), 0);
}

TEST(Sessions, MayMixModesAndBeginFromASave) {
    World world(fixture_room("yard"));
    play_randomly(world, 77, 1);
    Network network({world, world}, {});
    network.peers[1] = Session::create(world, {.actors = {ActorId{0}, ActorId{1}},
                                               .self = PeerId{1},
                                               .mode = Mode::sync_test,
                                               .input_delay = 9})
                           .value();
    network.command_percent = 30;
    run_until_agreed(network, 300);
    EXPECT_THAT(endings_of(network), Each(""));
}

TEST(Sessions, LetAPeerCommandOnlyItsOwnActor) {
    Network network(yards(2), {}, fair);
    Session& ada = network.peers[0];
    const Command for_ada = Command::act(ActionId{0});
    EXPECT_FALSE(network.peers[1].submit(for_ada));

    Packet forged = must(unsealed<Packet>(Format::packet, network.peers[1].packet_for(PeerId{0})));
    Link link;
    link.send(encoded(Message{Input{{for_ada}}}));
    std::ranges::copy(link.segment(SIZE_MAX).bytes, std::back_inserter(forged.segment.bytes));
    must(ada.receive(PeerId{1}, seal(Format::packet, encoded(forged))));
    EXPECT_FALSE(ada.advance().has_ticked);
    EXPECT_EQ(must(ada.ending()).cause, Cause::misbehaved);
    EXPECT_EQ(ada.world().value(VarId{0}), 0);
}

TEST(Sessions, AreUntouchedByDamagedAndStrayPackets) {
    Network network(yards(3), {}, fair);
    run_until_agreed(network, 10);
    Session& ada = network.peers[0];
    for_each_damage(network.peers[1].packet_for(PeerId{0}),
                    [&](const Bytes& damaged, const std::string& how) {
                        EXPECT_FALSE(ada.receive(PeerId{1}, damaged)) << how;
                    });
    EXPECT_FALSE(ada.receive(PeerId{2}, network.peers[1].packet_for(PeerId{0})));
    EXPECT_FALSE(ada.receive(PeerId{1}, network.peers[1].packet_for(PeerId{2})));
    EXPECT_FALSE(ada.receive(PeerId{7}, network.peers[1].packet_for(PeerId{0})));
    const Network another(yards(3), {.match = 2}, fair);
    EXPECT_EQ(error_of(ada.receive(PeerId{1}, another.peers[1].packet_for(PeerId{0}))),
              "this packet is from another match");
    run_until_agreed(network, 50);

    Network mismatched(yards(3), {.patience = 1}, fair);
    EXPECT_FALSE(mismatched.peers[0].receive(PeerId{1}, another.peers[1].packet_for(PeerId{0})));
    mismatched.peers[0].advance();
    EXPECT_EQ(endings_of(mismatched)[0],
              "peer 1 was lost at tick 0; its last packet was refused: this packet is from another match");

    EXPECT_FALSE(ada.receive(PeerId{1}, seal(Format::packet, {}, version_of(Format::packet) + 1)));
    EXPECT_EQ(must(ada.ending()).cause, Cause::other_content);
    EXPECT_FALSE(
        network.peers[2].receive(PeerId{1}, seal(Format::packet, {}, first_version_of(Format::packet))));
    EXPECT_EQ(must(network.peers[2].ending()).cause, Cause::other_content);
}

TEST(Sessions, RefuseBadOptions) {
    const auto objection = [](const SessionOptions& options) {
        const auto session = Session::create(yards(1).front(), options);
        return session ? "" : session.error();
    };
    EXPECT_EQ(objection({}), "");
    EXPECT_EQ(objection({.actors = {ActorId{1}, ActorId{1}}}), "two peers have the actor 'bo'");
    for (const SessionOptions& bad : std::vector<SessionOptions>{{.actors = {}},
                                                                 {.actors = {ActorId{4}}},
                                                                 {.self = PeerId{1}},
                                                                 {.input_delay = -1},
                                                                 {.max_rollback = 0},
                                                                 {.patience = -1},
                                                                 {.largest_packet = 100}}) {
        EXPECT_NE(objection(bad), "");
    }
}

TEST(SyncTest, RollsBackEveryTickAndPassesASoundWorld) {
    Network network({World(fixture_room("workshop"))}, {.mode = Mode::sync_test, .max_rollback = 4});
    network.command_percent = 60;
    EXPECT_TRUE(network.peers.front().submit(Command::act(ActionId{0}).by(ActorId{1})));
    run_until_agreed(network, 500);
    EXPECT_THAT(endings_of(network), Each(""));
    EXPECT_EQ(network.peers.front().ticks_rolled_back(), (4 * 500) - 3 - 2 - 1);
}

TEST(SyncTest, NamesWhatARollbackDoesNotRestore) {
    FaultyYard faulty;
    Network network({World(faulty.room())}, {.mode = Mode::sync_test});
    const Tick rung = confirm(network, 0, Command::act(ActionId{0}));
    faulty.miscount(2);
    network.run_frame();
    EXPECT_EQ(endings_of(network)[0],
              "desync with peer 0 at tick " + std::to_string(rung) + ": var.value of bells: 1 against 2");

    World by_the_gems(faulty.room());
    play(by_the_gems, {"walk south", "walk east"});
    Network second({by_the_gems}, {.mode = Mode::sync_test});
    confirm(second, 0, Command::take(ThingId{1}, 1, Direction::east));
    faulty.misweigh(5);
    second.run_frame();
    EXPECT_THAT(endings_of(second)[0], testing::EndsWith("actor.load of ada: 4 against 5"));
}

}  // namespace
}  // namespace steelyard::test
