#include "steelyard/world/cooked.hpp"

#include <functional>

#include <gmock/gmock.h>

#include "base/envelope.hpp"
#include "rules/codec.hpp"
#include "support/damage.hpp"
#include "support/random_play.hpp"
#include "support/random_room.hpp"
#include "support/rooms.hpp"
#include "world/design_notes.hpp"
#include "world/room_data.hpp"

namespace steelyard::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

auto findings_in(const Room& room) {
    const CheckResult result = check(room, {{.states = 2000}});
    return std::tuple(result.verdict(), result.states, result.solution.value_or(Trace{}).commands,
                      result.violations.size());
}

void expect_same_room(const Room& source, std::uint64_t seed) {
    const Room cooked = must(read_cooked_room(cook(source)));
    EXPECT_EQ(fingerprint(cooked), fingerprint(source));
    EXPECT_EQ(cooked.name(), source.name());
    World ours(source);
    World theirs(cooked);
    EXPECT_EQ(play_randomly(ours, 100, seed), play_randomly(theirs, 100, seed));
    EXPECT_THAT(all_differences(ours, theirs), IsEmpty());
    EXPECT_EQ(findings_in(cooked), findings_in(source));
}

TEST(Cooked, RoomsPlayAndCheckAsTheirSourcesDo) {
    for (const char* stem : {"workshop", "yard"}) expect_same_room(fixture_room(stem), 1);
    expect_same_room(room_from(read_text(project_path("examples/rooms/crates.xsb")), "crates.xsb"), 2);
    for (const auto& entry : std::filesystem::directory_iterator(project_path("tests/rooms"))) {
        if (entry.path().extension() == ".toml") expect_same_room(case_room(entry.path().stem().string()), 3);
    }
    for (std::uint64_t seed = 0; seed < seeds(300) && !HasFailure(); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        expect_same_room(room_from(random_room(seed)), seed);
    }
}

TEST(Cooked, TheFingerprintFollowsTheRulesAndNotTheText) {
    const std::string text = fixture_text("yard.toml");
    const std::uint64_t plain = fingerprint(room_from(text));
    EXPECT_EQ(fingerprint(room_from(with_crlf("# a remark\n" + text))), plain);
    EXPECT_NE(fingerprint(room_from(replaced(text, "weight = 4,", "weight = 5,"))), plain);
}

TEST(Cooked, DamageGetsAClearError) {
    for_each_damage(cook(fixture_room("yard")), [](const Bytes& damaged, const std::string& how) {
        const auto room = read_cooked_room(damaged);
        ASSERT_FALSE(room) << how;
        EXPECT_TRUE(names_the_damage(room.error())) << how << ": " << room.error().message;
    });
}

std::string refusal_of(const Room& sound, const std::function<void(RoomContent&)>& forge) {
    RoomContent room{RoomData::of(sound), *RoomData::of(sound).notes};
    forge(room);
    return error_of(read_cooked_room(seal(Format::cooked, encode_definition(inspect(room)))));
}

