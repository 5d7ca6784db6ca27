// What follows from a description: the codec with its additions, and validation.

#include <gmock/gmock.h>

#include "rules/codec.hpp"
#include "rules/validate.hpp"
#include "support/rooms.hpp"

namespace steelyard::test {
namespace {

using testing::HasSubstr;

struct Lamp {
    std::string name;
    std::int64_t oil = 0;
    std::int64_t wick = 0;
    std::int64_t trim = 0;
    /// Which of the added members this version of the description knows.
    int known = 2;

    friend bool operator==(const Lamp&, const Lamp&) = default;
};

void describe(Lamp& lamp, MemberVisitor& v) {
    v.name(lamp.name);
    v.number(lamp.oil, {0, 9});
    if (lamp.known == 0) return;
    v.added("lamp.wick", Mechanic::logic, lamp.wick != 0, [&](MemberVisitor& later) {
        later.number(lamp.wick, not_negative);
        if (lamp.known == 1) return;
        later.added("lamp.trim", Mechanic::logic, lamp.trim != 0,
                    [&](MemberVisitor& latest) { latest.number(lamp.trim, not_negative); });
    });
}

Description table_of(std::vector<Lamp>& lamps) {
    return [&lamps](MemberVisitor& v) { v.table(lamps, "lamp", 3); };
}

Bytes sealed(std::vector<Lamp> lamps) {
    return seal(Format::cooked, encode_definition(table_of(lamps)));
}

TEST(Additions, CostNothingUnlessTheyAreUsed) {
    EXPECT_EQ(sealed({{"a", 3}}), sealed({{.name = "a", .oil = 3, .known = 0}}));
    EXPECT_NE(sealed({{"a", 3, 1}}), sealed({{"a", 3}}));
}

TEST(Additions, ComeBackToTheirOwnRows) {
    const std::vector<Lamp> lamps{{"a", 1, 0, 0}, {"b", 2, 5, 0}, {"c", 3, 6, 7}};
    std::vector<Lamp> read;
    must(decode_definition(Format::cooked, sealed(lamps), table_of(read)));
    EXPECT_EQ(read, lamps);
}

TEST(Additions, AreNeverPassedOverByAVersionThatLacksThem) {
    for (const auto& [known, lacking] : {std::pair{0, "'lamp.wick'"}, {1, "'lamp.trim'"}}) {
        std::vector<Lamp> read{{.name = {}, .known = known}};
        const auto result = decode_definition(Format::cooked, sealed({{"a", 1, 2, 3}}), table_of(read));
        ASSERT_FALSE(result);
        EXPECT_EQ(result.error().kind, ReadError::Kind::newer);
        EXPECT_THAT(result.error().message, HasSubstr(lacking));
    }
}

TEST(Additions, ThatFitNoRowAreRefused) {
    std::vector<Lamp> one{{"a"}};
    std::vector<Lamp> two{{"a"}, {"b", 0, 4}};
    Bytes body = encode_definition(table_of(one));
    std::ranges::copy(encode_additions(table_of(two)), std::back_inserter(body));
    std::vector<Lamp> read;
    EXPECT_THAT(error_of(decode_definition(Format::cooked, seal(Format::cooked, body), table_of(read))),
                HasSubstr("do not add up"));
}

TEST(Validation, NamesTheRowThatBreaksItsDescription) {
    const auto fault_in = [](std::vector<Lamp> lamps) {
        return validate_members(table_of(lamps)).value_or("");
    };
    EXPECT_EQ(fault_in({{"a", 9, 1, 1}, {"b"}}), "");
    EXPECT_EQ(fault_in({{"a"}, {"b", 10}}), "the lamp 'b' has a number that is out of range");
    EXPECT_EQ(fault_in({{"a", 0, 1, -1}}), "the lamp 'a' has a number that is out of range");
    EXPECT_THAT(fault_in({{"a"}, {"a"}}), HasSubstr("has the name of another"));
    EXPECT_THAT(fault_in({{"a"}, {"b"}, {"c"}, {"d"}}), HasSubstr("too long"));
}

}  // namespace
}  // namespace steelyard::test
