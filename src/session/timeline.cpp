#include "session/timeline.hpp"

#include <algorithm>

#include "world/saves.hpp"

namespace steelyard {

Timeline::Timeline(const World& world, std::size_t peers, const std::optional<RecordingOptions>& recording)
    : world_(world), oldest_(world.tick()), confirmed_(world.tick()), known_through_(peers, world.tick()) {
    if (recording) recorder_.emplace(world_, *recording);
    frames_.push_back({{world_.tick(), world_.hash()}, world_.checkpoint()});
}

Timeline::Frame& Timeline::open_frame(Tick tick) {
    while (oldest_ + std::ssize(frames_) <= tick) frames_.push_back({{oldest_ + std::ssize(frames_)}});
    return frame(tick);
}

void Timeline::add_input(PeerId peer, const std::vector<Command>& commands) {
    const Tick tick = ++known_through_[peer];
    if (commands.empty()) return;
    // The world would order them by actor anyway. Doing so here makes every peer's replay the same bytes.
    std::vector<Command>& all = open_frame(tick).result.commands;
    all.insert(std::ranges::upper_bound(all, commands.front().actor, {}, &Command::actor), commands.begin(),
               commands.end());
    if (tick <= world_.tick()) first_wrong_ = std::min(tick, first_wrong_.value_or(tick));
}

void Timeline::rewind_to(Tick tick) {
    ticks_rolled_back_ += world_.tick() - tick;
    world_.rewind(frame(tick).after);
}

void Timeline::correct() {
    if (!first_wrong_) return;
    const Tick newest = world_.tick();
    rewind_to(*first_wrong_ - 1);
    first_wrong_.reset();
    while (world_.tick() < newest) step();
}

void Timeline::step() {
    auto& [result, after] = open_frame(world_.tick() + 1);
    const std::span<const Outcome> outcomes =
        recorder_ ? recorder_->step(world_, result.commands) : world_.step(result.commands);
    result.outcomes.assign(outcomes.begin(), outcomes.end());
    result.events.assign(world_.events().begin(), world_.events().end());
    result.hash = world_.hash();
    after = world_.checkpoint();
}

void Timeline::confirm(std::vector<ConfirmedTick>& newly) {
    const Tick last = std::min(std::ranges::min(known_through_), world_.tick());
    while (confirmed_ < last) newly.push_back(frame(++confirmed_).result);
}

void Timeline::drop_predictions() {
    first_wrong_.reset();
    if (world_.tick() > confirmed_) world_.rewind(frame(confirmed_).after);
}

std::optional<Divergence> Timeline::test_rollback(Tick depth) {
    const Tick newest = world_.tick();
    const Tick from = std::max(oldest_, newest - depth);
    std::vector<World> first_run;
    for (Tick tick = from + 1; tick <= newest; ++tick) first_run.push_back(world_at(tick));

    rewind_to(from);
    std::optional<Divergence> first;
    for (const World& earlier : first_run) {
        step();
        for (const Field::Role role : {Field::Role::state, Field::Role::cache}) {
            const Snapshot again = snapshot_of(world_, role);
            const Snapshot before = snapshot_of(earlier, role);
            if (first || again == before) continue;
            const Rosters rosters = rosters_of(world_, role);
            first = {world_.tick(), world_.tick(), differences({before, rosters}, {again, rosters})};
        }
    }
    return first;
}

World Timeline::world_at(Tick tick) const {
    return WorldState::earlier(world_, frame(tick).after);
}

void Timeline::forget_before(Tick tick) {
    for (; oldest_ < tick; ++oldest_) frames_.pop_front();
    world_.forget_checkpoints_before(frames_.front().after);
}

Bytes Timeline::replay() const {
    return recorder_ ? recorder_->finish(world_at(confirmed_)) : Bytes{};
}

}  // namespace steelyard
