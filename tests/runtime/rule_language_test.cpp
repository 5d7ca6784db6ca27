// One table of terms and one list of effects serve every context.

#include <gmock/gmock.h>

#include "rules/resolver.hpp"
#include "steelyard/check/check.hpp"
#include "steelyard/scales/scale_set.hpp"
#include "steelyard/world/cooked.hpp"
#include "support/story.hpp"

namespace steelyard::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string granary = R"(format = 1
areas = ["hall"]
player.at = "hall"
things.sack = { weight = 3, at = "hall", count = 9 }
pans.plate.at = "hall"
scales.gauge = { pan = "plate", at_least = 12 }
signals.fill = "gauge.level"
goal.when = "gauge.level >= 75"
)";

TEST(RuleLanguage, EveryTermResolvesFromItsOwnSyntax) {
    const auto any_name = [](std::string_view placeholder, Word /*name*/) {
        return TermContext::Found(placeholder == "ROLE" ? 0U : 1U);
    };
    int kinds = 0;
    for (std::uint32_t number = 0; number < 3 * terms_in_a_block; ++number) {
        const std::string_view syntax = info_of(Term{number}).syntax;
        if (syntax.empty()) continue;
        ++kinds;
        const auto expression = Expression::compile(syntax, [&](const Reference& reference) {
            const auto only_as_written = [&](std::string_view placeholder, Word name) {
                return placeholder == name.text ? any_name(placeholder, name) : error_at(name, "");
            };
            return resolve_term(reference, {{reference.name.text}, only_as_written});
        });
        ASSERT_TRUE(expression) << syntax;
        EXPECT_EQ(expression->code().front().term.kind, number) << syntax;
    }
    EXPECT_GE(kinds, 34);
}

TEST(RuleLanguage, ALevelIsTheSameInARoomAndInAScaleSet) {
    World world(room_from(granary));
    ScaleSet set =
        ScaleSet::create(
            {{{"plate"}}, {{"gauge", ScaleRule::at_least(12), "plate"}}, {{"fill", "gauge.level"}}})
            .value();
    play(world, {"take sack 2", "put sack 2 on plate"});
    set.describe(EntityId{1}, {.weight = 6});
    set.touch(EntityId{1}, ColliderId{}, PanId{0});
    set.advance(10'000);
    set.advance(10'000);
    EXPECT_EQ(world.value(world.room().find_signal("fill")), 50);
    EXPECT_EQ(set.value(SignalId{0}), 50);
}

TEST(RuleLanguage, TheCheckerFollowsALevel) {
    const CheckResult result = check(room_from(granary));
    ASSERT_EQ(result.verdict(), Verdict::ok);
    const World won = played(room_from(granary), must(result.solution));
    EXPECT_GE(won.value(won.room().find_signal("fill")), 75);
    EXPECT_EQ(check(room_from(replaced(granary, "count = 9", "count = 2"))).verdict(), Verdict::unsolvable);
}

TEST(RuleLanguage, AnActionAddsAsAScriptDoes) {
    const Room room = room_from(granary + R"(vars = { a = { start = 2, max = 9 }, b = {} }
actions.pump = { set = { a = 4 }, add = { a = "a", b = 5 } }
)");
    World world(must(read_cooked_room(cook(room))));
    play(world, {"do pump"});
    EXPECT_EQ(std::pair(var(world, "a"), var(world, "b")), std::pair(Count{6}, Count{5}))
        << "values come first";
    play(world, {"do pump"});
    EXPECT_EQ(std::pair(var(world, "a"), var(world, "b")), std::pair(Count{9}, Count{10}));
}

TEST(RuleLanguage, AWrongMemberListsTheRightOnes) {
    EXPECT_THAT(errors_in(replaced(granary, "gauge.level >=", "gauge.colour >=")),
                ElementsAre(HasSubstr("write 'gauge.progress', 'gauge.reading' or 'gauge.level'")));
    EXPECT_THAT(errors_in(replaced(granary, "gauge.level >=", "gauge.levl >=")),
                ElementsAre(HasSubstr("'level'?")));
}

}  // namespace
}  // namespace steelyard::test