TEST(Cooked, AForgedRoomIsRefused) {
    using Forgery = std::function<void(RoomContent&)>;
    const Expression beyond{make_term(TermKind::var, 3)};
    const std::vector<std::pair<std::string, Forgery>> forgeries{
        {"has the name of another", [](auto& room) { room.things[ThingId{1}].name = "ore"; }},
        {"has a name that is not valid", [](auto& room) { room.vars[VarId{0}].name = "\x1B[2J"; }},
        {"its places", [](auto& room) { room.places[PlaceId{0}].area = PlaceId{1}; }},
        {"it has a number", [](auto& room) { room.width = 1 << 30; }},
        {"'place' has a number", [](auto& room) { room.places[PlaceId{1}].y = INT32_MIN; }},
        {"'site' refers", [](auto& room) { room.sites[SiteId{0}].places.emplace_back(99); }},
        {"the actor 'ada' has a number",
         [](auto& room) { room.actors[the_player].carry.min_speed_percent = 0; }},
        {"the thing 'ore' has a number", [](auto& room) { room.things[ThingId{0}].weight = -1; }},
        {"the thing 'ore' has a number", [](auto& room) { room.things[ThingId{0}].max_stack = 0; }},
        {"the thing 'ore' refers", [](auto& room) { room.things[ThingId{0}].worn_on = SlotId{0}; }},
        {"the equipment slot 'back'", [](auto& room) { room.equipment.add({"back", 1001}); }},
        {"it refers", [](auto& room) { room.modifiers.push_back({SignalId{9}, the_player}); }},
        {"the pan '", [](auto& room) { room.pans[PanId{0}].accepts = {ThingId{}}; }},
        {"has the wrong pans", [](auto& room) { room.scales[ScaleId{1}].right_pan = {}; }},
        {"a door", [](auto& room) { room.doors[DoorId{0}].to = {}; }},
        {"starts outside its range", [](auto& room) { room.vars[VarId{0}].max = -9; }},
        {"has the same effect twice",
         [](auto& room) {
             auto& effects = room.actions[ActionId{2}].effects;
             const auto cost = std::ranges::find(effects, Effect::Kind::spend, &Effect::kind);
             effects.insert(cost, Effect(*cost));
         }},
        {"it refers", [](auto& room) { room.start.front().spot = Spot::nowhere(); }},
        {"it refers", [](auto& room) { room.expect.unique.emplace_back(9); }},
        {"it has a number", [](auto& room) { room.question_budget.per_tick = 0; }},
        {"it refers", [&](auto& room) { room.expect.never.push_back({"", beyond}); }},
        {"a circle",
         [](auto& room) { room.signals[SignalId{0}].value = Expression{make_term(TermKind::signal)}; }},
        {"2^62",
         [](auto& room) {
             room.start.insert(room.start.end(), 5, {Spot::on(PlaceId{0}), ThingId{3}, 1'000'000});
         }},
        {"'cart' is a block",
         [](auto& room) { room.start.push_back({Spot::with(the_player), ThingId{5}, 1}); }},
    };
    const Room workshop = fixture_room("workshop");
    for (const auto& [words, forge] : forgeries) {
        EXPECT_THAT(refusal_of(workshop, forge), HasSubstr(words));
    }
}

TEST(Cooked, AForgedWorldIsRefused) {
    using Forgery = std::function<void(RoomContent&)>;
    const auto first_step = [](RoomContent& world) -> minds::Step& {
        return world.cast.offers[OfferId{2}].script.front();
    };
    const std::vector<std::pair<std::string, Forgery>> forgeries{
        {"has a bad curve", [](auto& world) { world.cast.needs[NeedId{0}].curve.pop_back(); }},
        {"the template '", [](auto& world) { world.cast.templates[TemplateId{0}].lacks.emplace_back(7); }},
        {"the kind '", [](auto& world) { world.cast.kinds[KindId{0}].posts.front().slots = 0; }},
        {"does not fit its object", [](auto& world) { world.cast.offers[OfferId{0}].post = 5; }},
        {"has no script", [](auto& world) { world.cast.offers[OfferId{0}].script.clear(); }},
        {"the offer '", [&](auto& world) { first_step(world).subject = 9; }},
        {"the offer '",
         [&](auto& world) { first_step(world).condition = Expression{make_term(TermKind::object_var)}; }},
        {"cannot be set",
         [&](auto& world) {
             first_step(world).effects.push_back(Effect::set(make_term(TermKind::scale), 0));
         }},
        {"it has a number", [](auto& world) { world.cast.settings.idle = 0; }},
        {"a list that is too long", [](auto& world) { world.characters.resize(99, TemplateId{0}); }},
        {"the object '", [](auto& world) { world.objects[ObjectId{0}].start = {}; }},
        {"'landmark' refers", [](auto& world) { world.landmarks.add(SiteId{99}); }},
    };
    const Room hamlet = room_from(hamlet_text());
    for (const auto& [words, forge] : forgeries) {
        EXPECT_THAT(refusal_of(hamlet, forge), HasSubstr(words));
    }
}

TEST(Cooked, CodeMustComeToOneValueWithinTheStack) {
    using Operation = Expression::Operation;
    const auto is_sound = [](std::size_t constants, std::size_t additions) {
        std::vector<Expression::Instruction> code(constants, {.constant = 1});
        code.insert(code.end(), additions, {Operation::add});
        const auto expression = Expression::from_code(code);
        return expression && std::cmp_equal(expression->evaluate([](Term) { return 0; }), constants);
    };
    EXPECT_TRUE(is_sound(398, 397));
    EXPECT_FALSE(is_sound(399, 398));
    EXPECT_FALSE(is_sound(0, 0));
    EXPECT_FALSE(is_sound(2, 0));
    EXPECT_FALSE(is_sound(2, 2));
}

}  // namespace
}  // namespace steelyard::test
