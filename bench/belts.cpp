// Prints the table of docs/performance.md. It fails if the methods' belts differ, never because one is slow.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <vector>

#include "production/factory.hpp"

namespace {

using namespace steelyard;
using namespace steelyard::production;

constexpr std::uint32_t lines = 10'000;
constexpr std::uint32_t lines_in_a_loop = 10;
constexpr Count tiles = 25;
constexpr Distance length = tiles * tile_length;
constexpr std::uint32_t capacity = tiles * things_on_a_tile;
/// Each lane is half full, which makes a million things in all.
constexpr std::uint32_t things_in_a_lane = capacity / 2;
constexpr Tick inserter_ticks = 20;
constexpr Tick ticks_to_settle = 900;
constexpr Tick ticks_in_a_round = 120;
constexpr int rounds = 5;

/// What is at the end of each line.
enum class Ending : std::uint8_t { next_line, inserter, nothing };

std::uint32_t line_after(std::uint32_t line) {
    return line - (line % lines_in_a_loop) + ((line + 1) % lines_in_a_loop);
}

Distance tier_of(std::uint32_t line) {
    return 1 + ((line / lines_in_a_loop) % highest_tier);
}

/// Calls `add` with each thing at the start. The lines are out of step, as they would be in a game.
void for_each_first_thing(const auto& add) {
    for (std::uint32_t line = 0; line < lines; ++line) {
        for (const Lane side : both_lanes) {
            const Distance first = ((line * 7) + (side == Lane::left ? 0 : 5)) % 16;
            for (std::uint32_t at = 0; at < things_in_a_lane; ++at) {
                add(line, side, ThingId{(line + at) % 50}, first + (Distance{at} * 16));
            }
        }
    }
}

class SteelyardBelts final : FactoryQueries, FactoryHost {
public:
    explicit SteelyardBelts(Ending ending) : definition_(definition_for(ending)) {
        for_each_first_thing([this](std::uint32_t line, Lane side, ThingId thing, Distance distance) {
            view().lane(BeltId{line}, side).push(store_, thing, distance);
        });
        Factory(store_, view()).wake_all();
    }

    void tick() { changes += Factory(store_, view()).tick(*this).changes; }
    [[nodiscard]] FactoryView view() const { return {store_, fields_, layout_, *this}; }

    Count changes = 0;

private:
    static FactoryDefinition definition_for(Ending ending) {
        FactoryDefinition factory;
        for (std::uint32_t line = 0; line < lines; ++line) {
            const Port next{.belt = BeltId{line_after(line)}};
            factory.belts.add({.name = "line",
                               .length = tiles,
                               .tier = tier_of(line),
                               .to = ending == Ending::next_line ? next : Port{}});
            if (ending != Ending::inserter) continue;
            factory.inserters.add(
                {.name = "arm", .from = {.belt = BeltId{line}}, .to = next, .every = inserter_ticks});
        }
        return factory;
    }

    // No part touches a place.
    [[nodiscard]] ThingId first_thing_on(PlaceId /*place*/, std::uint32_t /*from*/) const override {
        return {};
    }
    [[nodiscard]] Acceptance acceptance_of(PlaceId /*place*/, ThingId /*thing*/) const override {
        return Acceptance::never;
    }
    [[nodiscard]] bool holds(const Expression& /*condition*/) const override { return true; }
    void take(PlaceId /*place*/, ThingId /*thing*/) override {}
    void put(PlaceId /*place*/, ThingId /*thing*/) override {}
    void batch_made(MachineId /*machine*/, RecipeId /*recipe*/) override {}

    FactoryDefinition definition_;
    Recipes recipes_;
    Layout layout_{definition_, recipes_};
    Store store_{std::pmr::get_default_resource()};
    FactoryFields fields_{store_, layout_};
};

/// Distances in a bare array, which could be neither hashed nor rolled back without a pass over all of it.
struct InAnArray {
    [[nodiscard]] Distance get(std::uint32_t slot) const { return values[slot]; }
    void set(std::uint32_t slot, Distance value) { values[slot] = static_cast<std::int32_t>(value); }

    std::vector<std::int32_t> values = std::vector<std::int32_t>(std::size_t{2} * lines * capacity);
};

/// Distances as state, with the running hash that Steelyard's belts have.
struct InAStore {
    [[nodiscard]] Distance get(std::uint32_t slot) const { return store.get(field, slot); }
    void set(std::uint32_t slot, Distance value) { store.set(field, slot, value); }

    Store store{std::pmr::get_default_resource()};
    FieldId field = store.declare(dense_field("distance", numbered, std::size_t{2} * lines * capacity));
};

/// The peer moves each thing in each tick, and writes only those that move.
template <class Distances>
class EachThingMoved {
public:
    explicit EachThingMoved(Ending ending) : ending_(ending) {
        for_each_first_thing([this](std::uint32_t line, Lane side, ThingId thing, Distance distance) {
            push(lane_of(line, side), thing, distance);
        });
    }

    void tick() {
        ++now_;
        for (std::uint32_t lane = 0; lane < 2 * lines; ++lane) advance(lane);
        for (std::uint32_t line = 0; line < lines && ending_ != Ending::nothing; ++line) {
            if (ending_ == Ending::inserter) {
                run_inserter(line);
            } else {
                for (const Lane side : both_lanes) hand_over(line, side, side, 0);
            }
        }
    }

