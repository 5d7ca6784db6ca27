#include "steelyard/scales/scale_set.hpp"

#include <map>
#include <set>

#include <gmock/gmock.h>

#include "support/damage.hpp"
#include "support/dice.hpp"
#include "support/rooms.hpp"

namespace steelyard::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Avatar = ScaleSetup::Avatar;
using Zone = ScaleReading::Zone;
using Share = ScaleReading::Share;

constexpr PanId left{0};
constexpr PanId right{1};
constexpr ScaleId gauge{0};
constexpr EntityId hero = UINT64_MAX;

/// One scale on the left pan, or on both. Entity N, from 1 to 9, weighs N.
struct Bench {
    explicit Bench(ScaleSetup scale, std::vector<SignalSetup> signals = {},
                   std::vector<ScaleSetup> more = {}) {
        scale.name = "gauge";
        scale.pan = "left";
        if (scale.rule.kind == ScaleRule::Kind::balance) scale.right_pan = "right";
        more.insert(more.begin(), scale);
        setup = {{{"left", 0b011, 2}, {"right"}}, more, std::move(signals)};
        set = ScaleSet::create(setup).value();
        for (EntityId crate = 1; crate <= 9; ++crate) set.describe(crate, {static_cast<Weight>(crate)});
        set.describe(hero, {.weight = 60, .is_avatar = true, .load = 10});
    }

    /// Lets time pass, and returns the reading.
    Weight after(Millis time = 250) {
        for (const ScaleEvent& event : set.advance(time)) {
            if (const auto* change = std::get_if<ScaleChanged>(&event)) {
                log.push_back((change->is_on ? "on " : "off ") + std::to_string(change->scale.index()));
            }
            if (const auto* signal = std::get_if<SignalChanged>(&event)) {
                log.push_back(setup.signals[signal->signal.index()].name + " " +
                              std::to_string(signal->value));
            }
            if (const auto* prompt = std::get_if<StepOffChanged>(&event)) {
                log.emplace_back(prompt->is_wanted ? "step off" : "thanks");
            }
            if (const auto* refusal = std::get_if<ThingRefused>(&event)) {
                log.push_back("refused " + std::to_string(refusal->entity));
            }
        }
        return set.view(gauge).settled.load.reading();
    }

    /// With one thing of this weight alone on the left pan.
    ScaleReading reading_with(Weight weight) {
        set.describe(100, {weight});
        set.touch(100, 0, left);
        after();
        return set.view(gauge).settled;
    }

    ScaleSetSetup setup;
    ScaleSet set = ScaleSet::create({}).value();
    std::vector<std::string> log;
};

ScaleSetup at_least(Weight low, bool latch = false) {
    ScaleSetup scale{.name = "", .rule = ScaleRule::at_least(low)};
    scale.rule.latch = latch;
    return scale;
}

TEST(PlateFaults, APlateDoesNotStickWhenTheEngineSendsNoExit) {
    for (const bool is_destroyed : {true, false}) {
        Bench bench(at_least(5));
        bench.set.touch(5, 0, left);
        EXPECT_EQ(bench.after(), 5);
        is_destroyed ? bench.set.remove(5) : bench.set.forget_contacts(5);
        EXPECT_EQ(bench.after(), 0);
        bench.set.leave(5, 0, left);
        EXPECT_EQ(bench.after(), 0);
        EXPECT_THAT(bench.log, ElementsAre("on 0", "off 0"));
    }
}

TEST(PlateFaults, OneOfTwoLeaves) {
    Bench bench(at_least(5));
    bench.set.describe(50, {5});
    bench.set.touch(5, 0, left);
    EXPECT_EQ(bench.after(), 5);
    bench.set.touch(50, 0, left);
    EXPECT_EQ(bench.after(), 10);
    bench.set.leave(50, 0, left);
    EXPECT_EQ(bench.after(), 5);
    EXPECT_THAT(bench.log, ElementsAre("on 0"));
}

TEST(PlateFaults, TwoCollidersCountOnce) {
    Bench bench(at_least(5));
    bench.set.touch(3, 0, left);
    for (const ColliderId collider : {1U, 2U, 2U}) bench.set.touch(5, collider, left);
    EXPECT_EQ(bench.after(), 8);
    bench.set.leave(5, 1, left);
    EXPECT_EQ(bench.after(), 8);
    bench.set.leave(5, 2, left);
    EXPECT_EQ(bench.after(), 3);
}

