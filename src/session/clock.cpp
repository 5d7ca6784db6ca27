#include "steelyard/session/clock.hpp"

#include <algorithm>

#include "steelyard/base/saturating.hpp"

namespace steelyard {
namespace {

constexpr Micros second = 1'000'000;
/// Spans are capped at this, which keeps game time within 63 bits at the top speed and tick rate.
constexpr Micros minute = 60 * second;

Micros span_between(Micros earlier, Micros later) {
    return std::clamp<Micros>(saturating::subtract(later, earlier), 0, minute);
}

}  // namespace

Result<Clock, std::string> Clock::create(const ClockRules& rules) {
    if (rules.ticks_per_second < 1 || rules.ticks_per_second > 10'000) {
        return failure("'ticks_per_second' is from 1 to 10,000");
    }
    if (rules.longest_frame > minute) return failure("'longest_frame' is at most a minute");
    if (rules.work_per_frame < 1 || rules.work_per_frame > rules.longest_frame) {
        return failure("'work_per_frame' is from 1 to 'longest_frame'");
    }
    if (rules.floor.parts < 1 || rules.floor.parts > Fraction::parts_in_one) {
        return failure("'floor' is above 0, and at most 100 %");
    }
    Clock clock;
    clock.rules_ = rules;
    return clock;
}

void Clock::set_speed(Fraction speed) {
    speed = std::clamp(speed, Fraction{1}, top_speed);
    if (speed == speed_) return;
    speed_ = speed;
    if (pace_ == Pace::steady) reached_ = speed;
    real_time_ = game_time_ = 0;
}

void Clock::set_paused(bool paused) {
    // The frame in which a pause ends owes nothing for it, even if no frames were drawn meanwhile.
    if (is_paused_ && !paused) frame_start_.reset();
    is_paused_ = paused;
}

std::int64_t Clock::game_time(Micros span, Fraction speed) const {
    return span * rules_.ticks_per_second * speed.parts;
}

void Clock::begin_frame(Micros now) {
    drop_debt();
    if (real_time_ >= second / 2) measure();
    const Micros elapsed = is_paused_ ? 0 : span_between(frame_start_.value_or(now), now);
    frame_start_ = now;
    has_ticked_this_frame_ = false;

    const std::int64_t at_floor = game_time(elapsed, std::min(rules_.floor, speed_));
    const std::int64_t earned = game_time(std::min(elapsed, rules_.longest_frame), speed_);
    owed_at_floor_ += at_floor;
    owed_ += earned;
    game_time_ += earned;
    real_time_ += elapsed;
}

bool Clock::next_tick(Micros now) {
    if (is_paused_ || owed_ < one_tick) return false;
    const Micros spent = span_between(frame_start_.value_or(now), now);
    const Micros allowed = owed_at_floor_ > 0 ? rules_.longest_frame : rules_.work_per_frame;
    if (has_ticked_this_frame_ && spent >= allowed) return false;
    has_ticked_this_frame_ = true;
    owed_ -= one_tick;
    // Running ahead of the floor earns no credit beyond this tick.
    owed_at_floor_ = std::max(owed_at_floor_ - one_tick, -one_tick);
    return true;
}

/// Drops the ticks that a frame did not get to. This slows game time, and stops a backlog from growing.
void Clock::drop_debt() {
    game_time_ -= owed_ - (owed_ % one_tick);
    owed_ %= one_tick;
    if (owed_at_floor_ <= 0) return;
    owed_at_floor_ = 0;
    has_missed_floor_ = true;
}

void Clock::measure() {
    reached_ = {std::max<std::int64_t>(0, game_time_) / game_time(real_time_, {1})};
    if (reached_ >= speed_) {
        pace_ = Pace::steady;
    } else {
        // Ticks are whole, so a host that holds the floor may still measure a little under it.
        pace_ = has_missed_floor_ && reached_ < rules_.floor ? Pace::overloaded : Pace::slowed;
    }
    has_missed_floor_ = false;
    real_time_ = game_time_ = 0;
}

Fraction Clock::blend() const {
    return {std::min(owed_, one_tick) / (one_tick / Fraction::parts_in_one)};
}

Fraction Clock::speed_reached() const {
    return is_paused_ ? Fraction{} : reached_;
}

}  // namespace steelyard