    [[nodiscard]] bool matches(const FactoryView& view) const {
        for (std::uint32_t lane = 0; lane < 2 * lines; ++lane) {
            const LaneView theirs = view.lane(BeltId{lane / 2}, static_cast<Lane>(lane % 2));
            if (theirs.size() != rings_[lane].size) return false;
            for (std::uint32_t at = 0; at < theirs.size(); ++at) {
                const std::uint32_t slot = slot_of(lane, at);
                if (theirs.thing(at) != things_[slot] || theirs.distance(at) != distances_.get(slot)) {
                    return false;
                }
            }
        }
        return true;
    }

private:
    struct Ring {
        std::uint32_t front = 0;
        std::uint32_t size = 0;
    };
    struct Arm {
        Tick ready = 0;
        Lane side = Lane::left;
    };

    static std::uint32_t lane_of(std::uint32_t line, Lane side) {
        return (2 * line) + static_cast<std::uint32_t>(side);
    }
    [[nodiscard]] std::uint32_t slot_of(std::uint32_t lane, std::uint32_t index) const {
        const std::uint32_t at = rings_[lane].front + index;
        return (lane * capacity) + (at < capacity ? at : at - capacity);
    }
    [[nodiscard]] Distance last_of(std::uint32_t lane) const {
        return rings_[lane].size > 0 ? distances_.get(slot_of(lane, rings_[lane].size - 1)) : -1;
    }

    void push(std::uint32_t lane, ThingId thing, Distance distance) {
        const std::uint32_t slot = slot_of(lane, rings_[lane].size++);
        things_[slot] = thing;
        distances_.set(slot, distance);
    }

    void advance(std::uint32_t lane) {
        const Distance speed = tier_of(lane / 2);
        const auto [front, size] = rings_[lane];
        Distance nearest = 0;
        const auto advance_slots = [&](std::uint32_t first, std::uint32_t end) {
            for (std::uint32_t slot = (lane * capacity) + first; slot < (lane * capacity) + end; ++slot) {
                const Distance before = distances_.get(slot);
                const Distance after = std::max(nearest, before - speed);
                if (after != before) distances_.set(slot, after);
                nearest = after + thing_length;
            }
        };
        advance_slots(front, std::min(capacity, front + size));
        advance_slots(0, std::max(capacity, front + size) - capacity);
    }

    bool hand_over(std::uint32_t line, Lane from, Lane to, Distance least) {
        const std::uint32_t source = lane_of(line, from);
        const std::uint32_t target = lane_of(line_after(line), to);
        if (rings_[source].size == 0 || distances_.get(slot_of(source, 0)) >= tier_of(line)) return false;
        const Distance entry = std::max({least, length - tier_of(line), last_of(target) + thing_length});
        if (entry >= length) return false;
        push(target, things_[slot_of(source, 0)], entry);
        rings_[source] = {(rings_[source].front + 1) % capacity, rings_[source].size - 1};
        return true;
    }

    void run_inserter(std::uint32_t line) {
        Arm& arm = arms_[line];
        if (arm.ready > now_) return;
        const Distance left = last_of(lane_of(line_after(line), Lane::left));
        const Distance right = last_of(lane_of(line_after(line), Lane::right));
        for (const Lane from : {arm.side, other_than(arm.side)}) {
            if (!hand_over(line, from, right < left ? Lane::right : Lane::left,
                           std::max(left, right) + (thing_length / 2))) {
                continue;
            }
            arm = {now_ + inserter_ticks, other_than(from)};
            return;
        }
    }

    Ending ending_;
    Tick now_ = 0;
    Distances distances_;
    std::vector<ThingId> things_ = std::vector<ThingId>(std::size_t{2} * lines * capacity);
    std::vector<Ring> rings_ = std::vector<Ring>(std::size_t{2} * lines);
    std::vector<Arm> arms_ = std::vector<Arm>(lines);
};

double microseconds_a_tick(auto& belts, Tick ticks) {
    const auto start = std::chrono::steady_clock::now();
    for (Tick tick = 0; tick < ticks; ++tick) belts.tick();
    return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count() /
           static_cast<double>(ticks);
}

bool print_row(const char* name, Ending ending) {
    SteelyardBelts ours(ending);
    EachThingMoved<InAStore> as_state(ending);
    EachThingMoved<InAnArray> bare(ending);
    const auto time_each = [&](Tick ticks) {
        return std::array{microseconds_a_tick(ours, ticks), microseconds_a_tick(as_state, ticks),
                          microseconds_a_tick(bare, ticks)};
    };
    time_each(ticks_to_settle);
    ours.changes = 0;
    std::array<double, 3> best = time_each(ticks_in_a_round);
    for (int round = 1; round < rounds; ++round) {
        std::ranges::transform(best, time_each(ticks_in_a_round), best.begin(), std::ranges::min);
    }
    std::printf("| %s | %d | %.2f µs | %.0f µs | %.1f | %.0f µs | %.1f |\n", name,
                static_cast<int>(ours.changes / (rounds * ticks_in_a_round)), best[0], best[1],
                best[1] / best[0], best[2], best[2] / best[0]);
    return as_state.matches(ours.view()) && bare.matches(ours.view());
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape)
    std::puts(
        "| Each line ends at | Hand-overs a tick | A tick | Moving each, as state | Times faster | Moving "
        "each, in an array | Times faster |\n"
        "|---|--:|--:|--:|--:|--:|--:|");
    const bool agree = print_row("the next line", Ending::next_line) &&
                       print_row("an inserter", Ending::inserter) && print_row("nothing", Ending::nothing);
    if (!agree) std::puts("The belts differ.");
    return agree ? 0 : 1;
}