TEST(PlateFaults, APalletCountsOnce) {
    Bench bench(at_least(5));
    for (const EntityId child : {2U, 3U}) bench.set.attach(child, 1);
    for (const EntityId part : {1U, 2U, 3U}) bench.set.touch(part, 0, left);
    EXPECT_EQ(bench.after(), 6);
    EXPECT_THAT(bench.set.view(gauge).settled.shares, ElementsAre(Share{1, 1}, Share{2, 2}, Share{3, 3}));
    for (const EntityId part : {1U, 2U}) bench.set.leave(part, 0, left);
    EXPECT_EQ(bench.after(), 6);
    EXPECT_FALSE(bench.set.attach(1, 3));
    bench.set.remove(1);
    EXPECT_EQ(bench.after(), 3);
}

TEST(PlateFaults, ACrateThatStraddlesCountsWhereItCameFirst) {
    Bench bench({.name = "", .rule = ScaleRule::balance()});
    bench.set.touch(4, 0, left);
    bench.set.touch(4, 0, right);
    bench.set.rest_on(1, 0, 4);
    EXPECT_EQ(bench.after(), 5);
    EXPECT_TRUE(bench.set.debug_list().back().straddles);
    // Its older contact with the left ends, but a newer one keeps it there.
    bench.set.touch(4, 1, left);
    bench.set.leave(4, 0, left);
    EXPECT_EQ(bench.after(), 5);
    bench.set.leave(4, 1, left);
    EXPECT_EQ(bench.after(), -5);
    EXPECT_FALSE(bench.set.debug_list().back().straddles);
}

TEST(PlateFaults, ARiderAndAHeldCrateCountOnlyAsTheScaleSays) {
    for (const auto& [avatar, expected] :
         {std::pair{Avatar::ignored, 5}, {Avatar::body, 65}, {Avatar::body_and_load, 65 + 10 + 4 + 1}}) {
        ScaleSetup scale = at_least(5);
        scale.avatar = avatar;
        Bench bench(scale);
        bench.set.hold(4, hero);
        bench.set.attach(1, 4);
        for (const EntityId held : {1U, 4U}) bench.set.touch(held, 0, left);
        EXPECT_EQ(bench.after(), 0);
        bench.set.touch(5, 0, left);
        bench.set.rest_on(hero, 0, 5);
        EXPECT_EQ(bench.after(), expected);
        bench.set.detach(4);
        bench.set.lift_off(hero, 0, 5);
        EXPECT_EQ(bench.after(), 10);
    }
}

TEST(PlateFaults, ALatchIsSaved) {
    Bench bench(at_least(8, true), {{"door", "gauge"}});
    bench.set.touch(8, 0, left);
    bench.after();
    bench.set.remove(8);
    bench.after();
    Bench loaded(at_least(8, true), {{"door", "gauge"}});
    must(loaded.set.restore(bench.set.save()));
    EXPECT_EQ(loaded.after(), 0);
    EXPECT_TRUE(loaded.set.is_on(gauge));
    EXPECT_THAT(loaded.log, IsEmpty());
}

TEST(ScaleSet, ThingsThatRestOnlyOnEachOtherAreOnNoPan) {
    Bench bench(at_least(1));
    bench.set.touch(1, 0, left);
    bench.set.rest_on(2, 0, 1);
    bench.set.rest_on(3, 0, 2);
    bench.set.rest_on(2, 0, 3);
    EXPECT_EQ(bench.after(), 6);
    bench.set.lift_off(2, 0, 1);
    EXPECT_EQ(bench.after(), 1);
}

