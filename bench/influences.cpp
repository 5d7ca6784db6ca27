// Prints the table of docs/performance.md. It fails if the two methods differ, never because one is slow.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <stdexcept>
#include <string>

#include <fmt/format.h>

#include "base/mix.hpp"
#include "minds/definition.hpp"
#include "steelyard/content/load.hpp"
#include "steelyard/minds/minds.hpp"

namespace {

using namespace steelyard;

constexpr int rules = 5000;
constexpr int traits = 40;
constexpr int moves = 8;
constexpr int characters = 200;
constexpr int repetitions = 5;

/// Each rule has three clauses: a trait of each character, which one in five has, and a threshold that about
/// one pair in four is past.
std::string society() {
    std::string text =
        "format = 1\nminds = { idle = 1, rethink = 0 }\nstats.rank = { max = 99 }\nstats.wealth = { max = 99 "
        "}\n"
        "relations.liking.base = '(self.rank * 7 + other.wealth * 3) % 100'\n"
        "characters.folk.stats = { rank = [0, 99], wealth = [0, 99] }\n";
    for (int trait = 0; trait < traits; ++trait) {
        text += fmt::format("traits.t{0} = {{}}\ncharacters.folk.traits.t{0} = 20\n", trait);
    }
    for (int move = 0; move < moves; ++move) {
        text += fmt::format("moves.m{}.script = [{{ wait = 1 }}]\n", move);
    }
    std::uint64_t bits = 0;
    const auto below = [&](int limit) {
        return static_cast<int>((bits = mix(bits + 1)) % static_cast<std::uint64_t>(limit));
    };
    constexpr std::array measures{"self.liking(other)", "other.liking(self)", "self.rank", "other.wealth"};
    for (int rule = 0; rule < rules; ++rule) {
        const std::array drawn{below(moves), below(traits),  below(traits),
                               below(4),     55 + below(40), 1 + below(9)};
        text += fmt::format(
            "influences.i{} = {{ move = 'm{}', if = 'self.t{} and other.t{} and {} > {}', wants = {}, reason "
            "= '' }}\n",
            rule, drawn[0], drawn[1], drawn[2], measures[static_cast<std::size_t>(drawn[3])], drawn[4],
            drawn[5]);
    }
    return text;
}

Cast with_every_rule_evaluated(const Cast& cast) {
    const auto data = std::make_shared<CastData>(CastData::of(cast));
    data->influence_index = ConditionIndex::plain(data->conditions_of_influences());
    return CastData::share(data);
}

/// In groups of five, so each has four others to weigh every move toward.
Minds crowd_of(const Cast& cast) {
    Minds minds = Minds::create(cast, {.characters = characters}).value();
    for (int index = 0; index < characters; ++index) minds.add_character(TemplateId{0}, {index / 5 * 2, 0});
    return minds;
}

double share_applicable(const Minds& minds) {
    double applicable = 0;
    double pairs = 0;
    for (const ActorId actor : IdRange<ActorId>(characters)) {
        for (const Candidate& candidate : minds.why(actor).candidates) {
            applicable += static_cast<double>(candidate.influences.size());
            pairs += 1.0 / moves;
        }
    }
    return 100 * applicable / pairs / rules;
}

struct Method {
    Cast cast;
    double microseconds = 1e18;
    std::uint64_t hash = 0;

    void run() {
        Minds minds = crowd_of(cast);
        double decisions = 0;
        const auto start = std::chrono::steady_clock::now();
        for (int tick = 0; tick < 6; ++tick) {
            for (const MindEvent& event : minds.step()) {
                decisions += std::holds_alternative<Decided>(event) ? 1 : 0;
            }
        }
        const std::chrono::duration<double, std::micro> time = std::chrono::steady_clock::now() - start;
        microseconds = std::min(microseconds, time.count() / decisions);
        hash = minds.hash();
    }
};

void compare() {
    const auto room = RoomFile::from_text(society(), "society.toml").and_then([](const RoomFile& file) {
        return file.room();
    });
    if (!room) throw std::runtime_error(room.error().front().text());
    Method ours{room->cast()};
    Method peer{with_every_rule_evaluated(ours.cast)};
    for (int round = 0; round < repetitions; ++round) {
        ours.run();
        peer.run();
    }
    if (ours.hash != peer.hash) throw std::runtime_error("the two methods made different decisions");
    std::printf(
        "| Rules | Applicable | A decision | Evaluating every rule | Times faster "
        "|\n|--:|--:|--:|--:|--:|\n");
    std::printf("| %d | %.2f %% | %.0f us | %.0f us | %.1f |\n", rules, share_applicable(crowd_of(ours.cast)),
                ours.microseconds, peer.microseconds, peer.microseconds / ours.microseconds);
}

}  // namespace

int main() {
    try {
        compare();
        return 0;
    } catch (const std::exception& error) {
        std::ignore = std::fprintf(stderr, "bench_influences: %s\n", error.what());
        return 1;
    }
}