TEST(ScaleSet, IsReadOnceAllHasBeenStillAndHoldsMeanwhile) {
    Bench bench({.name = "", .rule = ScaleRule::equals(8)});
    bench.set.touch(8, 0, left);
    bench.set.set_moving(8, true);
    EXPECT_EQ(bench.after(5000), 0);
    EXPECT_EQ(bench.set.view(gauge).live.text, "8 / 8");
    bench.set.set_moving(8, false);
    EXPECT_EQ(bench.after(249), 0);
    EXPECT_TRUE(bench.set.view(gauge).is_settling);
    EXPECT_EQ(bench.after(1), 8);
    EXPECT_FALSE(bench.set.view(gauge).is_settling);

    bench.set.leave(8, 0, left);
    EXPECT_EQ(bench.after(200), 8);
    bench.set.touch(8, 0, left);
    bench.set.touch(hero, 0, left);
    bench.set.set_moving(hero, true);
    EXPECT_EQ(bench.after(250), 8);
    EXPECT_FALSE(bench.set.view(gauge).is_settling) << "what does not count may move";
    EXPECT_THAT(bench.log, ElementsAre("on 0"));
}

TEST(ScaleSet, IsReadAfterTheLongestWaitThoughItJitters) {
    ScaleSetup scale = at_least(5);
    scale.longest_wait = 1000;
    Bench bench(scale);
    bench.set.touch(5, 0, left);
    for (int frame = 1; frame <= 10; ++frame) {
        frame % 2 == 0 ? bench.set.leave(1, 0, left) : void(bench.set.touch(1, 0, left));
        EXPECT_EQ(bench.after(100), frame < 10 ? 0 : 5);
    }
}

TEST(ScaleSet, CanWaitForTheAvatarToStepOff) {
    ScaleSetup scale = at_least(5);
    scale.avatar = Avatar::steps_off;
    scale.longest_wait = 300;
    Bench bench(scale);
    bench.set.touch(hero, 0, left);
    bench.set.touch(5, 0, left);
    EXPECT_EQ(bench.after(9999), 0);
    bench.set.leave(hero, 0, left);
    EXPECT_EQ(bench.after(249), 0);
    EXPECT_EQ(bench.after(1), 5);
    EXPECT_THAT(bench.log, ElementsAre("step off", "thanks", "on 0"));
}

TEST(ScaleSet, MasksPassOverOrRefuseAndSlotsStayPut) {
    ScaleSetup scale = at_least(5);
    scale.counts = 0b001;
    Bench bench(scale);
    bench.set.describe(2, {.weight = 2, .kinds = 0b010});
    bench.set.describe(4, {.weight = 4, .kinds = 0b100});
    for (const EntityId crate : {4U, 1U, 2U}) bench.set.touch(crate, 0, left);
    EXPECT_EQ(bench.after(), 1);
    EXPECT_EQ(
        std::tuple(bench.set.objection(left, 4), bench.set.objection(left, 3), bench.set.objection(left, 1),
                   bench.set.objection(right, 3), bench.set.objection(left, 77)),
        std::tuple(PanRefusal::not_accepted, PanRefusal::full, PanRefusal::none, PanRefusal::none,
                   PanRefusal::unknown));
    bench.set.remove(1);
    bench.after();
    EXPECT_EQ(bench.set.next_free_slot(left), 0);
    EXPECT_EQ(bench.set.debug_list().front().slot, 1);
    EXPECT_THAT(bench.log, ElementsAre("refused 4"));
}

TEST(ScaleSet, ShowsZoneLevelAndTilt) {
    Bench bench({.name = "", .rule = ScaleRule::exact_reference(8)});
    std::vector<std::tuple<Zone, std::int64_t, std::int64_t>> seen;
    for (const Weight weight : {0, 5, 6, 8, 9, 99}) {
        const ScaleReading reading = bench.reading_with(weight);
        seen.emplace_back(reading.zone, reading.level.parts, reading.tilt.parts);
    }
    EXPECT_EQ(seen, (decltype(seen){{Zone::under, 0, -10'000},
                                    {Zone::under, 6250, -3750},
                                    {Zone::near, 7500, -2500},
                                    {Zone::met, 10'000, 0},
                                    {Zone::over, 10'000, 1250},
                                    {Zone::over, 10'000, 10'000}}));

    Bench beam({.name = "", .rule = ScaleRule::balance(), .full_tilt = 4});
    EXPECT_EQ(beam.reading_with(0).zone, Zone::under);
    beam.set.touch(6, 0, right);
    std::vector<std::pair<Zone, std::int64_t>> swings;
    for (const Weight weight : {4, 5, 6, 8, 9}) {
        swings.emplace_back(beam.reading_with(weight).zone, beam.reading_with(weight).tilt.parts);
    }
    EXPECT_EQ(swings, (decltype(swings){{Zone::under, -5000},
                                        {Zone::near, -2500},
                                        {Zone::met, 0},
                                        {Zone::near, 5000},
                                        {Zone::over, 7500}}));
}

TEST(ScaleSet, KeepsHiddenWeightsHidden) {
    Bench bench(at_least(8));
    bench.set.describe(2, {.weight = 2, .is_hidden = true});
    bench.set.touch(2, 0, left);
    const ScaleReading reading = bench.reading_with(3);
    EXPECT_EQ(reading.text, "? / 8");
    EXPECT_THAT(reading.shares, ElementsAre(Share{2, std::nullopt}, Share{100, 3}));
    EXPECT_EQ(reading.load.left, 5);
}

TEST(ScaleSet, ChainsScalesAndSignalsInOneAdvance) {
    ScaleSetup first = at_least(8);
    first.rule.hysteresis = 1;
    ScaleSetup second{.name = "second", .rule = ScaleRule::reference(3), .pan = "right", .after = "armed"};
    second.rule.latch = true;
    Bench bench(first,
                {{"door", "second"},
                 {"armed", "gauge and lever"},
                 {"lever"},
                 {"bridge", "gauge.level - second.reading"}},
                {second});
    EXPECT_FALSE(bench.set.set_input(bench.set.find_signal("door"), 1));
    EXPECT_TRUE(bench.set.set_input(bench.set.find_signal("lever"), 1));
    bench.set.touch(3, 0, right);
    bench.reading_with(8);
    EXPECT_THAT(std::exchange(bench.log, {}),
                ElementsAre("on 0", "lever 1", "armed 1", "on 1", "door 1", "bridge 97"));
    bench.reading_with(7);
    bench.reading_with(6);
    EXPECT_THAT(std::exchange(bench.log, {}), ElementsAre("bridge 84", "off 0", "armed 0", "bridge 72"));
    bench.set.reset();
    bench.after(0);
    EXPECT_THAT(bench.log, ElementsAre("off 1", "door 0", "bridge 75"));
}

TEST(ScaleSet, AResetIsNotUndoneByAStaleReading) {
    Bench bench(at_least(8, true));
    bench.reading_with(8);
    bench.set.reset();
    EXPECT_EQ(bench.after(16), 0);
    bench.set.forget_contacts();
    bench.after();
    EXPECT_THAT(bench.log, ElementsAre("on 0", "off 0"));
}

TEST(ScaleSet, AMistypedNameShowsNothing) {
    const Bench bench(at_least(0));
    EXPECT_FALSE(bench.set.is_on(bench.set.find_scale("guage")));
    EXPECT_EQ(bench.set.view({}).settled.text, "");
    EXPECT_EQ(bench.set.value({}), 0);
    EXPECT_FALSE(bench.set.next_free_slot({}));
}

TEST(ScaleSet, NamesWhatIsWrongWithASetup) {
    const auto fault = [](const ScaleSetup& scale, std::vector<SignalSetup> signals = {}) {
        const auto set = ScaleSet::create({{{"pan"}}, {scale}, std::move(signals)});
        return set ? "" : set.error();
    };
    const ScaleSetup sound{"gauge", ScaleRule::equals(8), "pan"};
    EXPECT_EQ(fault(sound), "");
    EXPECT_EQ(fault({"gauge", ScaleRule::equals(8), "tray"}), "'gauge' names no pan that there is");
    EXPECT_THAT(fault({"gauge", ScaleRule::balance(), "pan", "pan"}), HasSubstr("needs another pan"));
    EXPECT_THAT(fault({"gauge", ScaleRule::between(9, 8), "pan"}), HasSubstr("empty band"));
    EXPECT_EQ(fault(sound, {{"pan"}}), "'pan' is used twice");
    EXPECT_EQ(fault(sound, {{"true"}}), "'true' is not a valid name");
    EXPECT_THAT(fault(sound, {{"door", "1 + guage"}}),
                HasSubstr("at byte 5 of its expression: no scale or signal named 'guage'"));
    EXPECT_THAT(fault(sound, {{"a", "b"}, {"b", "a"}}), HasSubstr("in a circle"));
}

TEST(ScaleSet, SavesAreByNameAndRefuseDamage) {
    Bench bench(at_least(5));
    bench.set.touch(5, 0, left);
    bench.after(100);
    const Bytes save = bench.set.save();
    ScaleSetSetup patched = bench.setup;
    std::ranges::reverse(patched.pans);
    patched.scales.insert(patched.scales.begin(), {"added", ScaleRule::equals(1), "right"});
    ScaleSet later = ScaleSet::create(patched).value();
    must(later.restore(save));
    EXPECT_THAT(later.advance(149), IsEmpty());
    later.advance(1);
    EXPECT_TRUE(later.is_on(later.find_scale("gauge")));

    ScaleSet without = ScaleSet::create({{{"right"}}}).value();
    EXPECT_EQ(error_of(without.restore(save)), "the save needs the pan 'left', which is not there");
    for_each_damage(save, [&](const Bytes& damaged, const std::string& how) {
        EXPECT_FALSE(bench.set.restore(damaged)) << how;
    });
    EXPECT_EQ(bench.set.save(), save);
}

/// The same reports to a set and to a plain record of them, from which the total on both pans is recounted.
struct Recount {
    void report(ScaleSet& set, Dice dice) {
        const auto any = [&] { return static_cast<EntityId>(dice.between(1, 9)); };
        const EntityId entity = any();
        const EntityId other = any();
        const PanId pan = dice.chance(50) ? left : right;
        switch (dice.between(0, 9)) {
            case 0: touching.emplace(entity, pan), set.touch(entity, 0, pan); break;
            case 1: resting.emplace(entity, other), set.rest_on(entity, 0, other); break;
            case 2:
                if (set.attach(entity, other)) ties[entity] = {other, false};
                break;
            case 3:
                if (set.hold(entity, other)) ties[entity] = {other, true};
                break;
            case 4: set.set_moving(entity, dice.chance(20)); break;
            case 5:
            case 6: touching.erase({entity, pan}), set.leave(entity, 0, pan); break;
            case 7: resting.erase({entity, other}), set.lift_off(entity, 0, other); break;
            default: ties.erase(entity), set.detach(entity);
        }
    }

    [[nodiscard]] bool is_held(EntityId entity) const {
        return ties.contains(entity) && (ties.at(entity).second || is_held(ties.at(entity).first));
    }

    [[nodiscard]] Weight total() const {
        std::set<EntityId> on;
        for (const auto& [entity, pan] : touching) {
            if (!is_held(entity)) on.insert(entity);
        }
        for (int round = 0; round < 9; ++round) {
            for (const auto& [upper, lower] : resting) {
                if (on.contains(lower) && !is_held(lower) && !is_held(upper)) on.insert(upper);
            }
            for (const auto& [child, tie] : ties) {
                if (on.contains(tie.first) || on.contains(child)) on.insert({child, tie.first});
            }
        }
        Weight sum = 0;
        for (const EntityId entity : on) sum += static_cast<Weight>(entity);
        return sum;
    }

    std::set<std::pair<EntityId, PanId>> touching;
    std::set<std::pair<EntityId, EntityId>> resting;
    std::map<EntityId, std::pair<EntityId, bool>> ties;
};

TEST(ScaleSet, CountsEachEntityOnceAndSavesWholeThroughRandomReports) {
    std::set<Weight> totals;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Bench steady({.name = "", .rule = ScaleRule::balance(4), .longest_wait = 700}, {{"door", "gauge"}});
        Bench reloaded = steady;
        Recount model;
        for (std::uint64_t step = 0; step < 150; ++step) {
            const Dice dice((seed * 1000) + step);
            Recount(model).report(reloaded.set, dice);
            model.report(steady.set, dice);
            ASSERT_EQ(reloaded.after(90), steady.after(90));
            const ScaleLoad load = steady.set.view(gauge).live.load;
            ASSERT_EQ(load.left + load.right, model.total()) << seed << " " << step;
            totals.insert(model.total());

            const Bytes save = reloaded.set.save();
            reloaded.set = ScaleSet::create(reloaded.setup).value();
            must(reloaded.set.restore(save));
            ASSERT_EQ(reloaded.set.save(), steady.set.save());
        }
        EXPECT_EQ(reloaded.log, steady.log);
    }
    EXPECT_GT(totals.size(), 40);
}

}  // namespace
}  // namespace steelyard::test
